"""A blow landing on one character: armour, then Life Points, then levels."""

from msgspec.structs import replace

from risuskit.dice.ask import Ask, Choice
from risuskit.dice.pool import Pool
from risuskit.events.wounds import (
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
from risuskit.parts import life
from risuskit.parts.cliche import Contest
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import Blow, cushioned, soak
from risuskit.rules.combat.losses import lose_dice
from risuskit.rules.combat.protection import guard

BOOSTER_LOSS = 1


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
    if life.may_bleed(damage, victim.need_body().life) and not victim.need_body().bleeding:
        if ask.choose(Choice(None, "bleeding", ("no", "yes"), victim.who, afterwards="bleed")):
            return victim.with_body(bleeding="fresh")
        ask.tell(MAY_BLEED, victim.who)
    return victim


def lose_life(victim: Character, points: int) -> Character:
    left = victim.need_body().life - points
    return replace(victim.with_body(life=left), dead=victim.dead or life.is_dead(left))
