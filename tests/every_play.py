"""A real command, played once for every way that its dice can fall."""

from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple

from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.catalogue import read_command
from risuskit.commands.parsing.lines import split
from risuskit.dice.dealer import Dealer
from risuskit.dice.enumeration import every_way


class Play(NamedTuple):
    data: dict
    events: list
    rolls: list
    """Each roll that was walked, with its result."""
    campaign: Campaign

    def told(self, kind, who: str | None = None) -> bool:
        happened = [event for event in self.events if getattr(event, "what", None) == kind.key]
        return any(who is None or event.who.name == who for event in happened)


class _Walking(Dealer):
    """The first rolls for each purpose named fall every way. The rest, which no figure depends on, fall one way."""

    def __init__(self, walker, purposes):
        source = Random(0)
        super().__init__(lambda sides: source.randint(1, sides))
        self._walker, self._purposes, self.walked = walker, set(purposes), []

    def rolls(self, rolls):
        purposes = {roll.purpose for roll in rolls}
        if not purposes & self._purposes:
            return super().rolls(rolls)
        self._purposes -= purposes
        results = self._walker.rolls(rolls)
        self.walked += zip(rolls, results, strict=True)
        return results


class Plays:
    """It raises `Refusal` if the command is refused on any fall of the dice."""

    def __init__(self, campaign: Campaign, line: str, purposes: Collection[str]) -> None:
        action = read_command(split(line))

        def play(walker):
            copy, dealer = campaign.copy(), _Walking(walker, purposes)
            return Play(action.run(copy, dealer) or {}, dealer.events, dealer.walked, copy)

        self._ways = list(every_way(play))
        self.first = self._ways[0][0]

    def mean(self, figure: Callable[[Play], float]) -> float:
        """Of something true or false, it is the chance."""
        return sum(figure(play) * chance for play, chance in self._ways)

    def told(self, *kinds) -> float:
        return self.mean(lambda play: any(map(play.told, kinds)))
