"""One open campaign, and those who are connected to it."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable
from secrets import compare_digest
from typing import NamedTuple

from starlette.types import Message
from starlette.websockets import WebSocket

from risuskit.campaign.seats import HOST, Seat
from risuskit.hosting.idle import Occupancy
from risuskit.limits import check
from risuskit.refusal import Refusal
from risuskit.table.seat_session import SeatSession
from risuskit.table.table import Table
from risuskit.web.server import limits
from risuskit.web.server.live import Feed
from risuskit.web.server.pointing import FigureMove
from risuskit.web.server.returning import SeatClaim, SeatClaims

TURNED_AWAY = 1008


def same_secret(given: str, secret: str) -> bool:
    """Compares secrets in constant time. An empty one matches nothing, since such a seat has no link."""
    return bool(secret) and compare_digest(given.encode(errors="replace"), secret.encode())


class HostedCampaign:
    def __init__(self, key: str, table: Table) -> None:
        self.key, self.table = key, table
        self.occupancy = Occupancy()
        self.asking: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(limits.QUESTIONS))
        self.last_seats: dict[str, Seat] = {}
        """They may be out of date, so they let nobody in. They only show who may hear why the file cannot be read."""
        self.claims, self.answering = SeatClaims(), asyncio.Lock()
        self._feed = Feed(table)
        self._sessions: dict[str, SeatSession] = {}
        self._sockets: Counter[str] = Counter()
        self._watching: asyncio.Task[None] | None = None

    def base(self, seat: str) -> str:
        return f"/at/{self.key}/{seat}/"

    def link(self, seat: Seat) -> str:
        return f"{self.base(seat.id)}?key={seat.secret}"

    def seat_session(self, seat: Seat) -> SeatSession:
        """Returns the seat's session, the same one each time, so that it can stand for the seat in a limit."""
        return self._sessions.setdefault(seat.id, self.table.seat_session(seat.id))

    def read_seats(self) -> dict[str, Seat]:
        seats = self.last_seats = {seat.id: seat for seat in self.table.seats()}
        return seats

    async def seats(self) -> dict[str, Seat]:
        return await asyncio.to_thread(self.read_seats)

    def waiting_claims(self) -> list[SeatClaim]:
        """Those that the GM can still answer: their invitation stands, and their seat is a player's."""
        seats = self.last_seats
        waiting = self.claims.waiting(seats.get("invite", HOST).secret)
        return [one for one in waiting if seats.get(one.seat.id, HOST).role == "player"]

    def is_here(self, seat: Seat) -> bool:
        return self._sockets[seat.id] > 0

    def nudge_gms(self) -> None:
        self._feed.nudge_gms()

    def wake(self) -> None:
        self._watching = self._watching or asyncio.create_task(self._feed.watch())

    def draw(self) -> list[asyncio.Event]:
        """As `acted`, for a thread that has just acted. The loop must then set the events."""
        return self._feed.draw()

    async def acted(self) -> None:
        await self._feed.refresh()

    async def move(self, seat: Seat, move: FigureMove) -> None:
        await self._feed.move(seat, self.seat_session(seat), move)

    async def follow(self, socket: WebSocket, seat: Seat, notices: Callable[[], str]) -> None:
        """Feeds a page's socket until it closes, or its link is renewed or removed."""

        async def send(message: Message) -> None:
            # The feed notes the secret as it accepts. One renewed since the gate would pass for the original.
            if message["type"] == "websocket.accept" and (await self.seats()).get(seat.id, HOST).secret != seat.secret:
                raise Refusal("That link has been renewed.")
            await socket.send(message)

        self._sockets[seat.id] += 1
        try:
            check(self._sockets[seat.id], limits.SOCKETS, "open pages for one seat")
            await self._feed.follow(WebSocket(socket.scope, socket.receive, send), self.seat_session(seat), notices)
        except Refusal:
            await socket.close(TURNED_AWAY)
        finally:
            self._sockets[seat.id] -= 1

    async def close(self) -> None:
        if self._watching:
            self._watching.cancel()
        await asyncio.to_thread(self.table.close)


class Caller(NamedTuple):
    """Whoever the gate has let in."""

    hosted: HostedCampaign
    seat: Seat
    home: str | None = None
    """A link to the list of campaigns, if this is the host's browser."""
    is_host: bool = False
    """It is the host's browser, on the host's computer, and so may open the table to others."""

    @property
    def base(self) -> str:
        return self.hosted.base(self.seat.id)

    @property
    def seat_session(self) -> SeatSession:
        return self.hosted.seat_session(self.seat)
