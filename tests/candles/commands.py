"""Lighting a candle."""

from typing import Annotated

from candles.events import LIT
from candles.manifest import SOURCE
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.names import one_character
from risuskit.dice.dealer import Dealer
from risuskit.parts.effects import Effect
from risuskit.parts.time import HOUR
from risuskit.rules.effects import lay


class Candle(Action, tag="candle"):
    """Light a candle, in whose flame the GM reads an omen.

    risus candle Ann --hours 2
    """

    who: Annotated[str, arg("Who lights it.", "character", hint="")]
    hours: Annotated[int, Opt("How long it burns.", low=1, high=12)] = 1

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        character = one_character(campaign, self.who)
        omen = "grim" if any(effect.harmful for effect in character.effects) else "fair"
        ask.tell(LIT, character.who, hours=self.hours, omen=omen)
        ends = campaign.clock.now + self.hours * HOUR
        campaign.put(lay(ask, character, Effect(campaign.new_id(), "Candlelight", source=SOURCE, ends=ends)))
