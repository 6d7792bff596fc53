"""Rows as they are stored. Each ends in a checksum, and nothing is read from one that fails it."""

import sqlite3
from collections.abc import Sequence
from typing import Any, NamedTuple
from zlib import crc32

from msgspec import json

from risuskit.campaign.blobs import name_of_blob
from risuskit.campaign.journal import Entry, Trace
from risuskit.store.failures import Damaged, Unsalvageable, reading_present_state
from risuskit.store.records import Record

Row = Sequence[Any]

WITHOUT_TRACE = "number, state, place, repeater, words, entry, checksum"
"""The journal's columns that the log needs. A trace may be long, so it has a checksum of its own."""

_entry, _trace = json.Decoder(Entry), json.Decoder(Trace)


class Totals(NamedTuple):
    """Sums over the other tables, so that a row which is lost or doubled shows too."""

    entities: int = 0
    """The sum of their checksums."""
    company: int = 0
    """Likewise."""
    entries: int = 0
    """How many there are."""
    standing: int = 0
    """The sum of the places of those that stand, which the index alone can give."""
    nights: int = 0
    """How many of those begin a game night. The journal is divided by what the index says of that."""


def text_of(value: object) -> str:
    return json.encode(value, order="deterministic").decode()


def _checksum(values: Row) -> int:
    return crc32("\x1f".join(map(str, values)).encode())


def sealed(*values: object) -> Row:
    return (*values, _checksum(values))


def is_sound(row: Row) -> bool:
    return bool(_checksum(row[:-1]) == row[-1])


def verified(row: Row) -> Row:
    if not is_sound(row):
        raise Damaged
    return row


def is_sound_blob(row: Row) -> bool:
    return isinstance(row[1], bytes) and row[0] == name_of_blob(row[1])


def blob_in(row: Row) -> bytes:
    if not is_sound_blob(row):
        raise Damaged
    return bytes(row[1])


def position_row(sql: sqlite3.Connection) -> tuple[str, Totals]:
    found = sql.execute("SELECT * FROM position").fetchall()
    if len(found) != 1 or not is_sound(found[0]):
        raise Unsalvageable
    data, *tally, _ = found[0]
    return data, Totals(*tally)


def entity_texts(sql: sqlite3.Connection) -> list[str]:
    with reading_present_state():
        return _all_of(sql, "entity ORDER BY kind, id", position_row(sql)[1].entities)


def company_texts(sql: sqlite3.Connection) -> list[str]:
    return _all_of(sql, "company ORDER BY rowid", position_row(sql)[1].company)


def _all_of(sql: sqlite3.Connection, table: str, total: int) -> list[str]:
    rows = [verified(row) for row in sql.execute(f"SELECT * FROM {table}").fetchall()]
    if sum(row[-1] for row in rows) != total:
        raise Damaged
    return [row[-2] for row in rows]


def journal_row(record: Record, words: str) -> Row:
    entry = record.entry
    repeater = entry.seat if record.repeatable else None
    front = sealed(entry.number, record.state, record.place, repeater, words, text_of(entry))
    return (*front, *sealed(text_of(record.trace)))


def check_journal_row(row: Row) -> None:
    verified(row[:-2])
    verified(row[-2:])


def entry_in(row: Row) -> Entry:
    """The entry in a row of the columns `WITHOUT_TRACE`."""
    return entry_in_verified(verified(row))


def entry_in_verified(row: Row) -> Entry:
    return _entry.decode(row[-2])


def record_in(row: Row) -> Record:
    check_journal_row(row)
    _, state, place, repeater, _, entry, _, trace, _ = row
    return Record(_entry.decode(entry), _trace.decode(trace), state, place, repeater is not None)
