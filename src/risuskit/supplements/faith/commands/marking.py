"""Saying which Callings are Faiths."""

from typing import Annotated, Literal

from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, arg
from risuskit.commands.parsing.names import one_character, own_cliche
from risuskit.dice.dealer import Dealer
from risuskit.supplements.faith.commands.options import need_faith
from risuskit.supplements.faith.events import FAITH_MARKED, FAITH_UNMARKED
from risuskit.supplements.faith.rules.faiths import FAITHS, marked_as


class MarkFaith(Action, tag="faith"):
    """Mark a Calling as one of the three Faiths, or as none. One with a Faith in its name is marked already.

    risus faith Meg farmer witchcraft
    """

    rule_set = "Faith"

    who: Annotated[str, arg("The character.", "character", hint="")]
    calling: Annotated[str, arg("The Calling.", "cliche", hint="")]
    faith: Annotated[Literal["religion", "sorcery", "witchcraft", "none"], arg("What it is.", hint="")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        need_faith(campaign)
        character = one_character(campaign, self.who)
        calling, faith = own_cliche(character, self.calling), FAITHS.get(self.faith)
        campaign.put(marked_as(character, calling, faith))
        if faith:
            ask.tell(FAITH_MARKED, character.who, cliche=calling.name, faith=faith.capitalize())
        else:
            ask.tell(FAITH_UNMARKED, character.who, cliche=calling.name)
