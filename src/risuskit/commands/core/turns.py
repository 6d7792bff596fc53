"""Taking no action: for a round, or for a fight."""

from typing import Annotated

from msgspec.structs import replace

from risuskit.campaign.entities import Fight
from risuskit.campaign.fights import let_round_pass
from risuskit.campaign.standing import fight_around
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, arg
from risuskit.commands.parsing.names import some_characters
from risuskit.dice.dealer import Dealer
from risuskit.events.fights import PASSES, SITS_OUT
from risuskit.refusal import Refusal
from risuskit.rules.character import Character

Who = Annotated[str, arg("A character. A player who has only one need not say.", "side", hint="")]


def _named(campaign: Campaign, who: str) -> list[Character]:
    if not who:
        raise Refusal("Say which character.")
    return some_characters(campaign, who)


def _fight_of(campaign: Campaign, character: Character) -> Fight:
    fight = fight_around(campaign, character)
    if fight is None:
        raise Refusal(f"{character.name} is in no fight.")
    character.check_standing()
    return fight


class Pass(Action, tag="pass"):
    """Let this round go by, so that nobody waits. They can still act while it lasts.

    A round that is passed counts as the one spent on an aimed shot, or on Concentration.

    risus pass Ann
    """

    who: Who = ""

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for character in _named(campaign, self.who):
            fight = _fight_of(campaign, character)
            if character.id in fight.attacked + fight.passed:
                done = "passed" if character.id in fight.passed else "acted"
                raise Refusal(f"{character.name} has {done} in this round already.")
            let_round_pass(campaign, fight, character.id)
            ask.tell(PASSES, character.who)


class SitOut(Action, tag="sit-out"):
    """Keep someone out of this fight, so that nobody waits for them, until they act or are attacked.

    risus sit-out Ann
    """

    who: Who = ""

    player = "who"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for character in _named(campaign, self.who):
            fight = _fight_of(campaign, character)
            if character.id in fight.sitting_out:
                raise Refusal(f"{character.name} is sitting this fight out already.")
            campaign.put(replace(fight, sitting_out=(*fight.sitting_out, character.id)))
            ask.tell(SITS_OUT, character.who)
