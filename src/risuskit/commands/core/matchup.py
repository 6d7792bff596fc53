"""Who meets whom in an exchange, and how. Playing it and asking its odds take the same options."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.contests import contest_between, contest_for, facing
from risuskit.campaign.entities import Fight
from risuskit.campaign.fights import able_to_fight, arrived, face, open_fight
from risuskit.campaign.slow_contests import resumed, slow_contest_for
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import form_team, side_of, team_of, with_teams
from risuskit.commands.core.fighting import Fighting, Members, options_of_members
from risuskit.commands.parsing.declare import Group, Opt, Query, arg
from risuskit.commands.parsing.names import cliche_named, has_cliche, one_character, some_characters
from risuskit.dice.ask import Ask
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.events.fights import SPIRITUAL_COMBAT
from risuskit.parts.cliche import Cliche, Contest
from risuskit.readers.names import fold
from risuskit.readers.times import read_duration
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.combat.raw_faith import starts_spiritual_combat
from risuskit.rules.combat.side import Side, within_reach
from risuskit.rules.combat.tactic import PLAIN, Tactic, take_up
from risuskit.wording.report import Report


class Matchup(Struct, frozen=True):
    attacker: Annotated[str, arg('A character, group or team. "Ann + Bo" makes a team of them.', "side", walks_on=True)]
    defender: Annotated[
        str, arg('Likewise. A stat block such as "Drunk (2)" walks on.', "side", hint="", walks_on=True)
    ]
    how: Annotated[Fighting, Group()] = Fighting()
    foe: Annotated[Fighting, Group("foe-", "As --{}, for the defender.", gm=True)] = Fighting()
    member: Members = ()
    contest: Annotated[Contest | None, Opt("The kind of contest between these two, from here on.", gm=True)] = None
    each: Annotated[
        str, Opt('a slow contest, whose losses heal in this unit, such as "1 day".', gm=True, preset="ironsides")
    ] = ""
    lend: Annotated[bool, Opt("Nobody has a fitting cliché, so lend everyone two dice for this fight.", gm=True)] = (
        False
    )
    mob: Annotated[bool, Opt("The side of several is a mob: each rolls alone, with a die more.", gm=True)] = False
    leader: Annotated[tuple[str, ...], Opt("Who leads their team, to settle a tie.", "character", gm=True)] = ()
    takes: Annotated[tuple[str, ...], Opt("Who takes the loss, if their team has one.", "character", gm=True)] = ()
    volunteer: Annotated[tuple[str, ...], Opt("Who volunteers to take it twice over.", "character", gm=True)] = ()

    @contextmanager
    def in_its_fight(self, campaign: Campaign, ask: Ask) -> Iterator[Fight]:
        """A context in which their fight is open: the campaign's own, or their slow contest."""
        named, unit = self.named(campaign), read_duration(self.each).length if self.each else None
        slow = slow_contest_for(campaign, named, self.contest, unit)
        with resumed(campaign, ask, slow, joining=with_teams(campaign, [*named[0], *named[1]]) if slow else ()):
            yield open_fight(campaign, ask, lend=self.lend)

    def named(self, campaign: Campaign) -> list[list[Character]]:
        return [some_characters(campaign, name) for name in (self.attacker, self.defender)]

    def muster(self, campaign: Campaign, ask: Ask) -> tuple[Contest, Side, Side]:
        """Form any team that the names call for, and give the kind of contest and both sides as they would roll."""
        fight, named = open_fight(campaign, ask), self.named(campaign)
        contest = self.contest or self._contest(campaign, ask, named)
        face(campaign, fight, [*named[0], *named[1]], contest)
        named = [[campaign.characters[member.id] for member in side] for side in named]
        limits.check(sum(map(len, named)), limits.FIGHTERS, "fighters")
        if both := {one.id for one in named[0]} & {one.id for one in named[1]}:
            raise Refusal(f"{campaign.characters[min(both, key=campaign.rank)].name} cannot be on both sides.")
        mob = next((at for at in (0, 1) if len(named[at]) > 1), None) if self.mob else None
        if self.mob and mob is None:
            raise Refusal('A mob is several characters: a group, or "Ann + Bo".')
        own = options_of_members(campaign, self.member)
        leaders = [one_character(campaign, name) for name in self.leader]
        sides = [
            _side(campaign, ask, fight, contest, named[at], options, own, leaders, mob=at == mob)
            for at, options in enumerate((self.how, self.foe))
        ]
        leading = {side.members[0].id for side in sides if side.members[1:] and not side.mob}
        for leader in [one for one in leaders if one.id not in leading]:
            raise Refusal(f"{leader.name} has no team to lead in this exchange.")
        if absent := own.keys() - {one.id for side in sides for one in side.standing}:
            raise Refusal(
                f"{campaign.characters[min(absent, key=campaign.rank)].name} is not fighting in this exchange."
            )
        for role, names in (("takes", self.takes), ("volunteer", self.volunteer)):
            for name in names:
                sides = _cast(sides, role, one_character(campaign, name))
        return contest, sides[0], sides[1]

    def _contest(self, campaign: Campaign, ask: Ask, named: list[list[Character]]) -> Contest:
        openers = [_opener(side[0], options) for side, options in zip(named, (self.how, self.foe), strict=True)]
        first, second = (with_teams(campaign, side) for side in named)
        contest = contest_for(campaign, first, second, openers)
        is_new = not any(contest_between(campaign, one, other) for one in first for other in second)
        if is_new and starts_spiritual_combat(openers):
            ask.tell(SPIRITUAL_COMBAT)
        return contest


