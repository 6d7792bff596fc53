"""Connecting to a campaign file, and what can be seen of one without opening it."""

import os
import sqlite3
from pathlib import Path, PurePath
from typing import NamedTuple, Self
from urllib.parse import quote

_WAIT_FOR_WRITERS = 30
"""Seconds."""


def uri_of(path: PurePath) -> str:
    """The path as a URI with no host. `as_uri` would put a network path's server there, which SQLite refuses."""
    text = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{text}" if text.startswith("/") else f"file:///{text}"


def connect(path: Path | None, options: str = "mode=rw") -> sqlite3.Connection:
    where = f"{uri_of(path.absolute())}?{options}" if path else ":memory:"
    sql = sqlite3.connect(where, timeout=_WAIT_FOR_WRITERS, isolation_level=None, check_same_thread=False, uri=True)
    sql.execute("PRAGMA cell_size_check = ON")  # or a write to a damaged page could spread the damage
    return sql


def copy_in_memory(sql: sqlite3.Connection) -> sqlite3.Connection:
    copy = connect(None)
    try:
        sql.backup(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def make_durable(sql: sqlite3.Connection) -> None:
    # EXTRA is FULL, and also syncs the journal's removal. Without that a power cut could take back the last command.
    sql.execute("PRAGMA synchronous = EXTRA")
    sql.execute("PRAGMA fullfsync = ON")
    # The file is untouched until the commit, so it can be read and copied all through a long batch.
    sql.execute("PRAGMA cache_spill = OFF")


def beside(path: Path, ending: str) -> Path:
    """The path of one of SQLite's own files, which lie beside the real file and not beside a link to it."""
    return Path(os.path.realpath(path) + ending)


def is_read_only(path: Path) -> bool:
    return not (os.access(path, os.W_OK) and os.access(beside(path, "").parent, os.W_OK))


class FileStamp(NamedTuple):
    """Which file is at a path, and when it last changed."""

    identity: tuple[int, int]
    size: int
    written: int
    touched: int
    """Moves even if a copy keeps its source's time, but also for a change of name or permissions."""

    @classmethod
    def of(cls, path: Path) -> Self | None:
        try:
            status = path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return cls((status.st_dev, status.st_ino), status.st_size, status.st_mtime_ns, status.st_ctime_ns)

    @classmethod
    def of_writing(cls, path: Path) -> Self | None:
        """The stamp without the time that it was touched: run by root, SQLite touches whatever it opens."""
        stamp = cls.of(path)
        return stamp and stamp._replace(touched=0)

    def is_unwritten_since(self, earlier: Self) -> bool:
        return (self.identity, self.size, self.written) == (earlier.identity, earlier.size, earlier.written)
