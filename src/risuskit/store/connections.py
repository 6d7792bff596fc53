"""Connecting to a campaign file, and letting go of it so that nothing is left beside it."""

import os
import sqlite3
import warnings
from contextlib import closing, suppress
from pathlib import Path

from risuskit.store.failures import NO_ROOM, code_of

_WAIT_FOR_WRITERS = 30
"""Seconds."""


def connect(path: Path | None, options: str = "mode=rw") -> sqlite3.Connection:
    where = f"{path.absolute().as_uri()}?{options}" if path else ":memory:"
    return sqlite3.connect(where, timeout=_WAIT_FOR_WRITERS, isolation_level=None, check_same_thread=False, uri=True)


def beside(path: Path, ending: str) -> Path:
    """One of SQLite's own files, which lie beside the real file and not beside a link to it."""
    return Path(os.path.realpath(path) + ending)


def has_log(path: Path) -> bool:
    """Whether there are commands in a write-ahead log: someone else is playing, or was killed."""
    try:
        return beside(path, "-wal").stat().st_size > 0
    except FileNotFoundError:
        return False


def is_read_only(path: Path) -> bool:
    return not (os.access(path, os.W_OK) and os.access(beside(path, "").parent, os.W_OK))


def to_read(path: Path) -> sqlite3.Connection:
    """Changes nothing. Good for one transaction only, since without a log it does not notice writers."""
    if not has_log(path):
        return connect(path, "immutable=1")  # plain read-only would make a -wal and a -shm, and leave them
    if beside(path, "-shm").exists():
        return connect(path, "mode=ro")
    # With no -shm nobody is playing. This reads the log without making one.
    connection = connect(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def to_play(path: Path) -> tuple[sqlite3.Connection, int]:
    """A connection and, if it can only read, SQLite's code for why."""
    if is_read_only(path):
        return to_read(path), sqlite3.SQLITE_READONLY
    connection = connect(path)
    try:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA user_version")
    except BaseException as error:
        connection.close()
        if code_of(error) not in NO_ROOM:
            raise
        _clear_up(path)
        return to_read(path), code_of(error)
    return connection, 0


def _clear_up(path: Path) -> None:
    """With no room for its -shm file, SQLite leaves the stump of it. The lock proves that nobody is using it."""
    with suppress(sqlite3.Error, OSError), closing(connect(path)) as alone:
        alone.execute("PRAGMA busy_timeout = 0")
        alone.execute("PRAGMA locking_mode = EXCLUSIVE")
        alone.execute("BEGIN EXCLUSIVE")
        beside(path, "-shm").unlink(missing_ok=True)


def let_go(connection: sqlite3.Connection, path: Path) -> None:
    """Fold the log into the file. SQLite would on closing, but says nothing if it cannot."""
    try:
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
    except sqlite3.Error as error:
        if code_of(error) in NO_ROOM:
            message = (
                f"The disk is full or failing, so the latest commands are saved in {beside(path, '-wal')}. "
                "Keep it beside the campaign, make room, and run any command."
            )
            warnings.warn(message, RuntimeWarning, stacklevel=1)
    finally:
        connection.close()
    if beside(path, "-wal").exists():
        # The last to close removes it, but two that close at the same moment each leave it to the other.
        with suppress(sqlite3.Error), closing(connect(path)) as again:
            again.execute("PRAGMA busy_timeout = 0")
            again.execute("PRAGMA user_version")
