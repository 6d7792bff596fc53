"""Teams as the campaign keeps them: forming, leaving and breaking up."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.contests import contest_of
from risuskit.campaign.entities import SlowContest
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.events.fights import DISBANDS, DROPS_OUT, LEADER_FALLS, OUTRANKED, TEAM_FORMS, TEAM_PARTS
from risuskit.parts.cliche import Contest
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import lose_dice
from risuskit.rules.combat.side import Side, led
from risuskit.rules.combat.victims import disband, lost_leader
from risuskit.rules.core.teams import Team


def team_of(campaign: Campaign, character: Character) -> Team | None:
    return next((team for team in campaign.all(Team).values() if character.id in team.members), None)


def with_teams(campaign: Campaign, named: Sequence[Character]) -> list[Character]:
    """Returns the named characters and all their teammates, as they are now."""
    ids = dict.fromkeys(one.id for one in named)
    for team in campaign.all(Team).values():
        ids |= {} if ids.keys().isdisjoint(team.members) else dict.fromkeys(team.members)
    return [campaign.characters[id] for id in ids]


def side_of(campaign: Campaign, team: Team) -> Side:
    return Side(tuple(campaign.characters[id] for id in team.members), vengeance=team.vengeance)


def form_team(
    campaign: Campaign, ask: Ask, members: Sequence[Character], name: str = "", leader: Character | None = None
) -> Team:
    """A new team or, if some of them have one, that team with the others added."""
    teams = list(dict.fromkeys(team for member in members if (team := team_of(campaign, member))))
    if len(teams) > 1:
        raise Refusal(f"{teams[0].name} and {teams[1].name} are two teams.", Remedy("{} one first.", "disband"))
    old = teams[0] if teams else None
    joining = {member.id: member for member in members if not old or member.id not in old.members}
    for member in joining.values():
        member.check_standing()
    everyone = [*(side_of(campaign, old).members if old else ()), *joining.values()]
    if len(everyone) < 2:
        raise Refusal("A team needs at least two members.")
    limits.check(len(everyone), limits.FIGHTERS, "fighters")
    ordered = led(everyone, contest := contest_of(campaign, everyone[0]))
    if leader:
        ordered = _led_by(ask, leader, ordered, contest)
    team = Team(
        old.id if old else campaign.new_id(),
        name or (old.name if old and old.standing else _shared_name(ordered)),
        tuple(member.id for member in ordered),
        bool(old and old.vengeance) or any(member.stance.avenging for member in ordered),
        standing=bool(name or (old and old.standing)),
    )
    campaign.put(team, *[member.with_stance(avenging=False) for member in ordered if member.stance.avenging])
    others = [member.who for member in ordered[1:]]
    ask.tell(TEAM_FORMS, ordered[0].who, team=_in_a_sentence(team, ordered[0]), others=others, about=team.id)
    return team


def regrouped(campaign: Campaign, ask: Ask, mates: Sequence[Character]) -> Side:
    """The side of those who stand and fight together. What is left of a team whose leader has fallen forms again."""
    first = mates[0]
    if team := team_of(campaign, first) or (form_team(campaign, ask, mates) if mates[1:] else None):
        return side_of(campaign, team)
    return Side((first.with_stance(avenging=False),), vengeance=first.stance.avenging)


def _led_by(ask: Ask, leader: Character, members: Sequence[Character], contest: Contest) -> tuple[Character, ...]:
    if all(member.id != leader.id for member in members):
        raise Refusal(f"{leader.name} is not in that team.")
    leader.check_standing()
    if leader.dice_in_fight(contest) < members[0].dice_in_fight(contest):
        ask.tell(OUTRANKED, leader.who, members[0].who)
    return (leader, *[member for member in members if member.id != leader.id])


def _shared_name(members: Sequence[Character]) -> str:
    groups = {member.group for member in members}
    return members[0].group if len(groups) == 1 and members[0].group else f"Team {members[0].name}"


def _in_a_sentence(team: Team, member: Character) -> str:
    """A team that goes by its group's name would read as one more of that group."""
    return f"the {team.name} team" if team.name == member.group else team.name


def break_up(campaign: Campaign, ask: Ask, team: Team, *, free: bool = False) -> None:
    """Disband by choice. Before a fight it costs nothing."""
    side = side_of(campaign, team)
    if free or not campaign.fight:
        ask.tell(DISBANDS, side.members[0].who)
    else:
        campaign.put(*disband(ask, side, contest_of(campaign, side.members[0])).members)
    campaign.drop(team)


def part_unnamed_teams(campaign: Campaign, ask: Ask, fought: Collection[int]) -> None:
    """Disbands the teams of those who have finished fighting, for free, unless named or in a slow contest."""
    for team in list(campaign.all(Team).values()):
        is_busy = any(slow.members.issuperset(team.members) for slow in campaign.all(SlowContest).values())
        if not (team.standing or is_busy) and any(id in fought for id in team.members):
            ask.tell(TEAM_PARTS, team=team.name, about=team.id)
            campaign.drop(team)


def drop_out(campaign: Campaign, ask: Ask, member: Character, *, free: bool = False) -> None:
    """Takes one member out of their team. In a fight, that takes them to 0 unless it is `free`."""
    team, contest = team_of(campaign, member), contest_of(campaign, member)
    if team is None:
        raise Refusal(f"{member.name} is not in a team.")
    ask.tell(DROPS_OUT, member.who, team=_in_a_sentence(team, member), about=team.id)
    if campaign.fight and not free:
        campaign.put(lose_dice(member, member.active.id, member.dice_in_fight(contest), contest))
        tidy_teams(campaign, ask)
    forget_member(campaign, member)


def forget_member(campaign: Campaign, member: Character) -> None:
    if team := team_of(campaign, member):
        rest = [other for other in side_of(campaign, team).members if other.id != member.id]
        if len(rest) < 2:
            campaign.drop(team)
        else:
            ordered = led(rest, contest_of(campaign, member)) if team.members[0] == member.id else rest
            campaign.put(replace(team, members=tuple(other.id for other in ordered)))


def tidy_teams(campaign: Campaign, ask: Ask) -> None:
    """Breaks up each team whose leader fell outside an exchange, drops the wholly fallen, and renames unnamed teams."""
    for team in list(campaign.all(Team).values()):
        side = side_of(campaign, team)
        if lost_leader(side):
            ask.tell(LEADER_FALLS, side.members[0].who)
            break_up(campaign, ask, team)
        elif not side.standing:
            campaign.drop(team)
        elif not team.standing:  # a team with no name of its own goes by whoever leads it now
            campaign.put(replace(team, name=_shared_name(side.members)))
