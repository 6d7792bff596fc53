"""How far a long calculation has got, for whoever is waiting on it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Watcher = Callable[[float], None]
"""Called with the share that is done. It may raise `Refusal` to stop the work."""

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


def report(share: float) -> None:
    if watcher := _watcher.get():
        watcher(min(1.0, share))


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def part(number: int, parts: int) -> Iterator[None]:
    """What is reported inside is one of so many equal parts, counting from 0."""
    outer = _watcher.get()
    with watched_by(lambda share: outer(min(1.0, (number + share) / parts)) if outer else None):
        report(0)
        yield
