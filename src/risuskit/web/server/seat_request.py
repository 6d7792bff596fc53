"""One request from one seat. Every handler of a table's pages is a plain function from this to HTML."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar, overload

from risuskit.campaign.character_views import CharacterView
from risuskit.commands.keeping.history import Amend, Redo, Undo
from risuskit.commands.parsing.catalogue import as_command
from risuskit.commands.parsing.declare import Command, Query
from risuskit.hosting.workers import Workers
from risuskit.refusal import MovedOn, Refusal
from risuskit.table.reply import Reply
from risuskit.table.seat_session import SeatSession, SeatSnapshot
from risuskit.web.server.rendering import render
from risuskit.web.server.undo_guard import explained, left_on_top
from risuskit.wording.report import Report

T = TypeVar("T")


@dataclass
class SeatRequest:
    seat_session: SeatSession
    workers: Workers
    fields: Mapping[str, list[str]]
    """From the query of a page, or the form of a POST."""
    base: str
    """The seat's own path, ending in a slash. Every address of the table is under it."""
    seen: int | None = None
    """The revision on the sender's screen, from the `Risus-Seen` header."""
    id: str = ""
    """From the `Risus-Request` header, the same for a retry."""
    read: int | None = None
    """The revision that the sender has had time to read, from the `Risus-Read` header."""
    on_top: int | None = None
    """The number of the entry that this request has left last in the log."""
    is_host: bool = False
    """It is from the host's browser, on the host's computer."""
    _snapshot: SeatSnapshot | None = None

    def get(self, name: str) -> str:
        return self.fields.get(name, [""])[-1]

    def all(self, name: str) -> list[str]:
        return [value for value in self.fields.get(name, []) if value]

    @property
    def snapshot(self) -> SeatSnapshot:
        """Not a `cached_property`: before Python 3.12 all requests would share its lock while one waits for its table."""
        if self._snapshot is None:
            self._snapshot = self.seat_session.snapshot()
        return self._snapshot

    @property
    def title(self) -> str:
        return self.snapshot.title

    def character(self, field: str) -> CharacterView:
        """The one whose id a field holds. A rename does not change that."""
        for who in self.snapshot.view.characters:
            if str(who.id) == self.get(field):
                return who
        raise Refusal("That character has left the table.")

    def run(self, command: str | Command, *, for_page: bool = False, pictures: Sequence[bytes] = ()) -> Reply:
        command = as_command(command)
        seen = self.seen
        if isinstance(command, Undo | Redo | Amend) and self.read is not None:
            seen = self.read if seen is None else min(seen, self.read)
        try:
            reply = self.workers.run(
                self.seat_session, command, seen=seen, request=self.id, for_page=for_page, pictures=pictures
            )
        except MovedOn as refusal:
            raise explained(refusal, command, self.seat_session) from None
        self.on_top = left_on_top(command, reply)
        if reply.logged:
            self._snapshot = None  # so that its result is the one that the log will hold, and is drawn once
        return reply

    def ask(self, query: Query[T]) -> T:
        return self.report(query).data

    @overload
    def report(self, question: Query[T]) -> Report[T]: ...
    @overload
    def report(self, question: str | Command) -> Report[object]: ...
    def report(self, question: str | Command) -> Report[object]:
        return self.workers.report(self.seat_session, question)

    def render(self, template: str, /, **values: object) -> str:
        return render(template, request=self, **values)


Handler = Callable[[SeatRequest], str]
Handlers = Mapping[str, Handler]
