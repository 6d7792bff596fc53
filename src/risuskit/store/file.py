"""One campaign in one SQLite file: its present entities, and its journal."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import NoReturn

from msgspec import json

from risuskit.campaign.entities import Change, Entity, id_of
from risuskit.campaign.journal import Entry, Trace
from risuskit.campaign.seats import Seat, Waiting
from risuskit.store.connections import connect
from risuskit.store.damage import check_pages, check_rows
from risuskit.store.database import Database
from risuskit.store.failures import Damaged
from risuskit.store.schema import SCHEMA

_entity: json.Decoder[Entity] = json.Decoder(Entity)
_company: json.Decoder[Seat | Waiting] = json.Decoder(Seat | Waiting)
_entry = json.Decoder(Entry)


def _text(value: object) -> str:
    return json.encode(value, order="deterministic").decode()


class CampaignFile(Database):
    @classmethod
    def scratch(cls, entities: Iterable[Entity]) -> "CampaignFile":
        file = cls(connect(None), None)
        file._sql.executescript(SCHEMA)
        file.move(0, 0, [Change(None, entity) for entity in entities])
        return file

    def position(self) -> tuple[int, int]:
        """The number of the last entry that stands, and a count that moves with every change."""
        head, revision = self._sql.execute("SELECT head, revision FROM position").fetchone() or self._damaged()
        return head, revision

    def entities(self) -> list[Entity]:
        return [_entity.decode(data) for (data,) in self._sql.execute("SELECT data FROM entity ORDER BY kind, id")]

    def company(self) -> list[Seat | Waiting]:
        return [_company.decode(data) for (data,) in self._sql.execute("SELECT data FROM company ORDER BY rowid")]

    def keep(self, one: Seat | Waiting, revision: int) -> None:
        query = "INSERT INTO company VALUES (?, ?, ?) ON CONFLICT (kind, id) DO UPDATE SET data = excluded.data"
        self._sql.execute(query, (one.__struct_config__.tag, one.id, _text(one)))
        self._sql.execute("UPDATE position SET revision = ?", (revision,))

    def discard(self, one: Seat | Waiting, revision: int) -> None:
        self._sql.execute("DELETE FROM company WHERE kind = ? AND id = ?", (one.__struct_config__.tag, one.id))
        self._sql.execute("UPDATE position SET revision = ?", (revision,))

    def append(self, entry: Entry, trace: Trace, words: str, *, repeatable: bool) -> None:
        """`words` is what a search looks through. Whatever was undone is now gone for good."""
        self._sql.execute("DELETE FROM journal WHERE number >= ?", (entry.number,))
        row = (entry.number, entry.seat if repeatable else None, words, _text(entry), _text(trace))
        self._sql.execute("INSERT INTO journal VALUES (?, ?, ?, ?, ?)", row)

    def move(self, head: int, revision: int, changes: Iterable[Change]) -> None:
        for change in changes:
            if change.after is not None:
                row = (*_key(change.after), revision, _text(change.after))
                self._sql.execute("REPLACE INTO entity VALUES (?, ?, ?, ?)", row)
            elif change.before is not None:
                self._sql.execute("DELETE FROM entity WHERE kind = ? AND id = ?", _key(change.before))
        self._sql.execute("UPDATE position SET head = ?, revision = ?, played = ?", (head, revision, revision))

    def played_since(self, revision: int) -> bool:
        return bool(self._sql.execute("SELECT played > ? FROM position", (revision,)).fetchone()[0])

    def changed_since(self, revision: int) -> set[int]:
        """The ids of characters."""
        return {
            id
            for (id,) in self._sql.execute(
                "SELECT id FROM entity WHERE kind = 'character' AND revision > ?", (revision,)
            )
        }

    def journal(self) -> Iterator[tuple[str, str, bool]]:
        """Every entry as it is stored, with its trace and whether it can be repeated. Damage is refused."""
        self._check_all()
        return self._sql.execute("SELECT entry, trace, repeater IS NOT NULL FROM journal ORDER BY number")

    def recall(self, number: int) -> tuple[Entry, Trace] | None:
        row = self._sql.execute("SELECT entry, trace FROM journal WHERE number = ?", (number,)).fetchone()
        return (_entry.decode(row[0]), json.decode(row[1], type=Trace)) if row else None

    def last_repeatable(self, head: int, seat: str) -> Entry | None:
        query = "SELECT entry FROM journal WHERE repeater = ? AND number <= ? ORDER BY number DESC LIMIT 1"
        row = self._sql.execute(query, (seat, head)).fetchone()
        return _entry.decode(row[0]) if row else None

    def uses_of(self, command: str, up_to: int) -> list[int]:
        query = "SELECT number FROM journal INDEXED BY search WHERE words GLOB ? AND number <= ? ORDER BY number"
        return [number for (number,) in self._sql.execute(query, (f"{command} *", up_to))]

    def entries(self, up_to: int, holding: Sequence[str] = ()) -> Iterator[Entry]:
        """Newest first."""
        conditions = " AND words GLOB ?" * len(holding)
        patterns = ["*" + re.sub(r"[*?[]", r"[\g<0>]", word) + "*" for word in holding]
        query = f"SELECT entry FROM journal INDEXED BY search WHERE number <= ?{conditions} ORDER BY number DESC"
        with closing(self._sql.execute(query, (up_to, *patterns))) as rows:
            yield from (_entry.decode(entry) for (entry,) in rows)

    def _check_all(self) -> None:
        if self.path:  # memory does not rot
            check_pages(self._sql)
            check_rows(self._sql)

    def _damaged(self) -> NoReturn:
        raise Damaged


def _key(entity: Entity) -> tuple[object, int]:
    return entity.__struct_config__.tag, id_of(entity)
