"""Reading the journal: as a log, for a forum, or to count its dice.

It is read a page at a time, and worded with no lock held, so that a long history holds up nobody's roll.
"""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain, islice

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.journal import IN_THE_LOG, Entry
from risuskit.campaign.seats import PUBLIC
from risuskit.commands.access import check_access
from risuskit.commands.history import Journal, Log, Stats
from risuskit.commands.naming import all_named
from risuskit.events import Happened, Rolled
from risuskit.events.keeping import ENTRY_REVEALED, ENTRY_REVEALED_IN_FULL
from risuskit.refusal import Refusal
from risuskit.secrecy.sight import Sight
from risuskit.table.reply import LogEntry, Reply
from risuskit.table.session import Session
from risuskit.text.journal import write_journal
from risuskit.text.names import fold, folded, shortened
from risuskit.text.report import Line

_FIRST_PAGE, _FULL_PAGE = 4, 32
_MOST_SEARCH_WORDS = 20


def read(session: Session, seat_id: str, command: Log | Journal | Stats) -> Reply:
    with session.transaction(write=False):
        seat = session.seat(seat_id)
        check_access(seat, command)
        reader = Reader(session, PUBLIC.id if isinstance(command, Journal) and command.players else seat_id, seat_id)
    if isinstance(command, Log):
        return _log(reader, command)
    return _for_a_forum(reader, command) if isinstance(command, Journal) else _stats(reader, command)


class Reader:
    """The journal as it stood at one moment, from one seat."""

    def __init__(self, session: Session, seat_id: str, asker: str = "") -> None:
        """The `asker` may be a GM who looks as the players do."""
        self._session = session
        with session.transaction(write=False):
            self.sight: Sight = session.sight(PUBLIC if seat_id == PUBLIC.id else session.seat(seat_id))
            self.is_for_gm = session.seat(asker or seat_id).is_gm
            self._places = range(1, session.position.revision + 1)

    def entries(self, places: range, holding: Sequence[str] = (), *, undone: bool = False) -> Iterator[Entry]:
        """Whole, and in the direction of the range."""
        size = _FIRST_PAGE
        while places:
            with self._session.transaction(write=False):
                page = self._session.page(places, size, holding, undone=undone)
            yield from (entry for _, entry in page)
            if len(page) < size:
                return
            places, size = range(page[-1][0] + places.step, places.stop, places.step), min(2 * size, _FULL_PAGE)

    def newest_first(self, log: Log) -> Iterator[LogEntry]:
        """Those that the seat may read, and that hold every search word."""
        wanted, places = [fold(word) for word in log.search], self._places
        limits.check(len(wanted), _MOST_SEARCH_WORDS, "words in a search")
        limits.check(max(map(len, wanted), default=0), limits.NAME, "letters in a search word")
        if log.before is not None:
            with self._session.transaction(write=False):
                places = range(1, self._session.file.place_of(log.before, undone=log.undone) or places.stop)
        for entry in self.entries(places[::-1], wanted, undone=log.undone):
            seen = LogEntry.of(entry, self.sight)
            # The index holds the GM's wording, so a player's search is tried again on what they can see.
            if self.sight.seat.is_gm or (seen.lines and _holds(seen, wanted)):
                yield seen

    def last(self, log: Log) -> list[LogEntry]:
        """Oldest first."""
        return list(islice(self.newest_first(log), log.skip, log.skip + log.last))[::-1]

    def after(self, number: int | None, time: float | None) -> range:
        """The places of what has come after an entry, or after a moment."""
        with self._session.transaction(write=False):
            if number is None:
                number = self._session.number_at(_just_after(time)) - 1
            if number > self._session.position.entries:
                raise Refusal(f"The log has no entry {number} yet.")
            record = self._session.file.recall(number)
            if record and record.state in IN_THE_LOG:  # what is redone takes a new place, and keeps its old number
                return range(record.place + 1, self._places.stop)
            return range(self._session.file.first_place_after(number) or self._places.stop, self._places.stop)

    def revealed_by(self, entry: Entry) -> list[Entry]:
        keys = (ENTRY_REVEALED.key, ENTRY_REVEALED_IN_FULL.key)
        numbers = [one.facts["number"] for one in entry.events if isinstance(one, Happened) and one.what in keys]
        with self._session.transaction(write=False):
            return [found for number in numbers if (found := self._session.campaign.recall(int(number)))]

    def replaces_one_before(self, entry: Entry, number: int | None, time: float | None) -> bool:
        """Whether it amends what this seat could read by that entry or moment."""
        with self._session.transaction(write=False):
            while entry.amends and (original := self._session.file.entry(entry.amends)):
                if original.number <= (number or 0) or original.time <= _just_after(time):
                    return bool(self.sight.events(original))
                entry = original
        return False

    def last_number(self) -> int:
        return next((entry.number for entry in self.entries(self._places[::-1])), 0)

    def nights(self, wanted: int | None) -> dict[int, range]:
        """The places of each game night, by its number. Whatever comes before the first `night` is the first."""
        with self._session.transaction(write=False):
            first, begun = self._session.file.first_place(), self._session.file.uses_of("night")
        starts = [1, *[place for place in begun if first < place < self._places.stop]]
        nights = dict(enumerate(map(range, starts, [*starts[1:], self._places.stop]), 1))
        if wanted is None:
            return nights
        number = wanted if wanted > 0 else len(nights) + 1 + wanted
        if number not in nights:
            raise Refusal(f"The game nights so far run from 1 to {len(nights)}, and -1 is the latest.")
        return {number: nights[number]}


