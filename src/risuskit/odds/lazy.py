"""A rule as an array that fills itself in, so that whole columns of fights can look it up at once."""

from collections.abc import Callable, Hashable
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
        self._lay_out(np.full((64, *sizes), _UNKNOWN, np.int32))

    def _lay_out(self, values: Ints) -> None:
        self._shape, self._values = values.shape, values.ravel()
        # As arrays they multiply soonest, and make whole numbers of truths.
        self._strides = [np.array(stride // values.itemsize, np.int32) for stride in values.strides]

    def make_room(self, argument: int, size: int) -> None:
        """Lets that argument, counting from 0, be any number below `size`."""
        if size > self._shape[argument]:
            values = np.full((*self._shape[:argument], 2 * size, *self._shape[argument + 1 :]), _UNKNOWN, np.int32)
            values[tuple(map(slice, self._shape))] = self._values.reshape(self._shape)
            self._lay_out(values)

    def __call__(self, *arguments: Column) -> Ints:
        keys = self._keys(*arguments)
        try:
            values = self._values.take(keys)
        except IndexError:
            self.make_room(0, int(keys.max()) // prod(self._shape[1:]) + 1)
            values = self._values.take(keys)
        if not len(values) or values[values.argmin()] != _UNKNOWN:
            return values
        is_asked = np.zeros(len(self._values), bool)
        is_asked[keys.compress(values == _UNKNOWN)] = True
        [unknown] = is_asked.nonzero()
        columns = [column.tolist() for column in np.unravel_index(unknown, self._shape)]
        self._values[unknown] = list(map(self._rule, *columns))
        return self._values.take(keys)

    def _keys(self, first: Column, *rest: Column) -> Ints:
        keys: Any = first * self._strides[0] if rest else first
        for given, stride in zip(rest, self._strides[1:], strict=True):
            if isinstance(given, np.ndarray) or given:
                keys = keys + (given if stride is self._strides[-1] else given * stride)
        return np.asarray(keys)
