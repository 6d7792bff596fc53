"""An open campaign: its file, and its contents in memory, kept in step."""

import threading
import time
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, ParamSpec, TypeVar

from msgspec.structs import replace

from risuskit.campaign.blobs import size_of_picture
from risuskit.campaign.entities import EntryVisibility, Serial, Title
from risuskit.campaign.journal import IN_THE_LOG, Entry
from risuskit.campaign.seats import HOST, PUBLIC, Seat, Waiting
from risuskit.campaign.state import Campaign
from risuskit.dice.questions import Undecided
from risuskit.events import concerned
from risuskit.parts.maps import Figures
from risuskit.refusal import Refusal
from risuskit.secrecy.sight import Sight
from risuskit.store.file import CampaignFile
from risuskit.store.queries import paged
from risuskit.store.records import Position
from risuskit.store.titles import title_of

P = ParamSpec("P")
T = TypeVar("T")


class Session:
    """An open campaign's state in memory. Every other method but `entries` is for use inside `transaction`."""

    def __init__(self, file: CampaignFile, die: Callable[[int], int], spare_key: bytes) -> None:
        self.file, self.die, self._spare_key = file, die, spare_key
        self.lock = threading.RLock()
        self.in_transaction = False
        self.campaign = Campaign()
        """It is replaced and never changed, so it can be read at leisure with no lock held."""
        self.seats: dict[str, Seat] = {}
        self.waiting: dict[str, Waiting] = {}
        self.present: dict[object, str] = {}
        """The seat of each page that is open on this process."""
        self.position = Position()
        self.moves = 0
        """How many figures have been moved in this process, since no revision counts them."""
        self._loaded_at: int | None = None
        """The file's count of outside changes when it was last loaded."""
        self._night_starts: list[int] = []
        """Empty until they are wanted."""
        self._sights: dict[Seat, Sight] = {}
        self._alike: dict[object, Sight] = {}
        self._reads: dict[object, Any] | None = None
        """What has been read in this transaction, if it is one that writes nothing."""

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        with self.lock:
            if self.in_transaction:
                yield
                return
            self.in_transaction, refused_cleanly = True, False
            self._reads = None if write else {}
            try:
                with self.file.transaction(write=write):
                    self._catch_up()
                    before = self.position, self.campaign
                    try:
                        yield
                    except (Refusal, Undecided):
                        refused_cleanly = (self.position, self.campaign) == before
                        raise
            except BaseException:
                if not refused_cleanly:  # what is in memory may be ahead of the file
                    self._loaded_at = None
                raise
            finally:
                self.in_transaction, self._reads = False, None

    def read_once(self, read: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
        """Reads the file once for the transaction: after each action, every seat wants the same few entries."""
        done, key = {} if self._reads is None else self._reads, (read, arguments, *options.items())
        if key not in done:
            done[key] = read(*arguments, **options)
        found: T = done[key]
        return found

    def entries(self, places: range, holding: Sequence[str] = (), *, undone: bool = False) -> Iterator[Entry]:
        """The unfiltered entries at these places. Each page takes its own transaction, and holds up nobody's roll."""

        def page(places: range, size: int) -> list[tuple[int, Entry]]:
            with self.transaction(write=False):
                return self.read_once(self.file.page, places, size, tuple(holding), undone=undone)

        return paged(page, places)

    def _catch_up(self) -> None:
        """Loads everything from the file, unless nobody else has changed it since the last time."""
        position = self.file.position()
        if self._loaded_at != self.file.outside_changes or position != self.position:
            self.campaign, company = Campaign(self.file.entities()), self.file.company()
            self.campaign.recall, self.campaign.has_picture = self._standing, self.file.has_picture
            self.campaign.has_part, self.campaign.spare_key = self.file.has_part, self._spare_key
            self.campaign.picture_size = self._picture_size
            self.campaign.speakers = self._speakers
            self.seats = {HOST.id: HOST} | {one.id: one for one in company if isinstance(one, Seat)}
            self.waiting = {one.id: one for one in company if isinstance(one, Waiting)}
            self.position, self._loaded_at = position, self.file.outside_changes
            self._count_nights()

    def _take(self, campaign: Campaign) -> None:
        """Makes a campaign the present one. What each seat sees of it is kept until the next, which few rolls bring."""
        self.campaign, self._sights, self._alike = campaign.copy(), {}, {}

    def _count_nights(self) -> None:
        self._take(self.campaign)
        self.campaign.night, self._night_starts = self.file.count_nights(), []

    def night_starts(self) -> list[int]:
        """The place in the journal at which each game night begins."""
        if not self._night_starts:
            begun = self.file.uses_of("night")
            self._night_starts = [1, *begun[len(begun) + 1 - self.campaign.night :]]
        return self._night_starts

    def _standing(self, number: int) -> Entry | None:
        record = self.file.recall(number)
        return record.entry if record and record.state in IN_THE_LOG else None

    def _picture_size(self, name: str) -> tuple[int, int] | None:
        with suppress(OSError):
            return size_of_picture(self.file.picture(name) or b"")
        return None

    def _speakers(self, ids: Collection[int]) -> set[int]:
        sight = self.sight(PUBLIC)
        heard = [event for entry in self.file.speeches(ids) if not entry.secret for event in sight.events(entry)]
        return concerned(heard).intersection(ids)

    def time_of(self, number: int) -> float:
        """When an entry was made. Times rise with numbers."""
        entry = self.file.entry(number)
        return entry.time if entry else 0

    @property
    def title(self) -> str:
        return title_of(self.campaign.only(Title), self.file.path)

    def seat(self, id: str) -> Seat:
        if id not in self.seats:
            raise Refusal("That seat has been removed. Ask the GM for a new link.")
        return self.seats[id]

    def sight(self, seat: Seat) -> Sight:
        if seat not in self._sights:
            self._sights[seat] = Sight(seat, self.campaign)
        return self._sights[seat]

    def alike(self, seat: Seat) -> Sight:
        """The first sight that hides just what this seat's does. Most players share one, and so its campaign and view."""
        sight = self.sight(seat)
        return sight if seat.is_gm else self._alike.setdefault(sight.outlook, sight)

    def revision_for(self, seat: Seat) -> int:
        return self.position.revision if seat.is_gm else self.position.noticed

    def adopt(self, campaign: Campaign, entries: Sequence[Entry]) -> None:
        """Stores a copy of the campaign as the present one. These entries have been played, undone or redone in it."""
        noticed = self._is_noticed(campaign, entries)
        if changes := campaign.changes():
            self.file.store(changes, self.position.revision + 1, self.position.noticed + 1 if noticed else None)
            self._take(campaign)
        if any(one.begins_night for one in entries):
            self._count_nights()
        revision, (number, made) = self.position.revision + len(entries), max((one.number, one.time) for one in entries)
        newest = {"entries": number, "time": made} if number > self.position.entries else {}
        rewritten = self.position.rewritten if newest and len(entries) == 1 else revision
        self._move(
            replace(self.position, revision=revision, played=revision, rewritten=rewritten, **newest), noticed=noticed
        )

    def hear(self, entry: Entry) -> None:
        """Moves the revision on after some talk has been stored, changed or withdrawn."""
        position = replace(self.position, revision=self.position.revision + 1)
        if entry.number > position.entries:
            position = replace(position, entries=entry.number, time=entry.time)
        else:
            position = replace(position, rewritten=position.revision)
            self._count_nights()  # it may have been all that came before the first `night`
        self._move(position, noticed=self._is_noticed(self.campaign, [entry]))

    def is_waited_for(self, seat: Seat) -> bool:
        """Whether the seat has a page open, or has said that it is always to be asked, and is not away."""
        return not seat.away and (seat.defence == "ask" or seat.id in list(self.present.values()))

    def is_here(self, seat: Seat) -> bool:
        """Whether the seat has a page open or plays from chat, and is not away."""
        return not seat.away and (bool(seat.account) or seat.id in list(self.present.values()))

    def next_entry(self) -> tuple[int, float]:
        """The number and the time for the next entry."""
        microseconds = max(round(time.time() * 1e6), round(self.position.time * 1e6) + 1)
        return self.position.entries + 1, microseconds / 1e6

    def take_time(self) -> float:
        """A time for an alteration, which is later than that of every entry and alteration so far."""
        self._move(replace(self.position, time=self.next_entry()[1]), noticed=False)
        return self.position.time

    def number_at(self, moment: float) -> int:
        """The number of the first entry that was made then or later."""
        newest = self.position.entries  # which is the one most often wanted
        numbers = range(newest if newest > 1 and self.time_of(newest - 1) < moment else 1, newest + 1)
        return numbers.start + bisect_left(numbers, moment, key=self.time_of)

    def use_up(self, serial: Serial) -> None:
        """Records the ids that were given out on a copy of the campaign, so that they are never given out again."""
        if serial.last > self.campaign.serial.last:
            self._store(replace(serial, notes=self.campaign.serial.notes))

    def keep_figures(self, figures: Figures) -> None:
        self._store(figures)
        self.moves += 1

    def _store(self, entity: Serial | Figures) -> None:
        """Stores an entity with no entry and no new revision."""
        campaign = self.campaign.copy()
        campaign.put(entity)
        self.file.store(campaign.changes(), self.position.revision, None)
        self._take(campaign)

    def _is_noticed(self, after: Campaign, entries: Sequence[Entry]) -> bool:
        """Whether a seat that held all the players' characters could see the change."""
        others = [seat for seat in self.seats.values() if not seat.is_gm]
        if not others or any(seat.id in (entry.seat, entry.hearer) for entry in entries for seat in others):
            return bool(others)
        anyone = replace(PUBLIC, characters=tuple(id for seat in others for id in seat.characters))
        was = self.sight(anyone)
        now = Sight(anyone, after) if after.changes() else was
        return any(now.events(entry) or was.events(entry) for entry in entries) or any(
            isinstance(change.latest, EntryVisibility)
            or (change.before and was.entity(change.before)) != (change.after and now.entity(change.after))
            for change in after.changes()
        )

    def keep(self, one: Seat | Waiting, *, noticed: bool = True) -> None:
        self.file.keep(one)
        if isinstance(one, Seat):
            self.seats[one.id], self._sights, self._alike = one, {}, {}
        else:
            self.waiting[one.id] = one
        self._move(replace(self.position, revision=self.position.revision + 1), noticed=noticed)

    def discard(self, one: Seat | Waiting, *, noticed: bool = True) -> None:
        self.file.discard(one)
        del (self.seats if isinstance(one, Seat) else self.waiting)[one.id]
        self._sights, self._alike = {}, {}
        self._move(replace(self.position, revision=self.position.revision + 1), noticed=noticed)

    def _move(self, position: Position, *, noticed: bool) -> None:
        self.position = replace(position, noticed=position.noticed + 1) if noticed else position
        self.file.move(self.position)
