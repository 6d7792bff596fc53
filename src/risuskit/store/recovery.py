"""Reading whatever is sound in a damaged campaign file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from risuskit.campaign.entities import Entity
from risuskit.campaign.seats import HOST, Seat, Waiting
from risuskit.store import rows, schema
from risuskit.store.connections import copy_in_memory
from risuskit.store.failures import reading_present_state, refusing_errors
from risuskit.store.format_3.contents import add_story
from risuskit.store.lost_nights import stand_ins
from risuskit.store.opening import open_unchecked
from risuskit.store.records import Contents, Position, Receipt, Record
from risuskit.store.rows import Row, is_sound


class Recovered(NamedTuple):
    contents: Contents
    lost: int
    """How many entries."""
    seats_lost: bool = False
    stand_ins: int = 0
    """How many entries in the contents only mark where a lost one began a session."""


def recover(path: Path) -> Recovered:
    with refusing_errors(str(path)), reading_present_state():
        path.stat()  # which says so plainly if there is none
        with closing(open_unchecked(path)) as source:
            _be_lenient(source)
            version = schema.format_of(source, str(path))
            copy = copy_in_memory(source)
        with closing(copy):
            _be_lenient(copy)
            if version > 1:
                recovered = _recovered(copy)
            else:
                from risuskit.store.format_1.sources import recover_format_1

                recovered = Recovered(*recover_format_1(copy))
        if version < 4:
            add_story(recovered.contents.entities, recovered.contents.journal)
        return recovered


def _be_lenient(sql: sqlite3.Connection) -> None:
    """Makes SQLite read a file that is cut short, and a page or a schema that is only partly spoilt."""
    sql.execute("PRAGMA writable_schema = ON")
    sql.execute("PRAGMA cell_size_check = OFF")
    sql.text_factory = lambda data: data.decode(errors="replace")


def _recovered(sql: sqlite3.Connection) -> Recovered:
    data, tally = rows.position_row(sql)
    position = json.decode(data, type=Position)
    entities: list[Entity] = [json.decode(text, type=Entity) for text in rows.entity_texts(sql)]
    journal = _journal(sql, position.entries)
    seated = {row[:2]: row for row in _readable(sql, "company ORDER BY rowid") if is_sound(row)}.values()
    company: list[Seat | Waiting] = [json.decode(row[-2], type=Seat | Waiting) for row in seated]
    seats = {HOST.id, *[one.id for one in company if isinstance(one, Seat)]}
    receipts = {row[:2]: row[2] for row in _readable(sql, "receipt") if is_sound(row)}
    contents = Contents(
        entities,
        journal,
        replace(position, horizon=_horizon(journal, position)),
        [one for one in company if isinstance(one, Seat) or one.seat in seats],
        [(seat, request, json.decode(text, type=Receipt)) for (seat, request), text in receipts.items()],
        [row[1] for row in _readable(sql, "picture") if rows.is_sound_blob(row)],
    )
    lost = tally.entries - len(journal)
    nights = stand_ins(contents, tally.nights, {row[0] for row in _readable(sql, "journal WHERE words GLOB 'night *'")})
    journal[:] = sorted([*journal, *nights], key=lambda record: record.entry.number)
    return Recovered(contents, lost, sum(row[-1] for row in seated) != tally.company, len(nights))


def _readable(sql: sqlite3.Connection, source: str, *values: object) -> Iterator[Row]:
    """The rows that come before SQLite gives up."""
    try:
        yield from sql.execute(f"SELECT * FROM {source}", values)
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return


def _journal(sql: sqlite3.Connection, last: int) -> list[Record]:
    """Every sound entry, by scans and by look-ups: a broken page stops a scan, and a damaged key misleads a look-up."""
    found: dict[int, Record] = {}

    def read(source: str, *values: object) -> None:
        for row in _readable(sql, source, *values):
            if row[0] not in found and is_sound(row[:-2]) and is_sound(row[-2:]):
                found[row[0]] = rows.record_in(row)

    read("journal ORDER BY number")
    read("journal ORDER BY number DESC")
    for number in range(1, last + 1):
        if number not in found:
            read("journal WHERE number = ?", number)
    return [found[number] for number in sorted(found) if number <= last]


def _horizon(journal: list[Record], position: Position) -> int:
    """The number up to which undo is barred: the last lost entry, or a later amendment that would take one back."""
    missing = set(range(1, position.entries + 1)) - {record.entry.number for record in journal}
    horizon = max([position.horizon, *missing])
    for record in journal:
        if record.entry.amends and record.entry.amends <= horizon:
            horizon = max(horizon, record.entry.number)
    return horizon
