"""The play page, and its requests other than the pad's: cards, pasting, buttons, prompts, the command box."""

import msgspec

from risuskit.campaign.views import CharacterView
from risuskit.commands.catalogue import read_command
from risuskit.commands.declare import Command
from risuskit.commands.lines import split
from risuskit.table.table import command_of
from risuskit.web.picture import Picture
from risuskit.web.plan import options_of, picked_one
from risuskit.web.visit import Handler, Handlers, Visit


def told(visit: Visit, command: str | Command) -> str:
    reply = visit.run(command)
    if not reply.logged and isinstance(reply.data, dict) and reply.data.get("waiting"):
        return ""  # its prompts say the same, and go away when they are answered
    return visit.render("reply", lines=reply.lines, entry=reply.logged and reply.logged.stamp)


def play(visit: Visit) -> str:
    may = {name: options_of(visit, name) for name in ("attack", "contest", "roll", "add", "next", "set")}
    return visit.render("table", picture=Picture.of(visit.glance), may=may)


def preview(visit: Visit) -> str:
    text = visit.get("text")
    if not text.strip():
        return ""
    characters = msgspec.convert(visit.run(command_of("sheet", text=text)).data, list[CharacterView])
    budgets = [] if visit.get("npc") else visit.run(command_of("budget", text)).data
    return visit.render("preview", characters=characters, budgets={row["name"]: row for row in budgets})


def add(visit: Visit) -> str:
    ticks = {name: bool(visit.get(name)) for name in ("npc", "secret", "offer")}
    return told(visit, command_of("add", visit.get("text"), **ticks))


def card(visit: Visit) -> str:
    """A card's button holds a command with the name left out, such as `hide --numbers`."""
    return told(visit, read_command([*visit.get("verb").split(), "--", picked_one(visit, "who").name]))


def edit(visit: Visit) -> str:
    value = visit.get("step") or visit.get("value")
    return told(visit, command_of("set", picked_one(visit, "who").name, visit.get("what"), value))


def answer(visit: Visit) -> str:
    return told(visit, command_of("answer", visit.get("answer"), to=visit.get("to")))


def cancel(visit: Visit) -> str:
    return told(visit, command_of("cancel", visit.get("which")))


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
    "amend": amend,
    "command": command,
    "heal": button("heal --all"),
    "real-dice": button("dice real"),
    "rolled-dice": button("dice rolled"),
    **{verb: curtain(verb) for verb in ("hide", "reveal")},
    "reveal-in-full": curtain("reveal", in_full=True),
    **{line: button(line) for line in ("again", "undo", "redo", "next", "end", "scene", "night")},
}
