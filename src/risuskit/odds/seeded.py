"""The `Ask` of sampled odds: the same dice for the same question, and every default."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from random import Random

from risuskit.dice.ask import Roll
from risuskit.dice.every import Silent
from risuskit.dice.pool import Pool
from risuskit.dice.readings import Reading, Result


@lru_cache(maxsize=512)
def _limits(reading: Reading, pool: Pool) -> tuple[list[Result], list[float]]:
    spread = reading.spread(pool)
    return list(spread), list(accumulate(spread.values()))


class Seeded(Silent):
    def __init__(self, seed: int) -> None:
        self._share = Random(seed).random

    def _next(self, roll: Roll) -> Result:
        results, limits = _limits(roll.whole_reading, roll.pool)
        return results[bisect(limits, self._share() * limits[-1], hi=len(limits) - 1)]
