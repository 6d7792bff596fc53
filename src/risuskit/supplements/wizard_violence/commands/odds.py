"""The odds of a Counter, a Clash, a command and a ward."""

from collections.abc import Mapping
from typing import Annotated

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.declare import Opt, Query
from risuskit.parts.wizardry import HIGHEST_RANK
from risuskit.supplements.wizard_violence import odds
from risuskit.supplements.wizard_violence.rules.contests import QUESTIONS
from risuskit.text.report import Line, Report, percent

Rank = Annotated[int, Opt("The magician's Rank.", low=1, high=HIGHEST_RANK)]
Ranks = Annotated[tuple[int, int], Opt("Both Ranks, the attacker's first.", low=1, high=HIGHEST_RANK)]


class WizardOdds(Query):
    ignores_campaign = True


def _report(main: Mapping[str, float], more: Mapping[str, float]) -> Report:
    first, second = (
        ", ".join(f"{key.replace('_', ' ')} {percent(p)}" for key, p in part.items()) for part in (main, more)
    )
    lines = [Line("headline", first.capitalize()), *([Line("working", second.capitalize())] if more else [])]
    return Report({**main, **more, "exact": True}, lines)


class OddsOfCounter(WizardOdds, tag="odds counter"):
    """The chance that a Counter stops a spell.

    risus odds counter --ranks 2 1 --answers 2
    """

    rule_set = "Wizard Violence"

    ranks: Ranks
    answers: Annotated[int, Opt("How many of the three questions are answered yes.", high=len(QUESTIONS))]

    def answer(self, campaign: Campaign) -> Report:
        return _report({"countered": odds.counter_chance(*self.ranks, self.answers)}, {})


class OddsOfClash(WizardOdds, tag="odds clash"):
    """Who a Clash will harm. A rout, by 3 or more, is part of being harmed alone.

    risus odds clash --ranks 2 1
    """

    rule_set = "Wizard Violence"

    ranks: Ranks

    def answer(self, campaign: Campaign) -> Report:
        chances = odds.clash_odds(*self.ranks).items()
        harmed = {
            f"{who}_harmed": sum(p for (one, _), p in chances if one == who) for who in ("both", "first", "second")
        }
        routed = {
            f"{who}_routed": sum(p for outcome, p in chances if outcome == (who, True)) for who in ("first", "second")
        }
        return _report(harmed, routed)


class OddsOfCommand(WizardOdds, tag="odds command"):
    """The chance of each grade of command.

    risus odds command --rank 2 --energy 3
    """

    rule_set = "Wizard Violence"

    rank: Rank
    energy: Annotated[int, Opt("The spirit's Energy.", low=1, high=limits.POOL)]

    def answer(self, campaign: Campaign) -> Report:
        grades = odds.command_odds(self.rank, self.energy)
        return _report({"obeyed": sum(chance for grade, chance in grades.items() if grade != "ignored")}, grades)


class OddsOfWard(WizardOdds, tag="odds ward"):
    """The chance that a ward is still up after a spell.

    risus odds ward --rank 2 --fractures 1
    """

    rule_set = "Wizard Violence"

    rank: Annotated[int, Opt("The attacker's Rank, or 0 for the 9th Sigil.", high=HIGHEST_RANK)]
    fractures: Annotated[int, Opt("How many the ward has.", high=limits.POOL)] = 0

    def answer(self, campaign: Campaign) -> Report:
        outcomes = odds.ward_odds(self.rank, self.fractures)
        return _report({"holds": outcomes["unscathed"] + outcomes["fractured"]}, outcomes)
