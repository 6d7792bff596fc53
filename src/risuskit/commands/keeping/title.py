"""The campaign's name."""

from typing import Annotated

from risuskit.campaign.entities import Title
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, arg
from risuskit.commands.parsing.lines import printable
from risuskit.dice.dealer import Dealer
from risuskit.events.keeping import TITLED
from risuskit.readers.names import tidy_name


def read_title(typed: str) -> Title:
    return Title(tidy_name(printable(typed)))


class SetTitle(Action, tag="title"):
    """Name the campaign. Its file and its links stay as they are.

    risus title "Tom's Dungeon: Part 2 & more"
    """

    name: Annotated[str, arg("What to call it.", hint="")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        campaign.put(title := read_title(self.name))
        ask.tell(TITLED, name=title.text)
