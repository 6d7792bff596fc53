"""Affront, applied to whole characters: the check that follows a casting, and the target's resistance."""

from risuskit.dice.ask import Ask, Roll
from risuskit.dice.pool import Pool
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import lose_in_or_out
from risuskit.rules.combat.pools import opposed_roll
from risuskit.rules.combat.single import Attempt
from risuskit.rules.combat.tactic import Tactic
from risuskit.rules.core.rolls import succeeds
from risuskit.rules.lookups import outcome_on
from risuskit.rules.settings import Settings
from risuskit.rules.spellcasting import CASTING
from risuskit.supplements.affront.events import AFFRONT_CHECK, RESISTS, SUCCUMBS
from risuskit.supplements.affront.rules.backlash import DICE_LOST, FAILURE, TIRING_COST, affront_outcome


def affront_rolls(settings: Settings, caster: Character, cliche: int, affront: int) -> tuple[Roll, Roll]:
    """A caster who pumped their last die away has nothing left to resist with."""
    if caster.level(caster.cliche(cliche), CASTING) + caster.stance.edge:
        mine = Attempt(caster, Tactic(cliche), CASTING).roll(settings, "the Affront check")
    else:
        mine = Roll(caster.who, "the Affront check", Pool(0))
    return mine, opposed_roll(settings, None, "Affront", Pool(affront))._replace(public=True, about=(caster.id,))


def affront_check(ask: Ask, settings: Settings, caster: Character, cliche: int, affront: int) -> tuple[Character, bool]:
    """The caster afterwards, and whether the spell still works."""
    if not affront:
        return caster, True
    mine, theirs = ask.rolls(affront_rolls(settings, caster, cliche, affront))
    outcome = affront_outcome(mine.value, theirs.value)
    ask.tell(AFFRONT_CHECK[outcome], caster.who, total=mine.value, affront=theirs.value)
    lost = TIRING_COST if outcome == "tires" else 0
    if outcome == "fails":
        lost = DICE_LOST[outcome_on(ask, settings, FAILURE, caster.who)]
    return lose_in_or_out(caster, cliche, lost, CASTING), outcome != "fails"


def resist(ask: Ask, settings: Settings, attempt: Attempt, target: int) -> tuple[Character, bool]:
    roll = attempt.roll(settings, "resistance")
    [result] = ask.rolls([roll])
    resisted = succeeds(result.value, target)
    ask.tell(RESISTS if resisted else SUCCUMBS, attempt.character.who, total=result.value, tn=target)
    return attempt.paid(ask), resisted
