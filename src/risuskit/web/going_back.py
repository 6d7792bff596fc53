"""Undo, redo and amend act on the last entry, so they must not act on one that the GM has had no time to read."""

from risuskit.commands.declare import Command
from risuskit.commands.history import Amend, Redo, Undo
from risuskit.refusal import Refusal
from risuskit.table.reply import Reply
from risuskit.table.sitting import Sitting
from risuskit.text.names import shortened


class Overtaken(Refusal):
    """It tells of the last entry, so the page need not replace it with news of that entry."""

    def __init__(self, message: str, stamp: str) -> None:
        super().__init__(message)
        self.stamp = stamp


def goes_back(command: Command) -> bool:
    return isinstance(command, Undo | Redo | Amend)


def explained(refusal: Refusal, sitting: Sitting, read: int) -> Refusal:
    """With what the last entry now is, if the game has moved since the revision that was read."""
    glance, entries = sitting.glance(), sitting.log(last=1)
    if glance.seat.role != "gm" or glance.revision <= read or not entries:
        return refusal
    last = entries[0]
    said = shortened(last.lines[0].text if last.lines else last.command)
    return Overtaken(f"{refusal}\nNothing was changed. The last entry is now by {last.by}: {said}", last.stamp)


def left_on_top(command: Command, reply: Reply) -> int | None:
    """The number of the entry that a GM's command left last in the log, 0 if it emptied it, or None if it did neither."""
    return int(reply.data["entry"]) if isinstance(command, Undo | Redo) else reply.entry


def is_on_top(sitting: Sitting, number: int) -> bool:
    return number == next((entry.number for entry in sitting.log(last=1)), 0)
