"""One campaign in one SQLite file: its present entities, and its journal."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from shlex import quote
from typing import NoReturn

from msgspec import json

from risuskit.campaign.entities import Change, Entity, id_of
from risuskit.campaign.journal import Entry, Trace
from risuskit.campaign.seats import Seat, Waiting
from risuskit.refusal import Refusal
from risuskit.store.failures import plainly
from risuskit.store.schema import SCHEMA, check_format

_WAIT_FOR_WRITERS = 30
"""Seconds."""
_entity: json.Decoder[Entity] = json.Decoder(Entity)
_company: json.Decoder[Seat | Waiting] = json.Decoder(Seat | Waiting)
_entry = json.Decoder(Entry)


def _text(value: object) -> str:
    return json.encode(value, order="deterministic").decode()


def _connect(where: str) -> sqlite3.Connection:
    return sqlite3.connect(where, _WAIT_FOR_WRITERS, isolation_level=None, check_same_thread=False, uri=True)


class CampaignFile:
    """Not for two threads at once. Several processes may share the file."""

    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self._sql = connection
        self.path = path
        self.name = str(path or "The scratch campaign")

    @classmethod
    def scratch(cls, entities: Iterable[Entity]) -> "CampaignFile":
        file = cls(_connect(":memory:"), None)
        file._sql.executescript(SCHEMA)
        file.move(0, 0, [Change(None, entity) for entity in entities])
        return file

    @classmethod
    def open(cls, path: Path) -> "CampaignFile":
        with plainly(str(path)):
            if not path.exists():
                raise Refusal(f"There is no campaign at {path}. Make one with: risus new {quote(str(path))}")
            connection = _connect(f"{path.absolute().as_uri()}?mode=rw")
            try:
                check_format(connection, str(path))
                connection.execute("PRAGMA journal_mode = WAL")
                connection.execute("PRAGMA synchronous = FULL")
            except BaseException:
                connection.close()
                raise
        return cls(connection, path)

    def save_as(self, path: Path) -> None:
        """Write a whole copy, through SQLite: reading the file directly would drop this process's locks on it."""
        with plainly(str(path)):
            if (leftover := Path(f"{path}-wal")).exists() and not path.exists():
                raise Refusal(
                    f"{leftover} is part of another campaign, and would damage this one. Choose another name."
                )
            try:
                path.touch(0o600, exist_ok=False)
            except FileExistsError:
                raise Refusal(f"{path} already exists, and is never overwritten.") from None
            try:
                with closing(_connect(path.absolute().as_uri())) as copy:
                    self._sql.backup(copy)
                    copy.execute("PRAGMA journal_mode = WAL")
            except BaseException:
                path.unlink()
                raise

    def close(self) -> None:
        """The last connection to close folds the write-ahead log in, which leaves the one file whole."""
        self._sql.close()

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        # IMMEDIATE waits its turn for the lock. A plain BEGIN that writes later fails when writers meet.
        with plainly(self.name):
            self._sql.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield
                self._sql.execute("COMMIT")
            finally:
                if self._sql.in_transaction:
                    self._sql.execute("ROLLBACK")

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
        """Every entry as it is stored, with its trace and whether it can be repeated."""
        return self._sql.execute("SELECT entry, trace, repeater IS NOT NULL FROM journal ORDER BY number")

    def recall(self, number: int) -> tuple[Entry, Trace] | None:
        row = self._sql.execute("SELECT entry, trace FROM journal WHERE number = ?", (number,)).fetchone()
        return (_entry.decode(row[0]), json.decode(row[1], type=Trace)) if row else None

    def last_repeatable(self, head: int, seat: str) -> Entry | None:
        query = "SELECT entry FROM journal WHERE repeater = ? AND number <= ? ORDER BY number DESC LIMIT 1"
        row = self._sql.execute(query, (seat, head)).fetchone()
        return _entry.decode(row[0]) if row else None

    def uses_of(self, command: str, up_to: int) -> list[int]:
        query = "SELECT number FROM journal WHERE words GLOB ? AND number <= ? ORDER BY number"
        return [number for (number,) in self._sql.execute(query, (f"{command} *", up_to))]

    def entries(self, up_to: int, holding: Sequence[str] = ()) -> Iterator[Entry]:
        """Newest first."""
        conditions = " AND instr(words, ?)" * len(holding)
        query = f"SELECT entry FROM journal WHERE number <= ?{conditions} ORDER BY number DESC"
        with closing(self._sql.execute(query, (up_to, *holding))) as rows:
            yield from (_entry.decode(entry) for (entry,) in rows)

    def _damaged(self) -> NoReturn:
        raise sqlite3.DatabaseError("a row is missing")


def _key(entity: Entity) -> tuple[object, int]:
    return entity.__struct_config__.tag, id_of(entity)
