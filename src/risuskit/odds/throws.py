"""The total that a side will throw, and how two throws compare."""

from functools import lru_cache
from itertools import accumulate, repeat
from operator import add, mul
from typing import NamedTuple

from risuskit.dice.ask import Roll
from risuskit.dice.pool import Pool
from risuskit.dice.readings import Reading, total_chances
from risuskit.rules.ironsides.blows import MARGIN_A_DIE

Dice = tuple[Pool, Reading]
Throw = tuple[Dice, ...]
"""The rolls that add up to one total: the leader's, then any helpers'."""


def dice_of(roll: Roll) -> Dice:
    return roll.pool, roll.reading


@lru_cache(maxsize=4096)
def totals(throw: Throw, mishap: bool | None = None) -> list[float]:
    """The chance of each total from 0 up: in all, or only with or without a Mishap for the leader."""
    pool, reading = throw[-1]
    if len(throw) == 1 and mishap is None and reading.name == "total":
        return [*repeat(0.0, pool.dice), *total_chances(*pool)]
    spread = reading.spread(pool)
    highest = max(spread).value
    if len(throw) == 1:
        chances = [0.0] * (highest + 1)
        for result, chance in spread.items():
            chances[result.value] += chance if mishap in (None, result.mishap) else 0.0
        return chances
    rest = totals(throw[:-1], mishap)
    chances = [0.0] * (len(rest) + highest)
    for (value, _), chance in spread.items():
        span = slice(value, value + len(rest))
        chances[span] = map(add, chances[span], map(mul, rest, repeat(chance)))
    return chances


@lru_cache(maxsize=4096)
def at_least(throw: Throw) -> list[float]:
    """Summed from the top, so that long shots keep their precision."""
    return list(accumulate(reversed(totals(throw))))[::-1]


def margins(highest: int, graded: bool) -> list[int]:
    """The least margin of each kind of win. Without Life Points at stake there is only one kind."""
    return [1, *range(MARGIN_A_DIE, highest + 1, MARGIN_A_DIE)] if graded else [1]


class Win(NamedTuple):
    margin: int
    fumbled: bool
    """The loser had a Mishap, and that makes it worse."""


@lru_cache(maxsize=65536)
def wins(mine: Throw, theirs: Throw, graded: bool, fumbles: bool) -> list[tuple[Win, float]]:
    """Each way that my throw can beat theirs."""
    reach, found = at_least(mine), []
    steps = margins(len(reach), graded)
    for fumbled in (False, True) if fumbles else (False,):
        beaten = totals(theirs, fumbled if fumbles else None)
        by_at_least = [sum(map(mul, beaten, reach[margin:])) for margin in steps]
        for margin, chance, more in zip(steps, by_at_least, [*by_at_least[1:], 0.0], strict=True):
            if chance > more:
                found.append((Win(margin, fumbled), chance - more))
    return found


def tie(mine: Throw, theirs: Throw) -> float:
    return float(sum(map(mul, totals(mine), totals(theirs))))


def compare(mine: Throw, theirs: Throw) -> tuple[float, float, float]:
    """The chances that mine is higher, that they tie, and that theirs is."""
    win, lose = (sum([chance for _, chance in wins(*pair, False, False)]) for pair in ((mine, theirs), (theirs, mine)))
    return win, tie(mine, theirs), lose
