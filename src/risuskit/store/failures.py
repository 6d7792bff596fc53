"""Storage failures, in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from risuskit.refusal import Refusal

_CAUSES = {
    sqlite3.SQLITE_NOTADB: "is not a Risuskit campaign, or is damaged",
    sqlite3.SQLITE_CORRUPT: "is damaged. Open a backup instead",
    sqlite3.SQLITE_FULL: "could not be saved, because the disk is full. Nothing has changed",
    sqlite3.SQLITE_READONLY: "is read-only, or its folder is. Nothing has changed",
    sqlite3.SQLITE_BUSY: "is held by another program. Nothing has changed; try again",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check that it is a file, in a folder that you may write to",
    sqlite3.SQLITE_IOERR: "could not be read or saved: the disk failed or is full. Nothing has changed",
}
NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


class Damaged(sqlite3.DatabaseError):
    """Damage that SQLite itself does not mind."""


def code_of(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def refusal_for(name: str, code: int) -> Refusal:
    return Refusal(f"{name} {_CAUSES.get(code, _CAUSES[sqlite3.SQLITE_CORRUPT])}.")


@contextmanager
def plainly(name: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.ProgrammingError as error:
        raise Refusal(f"{name} has been closed.") from error
    except sqlite3.DatabaseError as error:
        raise refusal_for(name, code_of(error)) from error
    except msgspec.DecodeError as error:
        raise refusal_for(name, sqlite3.SQLITE_CORRUPT) from error
    except OSError as error:
        raise Refusal(f"{name}: {error.strerror}.") from error
