"""The odds of a spell under Affront."""

from math import comb
from typing import NamedTuple

from risuskit.dice.ask import Roll
from risuskit.dice.every import Silent
from risuskit.dice.pool import Pool
from risuskit.dice.readings import total_chances
from risuskit.rules.combat.single import Attempt
from risuskit.rules.procedures.affront import affront_rolls
from risuskit.rules.procedures.spellcasting import SPELL
from risuskit.rules.settings import Settings


class AffrontOdds(NamedTuple):
    """The first four add up to 1."""

    fizzles: float
    works: float
    tires: float
    """It works, and costs a die."""
    fails: float
    """It goes to the failure table."""
    lands: float
    """It works, either way, and is not resisted."""


def reaching(pool: Pool, target: int) -> float:
    """The chance of the target or more, counted directly: listing every total of a huge pool is far slower."""
    dice, sides = pool
    spare = min(target - 1, dice * sides) - dice
    # Ways to share at most `spare` extra pips among the dice, less and plus those where some overflow.
    short = sum(
        (-1 if over % 2 else 1) * comb(dice, over) * comb(spare - over * sides + dice, dice)
        for over in range(spare // sides + 1)
    )
    rolls: int = sides**dice
    return (rolls - short) / rolls


def affront_odds(
    settings: Settings, attempt: Attempt, difficulty: int, affront: int, resistance: tuple[Roll, int] | None
) -> AffrontOdds:
    cast = reaching(attempt.roll(settings, SPELL).pool, difficulty)
    wins, ties, loses = 1.0, 0.0, 0.0
    if affront:
        rolls = affront_rolls(settings, attempt.paid(Silent()), attempt.tactic.cliche_of(attempt.character).id, affront)
        mine, theirs = (roll.pool for roll in rolls)
        wins = 0.0
        for total, chance in enumerate(total_chances(*theirs), theirs.dice):
            meets, beats = reaching(mine, total), reaching(mine, total + 1)
            wins, ties, loses = wins + chance * beats, ties + chance * (meets - beats), loses + chance * (1 - meets)
    works, tires, fails = (cast * min(1.0, chance) for chance in (wins, ties, loses))
    resisted = reaching(resistance[0].pool, resistance[1]) if resistance else 0.0
    return AffrontOdds(1 - cast, works, tires, fails, (works + tires) * (1 - resisted))
