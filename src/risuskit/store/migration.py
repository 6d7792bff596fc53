"""Bringing a campaign of an older format up to date. It is loaded only when there is one."""

import errno
import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path

from risuskit.refusal import FileTrouble, Refusal
from risuskit.store import schema
from risuskit.store.connections import connect, copy_in_memory
from risuskit.store.copies import write_copy
from risuskit.store.damage import check_all
from risuskit.store.failures import NO_ROOM, checking_for_damage, code_of
from risuskit.store.format_1.sources import convert_file
from risuskit.store.format_3.people_met import remember_people_in_file
from risuskit.store.format_3.played_scenes import mark_played_scenes_in_file


def _make_room_for_pictures(sql: sqlite3.Connection) -> None:
    if not sql.execute("SELECT 1 FROM sqlite_master WHERE name = 'picture'").fetchone():  # some of format 2 have it
        sql.execute(schema.PICTURES)


UPGRADES: dict[int, Callable[[sqlite3.Connection], object]] = {
    1: convert_file,
    2: _make_room_for_pictures,
    3: lambda sql: None,  # each field that it lacks has a default
}
"""Each turns its format into the present one, but for the people met and the scenes played.

It may not commit, and so may not use `executescript`.
"""


def migrate(sql: sqlite3.Connection, path: Path, name: str) -> int:
    """Upgrades the file in place. Returns 0, or SQLite's error code if the disk has no room for that."""
    try:
        _migrate(sql, path, name)
    except (sqlite3.Error, Refusal) as error:
        cause = error.__cause__ or error
        if isinstance(cause, OSError) and cause.errno == errno.ENOSPC:
            return sqlite3.SQLITE_FULL
        if code_of(cause) in NO_ROOM:
            return code_of(cause)
        raise
    return 0


def _migrate(sql: sqlite3.Connection, path: Path, name: str) -> None:
    """Takes a backup, then upgrades in one transaction. The write lock covers both, so the backup misses nothing."""
    sql.execute("BEGIN IMMEDIATE")
    try:
        # Another process may have done it while this one waited for the lock.
        if (version := schema.format_of(sql, name)) < schema.FORMAT:
            backup = _backup_name(path, version)
            with closing(connect(path)) as reader:  # SQLite will not copy from a connection that is writing
                write_copy(reader, backup)
            try:
                _upgrade(sql, version, name)
                sql.execute("COMMIT")
            except Exception:
                backup.unlink()  # or every attempt would leave another
                raise
    finally:
        if sql.in_transaction:
            sql.execute("ROLLBACK")


def migrated_in_memory(sql: sqlite3.Connection, name: str) -> sqlite3.Connection:
    """An upgraded copy in memory, for a file that can only be read."""
    copy = copy_in_memory(sql)
    try:
        if (version := schema.format_of(copy, name)) < schema.FORMAT:
            _upgrade(copy, version, name)
    except BaseException:
        copy.close()
        raise
    return copy


def _upgrade(sql: sqlite3.Connection, version: int, name: str) -> None:
    sql.set_authorizer(
        lambda action, *_: sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_TRANSACTION else sqlite3.SQLITE_OK
    )
    try:
        with checking_for_damage():
            UPGRADES[version](sql)
            sql.execute(f"PRAGMA user_version = {schema.FORMAT}")
    except sqlite3.Error:
        raise
    except Exception as error:
        raise _failed(name, version, error) from error
    finally:
        sql.set_authorizer(None)
    try:
        check_all(sql)
        remember_people_in_file(sql)
        mark_played_scenes_in_file(sql)
    except sqlite3.DatabaseError as error:  # the fault is the upgrade's, not the file's
        raise _failed(name, version, error) from error


def _failed(name: str, version: int, error: Exception) -> FileTrouble:
    return FileTrouble(f"{name} could not be upgraded from format {version}: {repr(error)[:200]}. Nothing has changed.")


def _backup_name(path: Path, version: int) -> Path:
    endings = (f"-{number}" if number > 1 else "" for number in count(1))
    names = (path.with_stem(f"{path.stem}-format-{version}{ending}") for ending in endings)
    return next(name for name in names if not name.exists())
