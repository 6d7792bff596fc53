"""The SQL that reads and writes a campaign: its present entities, its seats and its journal."""

import heapq
import re
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import takewhile
from operator import sub

from msgspec import json

from risuskit.campaign.blobs import is_part_of_book, name_of_blob
from risuskit.campaign.entities import Change, Entity, id_of, kind_of
from risuskit.campaign.journal import IN_THE_LOG, Alteration, Entry, State
from risuskit.campaign.seats import Seat, Waiting
from risuskit.store import rows, schema
from risuskit.store.damage import check_standing
from risuskit.store.records import Contents, Position, Receipt, Record, RecordSummary
from risuskit.store.rows import WITHOUT_TRACE, Row, Totals, sealed, text_of, verified

_entity: json.Decoder[Entity] = json.Decoder(Entity)
_company: json.Decoder[Seat | Waiting] = json.Decoder(Seat | Waiting)
_position = json.Decoder(Position)
_FIRST_PAGE, _FULL_PAGE = 4, 32
_ANYTHING = "\n"
"""In a search word, it stands for any text. No word that has been folded holds one."""


def past_the_command(word: str) -> str:
    """A search word that the name of an entry's command does not match. "Say" would find all the talk there is."""
    return f" {_ANYTHING}{word}"


def paged(page: Callable[[range, int], list[tuple[int, Entry]]], places: range) -> Iterator[Entry]:
    """The entries at these places, in the direction of the range. Most readers want few, so the pages begin small."""
    size = _FIRST_PAGE
    while places:
        found = page(places, size)
        yield from (entry for _, entry in found)
        if len(found) < size:
            return
        places, size = range(found[-1][0] + places.step, places.stop, places.step), min(2 * size, _FULL_PAGE)


