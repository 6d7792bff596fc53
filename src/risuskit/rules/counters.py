"""A character's counters. Ironsides' purse is one of them, though it is kept with their stores."""

from msgspec.structs import replace

from risuskit import limits
from risuskit.parts.counter import Counter
from risuskit.refusal import Refusal
from risuskit.rules.character import Character

PURSE = "Shillings"
_PURSE_NAMES = ("shillings", "shilling", "purse")


def counters_of(character: Character) -> tuple[Counter, ...]:
    purse = character.devotion.shillings
    return (*character.counters, Counter(0, PURSE, purse)) if purse else character.counters


def is_purse(character: Character, name: str) -> bool:
    return name.lower() in _PURSE_NAMES and (character.body is not None or bool(character.devotion.shillings))


def in_debt(character: Character, name: str, value: int) -> Character:
    """Returns them with a counter below 0, which only the purse may be. Ingredients can do that in any preset."""
    if name.lower() not in _PURSE_NAMES:
        raise Refusal(f"{character.name}'s {name} cannot be negative.")
    return character.with_devotion(shillings=value)


def with_counter(character: Character, counter: Counter, old: Counter | None = None) -> Character:
    """Returns the character with the counter, in the place of `old` if they had that."""
    if is_purse(character, counter.name):
        if counter.secret or counter.most is not None:
            raise Refusal("The purse has no maximum, and cannot be secret.")
        return character.with_devotion(shillings=counter.value)
    if old in character.counters:
        return replace(character, counters=tuple(counter if one == old else one for one in character.counters))
    limits.check(len(character.counters) + 1, limits.CLICHES, "counters on a character")
    return replace(character, counters=(*character.counters, counter))


def without_counter(character: Character, counter: Counter) -> Character:
    if is_purse(character, counter.name):
        return character.with_devotion(shillings=0)
    return replace(character, counters=tuple(one for one in character.counters if one != counter))
