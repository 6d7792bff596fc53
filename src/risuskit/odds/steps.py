"""One exchange between two bands: every pair of positions that it can lead to."""

from collections.abc import Iterator
from functools import lru_cache
from operator import mul

from risuskit.odds.band import Band, Hit
from risuskit.odds.throws import Terms, Throw, Win, margins, takes_ties, totals, wins
from risuskit.rules.core.house import TAIL

Pair = tuple[int, int]
Way = tuple[tuple[Hit, ...], tuple[Hit, ...], float]
"""The hits on the first band, those on the second, and the chance of just these."""


def ways(first: Band, second: Band, pair: Pair) -> Iterator[Way]:
    if first.mob:
        return _mob_ways(first, second, *pair)
    if second.mob:
        return ((mine, theirs, chance) for theirs, mine, chance in _mob_ways(second, first, *pair[::-1]))
    return _plain_ways(first, second, *pair)


def _plain_ways(first: Band, second: Band, a: int, b: int) -> Iterator[Way]:
    mine, theirs = first.throws[a][0], second.throws[b][0]
    terms = first.terms
    tied = 1.0
    for win, chance in wins(mine, theirs, terms):
        tied -= chance
        yield (), ((None, first.blow(a, 0, second.strikers[b][0][1], win)),), chance
    for win, chance in wins(theirs, mine, terms):
        tied -= chance
        yield ((None, second.blow(b, 0, first.strikers[a][0][1], win)),), (), chance
    if tied > TAIL:
        yield (), (), tied


def _mob_ways(mob: Band, target: Band, a: int, b: int) -> Iterator[Way]:
    """The target rolls once. Given its total the members are independent, so their chances multiply, total by total."""
    defence, marked = target.throws[b][0], target.strikers[b][0][1]
    terms, fumbles = mob.terms, mob.terms.fumbles

    def branch(member: int, taken: tuple[Hit, ...], dealt: tuple[Hit, ...], chances: list[float]) -> Iterator[Way]:
        if member == len(outcomes):
            yield taken, dealt, sum(chances)
            return
        for more_taken, more_dealt, given_total in outcomes[member]:
            if any(both := list(map(mul, chances, given_total))):
                yield from branch(member + 1, taken + more_taken, dealt + more_dealt, both)

    for fumbled in (False, True) if fumbles else (False,):
        rolled = totals(defence, fumbled if fumbles else None)
        outcomes: list[list[tuple[tuple[Hit, ...], tuple[Hit, ...], list[float]]]] = []
        for member, (throw, (at, inappropriate)) in enumerate(zip(mob.throws[a], mob.strikers[a], strict=True)):
            ties = takes_ties(throw, defence, terms) - takes_ties(defence, throw, terms)
            outcomes.append([] if ties else [((), (), [*totals(throw), *[0.0] * len(rolled)])])
            for sign, win, given_total in _against_each_total(throw, len(rolled), terms, ties):
                if sign > 0:
                    hit: Hit = (None, mob.blow(a, member, marked, Win(win.margin, fumbled)))
                    outcomes[-1].append(((), (hit,), given_total))
                else:
                    outcomes[-1].append((((at, target.blow(b, 0, inappropriate, win)),), (), given_total))
        yield from branch(0, (), (), rolled)


@lru_cache(maxsize=1024)
def _against_each_total(throw: Throw, reach: int, terms: Terms, ties: int) -> list[tuple[int, Win, list[float]]]:
    """Each way that a throw can win (+1) or lose (-1), with its chance against every total below `reach`.

    `ties` is the sign that a tie goes to, or 0.
    """
    found = []
    for sign, mishap in [(1, None), *([(-1, False), (-1, True)] if terms.fumbles else [(-1, None)])]:
        mine = totals(throw, mishap)
        steps = margins(len(mine) if sign > 0 else reach, terms.graded)
        for margin, past in zip(steps, [*steps[1:], reach + len(mine)], strict=True):
            least = 0 if margin == 1 and ties == sign else margin
            low, high = (least, past) if sign > 0 else (1 - past, 1 - least)
            chances = [sum(mine[max(0, total + low) : max(0, total + high)]) for total in range(reach)]
            found.append((sign, Win(margin, bool(mishap)), chances))
    return found
