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
from risuskit.commands.naming import cliche_named, has_cliche, one_character, some_characters
from risuskit.commands.tactics import Rolling
from risuskit.dice.ask import Ask
from risuskit.events.wounds import SPIRITUAL_COMBAT
from risuskit.parts.cliche import Cliche, Contest
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import Aim
from risuskit.rules.combat.raw_faith import starts_spiritual_combat
from risuskit.rules.combat.side import Side, within_reach
from risuskit.rules.combat.tactic import Tactic, take_up
from risuskit.text.names import fold
from risuskit.text.times import read_duration


class Fighting(Rolling, frozen=True):
    inappropriate: Annotated[bool, Opt("The cliché is inappropriate, for the rest of the fight.")] = False
    appropriate: Annotated[bool, Opt("It no longer is.")] = False
    aim: Annotated[Aim | None, Opt("set dice aside to strike a part.", preset="ironsides")] = None

    def tactic(self, character: Character) -> Tactic:
        if self.inappropriate and self.appropriate:
            raise Refusal("A cliché is either appropriate or inappropriate, not both.")
        marked = True if self.inappropriate else False if self.appropriate else None
        return replace(super().tactic(character), inappropriate=marked, aim=self.aim)


class Matchup(Struct, frozen=True):
    attacker: Annotated[str, arg('A character, group or team. "Ann + Bo" makes a team of them.', "side")]
    defender: Annotated[str, arg("Likewise.", "side", hint="")]
    how: Annotated[Fighting, Group()] = Fighting()
    foe: Annotated[Fighting, Group("foe-", "As --{}, for the defender.", gm=True)] = Fighting()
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
            raise Refusal(f"{campaign.characters[min(both)].name} cannot be on both sides.")
        mob = next((at for at in (0, 1) if len(named[at]) > 1), None) if self.mob else None
        if self.mob and mob is None:
            raise Refusal('A mob is several characters: a group, or "Ann + Bo".')
        sides = [
            _side(campaign, ask, fight, named[at], options, mob=at == mob)
            for at, options in enumerate((self.how, self.foe))
        ]
        for role, names in (("takes", self.takes), ("volunteer", self.volunteer)):
            for name in names:
                sides = _cast(sides, role, one_character(campaign, name))
        return fight, sides[0], sides[1]

    def _resumes(self, campaign: Campaign, named: list[list[Character]]) -> bool:
        """Whether it is the next round of a slow contest, and not some other fight in the meantime."""
        if not (campaign.fight and self.contest in (None, campaign.fight.contest)):
            return False
        return all(any(one.stance.using is not None for one in side) for side in named)


def _opener(character: Character, options: Fighting) -> tuple[Character, Cliche | None]:
    if not options.using:
        return character, character.active
    return character, cliche_named(character, options.using) if has_cliche(character, options.using) else None


def _side(campaign: Campaign, ask: Ask, fight: Fight, named: list[Character], options: Fighting, *, mob: bool) -> Side:
    standing = able_to_fight(campaign, fight, named)
    shared = Fighting(using=options.using, inappropriate=options.inappropriate, appropriate=options.appropriate)
    chosen = _who_can(standing, options.using, fight.contest)
    # Clichés are taken up first, because they decide who leads.
    campaign.put(*[take_up(arrived(member, fight), shared.tactic(member), fight.contest) for member in chosen])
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
    own = replace(options, using="", inappropriate=False, appropriate=False)
    return replace(side, tactics=tuple((member.id, own.tactic(member)) for member in actors))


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
