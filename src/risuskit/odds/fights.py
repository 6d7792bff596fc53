"""The odds of a fight, by whichever method suits its size."""

from risuskit import limits
from risuskit.odds.band import Band, Plan
from risuskit.odds.fighter import Ground
from risuskit.odds.outcome import FightOdds
from risuskit.odds.walk import Budget, TooLarge, walk
from risuskit.refusal import Refusal
from risuskit.rules.combat.exchange import check_sides


def solve(first: Plan, second: Plan, ground: Ground) -> FightOdds:
    check_sides(first.side, second.side)
    limits.check(len(first.side.members) + len(second.side.members), limits.FIGHTERS, "fighters")
    try:
        return walk(Band(first, ground), Band(second, ground), Budget())
    except TooLarge:
        raise Refusal("That fight is too large to work out exactly.") from None
