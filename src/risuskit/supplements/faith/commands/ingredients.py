"""Coming by ingredients: finding, making, buying, seeking and being given them."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.commands.parsing.meanings import pick
from risuskit.commands.parsing.names import one_character
from risuskit.dice.dealer import Dealer
from risuskit.dice.pool import Pool
from risuskit.events import EventKind
from risuskit.events.keeping import DROPPED, GIVEN
from risuskit.parts.devotion import Ingredient, Kind, PendingIngredient, Potion
from risuskit.parts.sites import TRAPPINGS
from risuskit.parts.time import WEEK, Duration
from risuskit.readers.names import fold, match, tidy_name
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.supplements.faith.commands.options import faith_of, need_faith, potions_by_name
from risuskit.supplements.faith.events import BEGINS_RELIC, GRUESOME, IN_DEBT, ORDERS, PREPARES, SUPPLIES, WORK_STOPS
from risuskit.supplements.faith.odds import debt_chance
from risuskit.supplements.faith.rules import ingredients as rules
from risuskit.supplements.faith.rules.downtime import without_worker
from risuskit.supplements.faith.rules.ingredients import less_doses, with_potion
from risuskit.supplements.faith.rules.tables import TRAPPING_NAMES
from risuskit.supplements.faith.sheet import word_ingredient
from risuskit.wording.report import Chance, Line, Report, percent
from risuskit.wording.values import word_date

Owner = Annotated[str, arg("Whose it is to be.", "character")]
Using = Annotated[str, Opt("Which Faith, for a Sorcerer who has two.", "cliche")]
Bonus = Annotated[int, Opt("Its Bonus Dice. Only the best item's count.", high=limits.GEAR_DICE)]


def _ingredient(
    owner: Character, using: str, name: str, kind: Kind = "consumable", uses: int = 1, bonus: int = 0
) -> Ingredient:
    _, faith = faith_of(owner, using)
    limits.check(len(owner.devotion.ingredients) + len(owner.devotion.works) + 1, limits.CLICHES, "kinds of ingredient")
    usual = TRAPPING_NAMES[faith][TRAPPINGS.index("ingredients")].rpartition(" or ")[2].capitalize()
    return Ingredient(tidy_name(name) if name else usual, faith, kind, uses, bonus)


def _by_name(owner: Character) -> list[tuple[str, Ingredient]]:
    """Lists ingredients by name. Of several with one name, such as drops of martyr's blood, it has the oldest."""
    return list({fold(one.name): (one.name, one) for one in reversed(owner.devotion.ingredients)}.values())


def _portion(held: Ingredient, uses: int | None) -> Ingredient:
    """Returns so many uses of an ingredient. A potent one cannot be divided."""
    return held if held.kind == "potent" else replace(held, uses=min(uses or held.uses, held.uses))


def _believer(campaign: Campaign, typed: str) -> Character:
    need_faith(campaign)
    character = one_character(campaign, typed)
    character.check_able()
    return character


def _begin(
    campaign: Campaign,
    ask: Dealer,
    owner: Character,
    work: PendingIngredient,
    what: EventKind[Literal["ingredient", "date"], Literal["who"]],
) -> None:
    """Starts work on an ingredient, which takes all of a worker's time."""
    for other in campaign.characters.values() if work.worker else ():
        for job in other.devotion.works:
            if job.worker and work.worker and job.worker.id == work.worker.id:
                raise Refusal(
                    f"{job.worker.name} is busy making {job.makes.name}.",
                    Remedy("{} ends that.", "prepare", ("--stop",)),
                )
    campaign.put(owner.with_devotion(works=(*owner.devotion.works, work)))
    due = campaign.clock.date(work.due).isoformat()
    ask.tell(what, work.worker or owner.who, owner.who, ingredient=word_ingredient(work.makes), date=due)


def _in_weeks(campaign: Campaign, weeks: int) -> int:
    return campaign.clock.after(Duration(weeks * WEEK))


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
            moved = _ingredient(owner, self.using, self.name, self.kind, self.uses or 1, self.bonus)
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


class Prepare(Action, tag="prepare"):
    """Spend each week making one use of an ingredient, or have an apprentice or a homunculus do it.

    risus prepare Laslo --weeks 4
    risus prepare Dee --by Pip --name Quicksilver
    risus prepare Dee --by Pip --stop
    """

    who: Owner
    by: Annotated[str, Opt("Who does the work, if not they.", "character", gm=True)] = ""
    name: Annotated[str, Opt("What is made.")] = ""
    weeks: Annotated[int | None, Opt("For how long.", low=1, high=10_000, blank="until stopped", lead=",")] = None
    using: Using = ""
    stop: Annotated[bool, Opt("The worker gives up whatever they are making.")] = False

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        owner, worker = _believer(campaign, self.who), _believer(campaign, self.by or self.who)
        if self.stop:
            idle = [rest for one in campaign.characters.values() if (rest := without_worker(one, worker.id)) is not one]
            if not idle:
                raise Refusal(f"{worker.name} is not making anything.")
            campaign.put(*idle)
            ask.tell(WORK_STOPS, worker.who)
            return
        using = self.using or ("sorcery" if worker.devotion.homunculus_of else "")
        more_weeks = None if self.weeks is None else self.weeks - 1
        work = PendingIngredient(_ingredient(owner, using, self.name), _in_weeks(campaign, 1), worker.who, more_weeks)
        _begin(campaign, ask, owner, work, PREPARES)


