"""Running an old command again on a copy of the campaign that it met, to learn what format 1 did not store."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from risuskit.campaign.journal import ResolvedName
from risuskit.campaign.seats import Seat
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.catalogue import read_action
from risuskit.commands.parsing.lines import split
from risuskit.commands.parsing.meanings import remembering
from risuskit.dice.dealer import Dealer
from risuskit.dice.questions import NOTHING, Answer, AskPolicy, Undecided
from risuskit.refusal import Refusal
from risuskit.secrecy.sight import Sight

_EVERYTHING = AskPolicy(choice=lambda choice: not choice.afterwards, roll=lambda roll: True)
_throwaway = Random(0)


class OldCommand(NamedTuple):
    line: str
    seat: Seat
    answers: Sequence[Answer]

    def meanings(self, campaign: Campaign) -> list[ResolvedName]:
        """What each name in the line meant. If it is refused part of the way, only those looked up by then."""
        with remembering() as meanings:
            self._run(campaign, NOTHING)
        return list(meanings.values())

    def is_decided(self, campaign: Campaign, meanings: Sequence[ResolvedName]) -> bool:
        """Whether its answers so far settle some roll."""
        with remembering(meanings):
            undecided = self._run(campaign, _EVERYTHING)
        return undecided.decided if undecided else any(answer.pool for answer in self.answers)

    def _run(self, campaign: Campaign, asking: AskPolicy) -> Undecided | None:
        copy = campaign.copy()
        copy.unseen = Sight(self.seat, campaign).hidden.unseen
        try:
            action = read_action(split(self.line), copy)
            action.run(copy, Dealer(lambda sides: _throwaway.randint(1, sides), action.dice, self.answers, asking))
        except Undecided as undecided:
            return undecided
        except Refusal:
            pass
        return None
