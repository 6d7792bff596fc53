"""Clichés grow when every die comes up even."""

from msgspec.structs import replace

from risuskit.dice.pool import Pool
from risuskit.dice.readings import Reading, Result, Spread
from risuskit.limits import DIE_SIZES
from risuskit.parts.cliche import Cliche

HIGHEST_RATING = 6


def _all_even(pool: Pool) -> Spread:
    return {Result(1): 0.5**pool.dice, Result(0): 1 - 0.5**pool.dice}


ALL_EVEN = Reading("all even", lambda faces: Result(int(all(face % 2 == 0 for face in faces))), _all_even)


def grown(cliche: Cliche, funky_dice: bool) -> Cliche | None:
    """The cliché with its earned die, or None if it can grow no more."""
    if cliche.dice < HIGHEST_RATING:
        return replace(cliche, dice=cliche.dice + 1)
    if funky_dice and cliche.dice == HIGHEST_RATING and cliche.sides != DIE_SIZES[-1]:
        sides = DIE_SIZES[DIE_SIZES.index(cliche.sides) + 1]
        return replace(cliche, dice=HIGHEST_RATING - 1, sides=sides, lost=cliche.lost[: HIGHEST_RATING - 1])
    return None
