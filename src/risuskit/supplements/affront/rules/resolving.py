"""A spell of Affront from first to last: the roll, the check, who may resist, and what it leaves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeGuard

from msgspec.structs import replace

from risuskit.campaign.roster import new_being
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask, Choice, Roll
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.dice.pool import Pool
from risuskit.events import Term
from risuskit.events.magic import SUMMONED
from risuskit.parts.effects import DelayedEffect, Effect
from risuskit.parts.time import Clock, Duration
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import lose_in_or_out
from risuskit.rules.combat.pools import opposed_roll
from risuskit.rules.combat.single import Attempt, attempt_task
from risuskit.rules.combat.tactic import Tactic
from risuskit.rules.core.rolls import succeeds
from risuskit.rules.effects import Bearer, land, lay, lift
from risuskit.rules.random_tables import outcome_on
from risuskit.rules.settings import Settings
from risuskit.rules.spellcasting import CASTING, roll_spell
from risuskit.supplements.affront.events import AFFRONT_CHECK, BEING_HELD, EFFECT_HELD, RESISTS, SUCCUMBS
from risuskit.supplements.affront.rules.difficulty import DICE_LOST, FAILURE, TIRING_COST, affront_outcome


def affront_rolls(settings: Settings, caster: Character, cliche: int, affront: int) -> tuple[Roll, Roll]:
    """Builds both rolls of the Affront check. A caster who pumped their last die away has none to resist with."""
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


class Resistance(NamedTuple):
    granted: bool
    """If not, the GM is asked about each target."""
    target_number: int
    tactic: Callable[[Character], Tactic]

    def attempt(self, target: Character) -> Attempt:
        return attempt_task(target, self.tactic(target), "other")


class Spell(NamedTuple):
    terms: Sequence[Term]
    affront: int
    resistance: Resistance
    harm: int
    instant: bool
    delayed: bool
    after: Duration | None
    """Without it, a delayed spell waits to be triggered."""

    @property
    def difficulty(self) -> int:
        return sum(term.amount for term in self.terms)


def can_resist(target: Bearer, caster: Character) -> TypeGuard[Character]:
    """Whether the target may resist. Nobody resists their own spell, and it takes a die to resist with."""
    if not isinstance(target, Character) or target.id == caster.id:
        return False
    return not target.helpless and any(map(target.level, target.callings))


def dispelling_strength(effects: Sequence[Effect]) -> int:
    """Returns the steps that a dispelling adds to its difficulty: the dice of the strongest effect, at least 1."""
    return max(1, *[max(effect.dice, effect.negates) for effect in effects])


def cast(campaign: Campaign, ask: Ask, spell: Spell, attempt: Attempt, effect: Effect) -> bool:
    """Makes the casting roll and the Affront check, and returns whether the spell works. It does not land it."""
    caster, works = roll_spell(ask, campaign.settings, attempt, effect, spell.terms, spell.difficulty)
    if works:
        cliche = attempt.tactic.cliche_of(attempt.character).id
        caster, works = affront_check(ask, campaign.settings, caster, cliche, spell.affront)
    campaign.put(caster)
    return works


def strike(campaign: Campaign, ask: Ask, spell: Spell, caster: Character, target: Bearer, effect: Effect) -> None:
    if not _resists(campaign, ask, spell.resistance, caster, target):
        campaign.put(_landed(ask, campaign.clock, spell, campaign.bearer(target.id), effect))


def dispel(campaign: Campaign, ask: Ask, spell: Spell, caster: Character, bearer: Bearer, effect: Effect) -> None:
    if not _resists(campaign, ask, spell.resistance, caster, bearer):
        campaign.put(lift(ask, campaign.bearer(bearer.id), effect))


def protecting(effect: Effect, dice: int, *, instant: bool) -> Effect:
    """Makes the effect a Protection. An instant one waits for one blow or spell, through the next fight at most."""
    if not dice:
        return effect
    return (
        replace(effect, negates=dice, once=True, scene=True, melee=True) if instant else replace(effect, negates=dice)
    )


def being_called(effect: Effect) -> str:
    return effect.name.removeprefix("Summon ")


def summon(campaign: Campaign, ask: Ask, spell: Spell, caster: Character, effect: Effect, name: str) -> None:
    """Brings in the summoned being. Even an instant summoning leaves it for the scene."""
    being = new_being(campaign, caster, name, secret=effect.secret)
    ask.tell(SUMMONED, being.who, caster.who, being="servant", about=effect.id)
    body = replace(effect, name=being_called(effect), embodied=True, secret=False, scene=effect.scene or spell.instant)
    campaign.put(_landed(ask, campaign.clock, spell, being, body))


def _resists(campaign: Campaign, ask: Ask, resistance: Resistance, caster: Character, target: Bearer) -> bool:
    if not can_resist(target, caster):
        return False
    if not (resistance.granted or ask.choose(Choice(None, "resistance", ("no", "yes"), target.who))):
        return False
    after, resisted = resist(ask, campaign.settings, resistance.attempt(target), resistance.target_number)
    campaign.put(after)
    return resisted


def _landed(ask: Ask, clock: Clock, spell: Spell, target: Bearer, effect: Effect) -> Bearer:
    instant = spell.instant and not (effect.embodied or effect.negates)
    if not spell.delayed:
        return land(ask, target, effect, spell.harm, instant=instant)
    due = None if spell.after is None else clock.after(spell.after)
    lasts = None if effect.ends is None else effect.ends - clock.now
    held = DelayedEffect(spell.harm, instant, lasts, effect.scene)
    ask.tell(BEING_HELD if effect.embodied else EFFECT_HELD, target.who, effect=effect.name, about=effect.id)
    return lay(DefaultsAsk(), target, replace(effect, ends=due, scene=False, held=held))
