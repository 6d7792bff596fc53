"""The box for talking, and the next post for a forum."""

import re
from contextlib import suppress

from risuskit.commands.parsing.catalogue import find, read_command
from risuskit.commands.parsing.numbers import read_number
from risuskit.refusal import Refusal
from risuskit.table.table import command_of
from risuskit.web.replies import run_and_render
from risuskit.web.server.seat_request import Handlers, SeatRequest


def talk(request: SeatRequest) -> str:
    text, voice, to = request.get("text").strip(), request.get("voice"), request.get("to")
    if not request.get("anyway") and _may_be_a_command(text, is_gm=request.seat_session.seat.is_gm):
        return request.render("unsaid")
    speaker = None if voice in ("", "aside") else voice
    if to:
        return run_and_render(request, command_of("whisper", to, text, as_=speaker))
    return run_and_render(request, command_of("say", text, as_=speaker, aside=voice == "aside"))


def _may_be_a_command(text: str, *, is_gm: bool) -> bool:
    """Whether talk looks like a command in the wrong box, which may hold a secret that cannot be unheard."""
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


def correct(request: SeatRequest) -> str:
    return run_and_render(request, command_of("correct", request.get("text"), time=_time(request.get("stamp"))))


def withdraw(request: SeatRequest) -> str:
    return run_and_render(request, command_of("withdraw", time=_time(request.get("stamp"))))


def _time(stamp: str) -> float:
    return read_number(stamp, "The entry", 0, 2**62, int) / 1e6


def post(request: SeatRequest) -> str:
    """Renders the next post for a forum, with no secrets, whoever asks."""
    journal = command_of(
        "journal", players=True, format=request.get("format") or None, after=request.get("after") or "0"
    )
    return request.render("post", **request.run(journal).data)


PAGES: Handlers = {}
QUESTIONS: Handlers = {"post": post}
ACTIONS: Handlers = {"talk": talk, "correct": correct, "withdraw": withdraw}
