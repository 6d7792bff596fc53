"""Writing a new campaign file: whole or not at all, and never over another."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from risuskit import disk
from risuskit.refusal import FileTrouble
from risuskit.store.connections import beside, connect, make_durable
from risuskit.store.failures import refusing_errors
from risuskit.store.stray_journals import mark_as_new
from risuskit.store.wal import fold_log, uses_log


def write_copy(source: sqlite3.Connection, path: Path) -> None:
    """Copies a database to a new file, through SQLite: reading it directly would drop this process's locks."""
    with refusing_errors(str(path)):
        leftovers = [file for ending in ("-wal", "-journal") if (file := beside(path, ending)).exists()]
        if os.path.lexists(path):
            raise _taken(path)
        if leftovers:
            raise FileTrouble(
                f"{leftovers[0]} is part of another campaign, and would damage this one. Choose another name."
            )
        draft = path.with_name(f".risus-{os.urandom(6).hex()}.part")
        draft.touch(0o600, exist_ok=False)
        try:
            with closing(connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode = OFF")
                make_durable(copy)
                source.backup(copy)
            if uses_log(draft):  # the source was of the first release, and could not be changed
                fold_log(draft)
            mark_as_new(draft)
            _name(draft, path)
        except FileExistsError:
            raise _taken(path) from None
        finally:
            for ending in ("", "-wal", "-journal"):
                beside(draft, ending).unlink(missing_ok=True)
        _sync(path.parent)


def _taken(path: Path) -> FileTrouble:
    return FileTrouble.of(str(path), "already exists, and is never overwritten.")


def _name(draft: Path, path: Path) -> None:
    """Gives the draft its final name, by a link: unlike a rename, that fails if the name has been taken meanwhile."""
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # no hard links, as on a memory stick: claim the name, then fill it
        path.touch(0o600, exist_ok=False)
        try:
            draft.replace(path)
        except OSError:
            path.unlink()
            raise


def _sync(folder: Path) -> None:
    """Flushes a folder, where the system can, so that a new name in it outlasts a power cut."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            disk.sync(descriptor)
        finally:
            os.close(descriptor)
