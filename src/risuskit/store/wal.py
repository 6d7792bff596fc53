"""The write-ahead log, in which the first release kept a campaign's latest commands."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from risuskit.store.connections import FileStamp, beside, connect, is_read_only, make_durable
from risuskit.store.failures import NO_ROOM, code_of


def has_log(path: Path) -> bool:
    try:
        return beside(path, "-wal").stat().st_size > 0
    except FileNotFoundError:
        return False


def log_stamp(path: Path) -> FileStamp | None:
    return FileStamp.of_writing(beside(path, "-wal"))


def uses_log(path: Path) -> bool:
    """Whether the file is in write-ahead mode, which SQLite will not open without locks."""
    # Any other way of asking would make a log, and might leave it.
    with closing(connect(path, "mode=ro&nolock=1")) as probe:
        try:
            probe.execute("PRAGMA user_version")
        except sqlite3.DatabaseError as error:
            return code_of(error) == sqlite3.SQLITE_CANTOPEN
    return False


def read_with_log(path: Path) -> sqlite3.Connection:
    """Opens the file with its log, changing neither. A connection that could write would fold any log in."""
    if not has_log(path):
        return connect(path, "immutable=1")  # plain read-only would make a -wal and a -shm, and leave them
    if beside(path, "-shm").exists():
        shared = connect(path, "mode=ro")
        try:
            shared.execute("PRAGMA user_version")
        except sqlite3.Error as error:
            shared.close()
            if code_of(error) not in NO_ROOM or is_read_only(path):
                raise
        else:
            return shared
    # Nobody is playing, or there would be a -shm fit for use. This reads the log without one.
    alone = connect(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
    alone.execute("PRAGMA locking_mode = EXCLUSIVE")
    return alone


def fold_log(path: Path) -> None:
    """Moves the log's commands into the file, and turns the log off. Fails at once if another has the file open."""
    with closing(connect(path)) as sql:
        sql.execute("PRAGMA busy_timeout = 0")
        sql.execute("PRAGMA locking_mode = EXCLUSIVE")
        make_durable(sql)
        sql.execute("PRAGMA journal_mode = DELETE")
        with suppress(OSError):
            beside(path, "-shm").unlink()
