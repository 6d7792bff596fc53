"""Looking a campaign over for damage. It only reads, and the caller holds the transaction."""

import sqlite3

from msgspec import json

from risuskit.store import rows
from risuskit.store.failures import Damaged
from risuskit.store.records import Position
from risuskit.store.schema import TABLES


def check_pages(sql: sqlite3.Connection, table: str = "") -> None:
    """Runs SQLite's integrity check, which also compares each index with its table."""
    if sql.execute(f"PRAGMA integrity_check({table or 1})").fetchone() != ("ok",):
        raise Damaged


def check_present(sql: sqlite3.Connection) -> None:
    """Checks all that play needs, at a cost that does not grow with the history. Old entries are checked when read."""
    if not set(TABLES) <= {statement for (statement,) in sql.execute("SELECT sql FROM sqlite_master")}:
        raise Damaged
    rows.entity_texts(sql)
    rows.company_texts(sql)
    for table in ("sqlite_master", "entity", "company", "position"):
        check_pages(sql, table)
    # The next entry goes beside the newest, and would be lost with it.
    newest = sql.execute("SELECT * FROM journal ORDER BY number DESC LIMIT 1").fetchone()
    position = json.decode(rows.position_row(sql)[0], type=Position)
    if max(rows.record_in(newest).entry.number if newest else 0, position.horizon) != position.entries:
        raise Damaged


def check_standing(sql: sqlite3.Connection) -> None:
    """Checks the search index against the totals, since a damaged index would skip an entry in silence."""
    # With a WHERE, SQLite would trust the index's order and not look at each state.
    query = """SELECT
            count(*) FILTER (WHERE state IN ('stands', 'amended', 'undone', 'said', 'withdrawn')),
            total(place) FILTER (WHERE state IN ('stands', 'said')),
            count(*) FILTER (WHERE state = 'stands' AND words GLOB 'night *')
        FROM journal INDEXED BY search"""
    _, tally = rows.position_row(sql)
    if sql.execute(query).fetchone() != (tally.entries, tally.standing, tally.nights):
        raise Damaged


def check_all(sql: sqlite3.Connection) -> None:
    check_present(sql)
    check_pages(sql)
    check_standing(sql)
    for row in sql.execute("SELECT * FROM journal"):
        rows.check_journal_row(row)
    for row in sql.execute("SELECT * FROM receipt"):
        rows.verified(row)
    for row in sql.execute("SELECT * FROM picture"):
        rows.blob_in(row)
