"""A blow landing on one character: Protection, then armour, then Life Points, then levels."""

from msgspec.structs import replace

from risuskit.dice.ask import Ask, Choice
from risuskit.dice.pool import Pool
from risuskit.events.fights import (
    CUSHIONS,
    MAY_BLEED,
    PIECE_BREAKS,
    SEEN_SHAKEN,
    SEEN_TO_LOSE,
    SEEN_UNHURT,
    SEEN_WOUNDED,
    SOAKS_BOTH,
    SOAKS_DICE,
    SOAKS_LEVELS,
    WOUNDED,
)
from risuskit.events.magic import EFFECT_ENDS, PROTECTS
from risuskit.parts.body import is_dead, may_bleed
from risuskit.parts.cliche import Contest
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import Blow, cushioned, soak
from risuskit.rules.combat.losses import lose_dice

_HARMFUL: tuple[Contest, ...] = ("physical", "spiritual")
"""Losing a debate or a race is no harm."""

BOOSTER_LOSS = 1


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


def take_blow(ask: Ask, victim: Character, blow: Blow, contest: Contest, boosters: tuple[int, ...] = ()) -> Character:
    before = victim
    victim, blow = guard(ask, victim, blow, contest)
    if victim.body and contest == "physical":
        victim, blow = meet_armour(ask, victim, blow)
        if blow.life_dice:
            rolled = ask.roll(victim.who, "damage", Pool(blow.life_dice, blow.sides))
            victim = wound(ask, victim, rolled.value)
        show_wound(ask, before, victim, blow.levels)
    else:
        show_loss(ask, victim, blow.levels)
    return lose_levels(victim, blow.levels, contest, boosters)


def show_loss(ask: Ask, victim: Character, dice: int, about: int | None = None) -> None:
    """Tells onlookers of the dice that were dealt. How many there were to take would give away the rating."""
    if dice:
        ask.tell(SEEN_TO_LOSE, victim.who, dice=dice, about=about)
    else:
        ask.tell(SEEN_UNHURT, victim.who, about=about)


def show_wound(ask: Ask, before: Character, after: Character, levels: int) -> None:
    """Tells onlookers what a blow did to a body, in words, since any number would give away the armour."""
    is_wounded = after.need_body().life < before.need_body().life
    ask.tell(SEEN_WOUNDED if is_wounded else SEEN_SHAKEN if levels else SEEN_UNHURT, after.who)


def lose_levels(victim: Character, levels: int, contest: Contest, boosters: tuple[int, ...] = ()) -> Character:
    victim = lose_dice(victim, victim.active.id, levels, contest)
    for booster in boosters if levels else ():
        victim = lose_dice(victim, booster, BOOSTER_LOSS, contest, on_spare=False)
    return victim


def meet_armour(ask: Ask, victim: Character, blow: Blow) -> tuple[Character, Blow]:
    before = victim.need_body().armour
    armour, rest = soak(before, blow)
    if armour == before:
        return victim, rest
    dice, levels = blow.life_dice - rest.life_dice, blow.levels - rest.levels
    what = SOAKS_BOTH if dice and levels else SOAKS_DICE if dice else SOAKS_LEVELS
    ask.tell(what, victim.who, dice=dice, levels=levels)
    victim = victim.with_body(armour=armour)
    return (victim if armour else _break_piece(ask, victim)), rest


def _break_piece(ask: Ask, victim: Character) -> Character:
    """Breaks the piece of armour that was put on last, so that nobody has to choose in the middle of a blow."""
    broken = [item for item in victim.gear_in_use if item.piece][-1]
    ask.tell(PIECE_BREAKS, victim.who, piece=broken.name)
    return replace(victim, gear=tuple(item for item in victim.gear if item is not broken))


def wound(ask: Ask, victim: Character, rolled: int) -> Character:
    """Takes a weapon's damage from Life Points, less what soft armour stops."""
    damage = cushioned(rolled, victim.soft_armour)
    if damage != rolled:
        ask.tell(CUSHIONS, victim.who, points=rolled - damage)
    ask.tell(WOUNDED, victim.who, points=damage)
    victim = lose_life(victim, damage)
    if may_bleed(damage, victim.need_body().life) and not victim.need_body().bleeding:
        if ask.choose(Choice(None, "bleeding", ("no", "yes"), victim.who, afterwards="bleed")):
            return victim.with_body(bleeding="fresh")
        ask.tell(MAY_BLEED, victim.who)
    return victim


def lose_life(victim: Character, points: int) -> Character:
    left = victim.need_body().life - points
    return replace(victim.with_body(life=left), dead=victim.dead or is_dead(left))
