"""Ironsides §7 and §8: Life Points at creation, and blood lost between rounds."""

from collections.abc import Iterable

from risuskit.dice.ask import Ask
from risuskit.dice.pool import Pool
from risuskit.parts.body import BASE_LIFE, BLOOD_A_ROUND, HARDY_RATING
from risuskit.parts.cliche import Cliche
from risuskit.rules.character import Character
from risuskit.rules.combat.wounds import lose_life
from risuskit.supplements.ironsides.events import BLEEDS


def hardy_among(character: Character, callings: Iterable[int]) -> int:
    """How many of these Callings are rated high enough to add a die."""
    return sum(character.cliche(id).dice >= HARDY_RATING for id in callings)


def count_life_dice(ask: Ask, character: Character, wanted: int) -> Character:
    """Returns them with so many d6 in their Life Points. Only dice that they have never had are rolled."""
    body = character.need_body()
    more = max(0, wanted - len(body.life_dice))
    total = ask.roll(character.who, "Extra Life Points", Pool(more)).value if more else 0
    dice = (*body.life_dice, *[(total + at) // more for at in range(more)])  # real dice may come as a bare total
    gained = sum(dice[:wanted]) - sum(dice[: body.life_dice_counted])
    return _with_more_life(character, gained).with_body(life_dice=dice, life_dice_counted=wanted)


def follow_callings(ask: Ask, character: Character) -> Character:
    """Gives a new character a d6 of Life Points for each hardy Calling, unless their total was written down."""
    body = character.need_body()
    return character if body.life_stated else count_life_dice(ask, character, hardy_among(character, body.physical))


def is_unrolled(character: Character) -> bool:
    """Whether their Life Points are still the bare 12, with no die ever rolled for them."""
    body = character.need_body()
    return character.has_life and body.full_life == BASE_LIFE and not (body.life_stated or body.life_dice)


def debilitate(ask: Ask, character: Character) -> Character:
    return _with_more_life(character, -ask.roll(character.who, "debility", Pool(1)).value)


def _with_more_life(character: Character, gained: int) -> Character:
    if not gained:
        return character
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
