"""Taking up, putting away and parting with gear."""

from msgspec.structs import replace

from risuskit import limits
from risuskit.dice.ask import Ask
from risuskit.events.keeping import STOWS
from risuskit.parts.effects import Effect
from risuskit.parts.gear import Item
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character


def clashes(one: Item, other: Item) -> bool:
    """Whether two items cannot both be ready: weapons for one use, or armour for one part of the body."""
    same_use = one.weapon and other.weapon and (one.weapon == other.weapon or "any" in (one.weapon, other.weapon))
    return bool(same_use or (one.piece and one.piece == other.piece))


def _with_gear(character: Character, gear: tuple[Item, ...]) -> Character:
    return replace(character, gear=gear).refitted(character)


def recounted(character: Character, item: Item, count: int) -> Character:
    return replace(character, gear=tuple(replace(old, count=count) if old is item else old for old in character.gear))


def receive(ask: Ask, character: Character, item: Item) -> Character:
    """Returns the character with the item. More of something that is counted goes on the same pile."""
    for old in character.gear if item.count is not None and item.charges is None else ():
        if old.count is not None and replace(old, count=item.count, ready=item.ready) == item:
            limits.check(count := old.count + (item.count or 0), limits.NUMBER, "of one thing")
            return recounted(character, old, count)
    limits.check(len(character.gear) + 1, limits.CLICHES, "pieces of gear on a character")
    if item.ready and item.piece and any(old.ready and old.piece == item.piece for old in character.gear):
        raise Refusal(f"{character.name} already wears a {item.piece}. Hard armour is one piece on each of five parts.")
    character = _with_gear(character, (*character.gear, replace(item, ready=False, fallen=False)))
    return ready(ask, character, character.gear[-1]) if item.ready else character


def ready(ask: Ask, character: Character, item: Item) -> Character:
    gear = []
    for old in character.gear:
        displaced = old is not item and old.ready and clashes(old, item)
        if displaced:
            ask.tell(STOWS, character.who, item=old.name)
        gear.append(replace(old, ready=old is item, fallen=False) if old is item or displaced else old)
    return _with_gear(character, tuple(gear))


def stow(character: Character, item: Item, *, fallen: bool = False) -> Character:
    """Returns the character with the item out of use: put away or, if it has `fallen`, on the ground."""
    unready = replace(item, ready=False, fallen=fallen)
    return _with_gear(character, tuple(unready if old is item else old for old in character.gear))


def check_at_hand(character: Character, item: Item) -> None:
    if item.fallen:
        raise Refusal(f"{character.name} has dropped {item.name}.", Remedy("{} it, to pick it up.", "wield"))


def _spells_on(character: Character, item: Item) -> list[Effect]:
    return [effect for effect in character.effects if effect.disables == item.name]


def part_with(character: Character, item: Item) -> Character:
    """Returns the character without the item, and without any spell that is on it."""
    rest = _with_gear(character, tuple(old for old in character.gear if old is not item))
    for spell in _spells_on(character, item):
        rest = rest.without_effect(spell)
    return rest


def altered(character: Character, item: Item, new: Item) -> Character:
    """Returns the character with `new` in the item's place. Any spell on it stays on it."""
    spells = _spells_on(character, item)
    effects = tuple(replace(one, disables=new.name) if one in spells else one for one in character.effects)
    gear = tuple(new if old is item else old for old in character.gear)
    return replace(character, gear=gear, effects=effects).refitted(character)


def hand_over(ask: Ask, giver: Character, item: Item, taker: Character, taken: Item) -> tuple[Character, Character]:
    """Moves an item, and returns the giver and the taker. `taken` is the item as the taker will have it."""
    taker = replace(taker, effects=(*taker.effects, *_spells_on(giver, item))).refitted(taker)
    return part_with(giver, item), receive(ask, taker, taken)
