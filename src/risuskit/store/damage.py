"""Looking a campaign over for damage. It only reads, and the caller holds the transaction."""

import sqlite3

from msgspec import Raw, json

from risuskit.campaign.entities import Entity
from risuskit.campaign.journal import Entry, Trace
from risuskit.campaign.seats import Seat, Waiting
from risuskit.store.failures import Damaged
from risuskit.store.records import Position

USUAL_SIZE = 2 * 1024 * 1024
"""Bytes. A larger file is not read through when it is opened, so that a long history slows no command."""


def is_usual_size(sql: sqlite3.Connection) -> bool:
    [(pages,)], [(size,)] = sql.execute("PRAGMA page_count"), sql.execute("PRAGMA page_size")
    return bool(pages * size <= USUAL_SIZE)


def check_pages(sql: sqlite3.Connection) -> None:
    if sql.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise Damaged


def check_ends(sql: sqlite3.Connection) -> None:
    """What can be seen at a fixed cost: the position, and the newest entry."""
    [(last,)] = sql.execute("SELECT ifnull(max(number), 0) FROM journal")
    rows = sql.execute("SELECT data FROM position").fetchall()
    if len(rows) != 1 or not isinstance(rows[0][0], str) or json.decode(rows[0][0], type=Position).entries != last:
        raise Damaged
    _decode(sql, "entry", "journal ORDER BY number DESC LIMIT 1", Entry)
    _decode(sql, "trace", "journal ORDER BY number DESC LIMIT 1", Trace)


def check_rows(sql: sqlite3.Connection, *, closely: bool = True) -> None:
    """Unless `closely`, old entries need only be JSON, which is several times as quick to see."""
    check_ends(sql)
    if sql.execute("SELECT count(*) != ifnull(max(number), 0) FROM journal").fetchone()[0]:
        raise Damaged
    _decode(sql, "data", "entity", Entity)
    _decode(sql, "data", "company", Seat | Waiting)
    _decode(sql, "entry", "journal", Entry if closely else Raw)
    _decode(sql, "trace", "journal", Trace if closely else Raw)


def _decode(sql: sqlite3.Connection, column: str, rows: str, kind: object) -> None:
    decode = json.Decoder(kind).decode
    for (text,) in sql.execute(f"SELECT {column} FROM {rows}"):
        if not isinstance(text, str):
            raise Damaged
        decode(text)
