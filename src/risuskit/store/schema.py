"""The layout of a campaign file, and the check that a file has it."""

import sqlite3

from risuskit.refusal import FileTrouble
from risuskit.store.failures import Unsalvageable

APPLICATION_ID = int.from_bytes(b"RISU")
FORMAT = 4

# It holds the parts of books too. The name is a digest of the data, and so its checksum.
# None is ever deleted, since undo may bring it back.
PICTURES = "CREATE TABLE picture (name TEXT PRIMARY KEY, data BLOB NOT NULL)"
TABLES = (
    """CREATE TABLE entity (
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    noticed INTEGER NOT NULL,
    data TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID""",
    # Seats and waiting commands, which are never undone or exported.
    """CREATE TABLE company (
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    data TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    UNIQUE (kind, id)
)""",
    # `repeater` is the seat whose `again` would repeat the entry, and `words` is what a search looks through.
    """CREATE TABLE journal (
    number INTEGER PRIMARY KEY,
    state TEXT NOT NULL,
    place INTEGER NOT NULL,
    repeater TEXT,
    words TEXT NOT NULL,
    entry TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    trace TEXT NOT NULL,
    trace_checksum INTEGER NOT NULL
)""",
    "CREATE INDEX repeater ON journal (repeater, place) WHERE repeater IS NOT NULL AND state = 'stands'",
    # A search reads this alone, which is a tenth the size of the entries.
    "CREATE INDEX search ON journal (state, place, words)",
    """CREATE TABLE receipt (
    seat TEXT,
    request TEXT,
    data TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (seat, request)
) WITHOUT ROWID""",
    PICTURES,
    # One row, with the tally of the other tables.
    """CREATE TABLE position (
    data TEXT NOT NULL,
    entities INTEGER NOT NULL,
    company INTEGER NOT NULL,
    entries INTEGER NOT NULL,
    standing INTEGER NOT NULL,
    nights INTEGER NOT NULL,
    checksum INTEGER NOT NULL
)""",
)
"""A file is held to these word for word, so even their spacing is part of the format."""


def create(connection: sqlite3.Connection) -> None:
    for statement in (f"PRAGMA application_id = {APPLICATION_ID}", f"PRAGMA user_version = {FORMAT}", *TABLES):
        connection.execute(statement)


def format_of(connection: sqlite3.Connection, name: str) -> int:
    """The file's format number. Refuses, without writing, one that is not a campaign or is too new."""
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise FileTrouble.of(name, "is not a Risuskit campaign.")
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise FileTrouble.of(
            name, f"is from a newer Risuskit (format {version}; this reads {FORMAT}). Upgrade to open it."
        )
    if version < 1:
        raise Unsalvageable
    return version
