"""The layout of a campaign file, and the check that a file has it."""

import sqlite3

from risuskit.refusal import Refusal
from risuskit.store.failures import Damaged

APPLICATION_ID = int.from_bytes(b"RISU")
FORMAT = 1

SCHEMA = f"""
BEGIN;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE entity (
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;
-- Seats and waiting commands, which are never undone or exported.
CREATE TABLE company (kind TEXT NOT NULL, id TEXT NOT NULL, data TEXT NOT NULL, UNIQUE (kind, id));
CREATE TABLE journal (
    number INTEGER PRIMARY KEY,
    repeater TEXT,
    words TEXT NOT NULL,
    entry TEXT NOT NULL,
    trace TEXT NOT NULL
);
-- `repeater` is the seat whose `again` would repeat the entry.
CREATE INDEX repeater ON journal (repeater, number) WHERE repeater IS NOT NULL;
-- A search reads this alone, which is a tenth the size of the entries.
CREATE INDEX search ON journal (number, words);
-- Entries after `head` are undone. `revision` counts every change, and `played` is the last that was play.
CREATE TABLE position (head INTEGER NOT NULL, revision INTEGER NOT NULL, played INTEGER NOT NULL);
INSERT INTO position VALUES (0, 0, 0);
COMMIT;
"""


def format_of(connection: sqlite3.Connection, name: str) -> int:
    """Only reads, so that a file which is not ours is left as it was."""
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise Refusal(f"{name} is not a Risuskit campaign.")
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise Refusal(f"{name} is from a newer Risuskit (format {version}; this reads {FORMAT}). Upgrade to open it.")
    if version < 1:
        raise Damaged
    return version
