"""Casting a spell: whom it can reach, its roll, and the backlash of a miss."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, get_args

from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask, Choice
from risuskit.parts.effects import Effect
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import lose_in_or_out
from risuskit.rules.combat.single import Attempt
from risuskit.rules.effects import Bearer
from risuskit.rules.spellcasting import CASTING, roll_spell
from risuskit.supplements.casting_call.events import BACKLASHES
from risuskit.supplements.casting_call.rules.factors import MELEE, PERSONAL, Factors
from risuskit.supplements.casting_call.rules.spells import Backlash

Landing = Callable[[Ask, Bearer, Effect, Factors], Bearer]


class Spell(NamedTuple):
    factors: Factors
    effect: Effect
    land: Landing
    turn: Callable[[Ask, Character, int, Effect, Factors], Bearer]
    """How it lands when it turns on its caster, and on the cliché that cast it."""
    backlash: Backlash | None
    """None leaves it to the GM."""
    backlash_dice: int


def check_reach(factors: Factors, caster: Character, targets: Sequence[Bearer]) -> None:
    if factors.reach == PERSONAL and [target.id for target in targets] != [caster.id]:
        raise Refusal("At personal reach, a spell can only be cast on its caster.")


def lasts_a_melee(factors: Factors) -> bool:
    return factors.duration <= MELEE


def cast(campaign: Campaign, ask: Ask, spell: Spell, attempt: Attempt, targets: Sequence[Bearer]) -> bool:
    """Whether it works."""
    factors = spell.factors
    caster, works = roll_spell(ask, campaign.settings, attempt, spell.effect, factors.terms, factors.target_number)
    campaign.put(caster)
    if works:
        for target in targets:
            campaign.put(spell.land(ask, campaign.bearer(target.id), spell.effect, factors))
    else:
        campaign.put(backlash(ask, spell, caster, attempt.tactic.cliche_of(attempt.character).id))
    return works


def backlash(ask: Ask, spell: Spell, caster: Character, cliche: int) -> Bearer:
    kinds = get_args(Backlash)
    kind = spell.backlash or kinds[ask.choose(Choice(None, "backlash", kinds, caster.who))]
    if kind == "none":
        return caster
    ask.tell(BACKLASHES[kind], caster.who)
    if kind == "dice":
        return lose_in_or_out(caster, cliche, spell.backlash_dice, CASTING)
    if kind == "tools":
        return caster.with_cliche(replace(caster.cliche(cliche), tools="missing"))
    return spell.turn(ask, caster, cliche, spell.effect, spell.factors)
