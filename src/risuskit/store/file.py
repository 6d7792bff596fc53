"""One campaign in one SQLite file: opening it, transactions, and noticing when the file is replaced."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from shlex import quote
from typing import Self

from risuskit.campaign.entities import Entity
from risuskit.campaign.journal import Entry
from risuskit.refusal import FileTrouble
from risuskit.store.connections import FileStamp, connect
from risuskit.store.copies import write_copy
from risuskit.store.damage import check_all
from risuskit.store.failures import checking_for_damage, refusal_for, refusing_errors
from risuskit.store.opening import open_campaign
from risuskit.store.queries import Queries
from risuskit.store.records import Contents, Position, Record
from risuskit.store.schema import format_of
from risuskit.store.wal import log_stamp


class CampaignFile(Queries):
    """An open campaign file. It is not for two threads at once, but several processes may share the file."""

    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        super().__init__(connection)
        self.path = path
        self.name = str(path or "The scratch campaign")
        self.outside_changes = 0
        """Moves when anything else has written or replaced the file. What was read before may then be wrong,
        even if the revision is the same."""
        self._file: Path | None = None
        """None in memory, and once closed."""
        self._stamp: FileStamp | None = None
        self._log_stamp: FileStamp | None = None
        self._data_version: int | None = None
        self._is_format_checked = False
        """Since anything else last wrote the file."""
        self._hindrance = 0
        """SQLite's code for why the file can only be read, if so."""

    @classmethod
    def open(cls, path: Path) -> Self:
        with refusing_errors(str(path)):
            stamp = FileStamp.of(path)
            if stamp is None:
                raise FileTrouble(f"There is no campaign at {path}. Make one with: risus new {quote(str(path))}")
            log = log_stamp(path)
            connection, hindrance = open_campaign(path, str(path))
        opened = cls(connection, path)
        opened._file, opened._stamp, opened._hindrance = path.absolute(), stamp, hindrance
        opened._log_stamp = log
        return opened

    @classmethod
    def holding(cls, contents: Contents, words: Callable[[Entry], str] = lambda entry: "") -> Self:
        """A campaign in memory with these contents. `words` gives what a search looks through."""
        file = cls(connect(None), None)
        file.fill(contents, words)
        return file

    @classmethod
    def scratch(cls, entities: Iterable[Entity]) -> Self:
        return cls.holding(Contents(list(entities), [], Position()))

    def journal(self) -> Iterator[Record]:
        """Every entry. Damage anywhere in the file is refused."""
        self.check()
        return self._records("ORDER BY number")

    def snapshot(self) -> Self:
        """Returns a copy in memory. It is quickly taken, and then holds up no writer however slowly it is read."""
        copy = type(self)(connect(None), self.path)
        try:
            with refusing_errors(self.name):
                if self._sql.in_transaction:  # SQLite will not back up from a connection that is writing
                    self._flush()
                    copy._sql.deserialize(self._sql.serialize())
                else:
                    with self.transaction(write=False):
                        self._sql.backup(copy._sql)
        except BaseException:
            copy.close()
            raise
        return copy

    def save_as(self, path: Path) -> None:
        """Write a whole copy, unless there is damage to copy. That is slow, so do it from a snapshot."""
        with self.transaction(write=False):
            self.check()
            write_copy(self._sql, path)

    def check(self) -> None:
        """Checks the whole file for damage. The caller holds a transaction."""
        self._flush()
        if self.path:  # memory does not rot
            with checking_for_damage():
                check_all(self._sql)

    def close(self) -> None:
        self._file = None
        self._sql.close()

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        with refusing_errors(self.name):
            self._follow_path(write=write)
            try:
                # IMMEDIATE waits its turn for the lock. A plain BEGIN that writes later fails when writers meet.
                self._sql.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                try:
                    self._note_changes()
                    if write and not self._is_format_checked:  # a newer Risuskit may have upgraded it meanwhile
                        format_of(self._sql, self.name)
                        self._is_format_checked = True
                    with self._gathering():
                        yield
                    self._check_undisturbed()
                    self._sql.execute("COMMIT")
                except BaseException:
                    self._known_position = None
                    if self._sql.in_transaction:
                        self._sql.execute("ROLLBACK")
                    raise
            except sqlite3.Error:
                if self._file:  # if it has gone, that is the reason, whatever SQLite made of it
                    self._look(self._file)
                raise
            if write:
                self._note_own_write()

    def _look(self, file: Path) -> FileStamp:
        stamp = FileStamp.of(file)
        if stamp is None:
            raise FileTrouble.of(
                self.name,
                "has been moved, renamed or deleted. Nothing has changed. Put it back, or open it where it is now.",
            )
        return stamp

    def _follow_path(self, *, write: bool) -> None:
        """Reopens the file if it has changed. SQLite alone would mix pages that it remembers with those of a copy."""
        if not self._file:
            return
        stamp = self._look(self._file)
        # What hindered it may have passed, and a log that is only read shows nothing written since.
        if stamp != self._stamp or (self._hindrance and (write or log_stamp(self._file) != self._log_stamp)):
            log = log_stamp(self._file)
            stale, (self._sql, self._hindrance) = self._sql, open_campaign(self._file, self.name)
            stale.close()
            if stamp != self._stamp:
                self.outside_changes += 1
            self._stamp, self._log_stamp, self._data_version = stamp, log, None
        if self._hindrance and write:
            raise refusal_for(self.name, self._hindrance)

    def _note_changes(self) -> None:
        """Counts outside changes that were made while waiting for the lock, or too soon for the file's time to show."""
        if not (self._file and self._stamp):
            return
        [(version,)] = self._sql.execute("PRAGMA data_version")  # which takes a reader's lock
        stamp = self._look(self._file)
        if stamp.identity != self._stamp.identity:
            raise self._replaced()
        if stamp != self._stamp or self._data_version not in (None, version):
            self.outside_changes += 1
        if (stamp, version) != (self._stamp, self._data_version):
            self._known_position, self._is_format_checked = None, False
        self._stamp, self._data_version = stamp, version

    def _check_undisturbed(self) -> None:
        """Refuses if the file was replaced during the transaction: a lock does not keep out a file manager."""
        if self._file and self._stamp and not self._look(self._file).is_unwritten_since(self._stamp):
            raise self._replaced()

    def _note_own_write(self) -> None:
        stamp = FileStamp.of(self._file) if self._file else None
        if stamp and self._stamp and stamp.identity == self._stamp.identity:
            self._stamp = stamp

    def _replaced(self) -> FileTrouble:
        return FileTrouble.of(
            self.name, "was replaced in the middle of that. Nothing has changed; look, and try again."
        )
