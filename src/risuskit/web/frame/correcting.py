"""Playing the last entry again with changes, from the pad or from a form."""

from collections.abc import Callable

from risuskit.commands.keeping.history import Amend
from risuskit.commands.parsing.catalogue import checked
from risuskit.commands.parsing.declare import Command
from risuskit.commands.parsing.parser import values_of, words_of
from risuskit.refusal import Refusal
from risuskit.table.played import Played
from risuskit.web.frame.replies import run_and_render
from risuskit.web.server.seat_request import SeatRequest


def to_correct(request: SeatRequest, stamp: str) -> Played:
    """The entry with this stamp, which must still be the last."""
    if request.snapshot.seat.role != "gm":
        raise Refusal("Only the GM can correct an entry.")
    played = request.seat_session.last_action()
    if played is None:
        raise Refusal("That entry has been undone, so there is nothing to correct.")
    if played.entry.stamp != stamp:
        raise Refusal(
            f"Play has moved on, and only the last entry can be corrected. That is now one of {played.entry.by}’s.\n"
            "To correct an earlier one, Undo each entry after it first. Redo brings back those that still fit."
        )
    return played


def run_correction(request: SeatRequest, stamp: str, corrected: Callable[[Played], Command]) -> str:
    if request.seat_session.has_run(request.id):
        return run_and_render(request, Amend())  # a retry, which gets the first reply
    # The stamp says which entry was read. The revision comes first, so that the table refuses whatever comes between.
    request.seen, request.read = request.snapshot.revision, None
    command = checked(corrected(to_correct(request, stamp)))
    return run_and_render(request, Amend(tuple(words_of(type(command), values_of(command)))))
