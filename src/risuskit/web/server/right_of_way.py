"""Play goes before questions. Threads share one interpreter, so on a busy server each question slows every roll."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_PATIENCE = 0.25
"""Seconds. An action may be slow, or wait for a file."""


class PlayPriority:
    def __init__(self) -> None:
        self._actions = 0
        self._clear = asyncio.Event()
        self._clear.set()

    @contextmanager
    def taken(self) -> Iterator[None]:
        self._actions += 1
        self._clear.clear()
        try:
            yield
        finally:
            self._actions -= 1
            if not self._actions:
                self._clear.set()

    async def give_way(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                await self._clear.wait()
