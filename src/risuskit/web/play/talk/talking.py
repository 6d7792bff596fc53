"""The box for talking, and the next post for a forum."""

from risuskit.commands.evening.talk import Correct, EntryChoice, Say, Whisper, Withdraw
from risuskit.commands.keeping.history import Journal
from risuskit.commands.keeping.settings import SetRule
from risuskit.commands.parsing.catalogue import checked, unparsed
from risuskit.commands.parsing.lines import read_number
from risuskit.web.frame.replies import button, run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest


def talk(request: SeatRequest) -> str:
    text, voice, to = request.get("text").strip(), request.get("voice"), request.get("to")
    speaker = "" if voice in ("", "aside") else voice
    if to:
        return run_checked(request, Whisper(to, (text,), as_=speaker))
    return run_checked(request, Say((text,), as_=speaker, aside=voice == "aside"))


def correct(request: SeatRequest) -> str:
    return run_checked(request, Correct((request.get("text"),), _stamped(request)))


def withdraw(request: SeatRequest) -> str:
    return run_checked(request, Withdraw(_stamped(request)))


def _stamped(request: SeatRequest) -> EntryChoice:
    return EntryChoice(time=read_number(request.get("stamp"), "The entry", 0, 2**62, int) / 1e6)


def post(request: SeatRequest) -> str:
    """Renders the next post for a forum, with no secrets, whoever asks."""
    journal = Journal(unparsed(request.get("format")), players=True, after=unparsed(request.get("after") or "0"))
    return request.render("play/talk/post_text", **request.run(checked(journal)).data)


QUESTIONS: Handlers = {"post": post}
ACTIONS: Handlers = {
    "talk": talk,
    "correct": correct,
    "withdraw": withdraw,
    "by-post": button(SetRule("by-post", "on")),
}
