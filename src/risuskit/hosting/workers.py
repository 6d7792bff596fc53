"""Answering odds in another process, so that a heavy question never holds up play."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from risuskit.commands.parsing.declare import Command
from risuskit.refusal import Refusal
from risuskit.table.prepared_query import Enquiry
from risuskit.table.reply import Reply
from risuskit.table.seat_session import Sitting
from risuskit.wording.report import Report

PATIENCE = 15.0
"""Seconds that one question may take."""
_WORKERS = 2


def _settle_in() -> None:
    """A worker leaves Ctrl-C to its parent, yields the processor to play, and never outlives the server."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


class Workers:
    """Its methods block, so a server calls them from a thread. Workers start only when they are needed."""

    def __init__(self) -> None:
        self._pool = self._new_pool()

    @staticmethod
    def _new_pool() -> ProcessPoolExecutor:
        return ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("spawn"), _settle_in)

    def run(self, sitting: Sitting, command: str | Command, *, seen: int | None = None, request: str = "") -> Reply:
        """As `Sitting.run`."""
        enquiry = sitting.enquiry(command)
        if enquiry is None:
            return sitting.run(command, seen=seen, request=request)
        return Reply.of(self._answer(enquiry))

    def report(self, sitting: Sitting, question: str | Command) -> Report[Any]:
        """The answer to a query, or to a shorthand for one, with its data still typed."""
        enquiry = sitting.enquiry(question)
        if enquiry is None:
            raise TypeError("only a query has a report")
        return self._answer(enquiry)

    def _answer(self, enquiry: Enquiry) -> Report[Any]:
        if not enquiry.query.slow:
            return enquiry.answer(PATIENCE)
        pool = self._pool
        try:
            return pool.submit(Enquiry.answer, enquiry, PATIENCE).result()
        except BrokenProcessPool:
            self._pool = self._new_pool() if pool is self._pool else self._pool
            raise Refusal("That question could not be finished. Try a smaller one.") from None

    def close(self) -> None:
        """It waits: a pool that is still closing as Python exits can print a traceback."""
        self._pool.shutdown(cancel_futures=True)