def _opener(character: Character, options: Fighting) -> tuple[Character, Cliche | None]:
    if not options.using:
        return character, character.foremost
    return character, cliche_named(character, options.using) if has_cliche(character, options.using) else None


def _side(
    campaign: Campaign,
    ask: Ask,
    fight: Fight,
    contest: Contest,
    named: list[Character],
    options: Fighting,
    own: dict[int, Fighting],
    leaders: list[Character],
    *,
    mob: bool,
) -> Side:
    """Builds one side of the exchange. `options` are the side's, and `own` those of single members."""
    standing = able_to_fight(campaign, fight, named, contest)
    chosen = _who_can(standing, options.using, contest)
    # Clichés are taken up first, because they decide who leads.
    for id, how in ({member.id: options for member in chosen} | own).items():
        member = campaign.characters[id]
        campaign.put(take_up(arrived(member, fight), how.taken_up().tactic(member), contest))
    standing = [campaign.characters[member.id] for member in standing]
    team = team_of(campaign, standing[0])
    if mob:
        if team := next(filter(None, [team_of(campaign, member) for member in standing]), None):
            raise Refusal(f"{team.name} is a team.", Remedy("{} it before it fights as a mob.", "disband"))
        side = Side(tuple(standing), mob=True)
    else:
        everyone = with_teams(campaign, standing)
        leader = next((one for one in everyone if any(one.id == chosen.id for chosen in leaders)), None)
        is_formed = team and all(member.id in team.members for member in standing)
        is_led = not leader or (team and team.members[0] == leader.id)
        if everyone[1:] and not (is_formed and is_led):
            team = form_team(campaign, ask, standing, leader=leader)
        side = (
            within_reach(side_of(campaign, team), contest)
            if team
            else Side(tuple(standing), vengeance=standing[0].stance.avenging)
        )
        if not team and side.vengeance:  # the last of a martyr's team leads nobody, but still avenges
            side = side.with_member(standing[0].with_stance(avenging=False))
    side = replace(side, members=tuple(arrived(member, fight) for member in side.members))
    # Named together, a team's pump or boost is its leader's. Each of a mob acts alike.
    actors = chosen if mob or len(standing) == 1 else [side.members[0]]
    tactics = {member.id: options.spent().tactic(member) for member in actors}
    for member in [one for one in side.standing if one.id in own]:
        tactic = own[member.id].spent().tactic(member)
        tactics[member.id] = replace(tactic, plus=tactic.plus + tactics.get(member.id, PLAIN).plus)
    return replace(side, tactics=tuple(tactics.items()))


def _who_can(members: list[Character], using: str, contest: Contest) -> list[Character]:
    """Returns the members with dice in the cliché named or, if none has, all, so that the refusal names one."""
    if not using or fold(using) == "none":
        return members
    having = [member for member in members if has_cliche(member, using)]
    return (
        [one for one in having if one.level(cliche_named(one, using), contest) + one.stance.spare] or having or members
    )


def _cast(sides: list[Side], role: str, member: Character) -> list[Side]:
    member.check_standing()
    for at, side in enumerate(sides):
        if not side.mob and len(side.standing) > 1 and any(other.id == member.id for other in side.members):
            return [*sides[:at], replace(side, **{role: member.id}), *sides[at + 1 :]]
    raise Refusal(f"{member.name} is not in a team in this exchange, so cannot take its loss.")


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
                openers = [(first, tactic.brought_by(first)), (second, second.foremost)]
                contest = self.contest or contest_for(campaign, sides[0], sides[1], openers)
                for one in side:
                    found[one.id] = take_up(facing(one, campaign.fight or Fight(), contest), PLAIN, contest).active.id
        return Report(found, [])
