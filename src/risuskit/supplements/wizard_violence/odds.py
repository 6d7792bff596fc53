"""The odds of Wizard Violence's contests."""

from risuskit.dice.ask import Roll
from risuskit.dice.pool import Pool
from risuskit.odds.rolls import by_margin
from risuskit.parts.lookup import Lookup
from risuskit.supplements.wizard_violence.rules import contests
from risuskit.supplements.wizard_violence.rules.tables import CLASH, COMMAND, WARDING

_SPELL = Roll(None, "", contests.SPELL_DICE)


def counter_chance(attacker: int, defender: int, answers: int) -> float:
    bonus = contests.counter_bonus(attacker, defender)
    return by_margin(_SPELL, Roll(None, "", Pool(answers)), lambda lead: contests.is_countered(lead + bonus, 0)).get(
        True, 0.0
    )


def clash_odds(first: int, second: int) -> dict[tuple[contests.Harmed, bool], float]:
    gap = contests.clash_bonus(first, second) - contests.clash_bonus(second, first)
    return by_margin(_SPELL, _SPELL, lambda lead: contests.clash_outcome(CLASH, lead + gap))


def command_odds(rank: int, energy: int) -> dict[str, float]:
    grades = by_margin(_SPELL, Roll(None, "", Pool(energy)), lambda lead: contests.command_grade(lead + rank))
    return {row.outcome: grades.get(row.outcome, 0.0) for row in COMMAND.rows}


def lookup_odds(table: Lookup, bonus: int) -> dict[str, float]:
    outcomes = [table.row(face + bonus).outcome for face in range(1, table.sides + 1)]
    return {row.outcome: outcomes.count(row.outcome) / table.sides for row in table.rows}


def ward_odds(rank: int, fractures: int) -> dict[str, float]:
    return lookup_odds(WARDING, contests.warding_bonus(rank, fractures))
