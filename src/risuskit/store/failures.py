"""Storage failures, in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from risuskit.refusal import FileTrouble, Salvageable

_CAUSES = {
    sqlite3.SQLITE_NOTADB: "is not a Risuskit campaign, or is damaged",
    sqlite3.SQLITE_CORRUPT: "is damaged. Open a backup instead",
    sqlite3.SQLITE_FULL: "could not be saved, because the disk is full. Nothing has changed",
    sqlite3.SQLITE_READONLY: "is read-only, or its folder is. Nothing has changed",
    sqlite3.SQLITE_READONLY_ROLLBACK: (
        "was left in the middle of a save, and is read-only. Copy it with its -journal file to where you can write"
    ),
    sqlite3.SQLITE_BUSY: "is held by another program. Nothing has changed; try again",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check that it is a file, in a folder that you may write to",
    sqlite3.SQLITE_IOERR: "could not be read or saved: the disk failed or is full. Nothing has changed",
}
NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


class Damaged(sqlite3.DatabaseError):
    """Damage that our own checks find, and SQLite's do not."""


class Unsalvageable(Damaged):
    """Damage to the present state, which leaves nothing to salvage."""


def code_of(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: sqlite3.Error) -> bool:
    is_garbled = str(error).startswith("Could not decode to UTF-8")  # from Python, so it has no code
    return is_garbled or isinstance(error, Damaged) or code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def refusal_for(name: str, code: int) -> FileTrouble:
    return FileTrouble.of(name, f"{_CAUSES[code]}.")


def _refusal_of(name: str, error: sqlite3.Error) -> FileTrouble:
    if isinstance(error, Unsalvageable):
        return refusal_for(name, sqlite3.SQLITE_CORRUPT)
    if is_damage(error) and code_of(error) != sqlite3.SQLITE_NOTADB:
        return Salvageable.of(
            name,
            "is damaged. `risus salvage` saves the present state and the sound entries to a new file, "
            "or you can open a backup.",
        )
    for code in (getattr(error, "sqlite_errorcode", 0), code_of(error)):
        if code in _CAUSES:
            return refusal_for(name, code)
    if "closed database" in str(error):
        return FileTrouble.of(name, "has been closed.")
    return FileTrouble.of(name, f"could not be used: {str(error).rstrip('.')}.")


@contextmanager
def refusing_errors(name: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise _refusal_of(name, error) from error
    except msgspec.DecodeError as error:
        raise refusal_for(name, sqlite3.SQLITE_CORRUPT) from error
    except OSError as error:
        raise FileTrouble(f"{name}: {error.strerror}.") from error


@contextmanager
def checking_for_damage() -> Iterator[None]:
    """Treats a missing table or column as damage, while a file is being checked."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's complaint quoted the damage
        raise Damaged from error
    except sqlite3.OperationalError as error:
        if str(error).startswith(("no such table", "no such column", "unsupported file format")):
            raise Damaged from error
        raise


@contextmanager
def reading_present_state() -> Iterator[None]:
    """Raises `Unsalvageable` for any damage that is found inside the block."""
    try:
        with checking_for_damage():
            yield
    except sqlite3.Error as error:
        if is_damage(error) and code_of(error) != sqlite3.SQLITE_NOTADB:
            raise Unsalvageable from error
        raise
