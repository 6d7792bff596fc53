"""Ironsides §2: Mishaps."""

from collections.abc import Sequence

from risuskit.dice.pool import Pool
from risuskit.dice.readings import TOTAL, Reading, Result, Spread, total_chances

MISHAP_FACTOR = 2


def _highest_unlucky_face(dice: int) -> int:
    return 2 if dice > 1 else 1


def is_mishap(faces: Sequence[int]) -> bool:
    """Nothing but 1s and 2s; a lone die only on a 1."""
    return max(faces) <= _highest_unlucky_face(len(faces))


def mishap_chance(pool: Pool) -> float:
    return (_highest_unlucky_face(pool.dice) / pool.sides) ** pool.dice


def _spread(pool: Pool) -> Spread:
    spread, mishap = TOTAL.spread(pool), mishap_chance(pool)
    for total, share in enumerate(total_chances(pool.dice, _highest_unlucky_face(pool.dice)), pool.dice):
        spread[Result(total, True)] = mishap * share
        if total > pool.dice + (pool.dice > 1):
            spread[Result(total)] -= mishap * share
        else:
            del spread[Result(total)]  # too low to hold a 3
    return spread


def _could_be(pool: Pool, result: Result) -> bool:
    highest_face = _highest_unlucky_face(pool.dice) if result.mishap else pool.sides
    return pool.dice <= result.value <= pool.dice * highest_face


TOTAL_OR_MISHAP = Reading("total", lambda faces: Result(sum(faces), is_mishap(faces)), _spread, _could_be)
