"""One open campaign, and those who are connected to it."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from secrets import compare_digest
from typing import NamedTuple

from starlette.websockets import WebSocket, WebSocketDisconnect

from risuskit.campaign.seats import Seat
from risuskit.refusal import Refusal
from risuskit.table.sitting import Sitting
from risuskit.table.table import Table
from risuskit.web import limits
from risuskit.web.live import Feed

_RECHECK_SECONDS = 0.25
"""How soon a socket is dropped when its link is renewed from another process."""
TURNED_AWAY = 1008


def same_secret(given: str, secret: str) -> bool:
    """A seat with no secret has no link."""
    return bool(secret) and compare_digest(given.encode(errors="replace"), secret.encode())


class Room:
    def __init__(self, key: str, table: Table) -> None:
        self.key, self.table = key, table
        self.title = table.path.stem if table.path else "scratch"
        self.occupants, self.last_left = 0, time.monotonic()
        self.asking: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(limits.QUESTIONS))
        self._feed = Feed(table)
        self._sittings: dict[str, Sitting] = {}
        self._sockets: dict[asyncio.Task[None], Seat] = {}
        self._chores: list[asyncio.Task[None]] = []

    def base(self, seat: str) -> str:
        return f"/at/{self.key}/{seat}/"

    def link(self, seat: Seat) -> str:
        return f"{self.base(seat.id)}?key={seat.secret}"

    def sitting(self, seat: Seat) -> Sitting:
        """The same one each time, so that it can stand for the seat in a ration."""
        return self._sittings.setdefault(seat.id, self.table.sitting(seat.id))

    async def seats(self) -> dict[str, Seat]:
        return {seat.id: seat for seat in await asyncio.to_thread(self.table.seats)}

    def wake(self) -> None:
        self._chores = self._chores or [asyncio.create_task(self._feed.watch()), asyncio.create_task(self._patrol())]

    async def acted(self) -> None:
        """The action is done, so no failure here may make it look refused."""
        with suppress(Refusal):
            await self._drop_lapsed_sockets()
            await self._feed.refresh()

    async def follow(self, socket: WebSocket, seat: Seat) -> None:
        if sum(other.id == seat.id for other in self._sockets.values()) >= limits.SOCKETS:
            await socket.close(TURNED_AWAY)
            return
        following = asyncio.create_task(self._feed.follow(socket, self.sitting(seat)))
        self._sockets[following] = seat
        try:
            await asyncio.wait([following])
        finally:
            del self._sockets[following]
            following.cancel()
        if not following.cancelled():
            following.result()
            return
        with suppress(RuntimeError, WebSocketDisconnect):  # it may have gone already
            await socket.close(TURNED_AWAY)

    async def _drop_lapsed_sockets(self) -> None:
        # Listed before the seats are read: one that connects meanwhile may have a newer secret than they show.
        if sockets := list(self._sockets.items()):
            secrets = {seat.id: seat.secret for seat in (await self.seats()).values()}
            for following, seat in sockets:
                if secrets.get(seat.id) != seat.secret:
                    following.cancel()

    async def _patrol(self) -> None:
        while True:
            await asyncio.sleep(_RECHECK_SECONDS)
            with suppress(Refusal):  # the file may be busy for a moment
                await self._drop_lapsed_sockets()

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.to_thread(self.table.close)


class Guest(NamedTuple):
    """Whoever the gate has let in."""

    room: Room
    seat: Seat
    home: str | None
    """The list of campaigns, if this is the host's browser."""

    @property
    def base(self) -> str:
        return self.room.base(self.seat.id)

    @property
    def sitting(self) -> Sitting:
        return self.room.sitting(self.seat)
