"""Undoing an Effect with another."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.fights import take_turn_to_cast_or_shoot
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Group, Opt, Purposeful, Query, arg
from risuskit.commands.parsing.names import effect_named, one_character
from risuskit.dice.dealer import Dealer
from risuskit.parts.effects import Effect
from risuskit.readers.names import tagged
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.effects import Bearer, check_dispellable
from risuskit.supplements.faith.commands.options import Spending, faith_of, need_faith
from risuskit.supplements.faith.commands.pricing import FaithPrice, rite_report
from risuskit.supplements.faith.rules.dispelling import (
    aim_of,
    aimed_at,
    check_borrower_alone,
    dispel,
    must_borrow,
    outlasting,
)
from risuskit.supplements.faith.rules.invoking import Rite, borrowable, prepare_borrowed, spendable
from risuskit.supplements.faith.rules.performing import check_free_to_cast, head_count, rite_for
from risuskit.wording.phrases import counted
from risuskit.wording.report import Chance, Line, Report, percent, possible
from risuskit.wording.values import word_duration


class Counter(NamedTuple):
    rite: Rite
    against: list[tuple[Bearer, Effect]]


class Dispelling(Struct, frozen=True):
    caster: Annotated[str, arg("Who casts it: someone with a Faith, an Agent, or anyone on holy ground.", "character")]
    effect: Annotated[str, arg("The Effect.", "effect", hint="")]
    on: Annotated[
        tuple[str, ...], Opt("Free only these.", "bearer", repeatable=True, blank="all who bear it", lead=",")
    ] = ()
    spending: Annotated[Spending, Group()] = Spending()
    borrowed: Annotated[bool, Opt("Use the Religion that a holy site lends, even with a Faith of one's own.")] = False

    def plan(self, campaign: Campaign) -> Counter:
        need_faith(campaign)
        caster = one_character(campaign, self.caster)
        check_free_to_cast(campaign, caster, undisturbed=self.spending.undisturbed)
        if self.borrowed or must_borrow(caster):
            return self._borrowing(campaign, caster)
        calling, faith = faith_of(caster, self.spending.using, agents=True)
        against = self._against(campaign, self.on)
        spending = self._spending_all(spendable(caster, calling) if calling.faith else caster.level(calling))
        casting = spending.casting(faith, head_count([bearer for bearer, _ in against]))
        if casting.targets < len(against):
            raise Refusal(f"{len(against)} bear it. Say which are to be freed, with --on.")
        if not self.spending.duration:
            casting = replace(casting, duration=outlasting(campaign.clock, against))
        rite = rite_for(campaign, caster, calling, casting := aimed_at(casting, against[0][1]))
        if calling.faith and self.spending.spend is None:
            spare = max(0, rite.price.total - aim_of(campaign.clock, casting, against).dice)
            rite = rite_for(campaign, caster, calling, replace(casting, spend=max(1, casting.spend - spare)))
        return Counter(rite, against)

    def _borrowing(self, campaign: Campaign, caster: Character) -> Counter:
        if not caster.devotion.lent:
            lacks = "is not on holy ground" if self.borrowed else "has no Faith"
            raise Refusal(
                f"{caster.name} {lacks}. A holy site lends Religion to those who are there.",
                Remedy("{} takes them to one.", "enter"),
            )
        against = self._against(campaign, self.on or [tagged(caster.name, caster.id)])
        check_borrower_alone(caster, against, self.spending.targets or 1)
        spending = self._spending_all(borrowable(caster))
        return Counter(prepare_borrowed(caster, aimed_at(spending.casting("religion"), against[0][1])), against)

    def _against(self, campaign: Campaign, on: Sequence[str]) -> list[tuple[Bearer, Effect]]:
        against = effect_named(campaign, self.effect, on)
        check_dispellable(*against[0])
        return against

    def _spending_all(self, dice: int) -> Spending:
        """Returns a spending of all the dice, unless a number is given."""
        return replace(self.spending, spend=max(1, dice)) if self.spending.spend is None else self.spending


class Dispel(Purposeful, tag="dispel"):
    """Take dice off an Effect, one for each that survives.

    It is priced to last as long and reach as far as the Effect. A shorter time is cheaper, but then the
    Effect comes back, and reaching fewer people frees only so many. Borrowed Faith lasts a few hours unless told.
    Without --spend, it uses the fewest dice that could end the Effect, or all that are borrowed.

    risus dispel Laslo "Ill Health" --spend 4 --trappings 2
    risus dispel Meg "Marked for Death" --borrowed --duration "1 day"
    """

    dispelling: Annotated[Dispelling, Group()]
    secret: Annotated[bool, Opt("Players do not see it.", gm=True)] = False

    player = "caster"

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        caster = self.dispelling.plan(campaign).rite.caster
        if not take_turn_to_cast_or_shoot(campaign, ask, caster, secret=self.secret):
            return {}
        rite, against = self.dispelling.plan(campaign)  # the end of a round may have changed things
        dice = dispel(campaign, ask, rite, against)
        return {"total": rite.price.total, "surviving": dice, "mishap": not dice}


class PriceDispel(Query[FaithPrice], tag="spell dispel"):
    """Price a dispelling, with the chance that it ends the Effect.

    risus spell dispel Laslo "Ill Health" --spend 4
    """

    names_supplement = False
    tip = "It takes the same options as `dispel`."
    dispelling: Annotated[Dispelling, Group()]

    def answer(self, campaign: Campaign) -> Report[FaithPrice]:
        rite, against = self.dispelling.plan(campaign)
        report, aim = rite_report(campaign, rite), aim_of(campaign.clock, rite.casting, against)
        clears = sum(chance for dice, chance in report.data.surviving.items() if dice >= aim.dice)
        weakens = sum(chance for dice, chance in report.data.surviving.items() if dice < aim.dice)
        best = "Ends it" if aim.for_good else f"Lifts it for {word_duration(rite.casting.duration)}"
        best += "" if aim.for_all else f" for {rite.casting.targets:,} of them"
        outcomes = [Chance(best, clears), *possible(Chance("Only weakens it", weakens))]
        told = [Line("working", f"{one.label}: {percent(one.value)}") for one in outcomes]
        needs = Line("working" if clears else "warning", f"{counted(aim.dice, 'die')} must survive to clear it")
        return report._replace(
            data=replace(report.data, clears=clears),
            lines=[*report.lines, needs, *told],
            chances=[*outcomes, *[one for one in report.chances if one.feared]],
            drawn=[*report.drawn, *told],
        )
