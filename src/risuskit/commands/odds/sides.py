"""The two sides of a fight that is only being asked about, and how each will fight it."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import Annotated, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from risuskit.campaign.character_views import CharacterView, view_character
from risuskit.campaign.contests import contest_for, facing
from risuskit.campaign.forecast import Forecast
from risuskit.campaign.slow_contests import resumed, slow_contest_for
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import team_of
from risuskit.commands.odds.asking import Lineup, OddsQuery, RuleOverrides
from risuskit.commands.parsing.declare import Group, Opt, arg
from risuskit.commands.parsing.lines import read_number
from risuskit.commands.parsing.names import meant
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.limits import FIGHTERS, POOL, check
from risuskit.odds.fighter import FightRules, StandingTactic
from risuskit.odds.side_chain import SidePlan
from risuskit.parts.cliche import Contest
from risuskit.readers.names import fold
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.side import Side, led
from risuskit.rules.combat.tactic import NO_PUMPS, Tactic, take_up
from risuskit.rules.settings import Settings
from risuskit.wording.report import Report

Names = tuple[str, ...]


class Tactics(Struct, frozen=True):
    """Anything but plain tactics."""

    inappropriate: Annotated[Names, Opt("A cliché or character that is inappropriate.", "cliche", repeatable=True)] = ()
    using: Annotated[Names, Opt("A cliché that its owner uses instead of their first.", "cliche", repeatable=True)] = ()
    boost: Annotated[
        Names, Opt("a Calling that its owner boosts with.", "cliche", preset="ironsides", repeatable=True)
    ] = ()
    pump: Annotated[
        Names, Opt("Someone who pumps by 1 (or NAME=N) while it leaves a die.", "side", repeatable=True)
    ] = ()
    volunteer: Annotated[
        Names, Opt("Any member of a team whose helpers always volunteer.", "side", repeatable=True)
    ] = ()
    mob: Annotated[Names, Opt("Any member of the side that fights as a mob.", "side")] = ()
    contest: Annotated[Contest | None, Opt("The kind of contest.", blank="the one that an attack would have")] = None

    def renaming(self, former: Collection[str], name: str) -> Self:
        """The same tactics, for when whoever had any of these folded names has been given another."""

        def renamed(word: str) -> str:
            who = re.split("[:=]", word)[0]
            return name + word.removeprefix(who) if fold(who) in former else word

        named = {field: words for field, words in asdict(self).items() if isinstance(words, tuple)}
        return replace(self, **{field: tuple(map(renamed, words)) for field, words in named.items()})

    def rules(self, campaign: Campaign, settings: Settings) -> FightRules:
        return FightRules(settings, self.contest or (campaign.fight.contest if campaign.fight else "physical"))

    def opened(self, campaign: Campaign, rules: FightRules, *sides: list[Character]) -> FightRules:
        """Returns the rules under which `attack` would have these sides meet."""
        if self.contest:
            return rules
        using = self._using([member for side in sides for member in side])
        openers = [(first, Tactic(using.get(first.id)).brought_by(first)) for first, *_ in sides]
        return FightRules(rules.settings, contest_for(campaign, sides[0], sides[-1], openers))

    def met(
        self, campaign: Campaign, settings: Settings, first: str, second: str
    ) -> tuple[Forecast, SidePlan, SidePlan]:
        """Both sides as they would meet: in the fight, or in the slow contest that is between them."""
        sides = list(map(Lineup(campaign, settings).side, (first, second)))
        slow = slow_contest_for(campaign, sides, self.contest, None)
        with resumed(campaign, DefaultsAsk(), slow):
            sides = list(map(Lineup(campaign, settings).side, (first, second))) if slow else sides
            rules = self.opened(campaign, self.rules(campaign, settings), *sides)
            mine, theirs = self.plans(campaign, rules, *sides)
            return Forecast(campaign, rules, campaign.fight), mine, theirs

    def _using(self, everyone: list[Character]) -> dict[int, int | None]:
        return {id: cliche for name in self.using for id, cliche in meant(name, everyone, people=False)}

    def plans(self, campaign: Campaign, rules: FightRules, *sides: list[Character]) -> list[SidePlan]:
        everyone = [member for side in sides for member in side]
        if self.boost and not rules.settings.ironsides:
            raise Refusal("Boosting needs the ironsides preset.")
        if self.pump and not rules.settings.pumps:
            raise Refusal(*NO_PUMPS)
        using = self._using(everyone)
        marked = [pair for name in self.inappropriate for pair in meant(name, everyone)]
        boosts = [pair for name in self.boost for pair in meant(name, everyone, people=False)]
        pumps = {
            id: read_number(amount or "1", "--pump", 1, POOL, int)
            for name, _, amount in (word.partition("=") for word in self.pump)
            for id, _ in meant(name, everyone)
        }
        habits = {
            one.id: StandingTactic(
                pumps.get(one.id, 0), tuple({c: None for id, c in boosts if id == one.id and c is not None})
            )
            for one in everyone
        }
        mobs, volunteers = (
            {id for name in names for id, _ in meant(name, everyone)} for names in (self.mob, self.volunteer)
        )
        plans = []
        for side in sides:
            side = [facing(member, campaign.fight, rules.contest) if campaign.fight else member for member in side]
            members = [_prepared(member, using.get(member.id), marked, rules.contest) for member in side]
            ids = {member.id for member in members}
            plans.append(
                SidePlan(_side(campaign, members, rules, mob=bool(ids & mobs)), habits, bool(ids & volunteers))
            )
        return plans


def _prepared(
    member: Character, using: int | None, marked: list[tuple[int, int | None]], contest: Contest
) -> Character:
    ids = [cliche for id, cliche in marked if id == member.id]
    every = [cliche.id for cliche in member.callings if cliche.id in ids or None in ids]
    member = member.with_stance(inappropriate=(*member.stance.inappropriate, *every)) if every else member
    return take_up(member, Tactic(using), contest)


def _side(campaign: Campaign, members: list[Character], rules: FightRules, *, mob: bool) -> Side:
    if mob:
        return Side(tuple(members), mob=True)
    standing = {member.id for member in members if not member.out}
    team = next((team_of(campaign, member) for member in members if not member.out), None)
    if team and standing == {id for id in team.members if not campaign.characters[id].out}:
        asked = {member.id: member for member in members}
        return Side(tuple(asked[id] for id in team.members if id in asked), vengeance=team.vengeance)
    avenging = any(member.stance.avenging for member in members if not member.out)
    return Side(led(members, rules.contest), vengeance=avenging)


class Roster(NamedTuple):
    may_pump: bool
    may_boost: bool
    sides: list[list[list[CharacterView]]]
    """For each side, those whom each of its entries stands for. One that cannot be read has nobody."""


class WhoFights(OddsQuery[Roster]):
    """Who is on each side of a question, for a front end that has controls for their tactics."""

    first: Annotated[Names, arg("Each entry of the first side.")]
    second: Annotated[Names, arg("Likewise.")]
    under: Annotated[RuleOverrides, Group()]

    def answer(self, campaign: Campaign) -> Report[Roster]:
        settings = self.under.settings(campaign)
        lineup, sides = Lineup(campaign, settings), list[list[list[CharacterView]]]()
        for entries in (self.first, self.second):
            sides.append([[] for _ in entries])
            for entry, found in zip(entries, sides[-1], strict=True):
                with suppress(Refusal):
                    found += [view_character(one, campaign) for one in lineup.side(entry)]
                check(sum(map(len, sides[-1])), FIGHTERS, "fighters")
        return Report(Roster(settings.pumps, settings.ironsides, sides), [])