def _next_order(campaign: Campaign, owner: Character, uses: int) -> tuple[Pool, int]:
    """The shillings that so many more uses cost, and when they would come."""
    open_orders = [work for work in owner.devotion.works if work.ordered]
    return rules.cost_of_more(open_orders, uses), open_orders[0].due if open_orders else _in_weeks(campaign, 1)


class OrderPrice(Struct, frozen=True):
    pool: str
    purse: int
    debt: float | None
    """The chance of one, unless there are too many dice to tell."""
    due: datetime


class PriceOrder(Query[OrderPrice], tag="odds buy"):
    """Price an order of ingredients, with the chance that it leaves a debt.

    risus odds buy Laslo 3
    """

    who: Owner
    uses: Annotated[int, arg("How many uses.", low=1)]

    def answer(self, campaign: Campaign) -> Report[OrderPrice]:
        owner = _believer(campaign, self.who)
        faith_of(owner)
        (pool, due), purse = _next_order(campaign, owner, self.uses), owner.devotion.shillings
        data = OrderPrice(str(pool), purse, debt_chance(pool, purse), campaign.clock.date(due))
        most = pool.dice * pool.sides
        lines = [
            Line("headline", price := f"Costs {pool} shillings"),
            Line("working", f"That is {pool.dice:,} to {most:,}, and the purse holds {purse:,}"),
            Line("working", f"Due {word_date(data.due)}"),
        ]
        if most > purse:
            lines.append(Line("warning", f"{owner.name} could be left owing as much as {most - purse:,}"))
        chances = [] if data.debt is None else [Chance("Debt", data.debt, feared=True)]
        drawn = [Line("working", f"{one.label}: {percent(one.value)}") for one in chances]
        return Report(data, lines + drawn, chances, drawn, price=f"{price} · Purse {purse:,}")


class Buy(Action, tag="buy"):
    """Order ingredients from intermediaries, to come at the end of the week. Each use doubles the week's cost.

    risus buy Laslo 3 --name Incense
    """

    tip = "`odds buy` prices it first."

    who: Owner
    uses: Annotated[int, arg("How many uses.", low=1)]
    name: Annotated[str, Opt("Of what.")] = ""
    using: Using = ""

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        owner = _believer(campaign, self.who)
        ordered = _ingredient(owner, self.using, self.name, uses=self.uses)
        pool, due = _next_order(campaign, owner, self.uses)
        cost = ask.roll(owner.who, "shillings", pool).value
        _begin(campaign, ask, _charged(owner, cost), PendingIngredient(ordered, due, ordered=True), ORDERS)
        _warn(ask, _charged(owner, cost), ordered)
        return {"cost": cost, "pool": str(pool)}


def _charged(owner: Character, shillings: int) -> Character:
    """Charges the owner. The price is known only once rolled, so a short purse means a debt and not a refusal."""
    return owner.with_devotion(shillings=owner.devotion.shillings - shillings)


def _warn(ask: Dealer, buyer: Character, ordered: Ingredient) -> None:
    if buyer.devotion.shillings < 0:
        ask.tell(IN_DEBT, buyer.who, shillings=-buyer.devotion.shillings)
    if ordered.faith == "witchcraft":
        ask.tell(GRUESOME, buyer.who)


class Seek(Action, tag="seek"):
    """Send for a potent ingredient. It takes the usual week, 1d6 more to find, and 1d6 more to bring.

    risus seek Laslo "Martyr's blood" --uses 5 --cost 40
    """

    who: Owner
    name: Annotated[str, arg("What it is.")]
    uses: Annotated[int, Opt("The uses that it counts as.", low=1, high=100)] = 5
    cost: Annotated[int, Opt("Shillings, as the GM sees fit.")] = 0
    using: Using = ""

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        owner = _charged(_believer(campaign, self.who), self.cost)
        sought = _ingredient(owner, self.using, self.name, "potent", self.uses)
        weeks = rules.weeks_to_find(ask, owner)
        _begin(campaign, ask, owner, PendingIngredient(sought, _in_weeks(campaign, weeks)), ORDERS)
        _warn(ask, owner, sought)


class Relic(Action, tag="relic"):
    """Begin a reusable ingredient. It needs a Faith of d8 or better, and takes 6d6 weeks.

    risus relic Dee "Shew stone" --bonus 1
    """

    who: Owner
    name: Annotated[str, arg("What it is.")]
    bonus: Bonus = 0
    using: Using = ""

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        maker = _believer(campaign, self.who)
        calling, _ = faith_of(maker, self.using)
        rules.check_relic_maker(maker, calling)
        relic = _ingredient(maker, self.using, self.name, "reusable", bonus=self.bonus)
        weeks = rules.weeks_for_relic(ask, maker)
        _begin(campaign, ask, maker, PendingIngredient(relic, _in_weeks(campaign, weeks), maker.who), BEGINS_RELIC)
