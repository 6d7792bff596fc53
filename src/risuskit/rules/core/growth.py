"""What a new character costs, and how clichés grow. The budget is the table's business, so breaking it only warns."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from risuskit.dice.pool import Pool
from risuskit.dice.readings import Reading, Result, Spread
from risuskit.limits import DIE_SIZES
from risuskit.parts.cliche import Cliche

DIE = 6
"""Points for one creation die. Counting in points lets the funky-dice budget and the plain one be the same sum."""
LUCKY_SHOTS_A_DIE = 3
QUESTING_DICE_A_DIE = 5
SIDEKICK_DICE_A_DIE = 3
HIGHEST_RATING = 6


class Budget(NamedTuple):
    spent: int
    allowed: int
    unit: Literal["dice", "points"]


def cost(cliche: Cliche) -> int:
    return cliche.dice * cliche.sides * (2 if cliche.double_pump else 1)


def budget(
    cliches: Sequence[Cliche],
    points: int,
    *,
    hook: bool,
    tale: bool,
    lucky_shots: int,
    questing_dice: int,
    sidekick_dice: int,
) -> Budget:
    bought = (
        (lucky_shots, LUCKY_SHOTS_A_DIE),
        (questing_dice, QUESTING_DICE_A_DIE),
        (sidekick_dice, SIDEKICK_DICE_A_DIE),
    )
    extras = sum(-(-amount // rate) for amount, rate in bought)
    spent, allowed = sum(map(cost, cliches)) + DIE * extras, points + points * (hook + tale) // 10
    if allowed % DIE or any(cliche.sides != DIE for cliche in cliches):
        return Budget(spent, allowed, "points")
    return Budget(spent // DIE, allowed // DIE, "dice")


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
