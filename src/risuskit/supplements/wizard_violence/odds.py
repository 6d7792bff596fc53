"""The odds of Wizard Violence's contests."""

from collections.abc import Callable
from operator import mul
from typing import TypeVar

from risuskit.dice.pool import Pool
from risuskit.odds.throws import dice_of, totals
from risuskit.parts.random_table import RandomTable
from risuskit.rules.combat.pools import opposed_roll
from risuskit.rules.settings import Settings
from risuskit.supplements.wizard_violence.rules import contests
from risuskit.supplements.wizard_violence.rules.tables import CLASH, COMMAND, WARDING

T = TypeVar("T")


def _spell_against(settings: Settings, pool: Pool, outcome: Callable[[int], T]) -> dict[T, float]:
    """The chance of each outcome of a rule that reads only how far a spell's total is above the pool's."""
    mine, theirs = (totals((dice_of(opposed_roll(settings, None, "", dice)),)) for dice in (contests.SPELL_DICE, pool))
    found: dict[T, float] = {}
    for lead in range(1 - len(theirs), len(mine)):
        if chance := sum(map(mul, mine[max(0, lead) : lead + len(theirs)], theirs[max(0, -lead) :])):
            found[outcome(lead)] = found.get(outcome(lead), 0.0) + chance
    return found


def counter_chance(settings: Settings, attacker: int, defender: int, answers: int) -> float:
    bonus = contests.counter_bonus(attacker, defender)
    return _spell_against(settings, Pool(answers), lambda lead: contests.is_countered(lead + bonus, 0)).get(True, 0.0)


def clash_odds(settings: Settings, first: int, second: int) -> dict[tuple[contests.Harmed, bool], float]:
    gap = contests.clash_bonus(first, second) - contests.clash_bonus(second, first)
    return _spell_against(settings, contests.SPELL_DICE, lambda lead: contests.clash_outcome(CLASH, lead + gap))


def command_odds(settings: Settings, rank: int, energy: int) -> dict[str, float]:
    grades = _spell_against(settings, Pool(energy), lambda lead: contests.command_grade(lead + rank))
    return {row.outcome: grades.get(row.outcome, 0.0) for row in COMMAND.rows}


def table_odds(table: RandomTable, bonus: int) -> dict[str, float]:
    outcomes = [table.row(face + bonus).outcome for face in range(1, table.sides + 1)]
    return {row.outcome: outcomes.count(row.outcome) / table.sides for row in table.rows}


def ward_odds(rank: int, fractures: int) -> dict[str, float]:
    return table_odds(WARDING, contests.warding_bonus(rank, fractures))
