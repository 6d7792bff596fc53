"""Coming by ingredients: making, buying and seeking them."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Struct

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.commands.parsing.names import one_character
from risuskit.dice.dealer import Dealer
from risuskit.dice.pool import Pool
from risuskit.events import EventKind
from risuskit.parts.devotion import Ingredient, Kind, PendingIngredient
from risuskit.parts.sites import TRAPPINGS
from risuskit.parts.time import WEEK, Duration
from risuskit.readers.names import tidy_name
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.supplements.faith.commands.options import faith_of, need_faith
from risuskit.supplements.faith.events import BEGINS_RELIC, GRUESOME, IN_DEBT, ORDERS, PREPARES, WORK_STOPS
from risuskit.supplements.faith.odds import debt_chance
from risuskit.supplements.faith.rules import ingredients as rules
from risuskit.supplements.faith.rules.downtime import without_worker
from risuskit.supplements.faith.rules.tables import TRAPPING_NAMES
from risuskit.supplements.faith.sheet import word_ingredient
from risuskit.wording.report import Chance, Line, Report, percent
from risuskit.wording.values import word_date

Owner = Annotated[str, arg("Whose it is to be.", "character")]
Using = Annotated[str, Opt("Which Faith, for a Sorcerer who has two.", "cliche")]
Bonus = Annotated[int, Opt("Its Bonus Dice. Only the best item's count.", high=limits.GEAR_DICE)]


def new_ingredient(
    owner: Character, using: str, name: str, kind: Kind = "consumable", uses: int = 1, bonus: int = 0
) -> Ingredient:
    _, faith = faith_of(owner, using)
    limits.check(len(owner.devotion.ingredients) + len(owner.devotion.works) + 1, limits.CLICHES, "kinds of ingredient")
    usual = TRAPPING_NAMES[faith][TRAPPINGS.index("ingredients")].rpartition(" or ")[2].capitalize()
    return Ingredient(tidy_name(name) if name else usual, faith, kind, uses, bonus)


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
        work = PendingIngredient(
            new_ingredient(owner, using, self.name), _in_weeks(campaign, 1), worker.who, more_weeks
        )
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
        ordered = new_ingredient(owner, self.using, self.name, uses=self.uses)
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
        sought = new_ingredient(owner, self.using, self.name, "potent", self.uses)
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
        relic = new_ingredient(maker, self.using, self.name, "reusable", bonus=self.bonus)
        weeks = rules.weeks_for_relic(ask, maker)
        _begin(campaign, ask, maker, PendingIngredient(relic, _in_weeks(campaign, weeks), maker.who), BEGINS_RELIC)
