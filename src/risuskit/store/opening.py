"""Opening a campaign file. Nothing is written until it is known to be ours, and sound."""

import sqlite3
from contextlib import closing
from pathlib import Path
from shlex import quote

from risuskit.refusal import Refusal
from risuskit.store import schema
from risuskit.store.connections import connect, has_log, is_read_only, to_play, to_read
from risuskit.store.damage import check_ends, check_pages, check_rows, is_usual_size
from risuskit.store.failures import NO_ROOM, Damaged, code_of, plainly, refusal_for
from risuskit.store.migration import migrate


def open_campaign(path: Path) -> tuple[sqlite3.Connection, int]:
    """A connection and, if it can only read, SQLite's code for why."""
    with plainly(str(path)):
        if not path.exists():
            raise Refusal(f"There is no campaign at {path}. Make one with: risus new {quote(str(path))}")
        if not path.is_file():
            raise refusal_for(str(path), sqlite3.SQLITE_CANTOPEN)
        try:
            return _opened(path)
        except UnicodeDecodeError as error:  # SQLite's complaint quoted the damage
            raise Damaged from error


def _opened(path: Path) -> tuple[sqlite3.Connection, int]:
    version = _inspect_with_log(path) if has_log(path) else None
    sql, hindrance = to_play(path)
    try:
        version = version or _inspect(sql, path)
        if not hindrance:
            sql.execute("PRAGMA journal_mode = WAL")
        if version < schema.FORMAT:
            if hindrance:
                raise Refusal(
                    f"{path} is of an older format, and cannot be upgraded where it is. Open a copy that you can write to."
                )
            migrate(sql, path)
    except BaseException:
        sql.close()
        raise
    return sql, hindrance


def _inspect_with_log(path: Path) -> int | None:
    """A connection that can write would fold the log in as it closed, even into a file that it had refused."""
    try:
        with closing(to_read(path) if is_read_only(path) else connect(path, "mode=ro")) as reader:
            return _inspect(reader, path)
    except sqlite3.Error as error:
        if code_of(error) in NO_ROOM:
            return None
        raise


def _inspect(sql: sqlite3.Connection, path: Path) -> int:
    """Its format."""
    sql.execute("BEGIN")
    version = schema.format_of(sql, str(path))
    if version == schema.FORMAT and is_usual_size(sql):
        check_pages(sql)
        check_rows(sql, closely=False)
    elif version == schema.FORMAT:
        check_ends(sql)
    sql.execute("COMMIT")
    return version
