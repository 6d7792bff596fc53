"""The box for talking, and the next post for a forum."""

import re

from risuskit.commands.catalogue import find, read_command
from risuskit.commands.lines import split
from risuskit.commands.numbers import read_number
from risuskit.refusal import Refusal
from risuskit.table.table import command_of
from risuskit.web.replies import told
from risuskit.web.visit import Handlers, Visit


def talk(visit: Visit) -> str:
    text, voice, to = visit.get("text").strip(), visit.get("voice"), visit.get("to")
    _check_no_command(text, is_gm=visit.sitting.seat.is_gm)
    speaker = None if voice in ("", "aside") else voice
    if to:
        return told(visit, command_of("whisper", to, text, as_=speaker))
    return told(visit, command_of("say", text, as_=speaker, aside=voice == "aside"))


def _check_no_command(text: str, *, is_gm: bool) -> None:
    """A command that is typed in the wrong box may hold a secret, and what is said aloud cannot be unheard."""
    line = text.removeprefix("risus ").removeprefix("/")
    has_option = bool(re.search(r" --[a-z]", line))
    try:
        find(line.split()[:2])
        if not has_option:
            read_command(split(line))
    except Refusal:
        return
    if has_option:
        raise Refusal("That looks like a command, so it was not said. Commands have their own box.")
    if is_gm and line[:1].islower():
        raise Refusal("That looks like a command, so it was not said. To say it, begin with a capital letter.")


def correct(visit: Visit) -> str:
    return told(visit, command_of("correct", visit.get("text"), time=_time(visit.get("stamp"))))


def withdraw(visit: Visit) -> str:
    return told(visit, command_of("withdraw", time=_time(visit.get("stamp"))))


def _time(stamp: str) -> float:
    return read_number(stamp, "The entry", 0, 2**62, int) / 1e6


def post(visit: Visit) -> str:
    """With no secrets, whoever asks."""
    journal = command_of("journal", players=True, format=visit.get("format") or None, after=visit.get("after") or "0")
    return visit.render("post", **visit.run(journal).data)


PAGES: Handlers = {}
QUESTIONS: Handlers = {"post": post}
ACTIONS: Handlers = {"talk": talk, "correct": correct, "withdraw": withdraw}
