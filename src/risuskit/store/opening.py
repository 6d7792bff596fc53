"""Opening a campaign file. Nothing is written until it is known to be ours, and sound."""

import random
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from risuskit.refusal import FileTrouble
from risuskit.store import schema
from risuskit.store.connections import FileStamp, connect, is_read_only, make_durable
from risuskit.store.damage import check_pages, check_present
from risuskit.store.failures import NO_ROOM, Damaged, checking_for_damage, code_of, refusal_for
from risuskit.store.stray_journals import set_aside, strays_beside
from risuskit.store.wal import fold_log, read_with_log, uses_log

_WAIT_TO_FOLD = 3
"""Seconds. Others who are opening the file need a moment, but one who is playing may stay all night."""
_folding = threading.Lock()
"""A log may be read without locks, and closing that connection would drop those of a thread that is folding it."""


def open_campaign(path: Path, name: str) -> tuple[sqlite3.Connection, int]:
    """Checks and upgrades a file. Returns a connection and, if it can only read, SQLite's code for why."""
    if not path.is_file():
        raise refusal_for(name, sqlite3.SQLITE_CANTOPEN)
    sql, hindrance = _connected(path, name)
    try:
        version = _inspect(sql, path, name)
        if not hindrance:
            make_durable(sql)
        if version < schema.FORMAT:
            from risuskit.store.migration import migrate, migrated_in_memory

            if hindrance := hindrance or migrate(sql, path, name):
                with closing(sql):
                    return migrated_in_memory(sql, name), hindrance
    except BaseException:
        sql.close()
        raise
    return sql, hindrance


def open_unchecked(path: Path) -> sqlite3.Connection:
    """Connects with no checks, so that a damaged file can be read as far as possible."""
    if strays_beside(path):
        return connect(path, "immutable=1")
    if uses_log(path):
        return read_with_log(path)
    return connect(path, "mode=ro" if is_read_only(path) else "mode=rw")  # which can take back a half-made save


def _connected(path: Path, name: str) -> tuple[sqlite3.Connection, int]:
    if is_read_only(path):
        return open_unchecked(path), sqlite3.SQLITE_READONLY
    for stray in strays_beside(path):
        set_aside(stray)
    hindrance = _give_up_log(path, name)
    return read_with_log(path) if hindrance else connect(path), hindrance


def _give_up_log(path: Path, name: str) -> int:
    """Folds any write-ahead log into the file. Returns 0, or SQLite's error code if the disk has no room."""
    deadline = time.monotonic() + _WAIT_TO_FOLD
    while uses_log(path):
        before = FileStamp.of(path)
        try:
            with _folding:
                with closing(read_with_log(path)) as reader:
                    _inspect(reader, path, name)
                fold_log(path)
        except sqlite3.Error as error:
            if code_of(error) in NO_ROOM:
                return code_of(error)
            if code_of(error) != sqlite3.SQLITE_BUSY and FileStamp.of(path) == before:
                raise
            time.sleep(random.uniform(0, 0.05))  # unevenly, or two would go on meeting
        else:
            break
        if time.monotonic() > deadline:
            raise FileTrouble.of(name, "is open in an older Risuskit, or in another program. Close that first.")
    return 0


def _inspect(sql: sqlite3.Connection, path: Path, name: str) -> int:
    """Checks the file for damage, and returns its format number."""
    with checking_for_damage():
        sql.execute("BEGIN")
        version = schema.format_of(sql, name)
        if version == schema.FORMAT:
            check_present(sql)
        else:  # it is about to be read whole anyway
            check_pages(sql)
        if path.stat().st_size % sql.execute("PRAGMA page_size").fetchone()[0]:  # SQLite would pad it with zeros
            raise Damaged
        sql.execute("COMMIT")
    return version
