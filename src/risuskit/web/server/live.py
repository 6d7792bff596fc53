"""Keeping open pages up to date, whoever changes the campaign."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import ClassVar

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from risuskit.campaign.seats import Seat
from risuskit.parts.maps import Point, is_on_the_map
from risuskit.refusal import Refusal
from risuskit.table.seat_session import SeatSession
from risuskit.table.table import Table
from risuskit.web.play.live_parts import LivePage
from risuskit.web.play.log.logbook import LogVersions, added_entries, newest_entries, reach_for
from risuskit.web.server.file_errors import trouble_news
from risuskit.web.server.limits import MOVE_RATE, PING_RATE, Busy, RateLimiter
from risuskit.web.server.pointing import FigureMove, Ping, read_pointing

POLL_SECONDS = 0.1
"""Only changes made by another process wait for this."""
_POLLS_A_SECOND = 50
"""Shared between all the open campaigns."""
HEARTBEAT_SECONDS = 2
"""live.js gives up on a connection that misses three."""
UNSEATED = 4001
"""The close code after which live.js stops trying."""

_Moment = tuple[int, frozenset[str]]
"""The table's count of outside changes, and the seats that have a page open, which decides who is waited for."""


def _without_cards(news: dict[str, object]) -> dict[str, object]:
    kept = {name: part for name, part in news.items() if name != "order"}
    return kept | {"cards": {}} if news else news


@dataclass(eq=False)
class _Follower:
    seat_session: SeatSession
    seat: Seat
    """As it was on connecting, with the secret that let it in."""
    page: LivePage | None = None
    moment: _Moment | None = None
    """When the page was drawn."""
    places: dict[str, dict[int, Point]] = field(default_factory=dict)
    moves: int = 0
    """The table's count of them, when `places` was read."""
    pings: deque[dict[str, object]] = field(default_factory=lambda: deque(maxlen=PING_RATE.burst))
    unmoved: str = ""
    """Why its last move was refused, until it has been told."""
    unseated: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)


def _map_news(follower: _Follower, sent: object) -> dict[str, object]:
    """Takes what a follower has yet to hear of the map. `sent` is the places that it has."""
    news: dict[str, object] = {}
    if follower.unmoved:
        news["unmoved"], follower.unmoved = follower.unmoved, ""
    if news or follower.places != sent:
        news["places"] = follower.places
    if follower.pings:
        news["pings"] = list(follower.pings)
        follower.pings.clear()
    return news


