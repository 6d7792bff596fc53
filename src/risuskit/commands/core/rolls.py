"""Rolls against a target number, and single actions."""

from typing import Annotated

from msgspec.structs import replace

from risuskit.campaign.hooks import exerted
from risuskit.campaign.state import Campaign
from risuskit.commands.declare import Action, Group, Opt, arg
from risuskit.commands.naming import one_character
from risuskit.commands.tactics import Rolling, unspent
from risuskit.dice.ask import Roll
from risuskit.dice.dealer import Dealer
from risuskit.dice.pool import read_pool
from risuskit.parts.cliche import Contest
from risuskit.refusal import Refusal
from risuskit.rules.combat.pools import reading_for
from risuskit.rules.combat.single import Attempt, against_target, single_action
from risuskit.rules.core.rolls import LENT_DICE, succeeds

ContestKind = Annotated[Contest, Opt("The kind of task. Wounds and weapons count only in a physical one.")]


class RollDice(Action, tag="roll"):
    """Roll a cliché, or bare dice. A total that reaches the target number succeeds.

    risus roll Rudy --using ninja --tn 10 --dice "6 3 1"
    risus roll 3d6
    """

    who: Annotated[str, arg("A character, or dice such as 3d6.", "character")]
    tn: Annotated[int | None, Opt("The target number: usually 5, 10, 15, 20 or 30.")] = None
    how: Annotated[Rolling, Group()] = Rolling()
    contest: ContestKind = "physical"
    secret: Annotated[bool, Opt("Only the GM, and whoever rolls it, sees it.")] = False

    player = "who"
    repeatable = True

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        if "d" in self.who.lower() and (pool := read_pool(self.who)):
            if self.how != Rolling():
                raise Refusal("Bare dice have no cliché to use, pump or boost. Name a character.")
            result = against_target(ask, Roll(None, "dice", pool, reading_for(campaign.settings), public=True), self.tn)
        else:
            character = one_character(campaign, self.who)
            attempt = Attempt(character, self.how.tactic(character), self.contest)
            result = against_target(ask, attempt.roll(campaign.settings, "the task"), self.tn)
            campaign.put(attempt.paid(ask))
        success = None if self.tn is None else succeeds(result.value, self.tn)
        return {"total": result.value, "tn": self.tn, "success": success, "mishap": result.mishap}

    def repeated(self) -> Action:
        return replace(self, how=unspent(self.how))


class SingleAction(Action, tag="contest"):
    """A single action: both roll once, the higher wins, and nobody loses dice. A tie is rolled again.

    risus contest Rudy Monster --using ninja
    """

    first: Annotated[str, arg("One contender.", "character")]
    second: Annotated[str, arg("The other.", "character", hint="")]
    how: Annotated[Rolling, Group()] = Rolling()
    foe: Annotated[Rolling, Group("foe-", "As --{}, for the second.", gm=True)] = Rolling()
    contest: ContestKind = "physical"
    lend: Annotated[bool, Opt("Nobody has a fitting cliché, so lend both two dice.", gm=True)] = False
    secret: Annotated[bool, Opt("Players do not see it.", gm=True)] = False

    player = "first"
    repeatable = True

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        first, second = one_character(campaign, self.first), one_character(campaign, self.second)
        attempts = (
            Attempt(first, self.how.tactic(first), self.contest),
            Attempt(second, self.foe.tactic(second), self.contest),
        )
        won = single_action(ask, campaign.settings, *attempts, lent=LENT_DICE if self.lend else 0)
        for attempt in attempts:  # one roll is not combat, so only the Calling used loses its progress
            campaign.put(exerted(attempt.paid(ask), "other", attempt.tactic.cliche_of(attempt.character).id))
        return {"winner": (first if won else second).name}

    def repeated(self) -> Action:
        return replace(self, how=unspent(self.how), foe=unspent(self.foe))
