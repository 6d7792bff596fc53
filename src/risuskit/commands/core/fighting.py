"""The options that say how someone fights, for a whole side or for one member of it."""

from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from risuskit.campaign.seats import Seat
from risuskit.campaign.state import Campaign
from risuskit.commands.core.tactics import Rolling, unspent
from risuskit.commands.parsing.access import check_options
from risuskit.commands.parsing.declare import Command, Group, Opt
from risuskit.commands.parsing.lines import join, split
from risuskit.commands.parsing.names import one_character
from risuskit.commands.parsing.parser import parse, values_of, words_of
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import MOST_SHOCK, Aim
from risuskit.rules.combat.tactic import Tactic


class Fighting(Rolling, frozen=True):
    inappropriate: Annotated[bool, Opt("The cliché is inappropriate, for the rest of the fight.")] = False
    appropriate: Annotated[bool, Opt("It no longer is.")] = False
    aim: Annotated[Aim | None, Opt("set dice aside to strike a part.", preset="ironsides")] = None
    shock: Annotated[
        int, Opt("Shock Dice for this one blow, as for a charge.", high=MOST_SHOCK, preset="ironsides", gm=True)
    ] = 0

    def tactic(self, character: Character) -> Tactic:
        if self.inappropriate and self.appropriate:
            raise Refusal("A cliché is either appropriate or inappropriate, not both.")
        marked = True if self.inappropriate else False if self.appropriate else None
        return replace(super().tactic(character), inappropriate=marked, aim=self.aim, shock=self.shock)

    def taken_up(self) -> "Fighting":
        """The options that last for the fight."""
        return Fighting(using=self.using, inappropriate=self.inappropriate, appropriate=self.appropriate)

    def spent(self) -> "Fighting":
        """Returns the options that last for only one roll."""
        return replace(self, using="", inappropriate=False, appropriate=False)


Members = Annotated[
    tuple[str, ...], Opt('One member and their own options: "Bo --using bard --pump 1".', repeatable=True)
]


class _Member(Command, tag="member"):
    """It is no command, but its options are read like one's."""

    how: Annotated[Fighting, Group()] = Fighting()


def read_member(text: str) -> tuple[str, Fighting]:
    name, dashes, options = text.partition(" --")
    if not dashes:
        raise Refusal('--member takes a name and then options, as in "Bo --using bard --pump 1".')
    return name.strip(), parse(_Member, split(f"--{options}")).how


def write_member(name: str, how: Fighting) -> list[str]:
    """Returns the `--member` words for one member, or nothing if there are no options to give."""
    words = words_of(_Member, values_of(_Member(how)))[1:]
    return [f"{name} {join(words)}"] if words else []


def unspent_members(members: Iterable[str]) -> tuple[str, ...]:
    return tuple(text for name, how in map(read_member, members) for text in write_member(name, unspent(how)))


def options_of_members(campaign: Campaign, members: Iterable[str]) -> dict[int, Fighting]:
    return {one_character(campaign, name).id: how for name, how in map(read_member, members)}


def check_members(seat: Seat, seen: Campaign, members: Iterable[str]) -> None:
    """Refuses whatever a player may not ask in `--member`."""
    for id, how in options_of_members(seen, members).items():
        if id not in seat.characters:
            raise Refusal(f"{seen.characters[id].name} is not yours to play.")
        check_options(seat, _Member(how))
