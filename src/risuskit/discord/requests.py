"""Everything that can be asked of the bot, with nothing of Discord's library in it. The work is done in threads."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from risuskit.campaign.seats import HOST, PUBLIC
from risuskit.commands.core.rolls import RollDice
from risuskit.commands.keeping.files import HostCommand, New, WriteChronicle
from risuskit.commands.keeping.history import Again, Log
from risuskit.commands.keeping.seating import ChangeSeat
from risuskit.commands.parsing.access import check_access
from risuskit.commands.parsing.catalogue import as_command
from risuskit.commands.parsing.declare import Action, Command, Query, name_of
from risuskit.commands.parsing.parser import line_of
from risuskit.commands.story.reading import Story
from risuskit.commands.story.recap import Recap
from risuskit.discord.announcing import play
from risuskit.discord.buttons import NOT_YOURS, press
from risuskit.discord.channels import Channel, Channels, DiscordUser
from risuskit.discord.posts import Attachment, Button, Post, Response, custom_id, length
from risuskit.hosting.workers import Workers
from risuskit.refusal import FileTrouble, Refusal, Unknown
from risuskit.table.seat_session import SeatSession
from risuskit.table.table import Table
from risuskit.wording.report import Line

T = TypeVar("T")
QUESTIONS = 2
"""That one person may have under way."""
_CUSTOM_ID = 100
_THREADS = 8
_NO_CAMPAIGN = "This channel has no campaign. /start begins one, with you as its GM."


class InteractionInfo(NamedTuple):
    """Where an interaction came from, who made it, and its id."""

    channel: int
    person: DiscordUser
    request: str
    is_direct: bool = False
    """It is a direct message, and in no server."""


class BotRequests:
    def __init__(self, folder: Path, *, direct_messages: bool = False) -> None:
        self._direct_messages = direct_messages
        self.channels = Channels(folder)
        self._workers = Workers()
        # Apart, so that slow odds never take the threads that play needs.
        self._playing, self._asking, self._hinting = (ThreadPoolExecutor(_THREADS) for _ in range(3))
        self._questions: Counter[str] = Counter()

    async def start(self, call: InteractionInfo, new: New) -> Response:
        if call.is_direct and not self._direct_messages:
            raise Refusal(
                "Start a campaign in a server's channel. The bot's host has not allowed them in direct messages."
            )
        async with self._at(call) as channel, channel.turn:
            await _in(self._playing, lambda: channel.start(call.person, new))
        lines = [
            Line("headline", f"A new {new.rules} campaign. {call.person.name} is the GM."),
            Line("plain", "Players: /add a character of your own, or /claim one that the GM offers."),
        ]
        return Response([Post(lines)])

    async def run(self, call: InteractionInfo, command: Command, *, share: bool = False) -> Response:
        """Runs a command. With `share`, a question is answered for the whole channel, as a watcher sees it."""
        if isinstance(command, Query | Log | Story | WriteChronicle):
            return await self._ask(call, command, share)
        return await self._in_turn(call, lambda table: _play(table, call, command), lambda: _roll_alone(call, command))

    async def name_gm(self, call: InteractionInfo, other: DiscordUser, *, remove: bool) -> Response:
        def name(table: Table) -> Response:
            seat, change = call.person.join(table), ChangeSeat("", role="player" if remove else "gm")
            check_access(seat, change)  # before the other is given a seat
            return play(table, seat, replace(change, name=other.join(table).id), call.request)

        return await self._in_turn(call, name)

    async def press(self, call: InteractionInfo, id: str, typed: str) -> Response:
        if id.startswith("reroll:"):
            _, account, line = id.split(":", 2)
            if account != call.person.account:
                raise Refusal(NOT_YOURS)
            return await self.run(call, as_command(line))
        return await self._in_turn(
            call, lambda table: press(table, call.person.seat_at(table), id, typed, call.request)
        )

    async def suggest(self, call: InteractionInfo, words: Callable[[SeatSession], Sequence[str]]) -> Sequence[str]:
        def suggest(table: Table | None) -> Sequence[str]:
            if table:
                return words(table.seat_session((call.person.seat_at(table) or PUBLIC).id))
            with Table.new() as scratch:
                return words(scratch.seat_session())

        async with self._at(call) as channel:
            return await _in(self._hinting, lambda: suggest(channel.table))

    async def close(self) -> None:
        self._workers.close()
        for pool in (self._asking, self._hinting, self._playing):
            pool.shutdown(wait=False, cancel_futures=True)
        await self.channels.close()

    async def _ask(self, call: InteractionInfo, command: Command, share: bool) -> Response:
        def ask(table: Table | None) -> Response:
            if isinstance(command, WriteChronicle):
                return self._chronicle(table, call.person, command, share)
            if table:
                seat = PUBLIC if share else call.person.seat_at(table) or PUBLIC
                reply = self._workers.run(table.seat_session(seat.id), command)
            else:
                with Table.new() as scratch:
                    reply = self._workers.run(scratch.seat_session(), command)
            is_public = share or (not table and is_odds(command))
            return Response([Post(reply.lines)]) if is_public else Response(private=[Post(reply.lines)])

        account = call.person.account
        if self._questions[account] >= QUESTIONS:
            raise Refusal("Your last questions are still being worked out. Ask again when they are answered.")
        self._questions[account] += 1
        try:
            async with self._at(call) as channel:
                if not channel.table and name_of(type(command)) in ("show", "log", "story"):
                    raise Refusal(_NO_CAMPAIGN)
                return await _in(self._asking, lambda: ask(channel.table))
        finally:
            self._questions -= Counter([account])

    def _chronicle(self, table: Table | None, person: DiscordUser, command: WriteChronicle, share: bool) -> Response:
        """The chronicle as an attachment. Only the common one is ever shared, and nothing is written on the host."""
        if not table:
            raise Refusal(_NO_CAMPAIGN)
        if command.seat:
            raise Refusal("Each player gets their own with /chronicle.")
        seat = PUBLIC if share else person.seat_at(table) or PUBLIC
        page = self._workers.chronicle(table, seat.id, command.night)
        whose = "Your own chronicle, with your whispers and notes." if seat.role == "player" else "The chronicle."
        lines = [Line("headline", f"{whose} Download it, and open it in a browser.")]
        lines += [Line("aside", remark) for remark in page.remarks]
        lines += [] if share else [Line("aside", "With share, the channel gets the one that everyone may read.")]
        post = Post(lines, attachment=Attachment(page.name, page.html.encode()))
        return Response([post]) if share else Response(private=[post])

    async def _in_turn(
        self, call: InteractionInfo, work: Callable[[Table], Response], otherwise: Callable[[], Response] | None = None
    ) -> Response:
        async with self._at(call) as channel, channel.turn:
            if table := channel.table:
                return await _in(self._playing, lambda: work(table))
        if otherwise is None:
            raise Refusal(_NO_CAMPAIGN)
        return await _in(self._playing, otherwise)

    @asynccontextmanager
    async def _at(self, call: InteractionInfo) -> AsyncIterator[Channel]:
        async with self.channels.enter(call.channel) as channel:
            try:
                if not channel.table:
                    async with channel.turn:
                        await _in(self._playing, channel.open)
                yield channel
            except FileTrouble as trouble:
                raise Refusal(channel.without_folder(trouble)) from None


def is_odds(command: Command) -> bool:
    return name_of(type(command)).startswith("odds ")


async def _in(pool: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(pool, work)


def _play(table: Table, call: InteractionInfo, command: Command) -> Response:
    # One transaction serves an action and all that is read around it. Taking a seat needs its own, to outlast a refusal.
    if isinstance(command, Action | Again) and not isinstance(command, Recap):  # which may read a whole night
        with table.batch():
            if seat := call.person.seat_at(table):
                return play(table, seat, command, call.request)
    return play(table, call.person.join(table), command, call.request)


def _roll_alone(call: InteractionInfo, command: Command) -> Response:
    """Rolls bare dice for a channel with no campaign, at a table that is then thrown away."""
    if not isinstance(command, RollDice | HostCommand):  # the table has its own refusal for the second
        raise Refusal(_NO_CAMPAIGN)
    with Table.new() as scratch:
        try:
            reply = scratch.seat_session(HOST.id).run(command)
        except Unknown:
            raise Refusal(f"Only dice such as 3d6 can be rolled here. {_NO_CAMPAIGN}") from None
        entry = next(scratch.seat_session(scratch.link(PUBLIC.id).id).entries(), None)
    assert isinstance(command, RollDice)
    id = custom_id("reroll", call.person.account, line_of(replace(command, dice="")))
    buttons = [Button("Again", id)] if length(id) <= _CUSTOM_ID else []
    if entry:
        return Response([Post([*entry.lines, Line("aside", call.person.name)], buttons)])
    return Response(private=[Post(reply.lines, buttons)])
