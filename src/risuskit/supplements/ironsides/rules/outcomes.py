"""Ironsides §2 and §6: what a Mishap may cost and an aimed blow may earn, whom each suits, and what it does."""

from typing import Literal

from risuskit.dice.ask import Ask
from risuskit.events.fights import PICKS_UP
from risuskit.parts.gear import Item
from risuskit.refusal import Refusal
from risuskit.rules.carrying import clashes, ready, stow
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import VITALS, Aim, Blow
from risuskit.rules.combat.pools import TRIP_DICE
from risuskit.rules.combat.wounds import take_blow
from risuskit.supplements.ironsides import events

Setback = Literal["weapon", "shield", "trip"]
Prize = Literal["disarm", "shield", "trip", "wound", "bonus"]

ROUNDS = 2
"""What is left of this round, and all of the next."""


def prizes_for(aim: Aim) -> tuple[Prize, ...]:
    """What a blow at that part could earn. One at the vitals or a chink has done its extra harm already."""
    if aim in ("weapon", "two-handed-weapon"):
        return "disarm", "bonus"
    if aim == "limb":
        return "disarm", "shield", "trip", "wound", "bonus"
    return ("bonus",) if aim in (*VITALS, "chink") else ("wound", "bonus")


def suffer(ask: Ask, character: Character, setback: Setback) -> Character:
    """Returns the character after a Mishap's outcome, or refuses one that cannot befall them."""
    character.check_standing()
    if setback == "trip":
        ask.tell(events.TRIPS, character.who)
        return _tripped(character)
    item = _held(character, setback)
    ask.tell(events.LETS_FALL[setback], character.who, item=item.name)
    return stow(character, item, fallen=True)


def earn(ask: Ask, striker: Character, foe: Character, prize: Prize) -> Character:
    """Returns whichever of the two an aimed blow's outcome changes, or refuses one that cannot be had."""
    if prize == "bonus":
        striker.check_standing()
        if striker.stance.advantage == ROUNDS:
            raise Refusal(f"{striker.name} has that Bonus Die already.")
        ask.tell(events.GAINS_ADVANTAGE, striker.who)
        return striker.with_stance(advantage=ROUNDS)
    foe.check_standing()
    if prize == "trip":
        ask.tell(events.SWEEPS, striker.who, foe.who)
        return _tripped(foe)
    if prize == "wound":
        if not foe.has_life:
            raise Refusal(f"{foe.name} has no Life Points to lose.")
        ask.tell(events.CUTS_DEEP, striker.who, foe.who)
        return take_blow(ask, foe, Blow(levels=0, life_dice=1, sides=striker.active.sides), "physical")
    ask.tell(events.DISARMS if prize == "disarm" else events.STRIKES_SHIELD, striker.who, foe.who)
    return stow(foe, _held(foe, "weapon" if prize == "disarm" else "shield"), fallen=True)


def _held(character: Character, what: Literal["weapon", "shield"]) -> Item:
    """Their shield, or the weapon that they are fighting with."""
    if what == "shield":
        item = next((one for one in character.gear_in_use if one.piece == "shield"), None)
    elif character.stance.attack and character.stance.attack.way == "shoot":
        item = character.weapon("missile")
    else:
        item = character.weapon_with(character.active, "melee")
    if item is None:
        raise Refusal(f"{character.name} has no {what} in hand.")
    return item


def _tripped(character: Character) -> Character:
    character.check_grounded()
    if character.stance.tripped == ROUNDS:
        raise Refusal(f"{character.name} has tripped already.")
    if character.dice_in_fight("physical") <= TRIP_DICE:
        raise Refusal(f"{character.name} is down to one die, which tripping cannot take.")
    return character.with_stance(tripped=ROUNDS)


def worn_off(ask: Ask, character: Character) -> Character:
    """Returns the character after the end of a round, which brings a trip or a Bonus Die nearer its end."""
    advantage, tripped = character.stance.advantage, character.stance.tripped
    if not (advantage or tripped):
        return character
    if advantage == 1:
        ask.tell(events.ADVANTAGE_ENDS, character.who)
    if tripped == 1:
        ask.tell(events.FINDS_FEET, character.who)
    return character.with_stance(advantage=max(0, advantage - 1), tripped=max(0, tripped - 1))


def gathered(ask: Ask, character: Character) -> Character:
    """Returns the character once a scene is over, having picked up what fell. It is put away if their hands are full."""
    for at in [at for at, item in enumerate(character.gear) if item.fallen and not character.dead]:
        item = character.gear[at]
        ask.tell(PICKS_UP, character.who, item=item.name)
        is_needless = any(other.ready and clashes(other, item) for other in character.gear)
        character = stow(character, item) if is_needless else ready(ask, character, item)
    return character
