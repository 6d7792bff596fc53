"""Where a campaign of format 1 comes from: a file, a damaged file or an export."""

import sqlite3

from msgspec import DecodeError, Raw, Struct, convert, json

from risuskit.campaign.entities import Entity
from risuskit.campaign.journal import Entry
from risuskit.dice.questions import Answer
from risuskit.refusal import Refusal
from risuskit.store.failures import Damaged, Unsalvageable, is_damage, reading_present_state
from risuskit.store.format_1.conversion import converted
from risuskit.store.format_1.old import OldCampaign, Values
from risuskit.store.queries import Queries
from risuskit.store.records import Contents
from risuskit.wording.events import check_events

_MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, DecodeError)
"""What plain values raise when they are not of the shape that format 1 gave them."""


class _Export(Struct):
    """The outline of a format 1 export. What is in it stays plain JSON."""

    head: int
    entities: list[Values]
    journal: list[dict[str, Raw]]


def converted_export(text: str) -> Contents:
    export = json.decode(text, type=_Export)
    if not 0 <= export.head <= len(export.journal):
        raise Refusal("That export's journal has entries missing or out of order.")
    try:
        journal = [(one["entry"], one["trace"], json.decode(one["repeatable"], type=bool)) for one in export.journal]
        return converted(OldCampaign(export.entities, journal, export.head))
    except _MISSHAPEN:
        raise Refusal("That export, from an early Risuskit, has been changed or damaged. Use another copy.") from None


def convert_file(sql: sqlite3.Connection) -> None:
    old = _without_history(sql)
    words = dict(sql.execute("SELECT number, words FROM journal NOT INDEXED ORDER BY number"))
    journal = [line for number in range(1, len(words) + 1) if (line := _line(sql, number))]
    if len(journal) < max(len(words), old.head):
        raise Damaged
    contents = converted(old._replace(journal=journal))
    for table in ("entity", "company", "journal", "position"):
        sql.execute(f"DROP TABLE {table}")
    Queries(sql).fill(contents, lambda entry: words[entry.number])


def recover_format_1(sql: sqlite3.Connection) -> tuple[Contents, int]:
    """What is sound in a damaged file, and how many entries are lost."""
    # What was secret is worked out along the history, so only an unbroken run is kept.
    old = _without_history(sql)
    first, last = old.head + 1, old.head
    while first > 1 and _line(sql, first - 1):
        first -= 1
    while _line(sql, last + 1):
        last += 1
    journal = [line for number in range(first, last + 1) if (line := _line(sql, number))]
    try:
        contents = converted(old._replace(journal=journal, first=first))
    except _MISSHAPEN as error:
        raise Unsalvageable from error
    try:
        [(newest,)] = sql.execute("SELECT ifnull(max(number), 0) FROM journal")
    except sqlite3.DatabaseError:
        newest = last
    return contents, max(newest, last) - len(journal)


def _without_history(sql: sqlite3.Connection) -> OldCampaign:
    with reading_present_state():
        try:
            [(head, revision, played)] = sql.execute("SELECT head, revision, played FROM position")
            entities = [json.decode(data) for (data,) in sql.execute("SELECT data FROM entity ORDER BY kind, id")]
            company = [json.decode(data) for (data,) in sql.execute("SELECT data FROM company ORDER BY rowid")]
            return OldCampaign(entities, [], int(head), company, int(revision), int(played))
        except _MISSHAPEN as error:
            raise Unsalvageable from error


def _line(sql: sqlite3.Connection, number: int) -> tuple[str, str, bool] | None:
    """One row of the journal, or None if it is missing or unreadable. Format 1 had no checksums to tell more."""
    query = "SELECT entry, trace, repeater IS NOT NULL FROM journal WHERE number = ?"
    try:
        [(entry, trace, repeatable)] = sql.execute(query, (number,))
        _check_shapes(number, json.decode(entry), *json.decode(trace))
    except (*_MISSHAPEN, Refusal):
        return None
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        return None
    return entry, trace, bool(repeatable)


def _check_shapes(number: int, values: Values, answers: object, changes: list[list[Values | None]]) -> None:
    entry = convert(values, Entry)
    if entry.number != number:
        raise ValueError(number)
    check_events(entry.events)
    convert(answers, list[Answer])
    convert([one for pair in changes for one in pair if one and one["type"] not in ("note", "curtain")], list[Entity])
