"""The odds of a spell under Affront."""

from typing import NamedTuple

from risuskit.dice.ask import Roll
from risuskit.dice.every import Silent
from risuskit.odds.rolls import by_margin, success
from risuskit.rules.affront.backlash import affront_outcome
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


def affront_odds(
    settings: Settings, attempt: Attempt, difficulty: int, affront: int, resistance: tuple[Roll, int] | None
) -> AffrontOdds:
    cast = success(attempt.roll(settings, SPELL), difficulty)
    check = {"works": 1.0}
    if affront:
        rolls = affront_rolls(settings, attempt.paid(Silent()), attempt.tactic.cliche_of(attempt.character).id, affront)
        check = by_margin(*rolls, lambda margin: str(affront_outcome(margin, 0)))
    works, tires, fails = (cast * check.get(outcome, 0.0) for outcome in ("works", "tires", "fails"))
    return AffrontOdds(1 - cast, works, tires, fails, (works + tires) * (1 - success(*resistance) if resistance else 1))
