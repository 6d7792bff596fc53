"""One campaign in one SQLite file: its present entities, and its journal."""

import heapq
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import NoReturn

from msgspec import json

from risuskit.campaign.entities import Change, Entity, id_of, kind_of
from risuskit.campaign.journal import Entry, State, Trace
from risuskit.campaign.seats import Seat, Waiting
from risuskit.store.connections import connect
from risuskit.store.damage import check_pages, check_rows
from risuskit.store.database import Database
from risuskit.store.failures import Damaged
from risuskit.store.records import Position, Receipt, Record
from risuskit.store.schema import SCHEMA

_entity: json.Decoder[Entity] = json.Decoder(Entity)
_company: json.Decoder[Seat | Waiting] = json.Decoder(Seat | Waiting)
_entry = json.Decoder(Entry)
_position = json.Decoder(Position)


def _text(value: object) -> str:
    return json.encode(value, order="deterministic").decode()


class CampaignFile(Database):
    @classmethod
    def scratch(cls, entities: Iterable[Entity]) -> "CampaignFile":
        file = cls(connect(None), None)
        file._sql.executescript(SCHEMA)
        file.store([Change(None, entity) for entity in entities], 0, 0)
        return file

    def position(self) -> Position:
        (data,) = self._sql.execute("SELECT data FROM position").fetchone() or self._damaged()
        return _position.decode(data)

    def move(self, position: Position) -> None:
        self._sql.execute("UPDATE position SET data = ?", (_text(position),))

    def entities(self) -> list[Entity]:
        return [_entity.decode(data) for (data,) in self._sql.execute("SELECT data FROM entity ORDER BY kind, id")]

    def store(self, changes: Iterable[Change], revision: int, noticed: int | None) -> None:
        """With no `noticed`, players have not seen them change."""
        query = """INSERT INTO entity VALUES (?1, ?2, ?3, ifnull(?4, 0), ?5)
            ON CONFLICT DO UPDATE SET revision = ?3, noticed = ifnull(?4, noticed), data = ?5"""
        for change in changes:
            key = kind_of(change.latest), id_of(change.latest)
            if change.after:
                self._sql.execute(query, (*key, revision, noticed, _text(change.after)))
            else:
                self._sql.execute("DELETE FROM entity WHERE kind = ? AND id = ?", key)

    def changed_since(self, revision: int, *, noticed: bool) -> set[int]:
        """The ids of characters."""
        query = f"SELECT id FROM entity WHERE kind = 'character' AND {'noticed' if noticed else 'revision'} > ?"
        return {id for (id,) in self._sql.execute(query, (revision,))}

    def company(self) -> list[Seat | Waiting]:
        return [_company.decode(data) for (data,) in self._sql.execute("SELECT data FROM company ORDER BY rowid")]

    def keep(self, one: Seat | Waiting) -> None:
        query = "INSERT INTO company VALUES (?, ?, ?) ON CONFLICT (kind, id) DO UPDATE SET data = excluded.data"
        self._sql.execute(query, (one.__struct_config__.tag, one.id, _text(one)))

    def discard(self, one: Seat | Waiting) -> None:
        self._sql.execute("DELETE FROM company WHERE kind = ? AND id = ?", (one.__struct_config__.tag, one.id))

    def receipt(self, seat: str, request: str) -> Receipt | None:
        row = self._sql.execute("SELECT data FROM receipt WHERE seat = ? AND request = ?", (seat, request)).fetchone()
        return json.decode(row[0], type=Receipt) if row else None

    def keep_receipt(self, seat: str, request: str, receipt: Receipt) -> None:
        self._sql.execute("INSERT INTO receipt VALUES (?, ?, ?)", (seat, request, _text(receipt)))

    def append(self, record: Record, words: str) -> None:
        entry = record.entry
        repeater = entry.seat if record.repeatable else None
        row = (entry.number, record.state, record.place, repeater, words, _text(entry), _text(record.trace))
        self._sql.execute("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def mark(self, number: int, state: State, place: int | None = None) -> None:
        query = "UPDATE journal SET state = ?, place = ifnull(?, place) WHERE number = ?"
        self._sql.execute(query, (state, place, number))

    def _records(self, condition: str, *values: object) -> Iterator[Record]:
        query = f"SELECT entry, trace, state, place, repeater IS NOT NULL FROM journal {condition}"
        with closing(self._sql.execute(query, values)) as rows:
            for entry, trace, state, place, repeatable in rows:
                yield Record(_entry.decode(entry), json.decode(trace, type=Trace), state, place, bool(repeatable))

    def journal(self) -> Iterator[Record]:
        """Every entry. Damage is refused."""
        self._check_all()
        return self._records("ORDER BY number")

    def recall(self, number: int) -> Record | None:
        return next(self._records("WHERE number = ?", number), None)

    def entry(self, number: int) -> Entry | None:
        row = self._sql.execute("SELECT entry FROM journal WHERE number = ?", (number,)).fetchone()
        return _entry.decode(row[0]) if row else None

    def stack(self, *states: State) -> Iterator[Record]:
        """The entries in these states, the latest first."""
        each = [self._records("WHERE state = ? ORDER BY place DESC", state) for state in states]
        return heapq.merge(*each, key=lambda record: -record.place)

    def last(self) -> Record | None:
        return next(self._records("WHERE state = 'stands' ORDER BY place DESC LIMIT 1"), None)

    def last_repeatable(self, seat: str) -> Record | None:
        condition = "INDEXED BY repeater WHERE repeater = ? AND state = 'stands' ORDER BY place DESC LIMIT 1"
        return next(self._records(condition, seat), None)

    def played_after(self, number: int) -> Iterator[Record]:
        return self._records("WHERE number > ? AND state != 'undone' ORDER BY number", number)

    def first_place(self) -> int:
        return int(self._sql.execute("SELECT ifnull(min(place), 0) FROM journal WHERE state = 'stands'").fetchone()[0])

    def place_of(self, number: int, *, undone: bool) -> int | None:
        """Or of the next after it, of those that stand or of those that do not."""
        query = "SELECT place FROM journal WHERE number >= ? AND (state != 'stands') = ? ORDER BY number LIMIT 1"
        row = self._sql.execute(query, (number, undone)).fetchone()
        return int(row[0]) if row else None

    def uses_of(self, command: str) -> list[int]:
        """Their places."""
        query = "SELECT place FROM journal WHERE state = 'stands' AND words GLOB ? ORDER BY place"
        return [place for (place,) in self._sql.execute(query, (f"{command} *",))]

    def page(self, places: range, size: int, holding: Sequence[str], *, undone: bool) -> list[tuple[int, Entry]]:
        """The first few entries with their places, in the direction of the range."""
        states = "state IN ('amended', 'undone')" if undone else "state = 'stands'"
        patterns = ["*" + re.sub(r"[*?[]", r"[\g<0>]", word) + "*" for word in holding]
        conditions = " AND ".join([states, "place BETWEEN ? AND ?", *["words GLOB ?" for _ in patterns]])
        order = "ASC" if places.step > 0 else "DESC"
        query = f"SELECT place, entry FROM journal INDEXED BY search WHERE {conditions} ORDER BY place {order} LIMIT ?"
        rows = self._sql.execute(query, (*sorted((places[0], places[-1])), *patterns, size))
        return [(place, _entry.decode(entry)) for place, entry in rows]

    def _check_all(self) -> None:
        if self.path:  # memory does not rot
            check_pages(self._sql)
            check_rows(self._sql)

    def _damaged(self) -> NoReturn:
        raise Damaged
