"""Gaining and losing clichés, and advancement."""

from collections.abc import Collection
from itertools import count

from msgspec.structs import replace

from risuskit import limits
from risuskit.dice.ask import Ask
from risuskit.dice.pool import Pool
from risuskit.events.fights import (
    AT_PEAK,
    EARNS_DIE,
    EARNS_NOTHING,
    NOTHING_TO_ROLL,
)
from risuskit.parts.cliche import STAND_IN, Cliche
from risuskit.rules.character import Character
from risuskit.rules.core.growth import ALL_EVEN, grown
from risuskit.rules.settings import Settings


def with_new_cliche(character: Character, cliche: Cliche, new_id: int) -> Character:
    """Adds a cliché. A sheet numbers its first ones from 1, and later ones take the campaign's `new_id`."""
    limits.check(len(character.cliches) + 1, limits.CLICHES, "clichés on a character")
    taken = {old.id for old in character.cliches}
    id = next(id for id in count(limits.CLICHES + new_id) if id not in taken)
    if spirit := character.wizardry.spirit:
        character = character.with_wizardry(spirit=spirit.with_lost(()))
    if character.stance.using == STAND_IN:
        character = character.with_stance(using=id)
    return replace(character, cliches=(*character.cliches, replace(cliche, id=id)))


def without_cliche(character: Character, cliche: Cliche) -> Character:
    """Removes a cliché, and every reference to it on the character."""
    stance, id = character.stance, cliche.id
    character = replace(
        character,
        effects=tuple(effect for effect in character.effects if effect.modifies != id),
        cliches=tuple(other for other in character.cliches if other.id != id),
        gear=tuple(replace(item, serves=None, ready=False) if item.serves == id else item for item in character.gear),
    ).with_stance(
        using=None if stance.using == id else stance.using,
        inappropriate=tuple(other for other in stance.inappropriate if other != id),
    )
    if body := character.body:
        return character.with_body(
            physical=tuple(other for other in body.physical if other != id),
            mending=tuple(pair for pair in body.mending if pair[0] != id),
        )
    return character


def party(everyone: Collection[Character]) -> list[Character]:
    """Those who advance together: the heroes or, where nobody is marked as one, all who are not plainly the GM's."""
    heroes = [one for one in everyone if one.hero]
    members = heroes or [one for one in everyone if not (one.npc or one.group or one.secret or one.summoned)]
    return [one for one in members if not one.helpless]


def advancement_pool(character: Character, cliche: Cliche, settings: Settings) -> Pool:
    return Pool(cliche.dice if settings.advance_on_rating else character.true_sheet().level(cliche), cliche.sides)


def earns_a_die(ask: Ask, character: Character, cliche: Cliche, settings: Settings) -> bool:
    pool = advancement_pool(character, cliche, settings)
    if not pool.dice:
        ask.tell(NOTHING_TO_ROLL, character.who, cliche=cliche.name)
        return False
    earned = bool(ask.roll(character.who, f"advancing {cliche.name}", pool, ALL_EVEN).value)
    ask.tell(EARNS_DIE if earned else EARNS_NOTHING, character.who, cliche=cliche.name)
    return earned


def advanced(ask: Ask, character: Character, cliche: Cliche, settings: Settings) -> Cliche | None:
    """The cliché with an earned die put into it, unless it can grow no further."""
    better = grown(cliche, settings.funky_dice)
    if better is None:
        ask.tell(AT_PEAK, character.who, cliche=cliche.name)
    return better
