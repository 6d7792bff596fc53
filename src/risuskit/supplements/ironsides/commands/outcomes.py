"""What the GM makes of a Mishap, and of an aimed blow."""

from typing import Annotated

from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.names import one_character
from risuskit.dice.dealer import Dealer
from risuskit.refusal import Refusal
from risuskit.supplements.ironsides.commands.wounds import Someone
from risuskit.supplements.ironsides.events import COMPLICATION, REWARD
from risuskit.supplements.ironsides.rules.outcomes import Prize, Setback, earn, suffer

OwnWords = Annotated[tuple[str, ...], arg("What happens, in your own words, for the log.", hint="")]


def _check(campaign: Campaign, words: str, outcome: str | None) -> None:
    if not (words or outcome):
        raise Refusal("Say what happens, or choose an --outcome.")
    if outcome in ("trip", "bonus") and not campaign.fight:
        raise Refusal("That lasts for a round, and there is no fight.")


class Complication(Action, tag="complication"):
    """Say what a Mishap did. An outcome takes effect, and words only go in the log.

    A weapon or shield lies where it fell until `wield` picks it up. A trip costs a die until the next round ends.

    risus complication Thatcher "loses his hat in the mud"
    risus complication Thatcher --outcome weapon
    """

    who: Someone
    text: OwnWords = ()
    outcome: Annotated[Setback | None, Opt("They drop their weapon or shield, or trip.")] = None

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        character, words = one_character(campaign, self.who), " ".join(self.text).strip()
        character.need_body()
        _check(campaign, words, self.outcome)
        if words:
            ask.tell(COMPLICATION, character.who, text=words)
        if self.outcome:
            campaign.put(suffer(ask, character, self.outcome))


class Reward(Action, tag="reward"):
    """Say what an aimed blow earned. An outcome takes effect, and words only go in the log.

    risus reward Highlander Thatcher "the onlookers applaud"
    risus reward Highlander Thatcher --outcome disarm
    """

    who: Annotated[str, arg("Who struck.", "character", hint="")]
    foe: Annotated[str, arg("Who was hit.", "character", hint="")]
    text: OwnWords = ()
    outcome: Annotated[
        Prize | None,
        Opt("The foe drops their weapon or shield, trips or takes a Wound Die, or the striker gains a Bonus Die."),
    ] = None

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        striker, foe = one_character(campaign, self.who), one_character(campaign, self.foe)
        words = " ".join(self.text).strip()
        striker.need_body()
        if striker is foe:
            raise Refusal(f"{striker.name} needs someone else to have hit.")
        _check(campaign, words, self.outcome)
        if words:
            ask.tell(REWARD, striker.who, foe.who, text=words)
        if self.outcome:
            campaign.put(earn(ask, striker, foe, self.outcome))
