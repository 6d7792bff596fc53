"""Faith on a sheet: a believer's stores, and what is due to them."""

from collections.abc import Iterator

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.part_views import StoresView, view_stores
from risuskit.commands.parsing.lines import amount
from risuskit.parts.devotion import Ingredient
from risuskit.parts.time import Clock
from risuskit.rules.character import Character
from risuskit.supplements.faith.rules.faiths import faiths_of, time_until_whole
from risuskit.wording.phrases import counted
from risuskit.wording.values import word_date


def word_stock(ingredient: Ingredient) -> str:
    amount = f"{ingredient.uses} reusable" if ingredient.kind == "reusable" else counted(ingredient.uses, "use")
    bonus = f", Bonus {ingredient.bonus}" if ingredient.bonus else ""
    return f"{'potent, ' if ingredient.kind == 'potent' else ''}{amount}{bonus}"


def word_ingredient(ingredient: Ingredient) -> str:
    return f"{ingredient.name} ({word_stock(ingredient)})"


def word_stores(stores: StoresView) -> list[str]:
    return [
        *([counted(stores.shillings, "shilling")] if stores.shillings else []),
        *map(word_ingredient, stores.ingredients),
        *[
            f"potion of {potion.name} ({potion.dice}), {counted(potion.doses, 'dose')}, good until {word_date(potion.spoils)}"
            for potion in stores.potions
        ],
        *[
            f"{word_ingredient(work.makes)} due {word_date(work.due)}{', weekly' if work.weekly else ''}"
            for work in stores.works
        ],
    ]


def footnotes(character: Character, clock: Clock) -> list[str]:
    stores = view_stores(character.devotion, clock)
    return [f"In their stores: {'; '.join(word_stores(stores))}"] if stores else []


def agenda(character: Character, clock: Clock) -> Iterator[tuple[int, str]]:
    for faith in faiths_of(character):
        if faith.lost and not character.dead:
            yield clock.now + time_until_whole(character, faith), f"{character.name}'s {faith.name} is whole"
    yield from ((work.due, f"{character.name} gains {work.makes.name}") for work in character.devotion.works)
    yield from ((one.spoils, f"{character.name}'s {one.effect.name} spoils") for one in character.devotion.potions)


def set_purse(character: Character, word: str) -> Character:
    shillings = amount("The purse", word, character.devotion.shillings, limits.NUMBER, -limits.NUMBER)
    return character.with_devotion(shillings=shillings)


def printed(who: CharacterView) -> list[str]:
    """A sheet has the purse among its counters."""
    return word_stores(replace(who.stores, shillings=0)) if who.stores else []
