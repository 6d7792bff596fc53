"""What a campaign file holds besides its entities, its seats and its waiting commands, and all of it together."""

from typing import Any

from msgspec import Struct

from risuskit.campaign.entities import Entity
from risuskit.campaign.journal import Entry, State, Trace
from risuskit.campaign.seats import Seat, Waiting
from risuskit.wording.report import Line


class Position(Struct, frozen=True):
    revision: int = 0
    """It counts every change."""
    noticed: int = 0
    """It counts the changes that a player could notice, and is the only revision that players are told."""
    played: int = 0
    """The last revision that moved the journal."""
    entries: int = 0
    """The last entry's number."""
    time: float = 0
    """When an entry was last made or altered."""
    rewritten: int = 0
    """The last revision that took an entry out of the log, put one back or changed one."""
    horizon: int = 0
    """Entries up to this number may have been lost to damage, so they are only read: never undone, redone or amended."""


class Record(Struct, frozen=True):
    """One row of the journal."""

    entry: Entry
    trace: Trace
    state: State
    place: int
    """The revision at which it was last played, undone or redone. The log, undo and redo all go by this order."""
    repeatable: bool


class RecordSummary(Struct, frozen=True):
    """A row of the journal without its trace."""

    entry: Entry
    state: State
    place: int

    def state_at(self, time: float) -> State:
        return next((one.was for one in self.entry.altered if one.time > time), self.state)


class Receipt(Struct, frozen=True, omit_defaults=True):
    """What a request did, in case it comes again."""

    entry: int | None = None
    lines: list[Line] = []
    """Only where there is no entry to word."""
    data: Any = None
    """Whatever the entry does not hold."""


class Contents(Struct, frozen=True):
    """A whole campaign, on its way into a new file."""

    entities: list[Entity]
    journal: list[Record]
    """In order of number."""
    position: Position
    company: list[Seat | Waiting] = []
    receipts: list[tuple[str, str, Receipt]] = []
    """Each after its seat and its request."""
    blobs: list[bytes] = []
    """The pictures, and the parts of books."""
