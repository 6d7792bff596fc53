"""Planning a casting, with nothing spent."""

from typing import Annotated

from risuskit.campaign.state import Campaign
from risuskit.commands.declare import Group, Opt, Query, arg
from risuskit.commands.effects import modified
from risuskit.commands.naming import one_character
from risuskit.commands.spellcasting import unveiled
from risuskit.dice.pool import Pool, read_pool
from risuskit.parts.time import Duration
from risuskit.refusal import Refusal
from risuskit.supplements.faith.commands.invoking import planned
from risuskit.supplements.faith.commands.options import Shaping, Spending, need_faith
from risuskit.supplements.faith.odds import banishing_chance, effect_odds
from risuskit.supplements.faith.rules.casting import Price, check_total, price
from risuskit.supplements.faith.rules.faiths import FAITHS, time_until_whole
from risuskit.supplements.faith.rules.ingredients import uses_held
from risuskit.supplements.faith.rules.invoking import Rite, paid
from risuskit.supplements.faith.rules.performing import check_free_to_cast
from risuskit.text.names import fold
from risuskit.text.report import Line, Report, percent
from risuskit.text.times import word_date, word_duration


class PriceFaith(Query, tag="spell faith"):
    """Price a casting of Faith, with its odds. Name a character to count their site, stores and recovery too.

    risus spell faith witchcraft --spend 6 --targets 50 --duration "8 days" --benevolent --modifies --trappings 4
    risus spell faith Laslo --spend 3 --duration "1 day" --trapping words
    """

    caster: Annotated[str, arg("Religion, sorcery, witchcraft, or a character.", "character")]
    spending: Annotated[Spending, Group()] = Spending()
    shaping: Annotated[Shaping, Group()] = Shaping()
    on: Annotated[tuple[str, ...], Opt("A character's targets, as for `invoke`. Repeatable.", "bearer")] = ()
    die: Annotated[int, Opt("With no character, the sides of the Faith's dice.")] = 6

    needs_campaign = False

    def answer(self, campaign: Campaign) -> Report:
        if faith := FAITHS.get(fold(self.caster)):
            priced = price(self.shaping.shaped(self.spending.casting(faith)))
            check_total(priced)
            return priced_report(priced, read_pool(f"{priced.total}d{self.die}") or Pool(priced.total))
        if not campaign.characters:
            raise Refusal(f'"{self.caster[:40]}" is not religion, sorcery, witchcraft or a character.')
        need_faith(campaign)
        return rite_report(campaign, self._rite(campaign))

    def _rite(self, campaign: Campaign) -> Rite:
        """It is refused where `invoke` would be."""
        caster = one_character(campaign, self.caster)
        check_free_to_cast(campaign, caster)
        rite, bearers = planned(campaign, caster, self.spending, self.shaping, self.on)
        if rite.casting.modifies:
            for bearer in unveiled(bearers):
                modified(bearer, self.shaping.calling)
        return rite


def priced_report(priced: Price, pool: Pool, held: int | None = None) -> Report:
    odds = effect_odds(pool)
    likely = [(dice, chance) for dice, chance in odds.surviving.items() if chance >= 0.0005 or pool.dice < 10]
    stock = "" if held is None else f", and {held} held"
    lines = [
        Line("headline", f"Effect Total {priced.total}"),
        *[Line("working", f"{term.amount:+} {term.label}") for term in priced.terms],
        Line("working", f"Ingredients for their Trapping: {priced.ingredients}{stock}"),
        Line("working", "Dice surviving: " + " · ".join(f"{dice}: {percent(chance)}" for dice, chance in likely)),
        Line(
            "working",
            f"Mishap: {percent(odds.mishap)}"
            + (f", bringing a spirit of Might {priced.might}" if priced.might else ""),
        ),
    ]
    data = {
        "total": priced.total,
        "terms": [term._asdict() for term in priced.terms],
        "ingredients": priced.ingredients,
        "might": priced.might,
        "pool": str(pool),
        "surviving": odds.surviving,
        "mishap": odds.mishap,
    }
    return Report(data if held is None else data | {"ingredients_held": held}, lines)


def rite_report(campaign: Campaign, rite: Rite) -> Report:
    data, lines = priced_report(rite.price, rite.pool, uses_held(rite.caster.devotion.ingredients, rite.casting.faith))
    assert isinstance(data, dict)
    if rite.calling and rite.calling.faith:
        caster = paid(rite, 0)
        seconds = time_until_whole(caster, caster.cliche(rite.calling.id))
        data["faith_back"] = back = campaign.clock.date(campaign.clock.now + seconds)
        if rite.price.might:
            data["banishes"] = chance = banishing_chance(campaign.settings, rite.caster, rite.calling, rite.price.might)
            lines.append(Line("working", f"{caster.name} would banish it: {percent(chance)}"))
        lines.append(
            Line("working", f"{rite.calling.name} is back in {word_duration(Duration(seconds))}: {word_date(back)}")
        )
    return Report(data, lines)
