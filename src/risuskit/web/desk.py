"""The play page, and its requests other than the pad's: cards, pasting, buttons, prompts, the command box."""

import msgspec

from risuskit.campaign.views import ClicheView
from risuskit.commands.catalogue import read_command
from risuskit.commands.declare import Command, Query
from risuskit.commands.lines import split
from risuskit.commands.showing import Budget, ReadSheet
from risuskit.refusal import Refusal
from risuskit.table.prompts import Prompt
from risuskit.table.table import command_of
from risuskit.text.report import Line
from risuskit.web.picture import Picture
from risuskit.web.plan import options_of, picked_one
from risuskit.web.tags import ids_in, tag
from risuskit.web.visit import Handler, Handlers, Visit

_PASTED_AS = {"heroes": ("hero",), "foes": ("npc",), "hidden": ("npc", "secret")}


def told(visit: Visit, command: str | Command) -> str:
    """Run it, and draw the reply. Its `entry` keeps news of the log, which may come later, from replacing it."""
    command = read_command(split(command)) if isinstance(command, str) else command
    shown = _notices_shown(visit)
    reply = visit.run(command)
    reply.lines = [line for line in reply.lines if line.text not in shown]
    if reply.logged:
        return visit.render("reply", lines=reply.lines, entry=reply.logged.stamp)
    if isinstance(command, Query):
        return visit.render("reply", lines=reply.lines)
    prompts = reply.data.get("waiting") if isinstance(reply.data, dict) else None
    lines = _besides(reply.lines, msgspec.convert(prompts, list[Prompt])) if prompts else reply.lines
    if prompts and not lines:
        return ""
    return visit.render("reply", lines=lines, entry=next((entry.stamp for entry in visit.sitting.log(last=1)), ""))


def _notices_shown(visit: Visit) -> set[str]:
    """A seat's next command clears its notices, and repeats them. A page that has shown them needs no repeat."""
    notices = {prompt.text for prompt in visit.sitting.prompts() if prompt.cancelled}
    return notices if notices and visit.seen == visit.sitting.glance().revision else set()


def _besides(lines: list[Line], prompts: list[Prompt]) -> list[Line]:
    """The prompts show their own lines, and take them away when they are answered."""
    own = [line.text for line in prompts[0].story] + [prompt.text for prompt in prompts]
    texts = [line.text for line in lines]
    for start in reversed(range(len(lines))):
        if texts[start : start + len(own)] == own:
            return lines[:start] + lines[start + len(own) :]
    return lines


def play(visit: Visit) -> str:
    may = {name: options_of(visit, name) for name in ("attack", "contest", "roll", "add", "next", "set")}
    return visit.render("table", picture=Picture.of(visit.glance), may=may)


def preview(visit: Visit) -> str:
    text = visit.get("text")
    if not text.strip():
        return ""
    characters = visit.ask(ReadSheet.of(command_of("sheet", text=text)))
    budgets = [] if "npc" in _PASTED_AS.get(visit.get("as"), ()) else visit.ask(Budget.of(command_of("budget", text)))
    return visit.render("preview", characters=characters, budgets={row.name: row for row in budgets})


def add(visit: Visit) -> str:
    flags = _PASTED_AS.get(visit.get("as"), ())
    if not flags and visit.sitting.seat.is_gm:
        raise Refusal("Say whether these are heroes, foes or hidden foes.")
    return told(visit, command_of("add", visit.get("text"), **dict.fromkeys(flags, True)))


def card(visit: Visit) -> str:
    """A card's button holds a command with the name left out, such as `hide --numbers`."""
    return told(visit, read_command([*visit.get("verb").split(), "--", tag(picked_one(visit, "who"))]))


def edit(visit: Visit) -> str:
    """`set` takes an effect by its id but a cliché only by name, so a cliché goes by the name that it has now."""
    who, what, value = picked_one(visit, "who"), visit.get("what"), visit.get("step") or visit.get("value")
    if cliche := next((one for one in who.cliches if one.id in ids_in(what)), None):
        what, value = cliche.name, _as_rating(cliche, value) if visit.get("full") else value
    return told(visit, command_of("set", tag(who), what, value))


def _as_rating(cliche: ClicheView, typed: str) -> str:
    """A bare number keeps the cliché's die and brackets."""
    typed = typed.strip()
    if typed.startswith(("(", "[")):
        return typed
    dice = f"{typed}d{cliche.sides}" if typed.isdecimal() else typed
    return f"[{dice}]" if cliche.double_pump else f"({dice})"


def answer(visit: Visit) -> str:
    return told(visit, command_of("answer", visit.get("answer"), to=visit.get("to")))


def cancel(visit: Visit) -> str:
    return told(visit, command_of("cancel", visit.get("which")))


def dismiss(visit: Visit) -> str:
    """Dropping one notice clears the rest. They have been read, so there is nothing to say."""
    visit.run(command_of("cancel", visit.get("which")))
    return ""


def button(line: str) -> Handler:
    return lambda visit: told(visit, line)


def curtain(verb: str, **options: bool) -> Handler:
    return lambda visit: told(visit, command_of(verb, entry=visit.get("entry") or None, **options))


def amend(visit: Visit) -> str:
    return told(visit, read_command(["amend", *split(visit.get("line"))]))


def command(visit: Visit) -> str:
    words = split(visit.get("line"))
    # The examples in `help` begin with the program's name, and get pasted.
    return told(visit, read_command(words[words[:1] == ["risus"] :] or ["help"]))


def completions(visit: Visit) -> str:
    line = visit.get("line")
    start, words = visit.sitting.complete(line)
    return visit.render("completions", line=line, stem=line[:start], words=words if line else [])


PAGES: Handlers = {"": play}
QUESTIONS: Handlers = {"preview": preview, "completions": completions}
ACTIONS: Handlers = {
    "add": add,
    "card": card,
    "edit": edit,
    "answer": answer,
    "cancel": cancel,
    "dismiss": dismiss,
    "amend": amend,
    "command": command,
    "heal": button("heal --all"),
    "real-dice": button("dice real"),
    "rolled-dice": button("dice rolled"),
    **{verb: curtain(verb) for verb in ("hide", "reveal")},
    "reveal-in-full": curtain("reveal", in_full=True),
    **{line: button(line) for line in ("again", "undo", "redo", "next", "end", "scene", "night")},
}
