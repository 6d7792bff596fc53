"""The clichés that an attack would be fought with, for a page to offer."""

from typing import Annotated

from risuskit.campaign.contests import contest_for, facing
from risuskit.campaign.entities import Fight
from risuskit.campaign.slow_contests import resumed, slow_contest_for
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import with_teams
from risuskit.commands.parsing.declare import Query, arg
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.parts.cliche import Contest
from risuskit.rules.combat.tactic import PLAIN, Tactic, take_up
from risuskit.wording.report import Report


class Openers(Query[dict[int, int]]):
    """For a page: by each fighter's id, the id of the cliché that `attack` gives them if none is named."""

    attackers: Annotated[tuple[int, ...], arg("Their ids.")]
    defenders: Annotated[tuple[int, ...], arg("Their ids.")]
    contest: Annotated[Contest | None, arg("The kind of contest, if it is stated.")] = None
    using: Annotated[int | None, arg("The first attacker's cliché, which the defenders must meet.")] = None

    def answer(self, campaign: Campaign) -> Report[dict[int, int]]:
        everyone = campaign.characters
        named = [[everyone[id] for id in side if id in everyone] for side in (self.attackers, self.defenders)]
        if not all(named):
            return Report({}, [])
        with resumed(campaign, DefaultsAsk(), slow_contest_for(campaign, named, self.contest, None)):
            sides = [with_teams(campaign, [campaign.characters[one.id] for one in side]) for side in named]
            first, second = (campaign.characters[side[0].id] for side in named)
            found = {}
            for side, tactic in zip(sides, (PLAIN, Tactic(self.using)), strict=True):
                openers = [(first, tactic.cliche_of(first)), (second, second.active)]
                contest = self.contest or contest_for(campaign, sides[0], sides[1], openers)
                for one in side:
                    found[one.id] = take_up(facing(one, campaign.fight or Fight(), contest), PLAIN, contest).active.id
        return Report(found, [])
