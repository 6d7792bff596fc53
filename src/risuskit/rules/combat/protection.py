"""What keeps harm off before armour has to: a spell of Protection, or having no flesh."""

from msgspec.structs import replace

from risuskit.dice.ask import Ask
from risuskit.events.magic import EFFECT_ENDS, PROTECTS
from risuskit.parts.cliche import Contest
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import Blow

_HARMFUL: tuple[Contest, ...] = ("physical", "spiritual")
"""Losing a debate or a race is no harm."""


def protect(ask: Ask, victim: Character, dice: int) -> tuple[Character, int]:
    """The victim afterwards, and the dice of harm that get through. The oldest Protection is used up first."""
    for effect in victim.effects:
        if dice and effect.negates and not effect.held:
            negated = min(dice, effect.negates)
            dice -= negated
            left = 0 if effect.once else effect.negates - negated
            ask.tell(PROTECTS, victim.who, effect=effect.name, dice=negated, left=left or None, about=effect.id)
            if left or effect.dice:
                worn = replace(effect, negates=left)
                victim = replace(victim, effects=tuple([worn if one is effect else one for one in victim.effects]))
            else:
                ask.tell(EFFECT_ENDS, victim.who, effect=effect.name, about=effect.id)
                victim = victim.without_effect(effect)
    return victim, dice


def is_guarded(character: Character, contest: Contest) -> bool:
    return contest in _HARMFUL and bool(character.protection or character.wizardry.spirit)


def guard(ask: Ask, victim: Character, blow: Blow, contest: Contest) -> tuple[Character, Blow]:
    """The victim afterwards, and what is left of the blow. As with armour, Life Point dice are stopped first."""
    if not is_guarded(victim, contest):
        return victim, blow
    life_dice = blow.life_dice if victim.has_life else 0
    victim, through = protect(ask, victim, life_dice + blow.levels)
    levels = min(blow.levels, through)
    return victim, blow._replace(levels=levels, life_dice=through - levels)
