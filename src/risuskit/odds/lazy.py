"""A rule as an array that fills itself in, so that whole columns of fights can look it up at once."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from math import prod
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

H = TypeVar("H", bound=Hashable)
Ints = NDArray[Any]
Column = Ints | int
"""A plain number stands for a whole column of it."""
_UNKNOWN = -1


class Indexer(Generic[H]):
    """Gives each thing the next number the first time it is seen, so that it can index an array."""

    def __init__(self) -> None:
        self.things: list[H] = []
        self._numbers: dict[H, int] = {}

    def __call__(self, thing: H) -> int:
        if thing not in self._numbers:
            self._numbers[thing] = len(self.things)
            self.things.append(thing)
        return self._numbers[thing]


class LazyArray:
    def __init__(self, rule: Callable[..., int], *sizes: int) -> None:
        """`rule` takes a whole number with no known bound, then one below each size. It returns none below 0."""
        self._rule = rule
        self._strides = [prod(sizes[at:]) for at in range(len(sizes) + 1)]
        self._values = np.full(64 * self._strides[0], _UNKNOWN, np.int32)

    def __call__(self, *arguments: Column) -> Ints:
        keys = self._keys(arguments)
        try:
            values = self._values.take(keys)
        except IndexError:
            self._values = np.concatenate([self._values, np.full(int(keys.max()) + 1, _UNKNOWN, np.int32)])
            values = self._values.take(keys)
        if np.minimum.reduce(values, initial=0) != _UNKNOWN:
            return values
        for key in np.flatnonzero(np.bincount(keys[values == _UNKNOWN])).tolist():
            self._values[key] = self._rule(*self._arguments(key))
        return self._values.take(keys)

    def _keys(self, arguments: Sequence[Column]) -> Ints:
        first, *rest = [
            given if stride == 1 else np.multiply(given, stride, dtype=np.int32)
            for given, stride in zip(arguments, self._strides, strict=True)
            if isinstance(given, np.ndarray) or given
        ]
        return np.asarray(sum(rest, first))

    def _arguments(self, key: int) -> Iterator[int]:
        for stride in self._strides:
            argument, key = divmod(key, stride)
            yield argument
