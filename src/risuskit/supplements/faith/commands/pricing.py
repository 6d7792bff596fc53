"""Planning a casting, with nothing spent."""

from datetime import datetime
from typing import Annotated

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.commands.magic.effects import modified
from risuskit.commands.magic.spellcasting import TermView, itemised, unveiled
from risuskit.commands.parsing.declare import Group, Opt, Query, arg
from risuskit.commands.parsing.names import one_character
from risuskit.dice.pool import Pool, read_pool
from risuskit.parts.time import Duration
from risuskit.readers.names import fold
from risuskit.refusal import Refusal
from risuskit.supplements.faith.commands.invoking import planned
from risuskit.supplements.faith.commands.options import Shaping, Spending, need_faith
from risuskit.supplements.faith.odds import banishing_chance, effect_odds
from risuskit.supplements.faith.rules.casting import Price, check_total, price
from risuskit.supplements.faith.rules.faiths import FAITHS, time_until_whole
from risuskit.supplements.faith.rules.ingredients import uses_held
from risuskit.supplements.faith.rules.invoking import Rite, paid
from risuskit.supplements.faith.rules.performing import check_free_to_cast
from risuskit.supplements.faith.rules.tables import A_FEW_HOURS
from risuskit.wording.phrases import counted
from risuskit.wording.report import Chance, Line, Report, percent, possible
from risuskit.wording.values import word_date, word_duration

_VISIBLE = 0.0005


class FaithPrice(Struct, frozen=True):
    total: int
    terms: list[TermView]
    ingredients: int
    might: int | None
    pool: str
    surviving: dict[int, float]
    """By the number of dice. With the Mishap, they add up to 1."""
    mishap: float
    ingredients_held: int | UnsetType = UNSET
    faith_back: datetime | UnsetType = UNSET
    banishes: float | UnsetType = UNSET
    """The caster's chance against the spirit that a Mishap would bring."""
    spend: int | UnsetType = UNSET
    clears: float | UnsetType = UNSET
    """A dispelling's chance of leaving nothing of the Effect, for as long and as far as it reaches."""


class PriceFaith(Query[FaithPrice], tag="spell faith"):
    """Price a casting of Faith, with its odds. Name a character to count their site, stores and recovery too.

    risus spell faith witchcraft --spend 6 --targets 50 --duration "8 days" --benevolent --modifies --trappings 4
    risus spell faith Laslo --spend 3 --duration "1 day" --trapping words
    """

    names_supplement = False

    caster: Annotated[str, arg("Religion, sorcery, witchcraft, or a character.", "character")]
    spending: Annotated[Spending, Group()] = Spending()
    shaping: Annotated[Shaping, Group()] = Shaping()
    on: Annotated[tuple[str, ...], Opt("Whom a character casts it on.", "bearer", repeatable=True, walks_on=True)] = ()
    die: Annotated[int, Opt("With no character, the sides of the Faith's dice.")] = 6

    needs_campaign = False

    def answer(self, campaign: Campaign) -> Report[FaithPrice]:
        if faith := FAITHS.get(fold(self.caster)):
            priced = price(self.shaping.shaped(self.spending.casting(faith)))
            check_total(priced)
            return priced_report(priced, read_pool(f"{priced.total}d{self.die}") or Pool(priced.total))
        if not campaign.characters:
            raise Refusal(f'"{self.caster[:40]}" is not religion, sorcery, witchcraft or a character.')
        need_faith(campaign)
        return rite_report(campaign, self._rite(campaign))

    def _rite(self, campaign: Campaign) -> Rite:
        """Builds the rite, and refuses it where `invoke` would."""
        caster = one_character(campaign, self.caster)
        check_free_to_cast(campaign, caster, undisturbed=self.spending.undisturbed)
        rite, bearers = planned(campaign, caster, self.spending, self.shaping, self.on)
        if rite.casting.modifies:
            for bearer in unveiled(bearers):
                modified(bearer, self.shaping.calling)
        return rite


def priced_report(priced: Price, pool: Pool, held: int | None = None) -> Report[FaithPrice]:
    odds, (terms, working) = effect_odds(pool), itemised(priced.terms)
    visible = {dice: chance for dice, chance in odds.surviving.items() if chance >= _VISIBLE}
    listed = odds.surviving if pool.dice < 10 else visible
    stock = "" if held is None else f" ({held or 'none'} in store)"
    spirit = f", bringing a spirit of Might {priced.might}" if priced.might else ""
    surviving = Line("working", "Dice surviving: " + " · ".join(f"{n}: {percent(p)}" for n, p in listed.items()))
    mishap = Line("working", f"Mishap: {percent(odds.mishap)}{spirit}")
    lines = [
        Line("headline", total := f"Effect Total {priced.total}"),
        *working,
        Line("working", f"Ingredients add a die if {counted(priced.ingredients, 'use')} can be spent{stock}"),
        surviving,
        mishap,
    ]
    data = FaithPrice(
        total=priced.total,
        terms=terms,
        ingredients=priced.ingredients,
        might=priced.might,
        pool=str(pool),
        surviving=odds.surviving,
        mishap=odds.mishap,
        ingredients_held=UNSET if held is None else held,
    )
    chances = possible(
        Chance("Works", 1 - odds.mishap),
        *[Chance("1 die survives" if n == 1 else f"{n} dice survive", p) for n, p in visible.items() if pool.dice > 1],
        Chance("Mishap", odds.mishap, feared=True),
    )
    return Report(data, lines, chances, drawn=[surviving] if spirit else [surviving, mishap], price=total)


def rite_report(campaign: Campaign, rite: Rite) -> Report[FaithPrice]:
    report = priced_report(rite.price, rite.pool, uses_held(rite.caster.devotion.ingredients, rite.casting.faith))
    report = report._replace(data=replace(report.data, spend=rite.casting.spend))
    if shelf_life := rite.casting.shelf_life:
        keeps, spoils = word_duration(shelf_life), word_date(campaign.clock.date(campaign.clock.after(shelf_life)))
        is_free = shelf_life == A_FEW_HOURS  # a form prices this one until another is chosen
        said = f"Keeping it for up to {keeps} is free" if is_free else f"It keeps for {keeps}, until {spoils}"
        gist = report.price if is_free else f"{report.price} · Keeps {keeps}"
        report = report._replace(lines=[*report.lines, Line("working", said)], price=gist)
    if not (rite.calling and rite.calling.faith):
        return report
    caster = paid(rite, 0)
    seconds = time_until_whole(caster, caster.cliche(rite.calling.id))
    back = campaign.clock.date(campaign.clock.now + seconds)
    data, lines = replace(report.data, faith_back=back), list(report.lines)
    if rite.price.might:
        chance = banishing_chance(campaign.settings, rite.caster, rite.calling, rite.price.might)
        data = replace(data, banishes=chance)
        lines.append(Line("working", f"{caster.name} would banish it: {percent(chance)}"))
    lines.append(
        Line("working", f"{rite.calling.name} is back in {word_duration(Duration(seconds))}: {word_date(back)}")
    )
    return report._replace(data=data, lines=lines)
