"""Which ingredients a casting uses up, what more of them cost, and the doses in someone's stores."""

from collections.abc import Sequence

from msgspec.structs import replace

from risuskit import limits
from risuskit.dice.ask import Ask
from risuskit.dice.pool import Pool
from risuskit.parts.cliche import Cliche, Faith
from risuskit.parts.devotion import Ingredient, Kind, PendingIngredient, Potion
from risuskit.refusal import Refusal
from risuskit.rules.character import Character

RELIC_DIE = 8
"""The smallest die of Faith that can make a reusable item."""
RELIC_WEEKS = 6
"""In d6."""
POTENT_WEEKS = 2
"""In d6, on top of the usual week: one to find it, and one to bring it."""
LARGEST_ORDER = 12
"""Ours. It already costs 2,048d6 shillings."""


def uses_held(stores: Sequence[Ingredient], faith: Faith, kind: Kind | None = None) -> int:
    return sum(one.uses for one in stores if one.faith == faith and kind in (None, one.kind))


def best_item(stores: Sequence[Ingredient], faith: Faith) -> Ingredient | None:
    """Returns the item with the most Bonus Dice, since only one item's count."""
    return max((one for one in stores if one.faith == faith and one.bonus), key=lambda one: one.bonus, default=None)


def gather(stores: Sequence[Ingredient], faith: Faith, needed: int) -> list[Ingredient]:
    """What is used up to make the number. Reusable ones count first, and a potent one goes only if it must."""
    short = needed - uses_held(stores, faith, "reusable")
    potent = sorted((one for one in stores if one.faith == faith and one.kind == "potent"), key=lambda one: one.uses)
    plain, spent = uses_held(stores, faith, "consumable"), []
    while short > plain and potent:
        enough = next((one for one in potent if one.uses + plain >= short), potent[-1])
        potent.remove(enough)
        spent.append(enough)
        short -= enough.uses
    for one in stores:
        if short > 0 and one.faith == faith and one.kind == "consumable":
            spent.append(replace(one, uses=min(short, one.uses)))
            short -= one.uses
    return spent


def _same(one: Ingredient, other: Ingredient) -> bool:
    """Whether two ingredients pool their uses. Potent ones never do, since each is spent whole."""
    return one == other if one.kind == "potent" else replace(one, uses=0) == replace(other, uses=0)


def stocked(stores: Sequence[Ingredient], more: Ingredient) -> tuple[Ingredient, ...]:
    if more.kind != "potent" and any(_same(one, more) for one in stores):
        return tuple(replace(one, uses=one.uses + more.uses) if _same(one, more) else one for one in stores)
    return (*stores, more)


def without(stores: Sequence[Ingredient], spent: Sequence[Ingredient]) -> tuple[Ingredient, ...]:
    left = list(stores)
    for gone in spent:
        at = next(at for at, one in enumerate(left) if _same(one, gone))
        if left[at].uses > gone.uses:
            left[at] = replace(left[at], uses=left[at].uses - gone.uses)
        else:
            del left[at]
    return tuple(left)


def order_dice(uses: int) -> int:
    """The d6 of shillings for a week's whole order: each use after the first doubles it."""
    return 1 << (uses - 1) if uses else 0


def cost_of_more(ordered: Sequence[PendingIngredient], uses: int) -> Pool:
    """What so many more uses add to the week's bill."""
    so_far = sum(work.makes.uses for work in ordered)
    limits.check(so_far + uses, LARGEST_ORDER, "uses in a week's order")
    return Pool(order_dice(so_far + uses) - order_dice(so_far))


def weeks_to_find(ask: Ask, seeker: Character) -> int:
    return 1 + ask.roll(seeker.who, "more weeks", Pool(POTENT_WEEKS)).value


def check_relic_maker(maker: Character, faith: Cliche) -> None:
    if faith.sides < RELIC_DIE:
        raise Refusal(f"That takes a Faith of d{RELIC_DIE} or better, and {maker.name}'s is d{faith.sides}.")


def weeks_for_relic(ask: Ask, maker: Character) -> int:
    return ask.roll(maker.who, "weeks", Pool(RELIC_WEEKS)).value


def with_potion(holder: Character, potion: Potion) -> Character:
    """Adds a potion to someone's stores. Doses of one brewing are kept together."""
    held = holder.devotion.potions
    doses = potion.doses + sum(one.doses for one in held if one.effect.id == potion.effect.id)
    others = [one for one in held if one.effect.id != potion.effect.id]
    return holder.with_devotion(potions=(*others, replace(potion, doses=doses)))


def less_doses(holder: Character, potion: Potion, doses: int) -> Character:
    left = [replace(one, doses=one.doses - doses) if one is potion else one for one in holder.devotion.potions]
    return holder.with_devotion(potions=tuple(one for one in left if one.doses))