def _just_after(time: float | None) -> float:
    """Entries are timed to the microsecond, and a time that comes back as text may have been rounded."""
    return (time or 0) + 5e-7


def _holds(entry: LogEntry, wanted: Sequence[str]) -> bool:
    text = folded(" ".join([entry.command, *[line.text for line in entry.lines]])) if wanted else ""
    return all(word in text for word in wanted)


def _log(reader: Reader, log: Log) -> Reply:
    found = reader.last(log)
    lines = [line for entry in found for line in (_heading(entry), *entry.lines)]
    nothing = (
        "Nothing in the log matches." if log.search else "Nothing is undone." if log.undone else "The log is empty."
    )
    return Reply(lines or [Line("aside", nothing)], lambda: [entry.data for entry in found])


def _heading(entry: LogEntry) -> Line:
    if entry.number is None:
        return Line("aside", f"{entry.by}: {shortened(entry.command)}" if entry.command else entry.by)
    return Line("aside", f"#{entry.number} {shortened(entry.command)}{' (secret)' if entry.secret else ''}")


def _introduced(entry: LogEntry) -> list[Line]:
    """A forum has no margin to say that an entry is secret, or who threw some bare dice."""
    rolls = [one for one in entry.events if isinstance(one, Rolled)]
    secret = [Line("aside", "Secret:")] if entry.secret and not entry.talk else []
    thrower = [Line("aside", f"{entry.by} rolls:")] if rolls and not any(one.who for one in rolls) else []
    return [*secret, *thrower, *entry.lines]


def _for_a_forum(reader: Reader, command: Journal) -> Reply:
    last: list[Entry] = []
    is_a_post, posted = command.since is not None or command.after is not None, set()

    def entries(places: range) -> Iterator[LogEntry]:
        for entry in reader.entries(places):
            for one in [*(reader.revealed_by(entry) if is_a_post else ()), entry]:
                if one.number not in posted and (seen := LogEntry.of(one, reader.sight)).lines:
                    posted.add(one.number)
                    last[:] = [entry]
                    if one.amends and reader.replaces_one_before(one, command.since, command.after):
                        seen = replace(seen, lines=[Line("aside", "Correcting an earlier post:"), *seen.lines])
                    yield seen

    def part(title: str, places: range) -> tuple[str, Iterator[list[Line]]]:
        told = entries(places)
        first = list(islice(told, 1))
        day = f" ({date.fromtimestamp(first[0].time)})" if first and title else ""
        return title + day, map(_introduced, chain(first, told))

    if not is_a_post:
        parts = [(f"Game night {number}", places) for number, places in reader.nights(command.night).items()]
    elif command.night is not None or (command.since is not None and command.after is not None):
        raise Refusal("Give only one of --night, --since and --after.")
    else:
        parts = [("", reader.after(command.since, command.after))]
    text = write_journal((part(*pair) for pair in parts), command.format)
    data = {"format": command.format, "text": text, "last_time": last[0].time if last else command.after}
    lines = [Line("plain", text) if text else Line("aside", "Nothing has happened since.")]
    return Reply(lines, lambda: data | {"last_entry": reader.last_number() if reader.is_for_gm else None})


def _stats(reader: Reader, command: Stats) -> Reply:
    from risuskit.odds.luck import luck_of
    from risuskit.text.luck import word_luck

    ids = {character.id for character in all_named(reader.sight.campaign, command.who)}

    def rolls() -> Iterator[Rolled]:
        for entry in chain.from_iterable(map(reader.entries, reader.nights(command.night).values())):
            for event in reader.sight.events(entry):
                theirs = not ids or (event.who is not None and event.who.id in ids)
                if isinstance(event, Rolled) and theirs and command.only in (None, "real" if event.real else "rolled"):
                    yield event

    luck = luck_of(rolls())
    return Reply([line for one in luck for line in word_luck(one)] or [Line("aside", "No dice yet.")], lambda: luck)
