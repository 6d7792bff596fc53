"""Undo, redo and amend act on the last entry, so they must not act on one that the GM has had no time to read."""

from risuskit.commands.keeping.history import Amend, Redo, Undo
from risuskit.commands.parsing.declare import Command
from risuskit.readers.names import shortened
from risuskit.refusal import MovedOn, Refusal
from risuskit.table.reply import Reply
from risuskit.table.seat_session import SeatSession

_WORDING: dict[type[Command], tuple[str, str]] = {
    Amend: (
        "Nothing was corrected. Play has moved on, and only the last entry can be corrected.",
        "To correct an earlier one, Undo each entry after it first. Redo brings back those that still fit.",
    ),
    Undo: ("Nothing was undone, because play has just moved on.", "To take that entry back, Undo again."),
    Redo: ("Nothing was redone, because play has just moved on.", "If you still want to, Redo again."),
}
"""What became of the command, and what the GM can do."""


class Overtaken(Refusal):
    """The refusal of a late undo. It tells of the last entry, so the page need not replace it with that news."""

    def __init__(self, message: str, stamp: str) -> None:
        super().__init__(message)
        self.stamp = stamp


def explained(refusal: MovedOn, command: Command, seat_session: SeatSession) -> Refusal:
    """Returns the refusal with the entry that now stands in the way, and the way round it."""
    if (last := seat_session.last_played()) is None:
        return refusal
    outcome, advice = _WORDING[type(command)]
    what = f"The last entry is now {last.by}’s: {shortened(last.lines[0].text if last.lines else last.command)}"
    return Overtaken(f"{outcome}\n{what}\n{advice}", last.stamp)


def left_on_top(command: Command, reply: Reply) -> int | None:
    """The number of the entry that a GM's command left last in the log, 0 if it emptied it, or None if it did neither."""
    return int(reply.data["entry"]) if isinstance(command, Undo | Redo) else reply.entry


def is_on_top(seat_session: SeatSession, number: int) -> bool:
    last = seat_session.last_played()
    return number == (last.number if last else 0)
