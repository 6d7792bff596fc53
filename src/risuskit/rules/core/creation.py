"""What a new character costs. Breaking the budget is the table's business, so it only ever warns."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from risuskit.parts.cliche import Cliche

DIE = 6
"""Points for one creation die. Counting in points lets the funky-dice budget and the plain one be the same sum."""
LUCKY_SHOTS_A_DIE = 3
QUESTING_DICE_A_DIE = 5
SIDEKICK_DICE_A_DIE = 3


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
