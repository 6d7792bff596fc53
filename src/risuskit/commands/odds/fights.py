"""The odds of a whole fight, and of the next exchange."""

from math import prod
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.forecast import Forecast
from risuskit.campaign.state import Campaign
from risuskit.commands.core.matchup import Matchup
from risuskit.commands.odds.asking import OddsQuery, RuleOverrides
from risuskit.commands.odds.sides import Tactics
from risuskit.commands.parsing.declare import Group, Query, arg
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.odds.fighter import FightRules
from risuskit.odds.results import FightOdds
from risuskit.odds.rolls import exchange_odds
from risuskit.odds.side_chain import SidePlan
from risuskit.odds.throws import dice_of, totals
from risuskit.rules.combat.side import ready, throws
from risuskit.wording.events import word_pool
from risuskit.wording.odds import side_name, word_fight, word_raw_faith
from risuskit.wording.report import Chance, Line, Report, percent, possible


class OddsOfFight(OddsQuery[FightOdds], tag="odds fight"):
    """The chance that the first side wins a fight.

    Unless told otherwise, everyone keeps to one cliché and never pumps, boosts, aims or volunteers.

    risus odds fight "Viking (4)" "Troll (3)" --json
    risus odds fight "Ann: Knight (4) + Bo: Thief (3) + Cy: Bard (3)" "Dragon (7)"
    risus odds fight "Hairdresser (2)" "Viking (4)" --inappropriate Hairdresser
    """

    first: Annotated[str, arg("Stat blocks or the campaign's characters, joined by +.", "side")]
    second: Annotated[str, arg("Likewise.", "side", hint="")]
    tactics: Annotated[Tactics, Group()] = Tactics()
    under: Annotated[RuleOverrides, Group()] = RuleOverrides()

    slow = True

    def met(self, campaign: Campaign) -> tuple[Forecast, SidePlan, SidePlan]:
        return self.tactics.met(campaign, self.under.settings(campaign), self.first, self.second)

    def answer(self, campaign: Campaign) -> Report[FightOdds]:
        forecast, first, second = self.met(campaign)
        odds = forecast.odds(first, second)
        lines = word_fight(odds, side_name(first.side), side_name(second.side))
        lines += word_raw_faith(forecast.rules.contest, first.side, second.side)
        return Report(odds, lines, possible(Chance("Wins", odds.win), Chance("Loses", odds.lose, feared=True)))


class FirstRoll(Struct, frozen=True):
    name: str
    pool: str
    helpers: int
    mean: float
    distribution: dict[int, float]


class FirstRolls(OddsQuery[list[FirstRoll]]):
    """Each side's total in a fight's first exchange. A mob's is that of its first member."""

    fight: Annotated[OddsOfFight, Group()]

    slow = True

    def answer(self, campaign: Campaign) -> Report[list[FirstRoll]]:
        forecast, *plans = self.fight.met(campaign)
        found = []
        for plan in forecast.as_they_meet(*plans):
            members, rules = plan.side.standing, forecast.rules
            side = replace(plan.side, tactics=tuple((m.id, plan.habits[m.id].tactic(m, rules)) for m in members))
            rolls = throws(ready(side, *rules), *rules)[0]
            chances = {total: one for total, one in enumerate(totals(tuple(map(dice_of, rolls)))) if one}
            name, mean = members[0].name if side.mob else side_name(side), sum(map(prod, chances.items()))
            found.append(FirstRoll(name, str(rolls[0].pool), len(rolls) - 1, mean, chances))
        return Report(found, [])


class PoolView(Struct, frozen=True):
    name: str | None
    pool: str


class Exchange(Struct, frozen=True):
    win: float
    tie: float
    lose: float


class AttackOdds(Struct, frozen=True):
    sides: tuple[str, str]
    pools: list[list[PoolView]]
    """For each side, what it will roll."""
    exchange: Exchange
    fight: FightOdds


def _mustered(matchup: Matchup, campaign: Campaign) -> tuple[Forecast, SidePlan, SidePlan]:
    with matchup.in_its_fight(campaign, DefaultsAsk()):
        before = campaign.copy()
        contest, attackers, defenders = matchup.muster(campaign, DefaultsAsk())
        forecast = Forecast(campaign, FightRules(campaign.settings, contest), campaign.fight, before_attack=before)
    return forecast, SidePlan(attackers), SidePlan(defenders)


class OddsOfExchange(Query[Exchange]):
    """The chances of an attack, for a page that does not show those of the whole fight."""

    matchup: Annotated[Matchup, Group()]

    def answer(self, campaign: Campaign) -> Report[Exchange]:
        forecast, *plans = _mustered(self.matchup, campaign)
        attackers, defenders = forecast.as_they_meet(*plans)
        now = exchange_odds(attackers.side, defenders.side, forecast.rules)
        return Report(Exchange(now.win, now.tie, now.lose), [])


class OddsOfAttack(Query[AttackOdds], tag="odds attack"):
    """The chances of an attack before it is made, and of the whole fight if plain tactics follow it.

    It takes the same options as `attack`, and changes nothing.

    risus odds attack Rudy Monster --using chef --pump 2 --inappropriate
    """

    matchup: Annotated[Matchup, Group()]

    slow = True

    def answer(self, campaign: Campaign) -> Report[AttackOdds]:
        forecast, *plans = _mustered(self.matchup, campaign)
        rules = forecast.rules
        attackers, defenders = (plan.side for plan in forecast.as_they_meet(*plans))
        now, whole = exchange_odds(attackers, defenders, rules), forecast.odds(plans[0], plans[1])
        first, second = side_name(attackers), side_name(defenders)
        each = "Each of the mob's rolls" if attackers.mob or defenders.mob else "This exchange"
        lines = [
            Line(
                "headline", f"{each}: {first} {percent(now.win)}, tie {percent(now.tie)}, {second} {percent(now.lose)}"
            ),
            *[Line("working", word_pool(roll)) for rolls in now.rolls for roll in rolls],
            *word_fight(whole, first, second),
            *word_raw_faith(rules.contest, attackers, defenders),
        ]
        pools = [[PoolView(roll.who.name if roll.who else None, str(roll.pool)) for roll in side] for side in now.rolls]
        chances = possible(Chance("Wins", now.win), Chance("Ties", now.tie), Chance("Loses", now.lose, feared=True))
        return Report(AttackOdds((first, second), pools, Exchange(now.win, now.tie, now.lose), whole), lines, chances)