class Feed:
    """Draws each revision once a seat. A socket is sent what differs from its last, so a slow one skips ahead."""

    _watched: ClassVar[int] = 0

    def __init__(self, table: Table) -> None:
        self._table = table
        self._editions = LogVersions(table)
        self._revision, self._refreshed_at = 0, 0.0
        self._drawing, self._refreshing = threading.Lock(), asyncio.Lock()
        """Those who wait for the second hold no thread."""
        self._followers: set[_Follower] = set()
        self._trouble: Refusal | None = None
        self._moves, self._pings = RateLimiter(MOVE_RATE), RateLimiter(PING_RATE)

    async def refresh(self) -> None:
        if self._followers:
            async with self._refreshing:
                for changed in await asyncio.to_thread(self.draw):
                    changed.set()

    def draw(self) -> list[asyncio.Event]:
        """Brings the followers' pages up to date, from a thread. The events that send them are for the loop to set."""
        with self._drawing:
            self._refreshed_at, followers = time.monotonic(), list(self._followers)
            try:
                changed, trouble = self._update(followers) if followers else [], None
            except Refusal as refusal:
                changed, trouble = [], refusal
            if followers and str(trouble) != str(self._trouble):
                changed, self._trouble = followers, trouble
        return [one.changed for one in changed]

    def _update(self, followers: list[_Follower]) -> list[_Follower]:
        """Returns those who have news. Nothing is theirs until the file is known to have held still."""
        with self._table.held_still():
            moment = self._table.outside_changes, frozenset(one.seat.id for one in followers)
            moves, pages = self._table.moves, self._pages_for(followers, moment)
            behind = [one for one in followers if pages.get(one, one.page) and (one in pages or one.moves != moves)]
            placed = {one: one.seat_session.places() for one in behind}
        changed = [one for one, places in placed.items() if places != one.places]
        for follower, places in placed.items():
            follower.moves, follower.places = moves, places
        for follower, page in pages.items():
            follower.moment = moment
            # Even an early heartbeat would tell a player that something had happened.
            if not (page and page.looks_like(follower.page)):
                follower.page, follower.unseated = page, page is None
                changed.append(follower)
        return changed

    def _pages_for(self, followers: list[_Follower], moment: _Moment) -> dict[_Follower, LivePage | None]:
        """For each follower who is behind, its page, or None if it is unseated."""
        revision, noticed = self._table.revisions
        lags = {
            one: (revision if one.page.role == "gm" else noticed) - one.page.revision for one in followers if one.page
        }
        behind = [one for one in followers if lags.get(one) != 0 or one.moment != moment]
        if behind or revision != self._revision:
            self._editions.catch_up()
            self._revision = revision
        secrets = {seat.id: seat.secret for seat in self._table.seats()}
        pages: dict[_Follower, LivePage | None] = {
            one: None for one in behind if secrets.get(one.seat.id) != one.seat.secret
        }
        seated = [one for one in behind if one not in pages]
        for id in {one.seat.id for one in seated}:
            sharing = [one for one in seated if one.seat.id == id]
            with suppress(Refusal):
                page = self._page_for(sharing, max(reach_for(lags.get(one, 0)) for one in sharing))
                pages |= dict.fromkeys(sharing, page)
        return pages

    def _page_for(self, sharing: list[_Follower], reach: int) -> LivePage:
        """Draws the page for the followers of one seat."""
        seat_session, old = sharing[0].seat_session, sharing[0].page
        snapshot = seat_session.snapshot()
        edition = self._editions.for_gms if snapshot.seat.role == "gm" else self._editions.for_players
        entries = {}
        if old and old.edition == edition and all(one.page is old for one in sharing):
            added = added_entries(seat_session, snapshot, reach, since=old.read_to)
            entries = added and added | dict(islice(old.entries.items(), 1))
        entries = entries or newest_entries(seat_session, snapshot, reach)
        return LivePage.of(snapshot, seat_session)._replace(entries=entries, edition=edition, read_to=self._revision)

    async def watch(self) -> None:
        Feed._watched += 1
        try:
            while True:
                pause = max(POLL_SECONDS, Feed._watched / _POLLS_A_SECOND)
                if (left := self._refreshed_at + pause - time.monotonic()) <= 0:  # an action does as well as a poll
                    await self.refresh()
                await asyncio.sleep(left if left > 0 else pause)
        finally:
            Feed._watched -= 1

    def nudge_gms(self) -> None:
        """Sends the GMs their notices now, and not with the next heartbeat."""
        for follower in self._followers:
            if follower.page and follower.page.role == "gm":
                follower.changed.set()

    async def follow(self, socket: WebSocket, seat_session: SeatSession, notices: Callable[[], str]) -> None:
        """`notices` draws what a GM is to be told that is no part of the campaign."""
        try:
            follower = _Follower(seat_session, await asyncio.to_thread(lambda: seat_session.seat))
        except Refusal:
            await socket.close()
            return
        await socket.accept()
        self._followers.add(follower)
        pushing = asyncio.create_task(self._push(socket, follower, notices))
        try:
            with seat_session.present():
                while (message := await socket.receive())["type"] != "websocket.disconnect":
                    await self._hear(follower, message.get("text") or message.get("bytes") or "")
        finally:
            self._followers.discard(follower)
            pushing.cancel()

    async def move(self, seat: Seat, seat_session: SeatSession, move: FigureMove) -> None:
        if not self._moves.spend(seat.id):
            raise Busy("That is too many moves at once. Try again in a moment.")
        await asyncio.to_thread(seat_session.place, move.map, move.who, move.at)
        await self.refresh()

    async def _hear(self, follower: _Follower, message: str | bytes) -> None:
        if follower.unseated:
            return
        try:
            pointing = read_pointing(message)
            if pointing.move:
                await self.move(follower.seat, follower.seat_session, pointing.move)
            if pointing.ping:
                self._ping(follower, pointing.ping)
        except Refusal as refusal:
            follower.unmoved = str(refusal)
            follower.changed.set()

    def _ping(self, sender: _Follower, ping: Ping) -> None:
        """Passes a ping on to all who have its map before them. One that cannot be sent is not worth a refusal."""
        may_point = sender.page and sender.page.role in ("gm", "player") and ping.map in sender.places
        if may_point and is_on_the_map(ping.at) and self._pings.spend(sender.seat.id):
            for follower in [one for one in self._followers if ping.map in one.places]:
                follower.pings.append({"map": ping.map, "at": ping.at, "by": sender.seat.name})
                follower.changed.set()

    async def _push(self, socket: WebSocket, follower: _Follower, notices: Callable[[], str]) -> None:
        """Sends a socket its updates. The query may say which revision it has `seen`, and that it has no `cards`."""
        sent, query = None, socket.query_params
        placed: object = {}
        seen, has_cards = query.get("seen"), query.get("cards") != "no"
        await self.refresh()
        with suppress(WebSocketDisconnect, RuntimeError):  # the other end went first
            while not follower.unseated:
                follower.changed.clear()
                if self._trouble:
                    await socket.send_json(trouble_news(follower.seat, self._trouble))
                    sent = seen = None  # afterwards it gets everything, and so asks again for whatever it was refused
                elif page := follower.page:
                    if not has_cards:
                        page = page._replace(edition=0)  # with no log to read again, it is always sent what is new
                    if not sent and seen == str(page.revision):
                        sent = page._replace(parts=page.parts | {"turn": "", "company": ""})  # people come and go
                    if page.role == "gm":
                        page = page._replace(parts=page.parts | {"notices": notices()})
                    news = page.news_since(sent)
                    news = (news if has_cards else _without_cards(news)) | _map_news(follower, placed)
                    placed = follower.places
                    await socket.send_text(msgspec.json.encode(news, enc_hook=str).decode())
                    sent = page
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await follower.changed.wait()
            await socket.close(UNSEATED)
