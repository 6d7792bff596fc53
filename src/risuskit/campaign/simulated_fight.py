"""Two sides fighting in the real engine, on a campaign of their own, for odds that the lookups cannot give."""

from collections.abc import Iterable

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.endings import end_round
from risuskit.campaign.entities import Entity, Fight
from risuskit.campaign.fights import fight_exchange
from risuskit.campaign.hooks import changed
from risuskit.campaign.slow_contests import set_aside
from risuskit.campaign.standing import fall_out
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import regrouped
from risuskit.campaign.time_passing import wait
from risuskit.dice.ask import Ask
from risuskit.odds.context import FightPosition
from risuskit.odds.fighter import FightRules
from risuskit.odds.side_chain import SidePlan
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import put_out
from risuskit.rules.combat.side import Side, ready
from risuskit.rules.combat.tactic import PLAIN
from risuskit.rules.combat.victims import in_plain_order
from risuskit.rules.core.teams import Team


class SimulatedFight:
    def __init__(
        self,
        plans: tuple[SidePlan, SidePlan],
        rules: FightRules,
        world: Iterable[Entity],
        *,
        teamed: frozenset[int],
        turns: bool,
        waits: bool,
    ) -> None:
        """`world` is the fight, the clock and whoever else its spells concern.

        Before the first exchange, a round ends if it `turns`, and a slow contest's unit passes if it `waits`. Only
        those who are `teamed` are a team until then.
        """
        self._plans, self._rules, self._turns, self._waits = plans, rules, turns, waits
        self._sides = [ready(plan.side, *rules) for plan in plans]
        entities = [rules.settings, *world]
        for number, side in enumerate(self._sides, 1):
            is_team = len(side.standing) > 1 and not side.mob and side.standing[0].id in teamed
            avenging = side.vengeance and not is_team
            entities += [one.with_stance(contest=rules.contest, avenging=avenging) for one in side.standing]
            if is_team:
                entities.append(Team(-number, "", tuple([one.id for one in side.standing]), side.vengeance))
        self._campaign = Campaign(replace(one, scenes=None) if isinstance(one, Character) else one for one in entities)
        self._unit = _fight_of(self._campaign).unit

    def play(self, ask: Ask) -> FightPosition:
        """Plays one round, after which the lookups can go on, or in a slow contest all of the rounds."""
        campaign, rounds = self._campaign.copy(), 0
        if self._turns:
            self._end_round(campaign, ask, waits=self._waits)
        sides = self._standing(campaign, ask)
        while all(side.standing for side in sides) and (self._unit or not rounds):
            limits.check(rounds, limits.ROUNDS, "rounds in a fight")
            self._exchange(campaign, ask, sides, opening=not rounds)
            rounds += 1
            if all(any(self._goes_on(campaign.characters.get(one.id)) for one in side.members) for side in sides):
                self._end_round(campaign, ask, waits=True)
            sides = self._standing(campaign, ask)
        return FightPosition(sides, rounds)

    def _exchange(self, campaign: Campaign, ask: Ask, sides: tuple[Side, Side], *, opening: bool) -> None:
        first, second = (self._armed(*pair, opening=opening) for pair in zip(self._plans, sides, strict=True))
        fight_exchange(campaign, ask, self._rules.contest, first, second)
        fall_out(campaign)
        for before in first.standing + second.standing if self._unit else ():  # their losses heal in its unit
            campaign.put(changed(before, campaign.characters[before.id], campaign.fight))

    def _goes_on(self, one: Character | None) -> bool:
        """Whether someone can go on fighting. In a slow contest, one who has swooned may wake in time."""
        return one is not None and not ((one.stance.out or one.dead) if self._unit else one.out)

    def _end_round(self, campaign: Campaign, ask: Ask, *, waits: bool) -> None:
        end_round(campaign, ask, _fight_of(campaign))
        if self._unit and waits:
            with set_aside(campaign):
                wait(campaign, ask, campaign.clock.now + self._unit, resting=False)
            fall_out(campaign)

    def _standing(self, campaign: Campaign, ask: Ask) -> tuple[Side, Side]:
        """Each side as it now is, with its fallen last. Whoever has vanished is among those."""
        sides = []
        for was in self._sides:
            members = [campaign.characters.get(one.id) or put_out(one) for one in was.standing]
            standing = [one for one in members if not one.out]
            side = regrouped(campaign, ask, standing) if standing and not was.mob else Side((), mob=was.mob)
            ids = {one.id for one in side.members}
            sides.append(replace(side, members=(*side.members, *[one for one in members if one.id not in ids])))
        return sides[0], sides[1]

    def _armed(self, plan: SidePlan, side: Side, *, opening: bool) -> Side:
        """Returns the side with the tactics chosen for the first exchange, or else with its standing ones."""
        standing, asked = side.standing, plan.side if opening else Side(())
        side = replace(side, members=tuple(standing))
        if plan.volunteers and not (asked.takes or asked.volunteer):
            asked = replace(asked, volunteer=in_plain_order(standing, standing[0], self._rules.contest)[0].id)
        habits = [(one.id, plan.habits[one.id].tactic(one, self._rules)) for one in standing if one.id in plan.habits]
        chosen = [(id, tactic) for id, tactic in asked.tactics if tactic != PLAIN]
        armed = replace(side, tactics=(*chosen, *habits), takes=asked.takes, volunteer=asked.volunteer)
        if self._turns or not opening:  # whoever was to make a move may no longer be able to
            try:
                ready(armed, *self._rules)
            except Refusal:
                return side
        return armed


def _fight_of(campaign: Campaign) -> Fight:
    assert campaign.fight
    return campaign.fight
