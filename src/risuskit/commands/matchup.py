"""Who meets whom in an exchange, and how. Playing it and asking its odds take the same options."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.entities import Fight
from risuskit.campaign.fights import able_to_fight, arrived, open_fight
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import form_team, side_of, team_of
from risuskit.commands.declare import Group, Opt, arg
from risuskit.commands.fighting import Fighting, Members, options_of_members
from risuskit.commands.naming import cliche_named, has_cliche, one_character, some_characters
from risuskit.commands.walk_ons import bring_on
from risuskit.dice.ask import Ask
from risuskit.events.wounds import SPIRITUAL_COMBAT
from risuskit.parts.cliche import Cliche, Contest
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.raw_faith import starts_spiritual_combat
from risuskit.rules.combat.side import Side, within_reach
from risuskit.rules.combat.tactic import PLAIN, take_up
from risuskit.text.names import fold
from risuskit.text.times import read_duration


class Matchup(Struct, frozen=True):
    attacker: Annotated[str, arg('A character, group or team. "Ann + Bo" makes a team of them.', "side")]
    defender: Annotated[str, arg('Likewise. A stat block such as "Drunk (2)" walks on.', "side", hint="")]
    how: Annotated[Fighting, Group()] = Fighting()
    foe: Annotated[Fighting, Group("foe-", "As --{}, for the defender.", gm=True)] = Fighting()
    member: Members = ()
    contest: Annotated[Contest | None, Opt("The kind of contest from here on. At first it is physical.", gm=True)] = (
        None
    )
    each: Annotated[
        str, Opt('a slow contest, whose losses heal in this unit, such as "1 day".', gm=True, preset="ironsides")
    ] = ""
    lend: Annotated[bool, Opt("Nobody has a fitting cliché, so lend everyone two dice for this fight.", gm=True)] = (
        False
    )
    mob: Annotated[bool, Opt("The side of several is a mob: each rolls alone, with a die more.", gm=True)] = False
    takes: Annotated[tuple[str, ...], Opt("Who takes the loss, if their team has one.", "character", gm=True)] = ()
    volunteer: Annotated[tuple[str, ...], Opt("Who volunteers to take it twice over.", "character", gm=True)] = ()

    def muster(self, campaign: Campaign, ask: Ask) -> tuple[Fight, Side, Side]:
        """Open the fight, form any team that the names call for, and give both sides as they would roll."""
        unit = read_duration(self.each).length if self.each else None
        self.bring_on(campaign, ask)
        named = [some_characters(campaign, name) for name in (self.attacker, self.defender)]
        contest, resumes = self.contest, self._resumes(campaign, named)
        openers = (_opener(side[0], options) for side, options in zip(named, (self.how, self.foe), strict=True))
        is_new = not campaign.fight or (campaign.fight.paused and not resumes)
        if is_new and not contest and starts_spiritual_combat(openers):
            ask.tell(SPIRITUAL_COMBAT)
            contest = "spiritual"
        fight = open_fight(campaign, ask, contest, lend=self.lend, unit=unit, resumes=resumes)
        named = [[campaign.characters[member.id] for member in side] for side in named]
        limits.check(sum(map(len, named)), limits.FIGHTERS, "fighters")
        if both := {one.id for one in named[0]} & {one.id for one in named[1]}:
            raise Refusal(f"{campaign.characters[min(both, key=campaign.rank)].name} cannot be on both sides.")
        mob = next((at for at in (0, 1) if len(named[at]) > 1), None) if self.mob else None
        if self.mob and mob is None:
            raise Refusal('A mob is several characters: a group, or "Ann + Bo".')
        own = options_of_members(campaign, self.member)
        sides = [
            _side(campaign, ask, fight, named[at], options, own, mob=at == mob)
            for at, options in enumerate((self.how, self.foe))
        ]
        if absent := own.keys() - {one.id for side in sides for one in side.standing}:
            raise Refusal(
                f"{campaign.characters[min(absent, key=campaign.rank)].name} is not fighting in this exchange."
            )
        for role, names in (("takes", self.takes), ("volunteer", self.volunteer)):
            for name in names:
                sides = _cast(sides, role, one_character(campaign, name))
        return fight, sides[0], sides[1]

    def bring_on(self, campaign: Campaign, ask: Ask) -> None:
        for side in (self.attacker, self.defender):
            bring_on(campaign, ask, side)

    def _resumes(self, campaign: Campaign, named: list[list[Character]]) -> bool:
        """Whether it is the next round of a slow contest, and not some other fight in the meantime."""
        if not (campaign.fight and self.contest in (None, campaign.fight.contest)):
            return False
        return all(any(one.stance.using is not None for one in side) for side in named)


def _opener(character: Character, options: Fighting) -> tuple[Character, Cliche | None]:
    if not options.using:
        return character, character.active
    return character, cliche_named(character, options.using) if has_cliche(character, options.using) else None


def _side(
    campaign: Campaign,
    ask: Ask,
    fight: Fight,
    named: list[Character],
    options: Fighting,
    own: dict[int, Fighting],
    *,
    mob: bool,
) -> Side:
    """`options` are the side's, and `own` those of single members."""
    standing = able_to_fight(campaign, fight, named)
    chosen = _who_can(standing, options.using, fight.contest)
    # Clichés are taken up first, because they decide who leads.
    for id, how in ({member.id: options for member in chosen} | own).items():
        member = campaign.characters[id]
        campaign.put(take_up(arrived(member, fight), how.taken_up().tactic(member), fight.contest))
    standing = [campaign.characters[member.id] for member in standing]
    team = team_of(campaign, standing[0])
    if mob:
        if team := next(filter(None, [team_of(campaign, member) for member in standing]), None):
            raise Refusal(f"{team.name} is a team. `disband` it before it fights as a mob.")
        side = Side(tuple(standing), mob=True)
    else:
        if len(standing) > 1 and not (team and all(member.id in team.members for member in standing)):
            team = form_team(campaign, ask, standing)
        side = (
            within_reach(side_of(campaign, team), fight.contest)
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
    """Of several, those with dice in the cliché named. If none has, all of them, so that the refusal names one."""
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
