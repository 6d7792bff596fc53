"""The odds of a Counter, a Clash, a command and a ward."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Struct

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.odds.asking import OddsQuery, RuleOverrides
from risuskit.commands.parsing.declare import Group, Opt, Query
from risuskit.parts.wizardry import HIGHEST_RANK
from risuskit.supplements.wizard_violence import odds
from risuskit.supplements.wizard_violence.rules.contests import QUESTIONS
from risuskit.wording.report import Chance, Line, Report, percent, possible

Rank = Annotated[int, Opt("The magician's Rank.", low=1, high=HIGHEST_RANK)]
Ranks = Annotated[tuple[int, int], Opt("Both Ranks, the attacker's first.", low=1, high=HIGHEST_RANK)]


def _lines(main: Mapping[str, float], more: Mapping[str, float]) -> list[Line]:
    first, second = (
        ", ".join(f"{key.replace('_', ' ')} {percent(p)}" for key, p in part.items()) for part in (main, more)
    )
    return [Line("headline", first.capitalize()), *([Line("working", second.capitalize())] if more else [])]


def _chances(outcomes: Mapping[str, float]) -> list[Chance]:
    return possible(*[Chance(outcome.capitalize(), chance) for outcome, chance in outcomes.items()])


class CounterOdds(Struct, frozen=True):
    countered: float
    exact: bool = True


class OddsOfCounter(OddsQuery[CounterOdds], tag="odds counter"):
    """The chance that a Counter stops a spell.

    risus odds counter --ranks 2 1 --answers 2
    """

    ranks: Ranks
    answers: Annotated[int, Opt("How many of the three questions are answered yes.", high=len(QUESTIONS))]
    under: Annotated[RuleOverrides, Group()] = RuleOverrides()

    def answer(self, campaign: Campaign) -> Report[CounterOdds]:
        chance = odds.counter_chance(self.under.settings(campaign), *self.ranks, self.answers)
        outcome = {"countered": chance}
        return Report(CounterOdds(chance), _lines(outcome, {}), _chances(outcome))


class ClashOdds(Struct, frozen=True):
    both_harmed: float
    first_harmed: float
    second_harmed: float
    first_routed: float
    second_routed: float
    exact: bool = True


class OddsOfClash(OddsQuery[ClashOdds], tag="odds clash"):
    """Who a Clash will harm. A rout, by 3 or more, is part of being harmed alone.

    risus odds clash --ranks 2 1
    """

    ranks: Ranks
    under: Annotated[RuleOverrides, Group()] = RuleOverrides()

    def answer(self, campaign: Campaign) -> Report[ClashOdds]:
        chances = odds.clash_odds(self.under.settings(campaign), *self.ranks).items()
        harmed = {
            f"{who}_harmed": sum(p for (one, _), p in chances if one == who) for who in ("both", "first", "second")
        }
        routed = {
            f"{who}_routed": sum(p for outcome, p in chances if outcome == (who, True)) for who in ("first", "second")
        }
        clash = ClashOdds(**harmed, **routed, exact=True)
        harms = possible(
            Chance("Caster harmed", clash.first_harmed),
            Chance("Target harmed", clash.second_harmed),
            Chance("Both harmed", clash.both_harmed),
        )
        return Report(clash, _lines(harmed, routed), harms)


class CommandOdds(Struct, frozen=True):
    obeyed: float
    ignored: float
    subtle: float
    standard: float
    mighty: float
    exact: bool = True


class OddsOfCommand(OddsQuery[CommandOdds], tag="odds command"):
    """The chance of each grade of command.

    risus odds command --rank 2 --energy 3
    """

    rank: Rank
    energy: Annotated[int, Opt("The spirit's Energy.", low=1, high=limits.POOL)]
    under: Annotated[RuleOverrides, Group()] = RuleOverrides()

    def answer(self, campaign: Campaign) -> Report[CommandOdds]:
        grades = odds.command_odds(self.under.settings(campaign), self.rank, self.energy)
        obeyed = sum(chance for grade, chance in grades.items() if grade != "ignored")
        return Report(CommandOdds(obeyed, **grades, exact=True), _lines({"obeyed": obeyed}, grades), _chances(grades))


class WardOdds(Struct, frozen=True):
    holds: float
    unscathed: float
    fractured: float
    broken: float
    exact: bool = True


class OddsOfWard(Query[WardOdds], tag="odds ward"):
    """The chance that a ward is still up after a spell.

    risus odds ward --rank 2 --fractures 1
    """

    ignores_campaign = True

    rank: Annotated[int, Opt("The attacker's Rank.", high=HIGHEST_RANK)]
    fractures: Annotated[int, Opt("How many the ward has.", high=limits.POOL)] = 0

    def answer(self, campaign: Campaign) -> Report[WardOdds]:
        outcomes = odds.ward_odds(self.rank, self.fractures)
        holds = outcomes["unscathed"] + outcomes["fractured"]
        return Report(WardOdds(holds, **outcomes, exact=True), _lines({"holds": holds}, outcomes), _chances(outcomes))
