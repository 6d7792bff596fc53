"""Answering odds, converting documents and writing chronicles in another process, so that heavy work never holds up play."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from queue import Empty, LifoQueue
from typing import TYPE_CHECKING, Any, TypeVar

from risuskit.commands.parsing.declare import Command
from risuskit.refusal import Refusal
from risuskit.table.reply import Reply
from risuskit.table.seat_session import PreparedQuery, SeatSession
from risuskit.table.table import Table
from risuskit.wording.report import Report

if TYPE_CHECKING:
    from risuskit.paper.chronicle.page import Chronicle

PATIENCE = 15.0
"""Seconds that one question may take."""
_WORKERS = 2
_Result = TypeVar("_Result")


def _init_worker() -> None:
    """Makes a worker leave Ctrl-C to its parent, yield the processor to play, and never outlive the server."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


def _chronicle_at(path: Path, seat: str, night: int | None) -> "Chronicle":
    with Table.open(path) as table:
        return table.seat_session(seat).chronicle(night)


class Workers:
    """A pool of processes for slow work, started when needed. Its methods block, so call them from a thread."""

    def __init__(self) -> None:
        # Whichever worked last is asked next, since it has the lookups of the fight in hand.
        self._idle = LifoQueue[int]()
        self._pools = [self._new_pool() for _ in range(_WORKERS)]
        for number in range(_WORKERS):
            self._idle.put(number)
        self._started: set[int] = set()

    @staticmethod
    def _new_pool() -> ProcessPoolExecutor:
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _init_worker)

    def run(self, seat_session: SeatSession, command: str | Command, **options: Any) -> Reply:
        """Runs a command as `SeatSession.run` does, but answers a slow query in a worker."""
        prepared_query = seat_session.prepared_query(command)
        if prepared_query is None:
            return seat_session.run(command, **options)
        return Reply.of(self.answer(prepared_query))

    def report(self, seat_session: SeatSession, question: str | Command) -> Report[Any]:
        """The answer to a query, or to a shorthand for one, with its data still typed."""
        prepared_query = seat_session.prepared_query(question)
        if prepared_query is None:
            raise TypeError("only a query has a report")
        return self.answer(prepared_query)

    def answer(self, prepared_query: PreparedQuery, within: float | None = None) -> Report[Any]:
        if not prepared_query.query.slow:
            return prepared_query.answer(PATIENCE)
        return self.call(PreparedQuery.answer, prepared_query, PATIENCE, within=within)

    def chronicle(self, table: Table, seat: str, night: int | None) -> "Chronicle":
        """Writes a seat's chronicle in a worker, which reads the campaign's file for itself."""
        if table.path is None:
            return table.seat_session(seat).chronicle(night)
        return self.call(_chronicle_at, table.path.absolute(), seat, night)

    def call(self, function: Callable[..., _Result], *arguments: object, within: float | None = None) -> _Result:
        """With `within`, it raises `TimeoutError` unless a worker is ready now, and is done in so many seconds."""
        try:
            number = self._idle.get(block=within is None)
        except Empty:
            raise TimeoutError from None
        work: Future[_Result] | None = None
        try:
            if within is not None and number not in self._started:
                raise TimeoutError
            self._started.add(number)
            work = self._pools[number].submit(function, *arguments)
            return work.result(within)
        except BrokenProcessPool:
            self._pools[number] = self._new_pool()
            raise Refusal("That could not be finished. Try a smaller one.") from None
        finally:
            if work:
                work.add_done_callback(lambda _: self._idle.put(number))
            else:
                self._idle.put(number)

    def close(self) -> None:
        """Stops the workers and waits for them: a pool that is still closing as Python exits can print a traceback."""
        for pool in self._pools:
            pool.shutdown(cancel_futures=True)
