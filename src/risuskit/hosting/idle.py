"""Choosing which idle campaigns a server or a bot closes."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

IDLE_SECONDS = 60
_SWEEP_SECONDS = 5

Key = TypeVar("Key")


class Occupancy:
    def __init__(self) -> None:
        self.occupants, self.last_left = 0, time.monotonic()

    @contextmanager
    def request(self) -> Iterator[None]:
        self.occupants += 1
        try:
            yield
        finally:
            self.occupants -= 1
            self.last_left = time.monotonic()


def left_alone(
    places: Mapping[Key, Occupancy], after: float, most: int, favour: Callable[[Key], bool] = lambda key: False
) -> list[Key]:
    """The keys to close: any empty for `after` seconds, and other empty ones past the `most` favoured or recent."""
    empty = [key for key, place in places.items() if not place.occupants]
    empty.sort(key=lambda key: (favour(key), places[key].last_left), reverse=True)
    now = time.monotonic()
    return [key for rank, key in enumerate(empty) if rank >= most or now - places[key].last_left >= after]


async def sweep(close_idle: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        await close_idle()
