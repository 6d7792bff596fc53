"""The odds of a spell under Affront."""

from typing import NamedTuple

from risuskit.dice.ask import Roll
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.odds.rolls import distribution, success
from risuskit.rules.combat.single import Attempt
from risuskit.rules.settings import Settings
from risuskit.rules.spellcasting import SPELL
from risuskit.supplements.affront.rules.difficulty import Outcome, affront_outcome
from risuskit.supplements.affront.rules.resolving import affront_rolls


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
    check: dict[Outcome, float] = {"works": float(not affront), "tires": 0.0, "fails": 0.0}
    if affront:
        cliche = attempt.tactic.cliche_of(attempt.character).id
        mine, theirs = affront_rolls(settings, attempt.paid(DefaultsAsk()), cliche, affront)
        for total, chance in distribution(theirs).items():
            meets, beats = success(mine, total), success(mine, total + 1)
            for lead, share in ((1, beats), (0, meets - beats), (-1, 1 - meets)):
                check[affront_outcome(total + lead, total)] += chance * share
    works, tires, fails = (cast * min(1.0, chance) for chance in check.values())
    return AffrontOdds(1 - cast, works, tires, fails, (works + tires) * (1 - success(*resistance) if resistance else 1))
