"""The box for talking, and the next post for a forum."""

import re
from contextlib import suppress

from risuskit.commands.parsing.catalogue import find, read_command
from risuskit.commands.parsing.numbers import read_number
from risuskit.refusal import Refusal
from risuskit.table.table import command_of
from risuskit.web.replies import told
from risuskit.web.server.seat_request import Handlers, Visit


def talk(visit: Visit) -> str:
    text, voice, to = visit.get("text").strip(), visit.get("voice"), visit.get("to")
    if not visit.get("anyway") and _may_be_a_command(text, is_gm=visit.sitting.seat.is_gm):
        return visit.render("unsaid")
    speaker = None if voice in ("", "aside") else voice
    if to:
        return told(visit, command_of("whisper", to, text, as_=speaker))
    return told(visit, command_of("say", text, as_=speaker, aside=voice == "aside"))


def _may_be_a_command(text: str, *, is_gm: bool) -> bool:
    """A command that is typed in the wrong box may hold a secret, and what is said aloud cannot be unheard."""
    if re.match(r"(?i)/\w|risus |whisper ", text):
        return True
    try:
        find(text.split()[:2])
    except Refusal:
        return False
    if re.search(r'(?i) (--|[–—])[a-z]| "', text):
        return True
    with suppress(Refusal):
        return is_gm and bool(read_command(text.split()))
    return False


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
