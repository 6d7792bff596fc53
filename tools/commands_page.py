"""Writes docs/commands.md from the commands' declarations. Run it with `make docs`."""

from collections.abc import Iterator
from pathlib import Path

from risuskit.commands.parsing.catalogue import sections
from risuskit.commands.parsing.declare import Action, Command, Param, help_of, name_of, params_of
from risuskit.commands.parsing.help import EVERY_COMMAND_TAKES
from risuskit.commands.parsing.parser import usage_of
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.reading import has_form

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
HEAD = """<!-- Written by `make docs` from src/risuskit/commands/. Edit the declarations, not this page. -->

# Commands

`risus help COMMAND` prints the same. A refusal exits 2 with one message on standard error, and changes nothing.

| On the command line, every command takes | Meaning |
|---|---|"""
[DICE] = params_of(Action)


def page() -> str:
    lines = [HEAD]
    for option in EVERY_COMMAND_TAKES:
        name, meaning = option.split("  ", 1)
        lines.append(row(f"`{name}`", meaning.strip()))
    lines += ["", f"Every command that the journal records also takes `--dice TEXT`. {DICE.opt.help}"]
    lines += ["", "| Section | Commands |", "|---|---|"]
    for title, kinds in sections():
        lines.append(row(title, ", ".join(f"[{name}](#{name.replace(' ', '-')})" for name in map(name_of, kinds))))
    for title, kinds in sections():
        lines += ["", f"## {title}"]
        for kind in kinds:
            lines += entry(kind)
    return "\n".join(lines) + "\n"


def entry(kind: type[Command]) -> list[str]:
    description, examples = help_of(kind)
    lines = ["", f"### {name_of(kind)}", "", f"`{usage_of(kind)}`", "", description]
    if has_form(kind):
        lines += ["", f"In the browser: **{layout_of(name_of(kind)).title}**."]
    if table := list(rows(kind)):
        lines += ["", "| Argument | Meaning |", "|---|---|", *table]
    return [*lines, "", "```sh", *examples, "```"]


def rows(kind: type[Command]) -> Iterator[str]:
    params = {param.name: param for param in params_of(kind) if param != DICE}
    twins = [name for name in params if name.startswith("foe-") and name.removeprefix("foe-") in params]
    for param in sorted(params.values(), key=lambda param: not param.opt.positional):
        if param.name not in twins:
            choices = f" One of: {', '.join(param.choices)}." if param.choices else ""
            needed = " Required." if param.required and not param.opt.positional else ""
            yield row(f"`{spelling(param)}`", param.opt.help + choices + needed)
    if twins:
        own = [f"`--{name.removeprefix('foe-')}`" for name in twins]
        yield row("`--foe-…`", f"For the other side: {', '.join(own)}.")


def spelling(param: Param) -> str:
    if param.opt.positional:
        return param.name.upper()
    if param.type is bool:
        return f"--{param.name}"
    return f"--{param.name}" + (" N" if param.type in (int, float) else " TEXT") * (param.arity or 1)


def row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
