"""A rule as a dictionary that fills itself in. In a solver's innermost loop, that is far quicker than a call."""

from collections.abc import Callable, Hashable
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class LazyDict(dict[K, V]):
    def __init__(self, rule: Callable[[K], V]) -> None:
        self._rule = rule

    def __missing__(self, key: K) -> V:
        self[key] = value = self._rule(key)
        return value
