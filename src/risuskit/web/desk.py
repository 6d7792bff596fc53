"""The play page, and its requests other than the pad's: buttons, prompts, the log and the command box."""

from risuskit.commands.catalogue import read_command
from risuskit.commands.declare import Command
from risuskit.commands.lines import split
from risuskit.table.table import command_of
from risuskit.web.picture import Picture
from risuskit.web.visit import Handler, Handlers, Visit


def told(visit: Visit, command: str | Command) -> str:
    reply = visit.run(command)
    return visit.render("reply", lines=reply.lines, entry=reply.entry)


def play(visit: Visit) -> str:
    return visit.render("table", picture=Picture.of(visit.glance))


def button(line: str) -> Handler:
    return lambda visit: told(visit, line)


def command(visit: Visit) -> str:
    words = split(visit.get("line"))
    return told(visit, read_command(words[words[:1] == ["risus"] :] or ["help"]))


PAGES: Handlers = {"": play}
QUESTIONS: Handlers = {}
ACTIONS: Handlers = {
    "command": command,
    "answer": lambda visit: told(visit, command_of("answer", visit.get("answer"), to=visit.get("to"))),
    "cancel": lambda visit: told(visit, command_of("cancel", visit.get("which"))),
    **{line: button(line) for line in ("again", "undo", "redo", "end")},
}
