"""The total that a side will throw, and how two throws compare."""

from functools import lru_cache
from itertools import accumulate, repeat
from operator import add, mul
from typing import NamedTuple

from risuskit.dice.ask import Roll
from risuskit.dice.pool import Pool
from risuskit.dice.readings import Reading, total_chances
from risuskit.rules.combat.blows import MARGIN_A_DIE
from risuskit.rules.core.rolls import beats

Dice = tuple[Pool, Reading]
Throw = tuple[Dice, ...]
"""The rolls that add up to one total: the leader's, then any helpers'."""


def dice_of(roll: Roll) -> Dice:
    return roll.pool, roll.whole_reading


def is_plain_total(reading: Reading) -> bool:
    return reading.name == "total" and not reading.more


@lru_cache(maxsize=4096)
def totals(throw: Throw, mishap: bool | None = None) -> list[float]:
    """The chance of each total from 0 up: in all, or only with or without a Mishap for the leader."""
    pool, reading = throw[-1]
    if len(throw) == 1 and mishap is None and is_plain_total(reading):
        return [*repeat(0.0, pool.dice), *total_chances(*pool)]
    spread = reading.spread(pool)
    highest = max(spread).value
    if len(throw) == 1:
        chances = [0.0] * (highest + 1)
        for result, chance in spread.items():
            chances[result.value] += chance if mishap in (None, result.mishap) else 0.0
        return chances
    rest = totals(throw[:-1]) if mishap is None else totals(throw[:-1], mishap)  # as others key it in the cache
    chances = [0.0] * (len(rest) + highest)
    for (value, _), chance in spread.items():
        span = slice(value, value + len(rest))
        chances[span] = map(add, chances[span], map(mul, rest, repeat(chance)))
    return chances


@lru_cache(maxsize=4096)
def at_least(throw: Throw) -> list[float]:
    """Returns the chance of each total or more, summed from the top so that long shots stay precise."""
    return list(accumulate(reversed(totals(throw))))[::-1]


class WinRules(NamedTuple):
    """What matters about a win."""

    graded: bool = False
    """Its margin, because Life Points are at stake."""
    fumbles: bool = False
    """Whether the loser had a Mishap."""
    goliath: bool = False


class Win(NamedTuple):
    margin: int
    """The least of its kind."""
    fumbled: bool


_WIN = Win(1, False)


def margins(highest: int, graded: bool) -> list[int]:
    return [1, *range(MARGIN_A_DIE, highest + 1, MARGIN_A_DIE)] if graded else [1]


def kinds_of_win(highest: int, terms: WinRules) -> list[Win]:
    steps = margins(highest, terms.graded)
    return [Win(margin, fumbled) for fumbled in ((False, True) if terms.fumbles else (False,)) for margin in steps]


def takes_ties(mine: Throw, theirs: Throw, terms: WinRules) -> bool:
    return terms.goliath and beats(
        0, *(sum([pool.dice for pool, _ in throw]) for throw in (mine, theirs)), goliath=True
    )


@lru_cache(maxsize=65536)
def wins(mine: Throw, theirs: Throw, terms: WinRules) -> list[tuple[Win, float]]:
    """Each way that my throw can beat theirs."""
    reach, found = at_least(mine), []
    if not any(terms):  # core Risus, where a win is a win
        chance = sum(map(mul, totals(theirs), reach[1:]))
        return [(_WIN, chance)] if chance else []
    steps = margins(len(reach), terms.graded)
    least = [1 - takes_ties(mine, theirs, terms), *steps[1:]]
    for fumbled in (False, True) if terms.fumbles else (False,):
        beaten = totals(theirs, fumbled) if terms.fumbles else totals(theirs)
        by_at_least = [sum(map(mul, beaten, reach[margin:])) for margin in least]
        for margin, chance, more in zip(steps, by_at_least, [*by_at_least[1:], 0.0], strict=True):
            if chance > more:
                found.append((Win(margin, fumbled), chance - more))
    return found


def tie(mine: Throw, theirs: Throw, terms: WinRules) -> float:
    if takes_ties(mine, theirs, terms) or takes_ties(theirs, mine, terms):
        return 0.0
    return float(sum(map(mul, totals(mine), totals(theirs))))


def compare(mine: Throw, theirs: Throw, *, goliath: bool = False) -> tuple[float, float, float]:
    """The chances that mine wins, that they tie, and that theirs wins."""
    terms = WinRules(goliath=goliath)
    win, lose = (sum([chance for _, chance in wins(*pair, terms)]) for pair in ((mine, theirs), (theirs, mine)))
    return win, tie(mine, theirs, terms), lose
