"""The table from one seat. Servers and bots reach the game only through this, so they hold no permission."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from msgspec import Struct

from risuskit.campaign.seats import PUBLIC, Seat
from risuskit.campaign.state import Campaign
from risuskit.campaign.views import CampaignView
from risuskit.commands.access import may_give, may_use
from risuskit.commands.catalogue import read_command
from risuskit.commands.completion import Completions, complete, names_for
from risuskit.commands.declare import Command, Param, Query, Shorthand, params_of
from risuskit.commands.history import Log
from risuskit.commands.lines import split
from risuskit.table import dispatch, history, pending, seating
from risuskit.table.enquiry import Enquiry
from risuskit.table.ledger import Ledger
from risuskit.table.pending import Prompt
from risuskit.table.referee import Turn
from risuskit.table.reply import LogEntry, Reply
from risuskit.table.seating import SeatView

_REMEMBERED = 500
"""Requests, in case they come again."""


class Transaction(Protocol):
    def __call__(self, *, write: bool) -> AbstractContextManager[Ledger]: ...


class Glance(Struct, frozen=True):
    """Everything on one seat's screen but the log, at one moment."""

    revision: int
    seat: SeatView
    view: CampaignView
    mine: list[int]
    """The characters that this seat holds."""
    holders: dict[int, str]
    """Who plays each character that is held."""
    veiled: list[int]
    """For the GM: characters that players see without their numbers."""
    seats: list[SeatView]
    prompts: list[Prompt]


class Sitting:
    def __init__(self, transaction: Transaction, seat: str, replies: dict[tuple[str, str], Reply]) -> None:
        self._transaction, self._id, self._replies = transaction, seat, replies

    @property
    def seat(self) -> Seat:
        with self._transaction(write=False) as ledger:
            return ledger.seat(self._id)

    def run(self, command: str | Command, *, seen: int | None = None, request: str = "") -> Reply:
        """Run a command as this seat. One that needs somebody's dice or choice waits, and shows in `prompts`.

        `seen` is the revision on which it was chosen: if those concerned have changed since, it is refused.
        A `request` id that comes a second time gets the first reply, and does nothing more.
        """
        command = read_command(split(command)) if isinstance(command, str) else command
        if enquiry := self._query(command):
            return Reply.of(enquiry[0].answer(enquiry[1].copy()))
        with self._transaction(write=not dispatch.only_reads(command)) as ledger:
            if reply := self._replies.get((self._id, request)):
                return reply
            seat = ledger.seat(self._id)
            reply = dispatch.perform(
                ledger, dispatch.permitted(ledger, command, seat), Turn(seat, seen=seen), waits=True
            )
            if request:
                self._replies[self._id, request] = reply
                if len(self._replies) > _REMEMBERED:
                    del self._replies[next(iter(self._replies))]
            return reply

    def enquiry(self, command: str | Command) -> Enquiry | None:
        """If the command only asks something, that question ready to be answered elsewhere."""
        found = self._query(read_command(split(command)) if isinstance(command, str) else command)
        return Enquiry(found[0], list(found[1].entities())) if found else None

    def _query(self, command: Command) -> tuple[Query, Campaign] | None:
        if not isinstance(command, Query | Shorthand):
            return None
        with self._transaction(write=False) as ledger:
            seat = ledger.seat(self._id)
            command = dispatch.permitted(ledger, command, seat)
            return (command, ledger.alike(seat).campaign) if isinstance(command, Query) else None

    def glance(self) -> Glance:
        with self._transaction(write=False) as ledger:
            seat, revision = ledger.seat(self._id), ledger.revision
            seen, seats, prompts = (
                ledger.alike(seat).campaign,
                seating.view_seats(ledger, seat),
                pending.prompts_for(ledger, seat),
            )
            holders = {
                id: other.name for other in ledger.seats.values() for id in other.characters if id in seen.characters
            }
            sight = ledger.alike(seat)
            veiled = sorted(ledger.sight(PUBLIC).hidden.veiled) if seat.is_gm else []
        mine = [id for id in seat.characters if id in seen.characters]
        me = SeatView(seat.id, seat.name, seat.role, [seen.characters[id].name for id in mine], seat.real_dice)
        return Glance(revision, me, sight.view, mine, holders, veiled, seats, prompts)

    def log(self, *search: str, last: int = 20, before: int | None = None) -> list[LogEntry]:
        with self._transaction(write=False) as ledger:
            return history.last_entries(ledger, ledger.seat(self._id), Log(search, max(0, last), before))

    def prompts(self) -> list[Prompt]:
        with self._transaction(write=False) as ledger:
            return pending.prompts_for(ledger, ledger.seat(self._id))

    def complete(self, line: str) -> Completions:
        seat, seen = self._seen()
        return complete(seen, line, lambda kind: may_use(seat, kind))

    def fields(self, kind: type[Command]) -> list[Param] | None:
        """The arguments that this seat may give to a command, or None if it may not use it."""
        seat = self.seat
        return [param for param in params_of(kind) if may_give(seat, kind, param)] if may_use(seat, kind) else None

    def names(self, param: Param, owner: str = "") -> Sequence[str]:
        """What an argument could be. `owner` narrows clichés and gear to one character's."""
        return (
            param.choices
            or param.opt.suggests
            or list(dict.fromkeys(names_for(self._seen()[1], param, [owner] * bool(owner))))
        )

    def _seen(self) -> tuple[Seat, Campaign]:
        with self._transaction(write=False) as ledger:
            seat = ledger.seat(self._id)
            return seat, ledger.alike(seat).campaign
