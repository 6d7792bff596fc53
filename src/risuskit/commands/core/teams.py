"""Forming and leaving teams."""

from typing import Annotated

from risuskit.campaign.contests import contest_of
from risuskit.campaign.fights import arrived
from risuskit.campaign.seats import Seat
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import break_up, drop_out, form_team, team_of
from risuskit.commands.characters.free_names import FreeNames
from risuskit.commands.core.fighting import Members, check_members, options_of_members
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.names import all_named, one_character, some_characters
from risuskit.dice.ask import Choice
from risuskit.dice.dealer import Dealer
from risuskit.events.fights import TEAM_DECLINED
from risuskit.readers.names import tidy_name
from risuskit.refusal import Refusal
from risuskit.rules.combat.tactic import take_up

Free = Annotated[bool, Opt("The GM waives the cost.", gm=True)]


class FormTeam(Action, tag="team"):
    """Make a team, or add to one. It attacks and is attacked as one, and whoever has the most dice leads.

    risus team Ann Bo Cy --name Heroes
    """

    members: Annotated[tuple[str, ...], arg("Characters or groups.", "side")]
    name: Annotated[str, Opt("What to call it. A named team outlasts the fight.")] = ""
    leader: Annotated[str, Opt("Who leads, to settle a tie.", "character", gm=True)] = ""
    member: Members = ()

    player = "members"

    def check_player(self, seat: Seat, seen: Campaign) -> None:
        check_members(seat, seen, self.member)

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for id, how in options_of_members(campaign, self.member).items():  # their clichés decide who leads
            if how != how.taken_up():
                raise Refusal("Forming a team rolls nothing, so a member's only options are a cliché and its mark.")
            character, fight = campaign.characters[id], campaign.fight
            character = arrived(character, fight) if fight else character
            campaign.put(take_up(character, how.tactic(character), contest_of(campaign, character)))
        name = tidy_name(self.name) if self.name else ""
        leader = one_character(campaign, self.leader) if self.leader else None
        team = form_team(campaign, ask, all_named(campaign, self.members), name, leader)
        if name and not FreeNames(campaign, besides=[team.id]).is_free(name):
            raise Refusal(f"The name {name} is taken.")


class TeamUp(Action, tag="team-up"):
    """Offer to fight as one with someone, or with their team. Whoever plays them is asked, and may say no.

    risus team-up Ann Bo
    """

    who: Annotated[str, arg("The one who offers.", "character", hint="")]
    friend: Annotated[str, arg("The one who is asked.", "character", hint="")]

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        who, friend = one_character(campaign, self.who), one_character(campaign, self.friend)
        if (team := team_of(campaign, who)) and friend.id in team.members:
            raise Refusal(f"{friend.name} is in that team already.")
        form_team(
            campaign.copy(), Dealer(lambda sides: sides), [friend, who]
        )  # nobody is asked about a team that cannot be made
        if ask.choose(Choice(friend.who, "team-up", ("no", "yes"), against=who.who)):
            form_team(campaign, ask, [friend, who])
        else:
            ask.tell(TEAM_DECLINED, friend.who, who.who)


class Disband(Action, tag="disband"):
    """Break up a team. In a fight it costs each member a die, and they may form new teams.

    risus disband Heroes
    """

    team: Annotated[str, arg("The team, or any member.", "side")]
    free: Free = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        members = some_characters(campaign, self.team)
        team = next(filter(None, [team_of(campaign, member) for member in members]), None)
        if team is None:
            raise Refusal(f"{members[0].name} is not in a team.")
        break_up(campaign, ask, team, free=self.free)


class Leave(Action, tag="leave"):
    """Drop out of a team alone. In a fight it takes that member to 0.

    risus leave Bo
    """

    who: Annotated[str, arg("The member.", "character", hint="")]
    free: Free = False

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        drop_out(campaign, ask, one_character(campaign, self.who), free=self.free)
