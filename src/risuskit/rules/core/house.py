"""Common house rules that change how dice are read."""

from collections.abc import Iterable
from itertools import count
from math import comb

from risuskit.dice.pool import Pool
from risuskit.dice.readings import Reading, Result, Spread, summed, total_chances

TAIL = 1e-12
"""An open-ended roll's odds are cut where less than this remains."""


def _shifted(repeats: Iterable[tuple[int, float]], last: Iterable[tuple[int, float]]) -> Spread:
    """`repeats` is what the top faces add, in rising order, and `last` is the roll that finally stops."""
    spread: Spread = {}
    remaining, endings = 1.0, list(last)
    for added, chance in repeats:
        for total, share in endings:
            spread[Result(added + total)] = spread.get(Result(added + total), 0.0) + chance * share
        remaining -= chance
        if remaining < TAIL:
            break
    return spread


def _boxcars(pool: Pool) -> Spread:
    *short, all_top = total_chances(*pool)
    repeats = ((times * pool.dice * pool.sides, all_top**times * (1 - all_top)) for times in count())
    return _shifted(repeats, enumerate([chance / (1 - all_top) for chance in short], pool.dice))


def _exploding(pool: Pool) -> Spread:
    dice, top = pool.dice, 1 / pool.sides
    repeats = (
        (times * pool.sides, comb(dice + times - 1, times) * top**times * (1 - top) ** dice) for times in count()
    )
    return _shifted(repeats, enumerate(total_chances(dice, pool.sides - 1), dice))


def _highest(pool: Pool) -> Spread:
    dice, sides = pool
    return {Result(face): (face**dice - (face - 1) ** dice) / sides**dice for face in range(1, sides + 1)}


def _could_total(pool: Pool, result: Result) -> bool:
    return not result.mishap and result.value >= pool.dice


BOXCARS = Reading(
    "total", summed, _boxcars, _could_total, lambda faces, sides: len(faces) if min(faces) == sides else 0
)
EXPLODING = Reading("total", summed, _exploding, _could_total, lambda faces, sides: faces.count(sides))
HIGHEST = Reading("highest", lambda faces: Result(max(faces)), _highest)
