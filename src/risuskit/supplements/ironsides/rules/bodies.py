"""Ironsides §7 and §8: Life Points at creation, and blood lost between rounds."""

from risuskit.dice.ask import Ask
from risuskit.dice.pool import Pool
from risuskit.parts.body import BLOOD_A_ROUND, HARDY_RATING
from risuskit.parts.cliche import Cliche
from risuskit.rules.character import Character
from risuskit.rules.combat.wounds import lose_life
from risuskit.supplements.ironsides.events import BLEEDS


def roll_life(ask: Ask, character: Character, physical: tuple[int, ...], *, debilitated: bool) -> Character:
    """Add a d6 for each of these Callings that is rated high enough, and take one off for a debility."""
    hardy = sum(character.cliche(id).dice >= HARDY_RATING for id in physical)
    gained = ask.roll(character.who, "Life Points", Pool(hardy)).value
    gained -= ask.roll(character.who, "debility", Pool(int(debilitated))).value
    return lose_life(character, -gained).with_body(full_life=character.need_body().full_life + gained)


def bleed(ask: Ask, character: Character, *, exerted: bool) -> Character:
    """Takes the Life Points that a bleeding character loses at the end of a round."""
    if character.body is None or not character.body.bleeding or character.dead:
        return character
    if character.body.bleeding == "flowing" and (exerted or character.helpless):
        ask.tell(BLEEDS, character.who, points=BLOOD_A_ROUND)
        return lose_life(character, BLOOD_A_ROUND)
    return character.with_body(bleeding="flowing")


def made_whole(character: Character) -> Character:
    body = character.need_body()
    return character.with_body(
        life=max(body.life, body.full_life), armour=character.initial_armour, fatigue=0, bleeding=None
    )


def toughened(character: Character, advanced: Cliche) -> Character:
    """Adds a Life Point for a die gained in a strongly physical Calling."""
    body = character.need_body()
    if advanced.id in body.physical and advanced.dice >= HARDY_RATING:
        return character.with_body(life=body.life + 1, full_life=body.full_life + 1)
    return character
