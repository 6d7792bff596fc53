"""Common house rules that change how dice are read."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count, pairwise
from math import comb, factorial

from risuskit.dice.pool import Pool
from risuskit.dice.readings import Reading, Result, Spread, summed, total_chances

TAIL = 1e-12
"""An open-ended roll's odds are cut where less than this remains."""


def _shifted(repeats: Iterable[tuple[int, float]], last: Iterable[tuple[int, float]]) -> Spread:
    """Returns the spread of `repeats`, which the top faces add in rising order, plus the `last` roll."""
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


def best_set(faces: Sequence[int]) -> int:
    return max(face * faces.count(face) for face in faces)


def _best_sets(pool: Pool) -> Spread:
    dice, sides = pool
    scores, ways = _ways_to_stay_under(sides, 1 << (dice - 1).bit_length())
    at_most = [0.0, *[one[dice] * factorial(dice) / sides**dice for one in ways]]
    possible = {face * count for face in range(1, sides + 1) for count in range(1, dice + 1)}
    steps = zip(scores, pairwise(at_most), strict=True)
    return {Result(score): now - before for score, (before, now) in steps if score in possible and now > before}


@lru_cache(maxsize=64)
def _ways_to_stay_under(sides: int, most: int) -> tuple[list[int], list[list[float]]]:
    """Each score and, for every number of dice up to `most`, the rolls that score no more, over that number's factorial."""
    import numpy as np

    shares = np.array([1 / factorial(count) for count in range(most + 1)])
    scores = sorted({face * count for face in range(1, sides + 1) for count in range(1, most + 1)})
    found = []
    for score in scores:
        ways = np.eye(1, most + 1)[0]
        for face in range(1, sides + 1):
            ways = np.convolve(ways, shares[: score // face + 1])[: most + 1]
        found.append(ways.tolist())
    return scores, found


def _could_total(pool: Pool, result: Result) -> bool:
    return not result.mishap and result.value >= pool.dice


BOXCARS = Reading(
    "total", summed, _boxcars, _could_total, lambda faces, sides: len(faces) if min(faces) == sides else 0
)
EXPLODING = Reading("total", summed, _exploding, _could_total, lambda faces, sides: faces.count(sides))
HIGHEST = Reading("highest", lambda faces: Result(max(faces)), _highest)
BEST_OF_SET = Reading("best set", lambda faces: Result(best_set(faces)), _best_sets)
