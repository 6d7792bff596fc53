"""How much one seat or one client may ask of the server. All are far above what a person at a table does."""

import asyncio
import threading
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager, contextmanager, nullcontext, suppress
from typing import Any, NamedTuple

from risuskit.commands.parsing.catalogue import as_command
from risuskit.commands.parsing.declare import Command, Shorthand, name_of
from risuskit.hosting.workers import Workers
from risuskit.refusal import Refusal
from risuskit.table.reply import Reply
from risuskit.table.seat_session import SeatSession
from risuskit.wording.report import Report

GM_BYTES = 4_000_000
"""Room for the longest paste that the table takes, once a form has encoded it."""
UPLOAD_BYTES = 470_000_000
"""Room for the largest files that the table takes, in Base64."""
PLAYER_BYTES = 100_000
EXPORT_BYTES = 256_000_000
FIELDS = 1_000
SOCKETS = 64
"""For one seat. Every watcher shares one."""
QUESTIONS = 4
"""Of one seat that have a thread at once. The rest wait without one, and are dropped if a newer replaces them."""
THREADS = 64
_ODDS_THREADS = THREADS // 2
_ODDS_RUNNING, _ODDS_HELD = 2, 6
_REMEMBERED = 10_000
_ACTIONS = 2
"""At once, so that one can work while another waits for the disk. More would only fight over the interpreter."""
_SLOW_ACTION, _USUAL_QUESTION, _PATIENCE = 0.1, 0.005, 1.0
"""Seconds. The last is the longest that a question waits."""


class Rate(NamedTuple):
    burst: int
    each_second: float


SEAT_RATE = Rate(600, 50)
MOVE_RATE = Rate(60, 20)
PING_RATE = Rate(10, 2)
BAD_LINK_RATE = Rate(60, 1)
CLAIM_RATE = Rate(30, 0.1)
"""Of asking for an old seat, by all who have one invitation."""
CLAIMS, CLAIM_SECONDS = 12, 600
"""How many may wait for the GM at once, and for how long."""


class RateLimiter:
    """A bucket of tokens for each name. Not for threads."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def left(self, name: str) -> float:
        now = self._clock()
        tokens, then = self._buckets.get(name, (self._rate.burst, now))
        return min(self._rate.burst, tokens + (now - then) * self._rate.each_second)

    def spend(self, name: str) -> bool:
        if (tokens := self.left(name)) < 1:
            return False
        self._buckets.pop(name, None)  # so that the first is always the longest unused
        self._buckets[name] = (tokens - 1, self._clock())
        if len(self._buckets) > _REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        return True


class Busy(Refusal):
    """A refusal because of load. The same request may succeed in a moment."""


class LimitedWorkers(Workers):
    """Workers that give odds two threads at a time for a seat, and never more than half of all the threads."""

    def __init__(self) -> None:
        super().__init__()
        self._changed = threading.Condition()
        self._held: Counter[SeatSession] = Counter()
        self._running: Counter[SeatSession] = Counter()

    def run(self, seat_session: SeatSession, command: str | Command, **options: Any) -> Reply:
        command = as_command(command)
        with self._turn_for(seat_session, command):
            return super().run(seat_session, command, **options)

    def report(self, seat_session: SeatSession, question: str | Command) -> Report[Any]:
        question = as_command(question)
        with self._turn_for(seat_session, question):
            return super().report(seat_session, question)

    def _turn_for(self, seat_session: SeatSession, command: Command) -> AbstractContextManager[None]:
        prepared_query = seat_session.prepared_query(command) if isinstance(command, Shorthand) else None
        is_odds = name_of(type(prepared_query.query if prepared_query else command)).startswith(("odds", "scenes"))
        return self.turn(seat_session) if is_odds else nullcontext()

    @contextmanager
    def turn(self, seat_session: SeatSession) -> Iterator[None]:
        one = Counter([seat_session])
        with self._changed:
            if self._held[seat_session] >= _ODDS_HELD or self._held.total() >= _ODDS_THREADS:
                raise Busy("Earlier odds are still being worked out. Ask again in a moment.")
            self._held += one
            self._changed.wait_for(lambda: self._running[seat_session] < _ODDS_RUNNING)
            self._running += one
        try:
            yield
        finally:
            with self._changed:
                self._held -= one
                self._running -= one
                self._changed.notify_all()


class PlayPriority:
    """Play goes before questions. Threads share one interpreter, so on a busy server each question slows every roll."""

    def __init__(self) -> None:
        self._actions, self._running = 0, asyncio.Semaphore(_ACTIONS)
        self._clear, self._line = asyncio.Event(), asyncio.Lock()
        self._clear.set()

    @asynccontextmanager
    async def taken(self) -> AsyncIterator[None]:
        """An action's turn. One that is slow goes on, but nothing waits for it any longer."""
        with ExitStack() as turn:
            self._count(1)
            turn.callback(self._count, -1)
            await self._running.acquire()
            turn.callback(self._running.release)
            turn.callback(asyncio.get_running_loop().call_later(_SLOW_ACTION, turn.close).cancel)
            yield

    def _count(self, change: int) -> None:
        self._actions += change
        (self._clear.clear if self._actions else self._clear.set)()

    async def give_way(self) -> None:
        """Those that have waited go on one by one, or the next roll would meet them all."""
        if self._actions or self._line.locked():
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    await self._line.acquire()
                    try:
                        await self._clear.wait()
                    finally:
                        asyncio.get_running_loop().call_later(_USUAL_QUESTION, self._line.release)
