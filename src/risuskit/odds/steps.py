"""One exchange between two bands: every pair of positions that it can lead to."""

from collections.abc import Iterator
from functools import lru_cache
from operator import mul

from risuskit.odds.band import Band, Hit
from risuskit.odds.throws import Throw, Win, margins, tie, totals, wins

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
    graded, fumbles = first.ground.bodily, first.ground.fumbles
    yield (), (), tie(mine, theirs)
    for win, chance in wins(mine, theirs, graded, fumbles):
        yield (), ((None, first.blow(a, 0, second.strikers[b][0][1], win)),), chance
    for win, chance in wins(theirs, mine, graded, fumbles):
        yield ((None, second.blow(b, 0, first.strikers[a][0][1], win)),), (), chance


def _mob_ways(mob: Band, target: Band, a: int, b: int) -> Iterator[Way]:
    """The target rolls once. Given its total the members are independent, so their chances multiply, total by total."""
    defence, marked = target.throws[b][0], target.strikers[b][0][1]
    fumbles = mob.ground.fumbles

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
            outcomes.append([((), (), [*totals(throw), *[0.0] * len(rolled)])])
            for sign, win, given_total in _against_each_total(throw, len(rolled), mob.ground.bodily, fumbles):
                if sign > 0:
                    hit: Hit = (None, mob.blow(a, member, marked, Win(win.margin, fumbled)))
                    outcomes[-1].append(((), (hit,), given_total))
                else:
                    outcomes[-1].append((((at, target.blow(b, 0, inappropriate, win)),), (), given_total))
        yield from branch(0, (), (), rolled)


@lru_cache(maxsize=1024)
def _against_each_total(throw: Throw, reach: int, graded: bool, fumbles: bool) -> list[tuple[int, Win, list[float]]]:
    """Each way that a throw can win (+1) or lose (-1), with its chance against every total below `reach`."""
    found = []
    for sign, mishap in [(1, None), *([(-1, False), (-1, True)] if fumbles else [(-1, None)])]:
        mine = totals(throw, mishap)
        steps = margins(len(mine) if sign > 0 else reach, graded)
        for least, past in zip(steps, [*steps[1:], reach + len(mine)], strict=True):
            spans = [
                (total + least, total + past) if sign > 0 else (total - past + 1, total - least + 1)
                for total in range(reach)
            ]
            found.append(
                (sign, Win(least, bool(mishap)), [sum(mine[max(0, low) : max(0, high)]) for low, high in spans])
            )
    return found
