"""Ways to read a pool. Each has two sides that tests hold together: faces to a result, and every result's chance."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, repeat
from operator import sub, truediv
from typing import NamedTuple

from msgspec import Struct

from risuskit.dice.pool import Pool


class Result(NamedTuple):
    value: int
    mishap: bool = False


Spread = dict[Result, float]


class Reading(Struct, frozen=True, eq=False):
    """A way to turn faces into a result. There are few, so each equals only itself, which makes a quick key."""

    name: str
    read: Callable[[Sequence[int]], Result]
    spread: Callable[[Pool], Spread]
    from_total: Callable[[Pool, Result], bool] | None = None
    """Whether a bare total could have been rolled. None where single faces count."""
    more: Callable[[Sequence[int], int], int] | None = None
    """For an open-ended total: given the faces and their sides, how many dice are rolled next and added."""


@lru_cache(maxsize=512)
def spread_of(reading: Reading, pool: Pool) -> Mapping[Result, float]:
    """A reading's spread, kept for a rule that is run once for each of its results."""
    return reading.spread(pool)


@lru_cache(maxsize=2048)
def total_chances(dice: int, sides: int) -> tuple[float, ...]:
    """The chance of each total, from `dice` up to `dice * sides`."""
    return tuple(map(truediv, _ways(dice, sides), repeat(sides**dice)))


@lru_cache(maxsize=1024)
def _ways(dice: int, sides: int) -> list[int]:
    if dice == 0:
        return [1]
    # One more die is a moving sum. Whole numbers keep the subtraction exact.
    running = list(accumulate(_ways(dice - 1, sides) + [0] * (sides - 1)))
    return list(map(sub, running, [0] * sides + running))


def _totals(pool: Pool) -> Spread:
    return {Result(total): chance for total, chance in enumerate(total_chances(*pool), pool.dice)}


def _could_total(pool: Pool, result: Result) -> bool:
    return not result.mishap and pool.dice <= result.value <= pool.dice * pool.sides


def summed(faces: Sequence[int]) -> Result:
    return Result(sum(faces))


FACES = "faces"
"""The name of a reading whose value is not worth saying."""
TOTAL = Reading("total", summed, _totals, _could_total)


def with_bonus(result: Result, plus: int) -> Result:
    """Adds a bonus to a result. A penalty takes no total below 0."""
    return result._replace(value=max(0, result.value + plus))


@lru_cache(maxsize=256)
def shifted(reading: Reading, plus: int) -> Reading:
    def spread(pool: Pool) -> Spread:
        chances: Spread = {}
        for result, chance in reading.spread(pool).items():
            moved = with_bonus(result, plus)
            chances[moved] = chances.get(moved, 0.0) + chance
        return chances

    return Reading(f"{reading.name} {plus:+}", lambda faces: with_bonus(reading.read(faces), plus), spread)
