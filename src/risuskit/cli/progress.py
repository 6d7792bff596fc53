"""A progress bar on a terminal, for whatever takes more than a second."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from risuskit.progress import watched_by

_PATIENCE = 1.0
_WIDTH = 30


@contextmanager
def progress_bar() -> Iterator[None]:
    started, shown = time.monotonic(), -1

    def draw(share: float) -> None:
        nonlocal shown
        if (done := int(share * 100)) > shown and time.monotonic() - started > _PATIENCE and sys.stderr.isatty():
            shown = done
            print(f"\r{'█' * int(share * _WIDTH):░<{_WIDTH}} {done:3}%", end="", file=sys.stderr, flush=True)

    try:
        with watched_by(draw):
            yield
    finally:
        if shown >= 0:
            print(f"\r{'':{_WIDTH + 5}}\r", end="", file=sys.stderr, flush=True)