class Queries:
    """Reads and writes a campaign's tables over one connection. The caller holds the transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection
        self._is_gathering = False
        self._known_position: tuple[str, Totals] | None = None
        """The position's row, for as long as the file is known not to have changed."""
        self._forget()

    @contextmanager
    def _gathering(self) -> Iterator[None]:
        """A context that writes the position and each entity once, at its end, however often they change in it."""
        self._is_gathering = True
        try:
            yield
            self._flush()
        finally:
            self._is_gathering = False
            self._forget()

    def _forget(self) -> None:
        self._moved: Position | None = None
        self._newest: Record | None = None
        """The entry that has just been added, if none has been altered since."""
        self._counted: list[Totals] = []
        self._stored: dict[tuple[str, int], tuple[Entity | None, int, int | None]] = {}

    def _flush_unless_gathering(self) -> None:
        if not self._is_gathering:
            self._flush()

    def _flush(self) -> None:
        """Writes what has been gathered. Whatever reads the entities or the totals calls it first."""
        if not (self._moved or self._counted or self._stored):
            return
        gained = sum([self._write_entity(key, *stored) for key, stored in self._stored.items()])
        data, tally = self._position_row()
        data = text_of(self._moved) if self._moved else data
        totals = Totals(*map(sum, zip(tally, Totals(entities=gained), *self._counted, strict=True)))
        query = """UPDATE position SET
            data = ?, entities = ?, company = ?, entries = ?, standing = ?, nights = ?, checksum = ?"""
        self._sql.execute(query, sealed(data, *totals))
        self._known_position = data, totals
        self._forget()

    def _position_row(self) -> tuple[str, Totals]:
        if not (self._known_position and self._is_gathering):
            self._known_position = rows.position_row(self._sql)
        return self._known_position

    def fill(self, contents: Contents, words: Callable[[Entry], str]) -> None:
        """Makes the tables in an empty database, and stores a campaign. `words` gives what a search looks through."""
        position = contents.position
        schema.create(self._sql)
        self._sql.execute("INSERT INTO position VALUES (?, ?, ?, ?, ?, ?, ?)", sealed(text_of(position), *Totals()))
        self.store([Change(None, entity) for entity in contents.entities], position.revision, position.noticed)
        for record in contents.journal:
            self.append(record, words(record.entry))
        for one in contents.company:
            self.keep(one)
        for seat, request, receipt in contents.receipts:
            self.keep_receipt(seat, request, receipt)
        for data in contents.blobs:
            self.keep_blob(data)

    def position(self) -> Position:
        return self._moved or _position.decode(self._position_row()[0])

    def move(self, position: Position) -> None:
        self._moved = position
        self._flush_unless_gathering()

    def _count(self, change: Totals) -> None:
        self._counted.append(change)
        self._flush_unless_gathering()

    def _row(self, query: str, *key: object) -> Row | None:
        row = self._sql.execute(query, key).fetchone()
        return verified(row) if row else None

    def entities(self) -> list[Entity]:
        self._flush()
        return [_entity.decode(data) for data in rows.entity_texts(self._sql)]

    def store(self, changes: Iterable[Change], revision: int, noticed: int | None) -> None:
        """Writes changed entities. `noticed` is the players' revision, or None if they have not seen the change."""
        for change in changes:
            key, seen = (kind_of(change.latest), id_of(change.latest)), noticed if change.after else 0
            if seen is None and key in self._stored:
                seen = self._stored[key][-1]
            self._stored[key] = change.after, revision, seen
        self._flush_unless_gathering()

    def _write_entity(self, key: tuple[str, int], entity: Entity | None, revision: int, noticed: int | None) -> int:
        """Writes or deletes one row, and returns how much that adds to the sum of the checksums."""
        old = self._row("SELECT * FROM entity WHERE kind = ? AND id = ?", *key)
        *_, noticed_before, _, checksum = old or (0, "", 0)
        if not entity:
            self._sql.execute("DELETE FROM entity WHERE kind = ? AND id = ?", key)
            return -int(checksum)
        new = sealed(*key, revision, noticed_before if noticed is None else noticed, text_of(entity))
        self._sql.execute("REPLACE INTO entity VALUES (?, ?, ?, ?, ?, ?)", new)
        return int(new[-1] - checksum)

    def changed_since(self, revision: int, *, noticed: bool) -> set[int]:
        """The ids of the characters that have changed since a revision: the players', if `noticed`."""
        self._flush()
        query = f"SELECT id FROM entity WHERE kind = 'character' AND {'noticed' if noticed else 'revision'} > ?"
        return {id for (id,) in self._sql.execute(query, (revision,))}

    def company(self) -> list[Seat | Waiting]:
        self._flush()
        return [_company.decode(data) for data in rows.company_texts(self._sql)]

    def keep(self, one: Seat | Waiting) -> None:
        row = sealed(one.__struct_config__.tag, one.id, text_of(one))
        self._count(Totals(company=row[-1] - self._checksum_of(one)))
        query = """INSERT INTO company VALUES (?, ?, ?, ?)
            ON CONFLICT (kind, id) DO UPDATE SET data = excluded.data, checksum = excluded.checksum"""
        self._sql.execute(query, row)

    def discard(self, one: Seat | Waiting) -> None:
        self._count(Totals(company=-self._checksum_of(one)))
        self._sql.execute("DELETE FROM company WHERE kind = ? AND id = ?", (one.__struct_config__.tag, one.id))

    def _checksum_of(self, one: Seat | Waiting) -> int:
        row = self._row("SELECT * FROM company WHERE kind = ? AND id = ?", one.__struct_config__.tag, one.id)
        return int(row[-1]) if row else 0

    def receipt(self, seat: str, request: str) -> Receipt | None:
        row = self._row("SELECT * FROM receipt WHERE seat = ? AND request = ?", seat, request)
        return json.decode(row[-2], type=Receipt) if row else None

    def keep_receipt(self, seat: str, request: str, receipt: Receipt) -> None:
        self._sql.execute("INSERT INTO receipt VALUES (?, ?, ?, ?)", sealed(seat, request, text_of(receipt)))

    def keep_blob(self, data: bytes) -> None:
        self._sql.execute("INSERT OR IGNORE INTO picture VALUES (?, ?)", (name_of_blob(data), data))

    def has_picture(self, name: str) -> bool:
        return not is_part_of_book(name) and self._has(name)

    def has_part(self, name: str) -> bool:
        return is_part_of_book(name) and self._has(name)

    def _has(self, name: str) -> bool:
        return bool(self._sql.execute("SELECT 1 FROM picture WHERE name = ?", (name,)).fetchall())

    def picture(self, name: str) -> bytes | None:
        return None if is_part_of_book(name) else self._kept(name)

    def part(self, name: str) -> bytes | None:
        return self._kept(name) if is_part_of_book(name) else None

    def _kept(self, name: str) -> bytes | None:
        found = self._sql.execute("SELECT * FROM picture WHERE name = ?", (name,)).fetchall()
        return rows.blob_in(found[0]) if found else None

    def blobs(self) -> Iterator[bytes]:
        return map(rows.blob_in, self._sql.execute("SELECT * FROM picture ORDER BY name"))

    def append(self, record: Record, words: str) -> None:
        self._sql.execute("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows.journal_row(record, words))
        self._newest = record
        self._count(_share(record.state, record.place, words))

    def mark(self, number: int, state: State, time: float, place: int | None = None) -> None:
        self._newest = None
        if row := self._row(f"SELECT {WITHOUT_TRACE} FROM journal WHERE number = ?", number):
            _, old_state, old_place, repeater, words, _, _ = row
            place, entry = old_place if place is None else place, rows.entry_in(row)
            text = text_of(entry.after(Alteration(time, old_state, state)))
            query = "UPDATE journal SET state = ?, place = ?, entry = ?, checksum = ? WHERE number = ?"
            checksum = sealed(number, state, place, repeater, words, text)[-1]
            self._sql.execute(query, (state, place, text, checksum, number))
            self._count(Totals(*map(sub, _share(state, place, words), _share(old_state, old_place, words))))

    def reword(self, entry: Entry, words: str) -> None:
        """Replaces the text of an entry, which is only ever done to talk."""
        self._newest = None
        if row := self._row(f"SELECT {WITHOUT_TRACE} FROM journal WHERE number = ?", entry.number):
            query = "UPDATE journal SET words = ?, entry = ?, checksum = ? WHERE number = ?"
            self._sql.execute(query, (*sealed(*row[:4], words, text_of(entry))[-3:], entry.number))

    def _records(self, condition: str, *values: object) -> Iterator[Record]:
        with closing(self._sql.execute(f"SELECT * FROM journal {condition}", values)) as found:
            yield from map(rows.record_in, found)

    def _in_reach(self, records: Iterator[Record]) -> Iterator[Record]:
        horizon = self.position().horizon
        return takewhile(lambda record: record.entry.number > horizon, records)

    def recall(self, number: int) -> Record | None:
        return next(self._records("WHERE number = ?", number), None)

    def entry(self, number: int) -> Entry | None:
        """The entry with this number or, if it is lost, the last before it, so that a search by time finds a real one."""
        query = f"SELECT {WITHOUT_TRACE} FROM journal WHERE number <= ? ORDER BY number DESC LIMIT 1"
        row = self._sql.execute(query, (number,)).fetchone()
        return rows.entry_in(row) if row else None

    def stack(self, *states: State) -> Iterator[Record]:
        """The entries in these states that undo or redo can reach, the latest first."""
        each = [self._records("WHERE state = ? ORDER BY place DESC", state) for state in states]
        return self._in_reach(heapq.merge(*each, key=lambda record: -record.place))

    def last(self) -> Record | None:
        return next(self._in_reach(self._records("WHERE state = 'stands' ORDER BY place DESC LIMIT 1")), None)

    def last_repeatable(self, seat: str) -> Record | None:
        if (newest := self._newest) and newest.repeatable and (newest.entry.seat, newest.state) == (seat, "stands"):
            return newest
        condition = "INDEXED BY repeater WHERE repeater = ? AND state = 'stands' ORDER BY place DESC LIMIT 1"
        return next(self._in_reach(self._records(condition, seat)), None)

    def talk(self) -> Iterator[Record]:
        """The talk that is in the log, the latest first."""
        return self._records("WHERE state = 'said' ORDER BY place DESC")

    def speeches(self, speakers: Collection[int]) -> Iterator[Entry]:
        """The talk in the log that is in the mouth of one of these characters, the latest first."""
        query = f"""SELECT {WITHOUT_TRACE} FROM journal WHERE state = 'said' AND instr(entry, '"who":')
            AND json_extract(entry, '$.events[0].who[0]') IN (SELECT value FROM json_each(?)) ORDER BY place DESC"""
        return map(rows.entry_in, self._sql.execute(query, (text_of(list(speakers)),)).fetchall())

    def latest(self, state: State, count: int, *, secret: bool = False) -> list[Entry]:
        """The last entries that came to be in this state, the latest first. Few are secret, so those are sought."""
        recent = "SELECT number FROM journal WHERE state = ? ORDER BY place DESC LIMIT ?"
        query = f"SELECT {WITHOUT_TRACE} FROM journal WHERE number IN ({recent}) AND instr(entry, ?)"
        values = (state, 10 * count if secret else count, '"secret":true' if secret else "", count)
        return list(map(rows.entry_in, self._sql.execute(f"{query} ORDER BY place DESC LIMIT ?", values)))

    def played_after(self, number: int) -> Iterator[Record]:
        return self._records("WHERE number > ? AND state IN ('stands', 'amended') ORDER BY number", number)

    def count_nights(self) -> int:
        """How many game nights there have been. Whatever comes before the first `night` is the first."""
        self._flush()
        if not (begun := self._position_row()[1].nights):
            return 1
        query = "SELECT place, words FROM journal INDEXED BY search WHERE state = ? ORDER BY place LIMIT 1"
        firsts = [row for state in IN_THE_LOG for row in self._sql.execute(query, (state,)).fetchall()]
        return begun + all(not words.startswith("night ") for _, words in sorted(firsts)[:1])

    def filed(self, numbers: range, *, altered: bool) -> list[RecordSummary]:
        """The entries with these numbers, in whatever state, or only those of them that have been altered."""
        query = f"SELECT {WITHOUT_TRACE} FROM journal WHERE number >= ? AND number < ? AND instr(entry, ?)"
        found = self._sql.execute(query, (numbers.start, numbers.stop, '"altered":' if altered else "")).fetchall()
        return [RecordSummary(rows.entry_in(row), row[1], row[2]) for row in found]

    def place_of(self, number: int, *, undone: bool) -> int | None:
        """The place of the first entry from this number on that is in the log or, with `undone`, out of it."""
        condition = "number >= ? AND (state NOT IN ('stands', 'said')) = ? ORDER BY number LIMIT 1"
        row = self._row(f"SELECT {WITHOUT_TRACE} FROM journal WHERE {condition}", number, undone)
        return int(row[2]) if row else None

    def uses_of(self, command: str) -> list[int]:
        """The places of the standing entries that were made by this command."""
        self._flush()
        check_standing(self._sql)
        query = "SELECT place FROM journal WHERE state = 'stands' AND words GLOB ? ORDER BY place"
        return [place for (place,) in self._sql.execute(query, (f"{command} *",))]

    def page(
        self, places: range, size: int, holding: Sequence[str] = (), *, undone: bool = False
    ) -> list[tuple[int, Entry]]:
        """The first few entries with their places, in the direction of the range."""
        newest = None if holding or undone else self._newest
        if newest and newest.state in IN_THE_LOG and list(places[:2]) == [newest.place]:
            return [(newest.place, newest.entry)]
        states: Sequence[State] = ("amended", "undone", "withdrawn") if undone else IN_THE_LOG
        patterns = ["*" + re.sub(r"[*?[]", r"[\g<0>]", word).replace(_ANYTHING, "*") + "*" for word in holding]
        conditions = " AND ".join(["state = ?", "place BETWEEN ? AND ?", *["words GLOB ?" for _ in patterns]])
        order = "ASC" if places.step > 0 else "DESC"
        query = (
            f"SELECT {WITHOUT_TRACE} FROM journal INDEXED BY search WHERE {conditions} ORDER BY place {order} LIMIT ?"
        )
        # All at once: a cursor that damage left half read would keep the file locked for as long as the refusal is kept.
        bounds = sorted((places[0], places[-1]))
        found = [
            row for state in states for row in self._sql.execute(query, (state, *bounds, *patterns, size)).fetchall()
        ]
        found = sorted(map(verified, found), key=lambda row: row[2], reverse=places.step < 0)
        return [(row[2], rows.entry_in_verified(row)) for row in found[:size]]


def _share(state: State, place: int, words: str) -> Totals:
    """What one entry adds to the totals."""
    if state not in IN_THE_LOG:
        return Totals(entries=1)
    return Totals(entries=1, standing=place, nights=int(words.startswith("night ")))
