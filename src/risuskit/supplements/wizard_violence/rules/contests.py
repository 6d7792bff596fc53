"""The arithmetic of Counters, Clashes and commands."""

from collections.abc import Sequence
from math import comb
from typing import Literal

from risuskit.dice.pool import Pool
from risuskit.dice.readings import Reading, Result, Spread
from risuskit.parts.random_table import RandomTable
from risuskit.supplements.wizard_violence.rules.tables import COMMAND, PER_FRACTURE

Harmed = Literal["neither", "both", "first", "second"]

SPELL_DICE = Pool(2)
QUESTIONS = ("opposite nature", "opposite function", "the same nature or function")
"""Each that is true of the counter-spell gives the defender a die."""


def counter_bonus(attacker_rank: int, defender_rank: int) -> int:
    return attacker_rank - defender_rank


def is_countered(attack: int, defence: int) -> bool:
    return defence > attack


def clash_bonus(rank: int, other_rank: int) -> int:
    """Returns what Rank adds to a Clash. The gap counts once, against the weaker."""
    return min(0, rank - other_rank)


def clash_outcome(table: RandomTable, margin: int) -> tuple[Harmed, bool]:
    """Who is harmed when the first leads by `margin`, and whether it is a rout."""
    outcome = table.row(abs(margin)).outcome
    if outcome == "neither" or outcome == "both" or not margin:
        return "neither" if outcome == "neither" else "both", False
    return "second" if margin > 0 else "first", outcome == "rout"


def command_grade(margin: int) -> str:
    return COMMAND.row(margin).outcome


def warding_bonus(rank: int, fractures: int) -> int:
    return rank + PER_FRACTURE * fractures


def _surge(faces: Sequence[int]) -> Result:
    return Result(faces.count(6) - faces.count(1))


def _surge_spread(pool: Pool) -> Spread:
    spread: Spread = {}
    for sixes in range(pool.dice + 1):
        for ones in range(pool.dice - sixes + 1):
            ways = (
                comb(pool.dice, sixes) * comb(pool.dice - sixes, ones) * (pool.sides - 2) ** (pool.dice - sixes - ones)
            )
            result = _surge([6] * sixes + [1] * ones)
            spread[result] = spread.get(result, 0.0) + ways / pool.sides**pool.dice
    return spread


SURGE = Reading("Energy changes by", _surge, _surge_spread)
"""An unbound spirit gains a die for each 6, and loses one for each 1."""
