"""What a new character may have: the creation budget, and what is beyond a starting hero."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from risuskit.events import Happened
from risuskit.events.fights import (
    BOUGHT_GEAR,
    NO_DOUBLE_PUMPS,
    NO_FUNKY_DICE,
    NO_LUCKY_SHOTS,
    NO_QUESTING_DICE,
    NO_SIDEKICKS,
    OVER_BUDGET,
    OVER_RATING,
    OVER_START,
    OWN_KIT,
)
from risuskit.parts.gear import Item
from risuskit.rules.character import Character
from risuskit.rules.core import growth
from risuskit.rules.settings import Settings

STARTING_RANK = 2
STARTING_KIT = 12
STARTING_WARDS = 3
STARTING_SHILLINGS = 100
"""These four are ours, since no text says what a hero starts with. The GM may allow more."""


class Fault(NamedTuple):
    """One way in which a sheet breaks the creation rules."""

    key: str
    """It is stored with what the GM has allowed, so once released it is never changed."""
    size: int
    """Larger is worse, and 0 is only worth a word."""
    event: Happened


def budget_of(character: Character, settings: Settings) -> growth.Budget:
    is_double = settings.pumps and settings.double_pumps
    return growth.budget(
        [replace(one, double_pump=one.double_pump and is_double) for one in character.cliches],
        settings.creation_points,
        hook=bool(character.hooks),
        tale=bool(character.tale),
        lucky_shots=character.full_lucky_shots,
        questing_dice=sum(quest.full_dice for quest in character.quests),
        sidekick_dice=sum(cliche.dice for sidekick in character.sidekicks for cliche in sidekick.cliches),
    )


def creation_faults(character: Character, settings: Settings, stock: Collection[Item] = ()) -> Iterator[Fault]:
    """Yields each breach of the campaign's creation rules. Gear that is in `stock` is none."""
    who, cliches, cap = character.who, character.cliches, settings.creation_cap
    spent, allowed, unit = budget_of(character, settings)
    if spent > allowed:
        over = (spent - allowed) * (growth.DIE if unit == "dice" else 1)
        yield Fault("budget", over, OVER_BUDGET[unit].event(who, spent=spent, allowed=allowed))
    for one in cliches:
        if one.dice > cap:
            yield Fault(f"rating {one.id}", one.dice - cap, OVER_RATING.event(who, cliche=one.name, most=cap))
    if not settings.funky_dice and (funky := sum(one.dice * one.sides for one in cliches if one.sides != growth.DIE)):
        yield Fault("funky dice", funky, NO_FUNKY_DICE.event(who))
    if not (settings.pumps and settings.double_pumps) and (doubled := sum(one.double_pump for one in cliches)):
        yield Fault("double pumps", doubled, NO_DOUBLE_PUMPS.event(who))
    if character.full_lucky_shots and not settings.lucky_shots:
        yield Fault("lucky shots", character.full_lucky_shots, NO_LUCKY_SHOTS.event(who))
    if character.quests and not settings.questing_dice:
        yield Fault("questing dice", sum(one.full_dice for one in character.quests), NO_QUESTING_DICE.event(who))
    if character.sidekicks and not settings.sidekicks:
        yield Fault("sidekicks", 0, NO_SIDEKICKS.event(who))
    if bonus := sum(item.bonus for item in character.gear if not is_stocked(item, stock)):
        yield Fault("bonus gear", bonus, BOUGHT_GEAR.event(who))


def excesses(character: Character, stock: Collection[Item]) -> Iterator[Fault]:
    """Yields what breaks no written rule, but is more than a player may give their own new hero."""
    for what, has, most in (
        ("Rank", character.wizardry.rank, STARTING_RANK),
        ("Wards", len(character.wizardry.wards), STARTING_WARDS),
        ("Armoury kit", sum(is_stocked(item, stock) for item in character.gear), STARTING_KIT),
        ("Shillings", character.devotion.shillings, STARTING_SHILLINGS),
    ):
        if has > most:
            yield Fault(what, has - most, OVER_START.event(character.who, what=what, has=has, most=most))
    for item in character.gear:
        if not (item.bonus or is_plain(item) or is_stocked(item, stock)):
            yield Fault(f"gear {item.name}", 1, OWN_KIT.event(character.who, item=item.name))


def is_stocked(item: Item, stock: Collection[Item]) -> bool:
    return kind_of(item) in stock


def is_plain(item: Item) -> bool:
    """Whether it is no weapon or armour, and adds no dice."""
    return kind_of(item) == Item(item.name)


def kind_of(item: Item) -> Item:
    """What it is, whoever has it, however many, and whether or not it is in use."""
    return replace(item, ready=True, fallen=False, serves=None, note="", count=None, charges=None)
