"""A campaign file and its contents in memory, kept in step. The caller holds the transaction."""

from collections.abc import Callable, Iterable

from risuskit.campaign.entities import Change
from risuskit.campaign.journal import Entry, Trace
from risuskit.campaign.seats import HOST, Seat, Waiting
from risuskit.campaign.secret_events import Hidden
from risuskit.campaign.secrets import Sight, view_for
from risuskit.campaign.state import Campaign
from risuskit.refusal import Refusal
from risuskit.store.file import CampaignFile


class Ledger:
    def __init__(self, file: CampaignFile, die: Callable[[int], int]) -> None:
        self.file, self.die = file, die
        self.campaign = Campaign()
        self.seats: dict[str, Seat] = {}
        self.waiting: dict[str, Waiting] = {}
        self.revision = -1
        self._outside_changes = 0
        self._sights: dict[Seat, Sight] = {}
        self._alike: dict[Hidden, Sight] = {}
        self._snapshot: Campaign | None = None

    @property
    def head(self) -> int:
        """The number of the last entry that stands."""
        return self.campaign.entries

    def catch_up(self) -> None:
        """Load everything, unless nobody else has changed it since the last time."""
        head, revision = self.file.position()
        if revision != self.revision or self.file.outside_changes != self._outside_changes:
            self.campaign, company = Campaign(self.file.entities()), self.file.company()
            self.seats = {HOST.id: HOST} | {one.id: one for one in company if isinstance(one, Seat)}
            self.waiting = {one.id: one for one in company if isinstance(one, Waiting)}
            self._outside_changes = self.file.outside_changes
            self._moved(head, revision)

    def forget(self) -> None:
        self.revision = -1

    def seat(self, id: str) -> Seat:
        if id not in self.seats:
            raise Refusal("That seat has been removed. Ask the GM for a new link.")
        return self.seats[id]

    def sight(self, seat: Seat) -> Sight:
        """Of a snapshot, so it can be read at leisure with no lock held."""
        if seat not in self._sights:
            self._snapshot = self._snapshot or self.campaign.copy()
            self._sights[seat] = view_for(seat, self._snapshot, self.seats.values())
        return self._sights[seat]

    def alike(self, seat: Seat) -> Sight:
        """The first sight that hides just what this seat's does. Most players share one, and so its campaign and view."""
        sight = self.sight(seat)
        return sight if seat.is_gm else self._alike.setdefault(sight.hidden, sight)

    def append(self, entry: Entry, trace: Trace, words: str, *, repeatable: bool) -> None:
        self.file.append(entry, trace, words, repeatable=repeatable)
        self.move(entry.number, trace.changes)

    def move(self, head: int, changes: Iterable[Change]) -> None:
        self.file.move(head, self.revision + 1, changes)
        self._moved(head, self.revision + 1)

    def keep(self, one: Seat | Waiting) -> None:
        self.file.keep(one, self.revision + 1)
        if isinstance(one, Seat):
            self.seats[one.id] = one
        else:
            self.waiting[one.id] = one
        self._moved(self.head, self.revision + 1)

    def discard(self, one: Seat | Waiting) -> None:
        self.file.discard(one, self.revision + 1)
        del (self.seats if isinstance(one, Seat) else self.waiting)[one.id]
        self._moved(self.head, self.revision + 1)

    def _moved(self, head: int, revision: int) -> None:
        self.campaign.entries, self.revision = head, revision
        self._sights, self._alike, self._snapshot = {}, {}, None
