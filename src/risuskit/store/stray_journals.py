"""Finding a crash's journal or log beside a file that has since been replaced, before SQLite replays it there."""

import os
import sqlite3
import struct
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from risuskit import disk
from risuskit.store.connections import FileStamp, beside, connect
from risuskit.store.failures import code_of, is_damage
from risuskit.store.schema import APPLICATION_ID
from risuskit.store.wal import has_log, read_with_log

# These are from SQLite's file format.
_WRITE_VERSION, _WITHOUT_LOG = 18, 1
_COMMITS, _COMMITS_AGAIN = 24, 92
_JOURNAL_HEADER = struct.Struct(">8xI8xII")
"""How many pages follow, where they start, and their size."""


def mark_as_new(draft: Path) -> None:
    """Start a copy's count of commits at random, so that no other file's journal seems to fit it."""
    start = os.urandom(4)
    with draft.open("r+b") as file:
        for place in (_COMMITS, _COMMITS_AGAIN):
            file.seek(place)
            file.write(start)
        file.flush()
        disk.sync(file.fileno())


def strays_beside(path: Path) -> list[Path]:
    """The journal and log beside a file, if they can be shown not to be its own. In doubt, they are left to SQLite."""
    journal, log = beside(path, "-journal"), beside(path, "-wal")
    before = list(map(FileStamp.of_writing, (path, journal, log)))
    strays = []
    with suppress(sqlite3.DatabaseError, FileNotFoundError):
        if has_log(path) and _is_stray_log(path):
            strays.append(log)
        if journal.exists() and _was_interrupted(path) and _is_stray_journal(path, journal.read_bytes()):
            strays.append(journal)
    is_in_use = before != list(map(FileStamp.of_writing, (path, journal, log)))
    return [] if is_in_use else strays


def set_aside(stray: Path) -> None:
    """Renames a stray. It is kept, since the file that it does belong to may be somewhere else."""
    names = (stray.with_name(f"{stray.name}-stray-{number}") for number in count(1))
    with suppress(FileNotFoundError):  # another process was first
        stray.rename(next(name for name in names if not name.exists()))
        if stray.name.endswith("-wal"):
            stray.with_name(stray.name.removesuffix("-wal") + "-shm").unlink()


def _header(path: Path) -> bytes:
    """SQLite's header, or nothing if the file is not a campaign. Reading it directly would drop this process's locks."""
    with closing(connect(path, "immutable=1")) as alone:
        is_ours = alone.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        return alone.serialize()[:100] if is_ours else b""


def _was_interrupted(path: Path) -> bool:
    """Whether SQLite wants to replay the journal. It does not while the writer lives."""
    with closing(connect(path, "mode=ro")) as reader:
        try:
            reader.execute("PRAGMA user_version")
        except sqlite3.OperationalError as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_READONLY_ROLLBACK
    return False


def _is_stray_journal(path: Path, journal: bytes) -> bool:
    """Whether the journal is another file's. A file is at most one commit past the first page in its own."""
    header = _header(path)
    if not header or len(journal) < _JOURNAL_HEADER.size:
        return False
    pages, start, size = _JOURNAL_HEADER.unpack_from(journal)
    for at in range(start, len(journal) - size, size + 8)[:pages]:  # each has a number before and a checksum after
        if _number(journal, at) == 1:
            return (_number(header, _COMMITS) - _number(journal, at + 4 + _COMMITS)) % 2**32 > 1
    return False


def _number(data: bytes, at: int) -> int:
    return int.from_bytes(data[at : at + 4])


def _is_stray_log(path: Path) -> bool:
    """Whether the log is another file's. A file's own neither spoils it nor takes it back in time."""
    header = _header(path)
    if not header:
        return False
    if header[_WRITE_VERSION] == _WITHOUT_LOG:
        return True
    with closing(connect(path, "immutable=1")) as alone:
        without = _revision_if_sound(alone)
    if without is None:
        return False
    with closing(read_with_log(path)) as together:
        replayed = _revision_if_sound(together)
    return replayed is None or replayed < without


def _revision_if_sound(sql: sqlite3.Connection) -> int | None:
    """The revision of a file of format 1, the only one that had a log, or None if it is damaged."""
    try:
        sql.execute("BEGIN")
        if sql.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            return None
        row = sql.execute(
            "SELECT revision FROM position, (SELECT count(*) AS entries, ifnull(max(number), 0) AS last FROM journal) "
            "WHERE entries = last AND head <= last"
        ).fetchone()
    except sqlite3.DatabaseError as error:
        if is_damage(error) or code_of(error) == sqlite3.SQLITE_ERROR:
            return None
        raise
    return int(row[0]) if row else None
