"""Whose side each character is on, and which side the players are shown."""

from typing import Annotated, Literal

from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.commands.keeping.secrets import Hero
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.names import some_characters
from risuskit.dice.dealer import Dealer
from risuskit.events.keeping import TAKES_SIDE
from risuskit.parts.character import Allegiance
from risuskit.readers.names import tagged
from risuskit.refusal import Refusal
from risuskit.rules.character import Character


class SetSide(Action, tag="side"):
    """Put characters on a side. Players see only the side that you choose to show them, true or not.

    Whatever they have summoned goes with them, and so do their sidekicks, unless given a side of their own.

    risus side "Widow Grice" bystander
    risus side Guard ally --seems ally
    risus side Mayor foe --seems ally
    risus side Mayor --seems unknown
    """

    who: Annotated[str, arg("A character or group.", "side", hint="")]
    side: Annotated[Allegiance | None, arg("Their true side.")] = None
    seems: Annotated[
        Literal["ally", "bystander", "foe", "unknown"] | None, Opt("The side that the players are shown.")
    ] = None

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if not (self.side or self.seems):
            raise Refusal("Give a side (hero, ally, bystander or foe), or --seems.")
        for character in some_characters(campaign, self.who):
            is_to_be_hero = self.side == "hero" if self.side else character.hero
            if is_to_be_hero and self.seems:
                raise Refusal(f"Players always know who is a hero, so {character.name} needs another side for --seems.")
            if is_to_be_hero or character.hero:
                Hero((tagged(character.name, character.id),), off=not is_to_be_hero).run(campaign, ask)
            if not is_to_be_hero:
                self._set(campaign, ask, campaign.characters[character.id])

    def _set(self, campaign: Campaign, ask: Dealer, character: Character) -> None:
        if self.side and self.side != "hero":
            character = replace(character, allegiance=self.side, npc=True)
        if self.seems:
            character = replace(character, seems=None if self.seems == "unknown" else self.seems)
        campaign.put(character)
        shown = campaign.shown_side_of(character)
        ask.tell(TAKES_SIDE, character.who, side=campaign.side_of(character), shown=shown or "none")
