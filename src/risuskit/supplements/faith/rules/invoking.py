"""One casting by one character: what their site and stores add to it, paying for it, and rolling it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from risuskit.dice.ask import Ask, Roll
from risuskit.dice.pool import Pool
from risuskit.dice.readings import Result
from risuskit.events import Term
from risuskit.parts.cliche import Cliche
from risuskit.parts.devotion import Ingredient, Loan
from risuskit.parts.sites import TRAPPINGS, USUAL_ORDER, Site
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.raw_faith import hostile_penalty
from risuskit.rules.spellcasting import CASTING
from risuskit.supplements.faith.events import (
    BREWING_FAILS,
    BREWS,
    CONSUMED,
    INGREDIENTS_SHORT,
    INVOCATION_FAILS,
    INVOKES,
)
from risuskit.supplements.faith.rules.casting import SURVIVORS, Casting, Price, check_total, free_trappings, price
from risuskit.supplements.faith.rules.ingredients import best_item, gather, uses_held, without


class Rite(NamedTuple):
    """A casting that is priced and can be paid for."""

    caster: Character
    calling: Cliche | None
    """None where the Faith is borrowed."""
    casting: Casting
    price: Price
    consumed: Sequence[Ingredient] = ()
    short: bool = False
    """A count of Trappings took in ingredients that are not held, and so give no die."""

    @property
    def pool(self) -> Pool:
        return Pool(self.price.total, self.calling.sides if self.calling else 6)


def spendable(caster: Character, calling: Cliche) -> int:
    """The dice that could go into an Effect. A curse takes from them, but no boost adds."""
    unboosted = tuple(one for one in caster.effects if one.harmful or one.modifies != calling.id)
    return replace(caster, effects=unboosted).level(calling, CASTING)


def prepare(caster: Character, calling: Cliche, casting: Casting, site: Site | None, *, homunculus: bool) -> Rite:
    """Add what costs nothing: the site's Trappings, a homunculus, the best item, and enough reusable ingredients."""
    # What no amount of Faith would allow is refused first.
    needed = price(casting).ingredients
    if casting.spend > (held := spendable(caster, calling)):
        lent = " Dice that magic lends to it add only to its rolls." if caster.level(calling, CASTING) > held else ""
        raise Refusal(f"{caster.name} has {held} of {calling.name} left, so cannot spend {casting.spend}.{lent}")
    faith, stores = casting.faith, caster.devotion.ingredients
    free = free_trappings(faith, site, homunculus=homunculus)
    if uses_held(stores, faith, "reusable") >= needed:
        free.add("ingredients")
    consumed: list[Ingredient] = []
    uses, counts_all = uses_held(stores, faith), casting.trappings_counted == len(TRAPPINGS)
    short = counts_all and uses < needed and "ingredients" not in free
    if counts_all:
        counted = USUAL_ORDER[:-1] if short else USUAL_ORDER
        casting = replace(casting, trappings=casting.trappings | set(counted), trappings_counted=0)
    if "ingredients" in casting.trappings - free:
        if uses < needed:
            raise Refusal(f"That Trapping takes {needed} ingredients, and {caster.name} holds {uses}.")
        consumed = gather(stores, faith, needed)
    extra = [Term("hostile ground", -hostile_penalty(caster.devotion.footing, faith))]
    if item := best_item([*[one for one in stores if one.kind == "reusable"], *consumed], faith):
        extra.append(Term(item.name, item.bonus))
    casting = replace(casting, trappings=casting.trappings | free, extra=(*casting.extra, *extra))
    return _checked(Rite(caster, calling, casting, price(casting), consumed, short))


def borrowable(character: Character) -> int:
    return max(0, character.devotion.borrowable - character.stance.borrowed_lost)


def prepare_borrowed(caster: Character, casting: Casting) -> Rite:
    """Prepares a rite on borrowed Faith. The site's Trappings are what is lent, so they do not count again."""
    if casting.spend > (left := borrowable(caster)):
        until = " until an earlier relief ends" if caster.devotion.loans else ""
        raise Refusal(f"The site can lend {caster.name} {left}{until}, and not {casting.spend}.")
    casting = replace(casting, trappings=frozenset(), trappings_counted=0)
    return _checked(Rite(caster, None, casting, price(casting)))


def _checked(rite: Rite) -> Rite:
    check_total(rite.price)
    return rite


def paid(rite: Rite, ends: int) -> Character:
    """Returns the caster after paying in Faith and ingredients, or with a loan. It is paid whatever the dice say."""
    caster, spend = rite.caster, rite.casting.spend
    if rite.calling is None:
        return caster.with_devotion(loans=(*caster.devotion.loans, Loan(spend, ends)))
    if rite.calling.faith:  # an Agent's dice are all there is of it, so it applies them and keeps them
        caster = caster.with_cliche(replace(rite.calling.lowered(spend, "spiritual"), used=True))
    return caster.with_devotion(ingredients=without(caster.devotion.ingredients, rite.consumed))


def roll_effect(ask: Ask, rite: Rite, name: str, effect_id: int) -> Result:
    who = rite.caster.who
    [result] = ask.rolls([Roll(who, "the Effect", rite.pool, SURVIVORS, rite.price.terms, overt=True)])
    works, fails = (BREWS, BREWING_FAILS) if rite.casting.shelf_life else (INVOKES, INVOCATION_FAILS)
    what = fails if result.mishap else works
    ask.tell(what, who, effect=name, dice=result.value, total=rite.price.total, about=effect_id)
    if rite.short:
        held = uses_held(rite.caster.devotion.ingredients, rite.casting.faith)
        ask.tell(INGREDIENTS_SHORT, who, needed=rite.price.ingredients, held=held)
    for ingredient in rite.consumed:
        ask.tell(CONSUMED, who, ingredient=ingredient.name, uses=ingredient.uses)
    return result
