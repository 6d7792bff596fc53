"""Bringing a campaign of an older format up to date."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path

from risuskit.refusal import Refusal
from risuskit.store import schema
from risuskit.store.connections import connect
from risuskit.store.copies import write_copy
from risuskit.store.damage import check_pages, check_rows

STEPS: dict[int, Callable[[sqlite3.Connection], object]] = {}
"""`STEPS[n]` turns format n into n + 1. It may not commit, and so may not use `executescript`."""


def migrate(sql: sqlite3.Connection, path: Path) -> None:
    """A backup, then every step in one transaction. The write lock covers both, so the backup misses nothing."""
    sql.execute("BEGIN IMMEDIATE")
    try:
        # Another process may have done it while this one waited for the lock.
        if (version := schema.format_of(sql, str(path))) < schema.FORMAT:
            check_pages(sql)
            backup = _backup_name(path, version)
            with closing(connect(path)) as reader:  # SQLite will not copy from a connection that is writing
                write_copy(reader, backup)
            try:
                _take_steps(sql, version)
            except Exception as error:
                backup.unlink()  # or every attempt would leave another
                raise Refusal(
                    f"{path} could not be upgraded from format {version}: {error}. Nothing has changed."
                ) from error
        sql.execute("COMMIT")
    finally:
        if sql.in_transaction:
            sql.execute("ROLLBACK")


def _take_steps(sql: sqlite3.Connection, version: int) -> None:
    sql.set_authorizer(
        lambda action, *_: sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_TRANSACTION else sqlite3.SQLITE_OK
    )
    try:
        for step in range(version, schema.FORMAT):
            STEPS[step](sql)
    finally:
        sql.set_authorizer(None)
    sql.execute(f"PRAGMA user_version = {schema.FORMAT}")
    check_rows(sql)


def _backup_name(path: Path, version: int) -> Path:
    names = (path.with_stem(f"{path.stem}-format-{version}" + f"-{number}" * (number > 1)) for number in count(1))
    return next(name for name in names if not name.exists())
