"""The odds of a casting of Faith."""

from typing import NamedTuple

from risuskit.dice.pool import Pool
from risuskit.dice.readings import Result
from risuskit.odds.band import Plan
from risuskit.odds.fighter import Ground
from risuskit.odds.fights import solve
from risuskit.rules.character import Character
from risuskit.rules.cliche import Cliche
from risuskit.rules.combat.side import Side
from risuskit.rules.faith.casting import SURVIVORS
from risuskit.rules.procedures.faith.calamity import angry_spirit, at_full_faith
from risuskit.rules.settings import Settings


class EffectOdds(NamedTuple):
    surviving: dict[int, float]
    """By the number of dice. With the Mishap, they add up to 1."""
    mishap: float


def effect_odds(pool: Pool) -> EffectOdds:
    spread = SURVIVORS.spread(pool)
    return EffectOdds(
        {result.value: spread[result] for result in sorted(spread) if not result.mishap}, spread[Result(0, True)]
    )


def banishing_chance(settings: Settings, sorcerer: Character, faith: Cliche, might: int) -> float:
    sides = (Side((one,)) for one in (at_full_faith(sorcerer, faith), angry_spirit(0, might)))
    first, second = map(Plan, sides)
    return solve(first, second, Ground(settings, "spiritual")).win
