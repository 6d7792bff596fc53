"""Losing dice, and going out of the fight."""

from msgspec.structs import replace

from risuskit.parts.cliche import STAND_IN, Contest
from risuskit.rules.character import Character


def lose_dice(
    character: Character, cliche_id: int, dice: int, contest: Contest, *, fighting: bool = True, on_spare: bool = True
) -> Character:
    """Take dice from a cliché and then, if `on_spare`, from lent and situational dice. In a fight, 0 is defeat."""
    if not dice:
        return character
    cliche = character.cliche(cliche_id)
    if cliche_id < 0 and contest != "spiritual" and cliche == character.possessor:
        cliche = character.first_with_dice(contest)  # whatever else harms a host leaves the spirit whole
    level = character.level(cliche, contest)
    character = character.with_cliche(cliche.lowered(min(dice, level), contest))
    has_come_back = cliche.id == STAND_IN and not character.helpless
    if dice < level or has_come_back or not fighting:
        return character
    if not on_spare:
        return character.with_stance(out=True)
    stance, beyond = character.stance, dice - level
    edge = max(0, stance.edge - beyond)
    lent = max(0, stance.lent - (beyond - (stance.edge - edge)))
    return character.with_stance(edge=edge, lent=lent, hanging_on=True, out=stance.out or not edge + lent)


def lose_in_or_out(character: Character, cliche_id: int, dice: int, contest: Contest) -> Character:
    """Takes dice from a cliché outside any exchange, whether or not the character is in a fight."""
    return lose_dice(character, cliche_id, dice, contest, fighting=character.stance.using is not None)


def set_edge(character: Character, dice: int) -> Character:
    """Ironsides §5: sets their situational dice. Whoever stood only on those falls when they end."""
    stance = character.stance
    propped_up = stance.hanging_on or (stance.using is not None and not character.level(character.active))
    return character.with_stance(edge=dice, out=stance.out or (propped_up and not dice + stance.lent))


def rallied(character: Character) -> Character:
    """Puts a character back in the fight, if the cliché that they were using has dice again."""
    stance = character.stance
    level = character.level(character.active)
    if (stance.out or stance.hanging_on) and level + stance.lent:
        return character.with_stance(out=False, hanging_on=not level)
    return character


def made_whole(character: Character) -> Character:
    """Heals a character wholly, by the GM's word, which is the only healing that core Risus has."""
    for cliche in (*character.cliches, *character.healing_callings):
        character = character.with_cliche(replace(cliche, lost=(), regained=0))
    return rallied(character)


def put_out(character: Character) -> Character:
    return character.with_stance(using=character.active.id, out=True)


def out_if_beaten(character: Character, contest: Contest) -> Character:
    """Puts them out if the cliché in use has no dice. Only Age defeats nobody: they go on with another."""
    if character.stance.out or character.dice_in_fight(contest) or character.active.id == STAND_IN:
        return character  # a stand-in has dice until its spirit is gone
    if character.active.id > 0 and character.active.dice <= character.age_level and character.has_dice(contest):
        return character.with_stance(using=character.first_with_dice(contest).id)
    return put_out(character)
