"""Ironsides §2: Mishaps."""

from collections.abc import Sequence

from msgspec.structs import replace

from risuskit.dice.pool import Pool
from risuskit.dice.readings import Reading, Result, Spread, total_chances

MISHAP_FACTOR = 2


def _highest_unlucky_face(dice: int) -> int:
    return 2 if dice > 1 else 1


def is_mishap(faces: Sequence[int]) -> bool:
    """Whether the faces are a Mishap: nothing but 1s and 2s, or on a lone die a 1."""
    return max(faces) <= _highest_unlucky_face(len(faces))


def mishap_chance(pool: Pool) -> float:
    return (_highest_unlucky_face(pool.dice) / pool.sides) ** pool.dice


def with_mishaps(total: Reading) -> Reading:
    """A way of totalling dice that also notices a Mishap."""

    def spread(pool: Pool) -> Spread:
        chances, mishap = total.spread(pool), mishap_chance(pool)
        for value, share in enumerate(total_chances(pool.dice, _highest_unlucky_face(pool.dice)), pool.dice):
            chances[Result(value, True)] = mishap * share
            if value > pool.dice + (pool.dice > 1):
                chances[Result(value)] -= mishap * share
            else:
                del chances[Result(value)]  # too low to hold a 3
        return chances

    def could_be(pool: Pool, result: Result) -> bool:
        if result.mishap:
            return pool.dice <= result.value <= pool.dice * _highest_unlucky_face(pool.dice)
        return total.from_total is not None and total.from_total(pool, result)

    return replace(total, read=lambda faces: Result(sum(faces), is_mishap(faces)), spread=spread, from_total=could_be)
