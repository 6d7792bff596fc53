"""A rule as an array that fills itself in, so that whole columns of fights can look it up at once."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

H = TypeVar("H", bound=Hashable)
Ints = NDArray[Any]
_UNKNOWN = -1


class Numbered(Generic[H]):
    """Gives each thing the next number the first time it is seen, so that it can index an array."""

    def __init__(self) -> None:
        self.things: list[H] = []
        self._numbers: dict[H, int] = {}

    def __call__(self, thing: H) -> int:
        if thing not in self._numbers:
            self._numbers[thing] = len(self.things)
            self.things.append(thing)
        return self._numbers[thing]


class LazyTable:
    def __init__(self, rule: Callable[..., int], *sizes: int) -> None:
        """`rule` takes a whole number with no known bound, then one below each size. It returns none below 0."""
        self._rule, self._sizes = rule, sizes
        self._values = np.full(64 * int(np.prod(sizes)), _UNKNOWN, np.int32)

    def __call__(self, first: Ints, *rest: Ints | int) -> Ints:
        keys = first
        for size, index in zip(self._sizes, rest, strict=True):
            keys = keys * size + index if size > 1 else keys
        try:
            values = self._values.take(keys)
        except IndexError:
            self._values = np.concatenate([self._values, np.full(int(keys.max()) + 1, _UNKNOWN, np.int32)])
            values = self._values.take(keys)
        if values.min(initial=0) != _UNKNOWN:
            return values
        for key in np.unique(keys[values == _UNKNOWN]).tolist():
            arguments = np.unravel_index(key, (key + 1, *self._sizes))
            self._values[key] = self._rule(*map(int, arguments))
        return self._values.take(keys)
