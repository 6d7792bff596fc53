"""Finding the foe that gives a party the chance that the GM wants."""

from collections.abc import Callable
from functools import cache

from risuskit import progress
from risuskit.odds.fights import WITHIN
from risuskit.odds.results import FightOdds

_ROUGHLY = 0.02
_ALSO_RAN = 0.01
"""How precise a sampled chance is, unless it is the answer and is near what was wanted."""
_NEAR = 0.1
_STEPS = 10
"""About as many fights as a search takes, for its progress."""


def nearest(
    fight: Callable[[int, float], FightOdds], wanted: float, most: int, within: float = WITHIN
) -> dict[int, FightOdds]:
    """The strengths, from 1 to `most`, on either side of the wanted chance. The nearest comes first.

    `fight` takes a strength and how precise to be. A stronger foe is taken never to be easier.
    """

    @cache
    def tried(strength: int, within: float) -> FightOdds:
        with progress.part(min(tried.cache_info().currsize, _STEPS - 1), _STEPS):
            return fight(strength, within)

    # Doubling from below keeps clear of huge fights, which are the slow ones.
    easy, hard = 0, 1
    while hard <= most and tried(hard, _ROUGHLY).win > wanted:
        easy, hard = hard, min(hard * 2, most) if hard < most else most + 1
    while hard - easy > 1:
        middle = (easy + hard) // 2
        easy, hard = (middle, hard) if tried(middle, _ROUGHLY).win > wanted else (easy, middle)

    def closer(strength: int) -> FightOdds:
        return rough if (rough := tried(strength, _ROUGHLY)).exact else tried(strength, _ALSO_RAN)

    def miss(strength: int) -> float:
        return abs(found[strength].win - wanted)

    found = {strength: closer(strength) for strength in (easy, hard) if 1 <= strength <= most}
    if miss(best := min(found, key=miss)) < _NEAR and not found[best].exact:
        found[best] = tried(best, within)
    return {strength: found[strength] for strength in sorted(found, key=miss)}
