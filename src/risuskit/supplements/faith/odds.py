"""The odds of a casting of Faith, and of affording its ingredients."""

from typing import NamedTuple

from risuskit import limits
from risuskit.dice.pool import Pool
from risuskit.dice.readings import TOTAL, Result
from risuskit.odds.fighter import FightRules
from risuskit.odds.fights import solve
from risuskit.odds.side_chain import SidePlan
from risuskit.odds.throws import compare, is_plain_total
from risuskit.parts.cliche import Cliche
from risuskit.rules.character import Character
from risuskit.rules.combat.side import Side, strike_roll
from risuskit.rules.combat.tactic import PLAIN
from risuskit.rules.settings import Settings
from risuskit.supplements.faith.rules.calamity import angry_spirit, at_full_faith
from risuskit.supplements.faith.rules.casting import SURVIVORS

_NEGLIGIBLE = 1e-12
_AMPLE_DICE = 40
"""So many already put the mightiest spirit out of reach, and more would only take longer to add up."""


class EffectOdds(NamedTuple):
    surviving: dict[int, float]
    """By the number of dice. With the Mishap, they add up to 1."""
    mishap: float


def effect_odds(pool: Pool) -> EffectOdds:
    spread = SURVIVORS.spread(pool)
    return EffectOdds(
        {result.value: spread[result] for result in sorted(spread) if not result.mishap}, spread[Result(0, True)]
    )


def debt_chance(cost: Pool, purse: int) -> float | None:
    """The chance that the cost is more than the purse. It is None where that would take too long to add up."""
    if not cost.dice <= purse < cost.dice * cost.sides:
        return float(purse < cost.dice)
    if cost.dice > limits.POOL:
        return None
    return sum(chance for result, chance in TOTAL.spread(cost).items() if result.value > purse)


def banishing_chance(settings: Settings, sorcerer: Character, faith: Cliche, might: int) -> float:
    fighter = at_full_faith(sorcerer, faith)
    roll = strike_roll(fighter, PLAIN, settings, "spiritual", 0, mob=False, vengeance=False)
    pool = Pool(min(roll.pool.dice, _AMPLE_DICE), roll.pool.sides)
    # The spirit has only so many tries at winning a first round. If that is out of reach, skip the long fight.
    if (
        is_plain_total(roll.reading)
        and might * (1 - compare(((pool, TOTAL),), ((Pool(might), TOTAL),))[0]) < _NEGLIGIBLE
    ):
        return 1.0
    first, second = (SidePlan(Side((one,))) for one in (fighter, angry_spirit(0, might)))
    return solve(first, second, FightRules(settings, "spiritual")).win
