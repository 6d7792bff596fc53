"""What is in someone's stores: adding ingredients, and handing over or discarding those and potions."""

from typing import Annotated

from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.meanings import pick
from risuskit.commands.parsing.names import one_character
from risuskit.dice.dealer import Dealer
from risuskit.events.keeping import DROPPED, GIVEN
from risuskit.parts.devotion import Ingredient, Kind, Potion
from risuskit.readers.names import fold, match
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.supplements.faith.commands.ingredients import Bonus, Owner, Using, new_ingredient
from risuskit.supplements.faith.commands.options import need_faith, potions_by_name
from risuskit.supplements.faith.events import SUPPLIES
from risuskit.supplements.faith.rules import ingredients as rules
from risuskit.supplements.faith.rules.ingredients import less_doses, with_potion
from risuskit.supplements.faith.sheet import word_ingredient


def _by_name(owner: Character) -> list[tuple[str, Ingredient]]:
    """Lists ingredients by name. Of several with one name, such as drops of martyr's blood, it has the oldest."""
    return list({fold(one.name): (one.name, one) for one in reversed(owner.devotion.ingredients)}.values())


def _portion(held: Ingredient, uses: int | None) -> Ingredient:
    """Returns so many uses of an ingredient. A potent one cannot be divided."""
    return held if held.kind == "potent" else replace(held, uses=min(uses or held.uses, held.uses))


class Stock(Action, tag="ingredient"):
    """Put found ingredients in someone's stores, or take some out.

    risus ingredient Laslo "Holy water" --uses 5
    risus ingredient Agnes "Hag stone" --kind reusable --uses 3
    risus ingredient Laslo "Martyr's blood" --kind potent --uses 5
    """

    who: Owner
    name: Annotated[str, arg("What it is.")]
    uses: Annotated[int | None, Opt("Its uses or, for reusable ones, how many.", low=1, high=10_000)] = None
    kind: Annotated[Kind, Opt("A reusable one is kept; a potent one is spent all at once.")] = "consumable"
    bonus: Bonus = 0
    using: Using = ""
    remove: Annotated[bool, Opt("Take it out instead: so many uses, or all.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        need_faith(campaign)
        owner = one_character(campaign, self.who)
        stores = owner.devotion.ingredients
        if self.remove:
            moved = _portion(match(self.name, _by_name(owner), "ingredient", owner.name), self.uses)
            stores = rules.without(stores, [moved])
        else:
            moved = new_ingredient(owner, self.using, self.name, self.kind, self.uses or 1, self.bonus)
            stores = rules.stocked(stores, moved)
        campaign.put(owner.with_devotion(ingredients=stores))
        ask.tell(DROPPED if self.remove else GIVEN, owner.who, item=word_ingredient(moved))


class Supply(Action, tag="supply"):
    """Hand ingredients or doses of a potion to someone else. Anyone can carry them.

    risus supply Agnes Love Meg --amount 1
    """

    who: Annotated[str, arg("Who has it.", "character", hint="")]
    name: Annotated[str, arg("The ingredient or potion.")]
    to: Annotated[str, arg("Who gets it.", "character", hint="")]
    amount: Annotated[int | None, Opt("How many uses or doses.", low=1, blank="all", lead=",")] = None

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        need_faith(campaign)
        giver, taker = one_character(campaign, self.who), one_character(campaign, self.to)
        if giver.id == taker.id:
            raise Refusal(f"{giver.name} cannot supply {taker.name}: name someone else.")
        named: list[tuple[str, Ingredient | Potion]] = [*_by_name(giver)]
        named += [(name, potion) for name, (_, potion) in potions_by_name(campaign, [giver])]
        held = match(self.name, named, "ingredient or potion", giver.name)
        most = held.doses if isinstance(held, Potion) else held.uses
        if self.amount and self.amount > most:
            raise Refusal(f"{giver.name} has only {most} of that.")
        if isinstance(held, Potion):
            doses = self.amount or most
            campaign.put(less_doses(giver, held, doses), with_potion(taker, replace(held, doses=doses)))
            ask.tell(SUPPLIES, giver.who, taker.who, effect=held.effect.name, doses=doses, about=held.effect.id)
        else:
            moved = _portion(held, self.amount)
            campaign.put(
                giver.with_devotion(ingredients=rules.without(giver.devotion.ingredients, [moved])),
                taker.with_devotion(ingredients=rules.stocked(taker.devotion.ingredients, moved)),
            )
            ask.tell(SUPPLIES, giver.who, taker.who, ingredient=word_ingredient(moved))


class Discard(Action, tag="discard"):
    """Pour away every dose of a potion.

    risus discard Agnes Love
    """

    who: Annotated[str, arg("Who has it.", "character", hint="")]
    potion: Annotated[str, arg("Which potion.")]

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        holder = one_character(campaign, self.who)
        known = [one for one in holder.devotion.potions if one.effect.id not in campaign.unseen]
        potion = pick(self.potion, [(one.effect.name, one.effect.id, one) for one in known], "potion", holder.who)
        campaign.put(less_doses(holder, potion, potion.doses))
        ask.tell(DROPPED, holder.who, item=f"a potion of {potion.effect.name}", about=potion.effect.id)
