"""The `Ask` of exact odds: run a rule once for every way that its dice can fall."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from risuskit.dice.ask import Ask, Choice, Roll
from risuskit.dice.readings import Result, spread_of
from risuskit.events import EventKind, Fact, Who

T = TypeVar("T")
_Path = tuple[tuple[Result, ...], float]


class DefaultsAsk(Ask):
    """Takes every default and reports nothing. By itself it serves rules that roll no dice."""

    def rolls(self, rolls: Sequence[Roll]) -> list[Result]:
        return [self._next(roll) if roll.pool.dice else Result(0) for roll in rolls]

    def _next(self, roll: Roll) -> Result:
        raise AssertionError(f"an unexpected roll for {roll.purpose}")

    def choose(self, choice: Choice) -> int:
        return 0

    def tell(
        self,
        kind: EventKind[Any, Any],
        who: Who | None = None,
        whom: Who | None = None,
        /,
        *,
        about: int | None = None,
        others: Sequence[Who] = (),
        **facts: Fact | None,
    ) -> None:
        pass


class _Walker(DefaultsAsk):
    """Follows a path of results. Past its end it takes each roll's first result and queues the others."""

    def __init__(self, path: _Path, queue: list[_Path]) -> None:
        self._results, self.chance = path
        self._queue = queue
        self._step = 0

    def _next(self, roll: Roll) -> Result:
        if self._step == len(self._results):
            first, *others = [
                ((*self._results, result), self.chance * chance)
                for result, chance in spread_of(roll.whole_reading, roll.pool).items()
            ]
            self._queue += others
            self._results, self.chance = first
        self._step += 1
        return self._results[self._step - 1]


def every_way(rule: Callable[[Ask], T]) -> Iterator[tuple[T, float]]:
    queue: list[_Path] = [((), 1.0)]
    while queue:
        walker = _Walker(queue.pop(), queue)
        yield rule(walker), walker.chance


def chances(rule: Callable[[Ask], T]) -> dict[T, float]:
    """The chance of each thing that `rule` can return."""
    found: dict[T, float] = {}
    for outcome, chance in every_way(rule):
        found[outcome] = found.get(outcome, 0.0) + chance
    return found
