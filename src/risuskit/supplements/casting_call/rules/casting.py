"""Casting a spell: whom it can reach, its roll, the backlash of a miss, and what it does to a character."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, get_args

from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask, Choice
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.parts.cliche import Contest
from risuskit.parts.effects import Effect
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import lose_in_or_out, rallied
from risuskit.rules.combat.single import Attempt
from risuskit.rules.effects import Bearer, lay, lift
from risuskit.rules.spellcasting import CASTING, roll_spell
from risuskit.supplements.casting_call.events import BACKLASHES, SHIFTS, SPELL_HEALS, SPELL_HEALS_NOTHING
from risuskit.supplements.casting_call.rules.spells import MELEE, PERSONAL, SHAPES, Backlash, Factors, Shapeshift

Landing = Callable[[Ask, Bearer, Effect, Factors], Bearer]


class Rebound(NamedTuple):
    cliche: int
    """The one that cast it."""
    wanted: bool
    """The caster was a target anyway."""


class Spell(NamedTuple):
    factors: Factors
    effect: Effect
    land: Landing
    turn: Callable[[Ask, Character, Effect, Factors, Rebound], Bearer]
    """How it lands when it turns on its caster."""
    backlash: Backlash | None
    """None leaves it to the GM."""
    backlash_dice: int


def check_reach(factors: Factors, caster: Character, targets: Sequence[Bearer]) -> None:
    if factors.reach == PERSONAL and [target.id for target in targets] != [caster.id]:
        raise Refusal("At personal reach, a spell can only be cast on its caster.")


def lasts_a_melee(factors: Factors) -> bool:
    return factors.duration <= MELEE


def cast(campaign: Campaign, ask: Ask, spell: Spell, attempt: Attempt, targets: Sequence[Bearer]) -> bool:
    """Casts the spell, and returns whether it works."""
    factors = spell.factors
    caster, works = roll_spell(ask, campaign.settings, attempt, spell.effect, factors.terms, factors.target_number)
    campaign.put(caster)
    if works:
        for target in targets:
            campaign.put(spell.land(ask, campaign.bearer(target.id), spell.effect, factors))
    else:
        cliche, wanted = attempt.tactic.cliche_of(attempt.character).id, any(one.id == caster.id for one in targets)
        campaign.put(backlash(ask, spell, caster, Rebound(cliche, wanted)))
    return works


def backlash(ask: Ask, spell: Spell, caster: Character, rebound: Rebound) -> Bearer:
    kinds = get_args(Backlash)
    kind = spell.backlash or kinds[ask.choose(Choice(None, "backlash", kinds, caster.who))]
    if kind == "none":
        return caster
    ask.tell(BACKLASHES[kind], caster.who)
    if kind == "dice":
        return lose_in_or_out(caster, rebound.cliche, spell.backlash_dice, CASTING)
    if kind == "tools":
        return caster.with_cliche(replace(caster.cliche(rebound.cliche), tools="missing"))
    if rebound.cliche < 0:  # an effect or Age cast it, and nothing can be laid over those
        return lose_in_or_out(caster, rebound.cliche, spell.backlash_dice, CASTING)
    return spell.turn(ask, caster, spell.effect, spell.factors, rebound)


def shapeshift(ask: Ask, target: Character, cliche_id: int, into: str, change: Shapeshift, effect: Effect) -> Character:
    """Lays a shape over the cliché until the effect ends. An earlier shape ends first."""
    for earlier in target.effects:
        if earlier.shape and earlier.modifies == cliche_id:
            target = lift(ask, target, earlier)
    cliche = target.cliche(cliche_id)
    ask.tell(SHIFTS, target.who, old=cliche.name, new=into, about=effect.id)
    lowered = SHAPES[change].dice_lost
    return lay(DefaultsAsk(), target, replace(effect, harmful=True, shape=into, modifies=cliche_id, lowered=lowered))


def control(ask: Ask, target: Character, cliche_id: int, by: int, task: Contest, effect: Effect) -> Character:
    return lay(ask, target, replace(effect, dice=abs(by), harmful=by < 0, modifies=cliche_id, only=task))


def mend(ask: Ask, target: Character, cliche_id: int, dice: int, task: Contest) -> Character:
    """Gives back dice to a cliché, but only those lost in that kind of contest."""
    cliche = target.cliche(cliche_id)
    healed = cliche.healed(dice, task)
    regained = len(cliche.lost) - len(healed.lost)
    ask.tell(SPELL_HEALS if regained else SPELL_HEALS_NOTHING, target.who, dice=regained, task=task)
    return rallied(target.with_cliche(healed))
