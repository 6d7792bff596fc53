"""Rolling dice by the thousand."""

import numpy as np
from numpy.typing import NDArray

from risuskit.odds.lazy import Column, Indexer, Ints
from risuskit.odds.throws import Dice, totals

QUANTILES = 1 << 15
"""A roll is drawn from so many equal shares of its spread, which is far finer than the sampling error."""


class Cup:
    def __init__(self, fumbles: bool, seed: int) -> None:
        self._fumbles, self._bits = fumbles, np.random.PCG64(seed)
        self._dice = Indexer[Dice]()
        self._results: Ints = np.zeros((8, QUANTILES), np.int16)
        self.counts: Ints = np.zeros(8, np.int32)

    def number(self, dice: Dice) -> int:
        known, number = len(self._dice.things), self._dice(dice)
        if number == known:
            if number == len(self._results):
                self._results, self.counts = (np.concatenate([array, array]) for array in (self._results, self.counts))
            # With fumbles the two spreads are interleaved, so that a result is twice the total, plus 1 for a Mishap.
            parts = [totals((dice,), mishap) for mishap in (False, True)] if self._fumbles else [totals((dice,))]
            limits = np.cumsum(np.array(parts).T)
            shares = np.rint(limits * (QUANTILES / limits[-1])).astype(int)
            self._results[number] = np.repeat(np.arange(len(limits), dtype=np.int16), np.diff(shares, prepend=0))
            self.counts[number] = dice[0].dice
        return number

    def shares(self, count: int) -> NDArray[np.float64]:
        """Returns `count` random numbers from 0 up to 1."""
        return self._bits.random_raw(count).view(np.uint32)[:count] / 2.0**32

    def roll(self, numbers: Ints) -> tuple[Ints, Column]:
        """The totals, and which of them are fumbles."""
        # Raw bits come five times as fast as a generator's integers.
        shares = self._bits.random_raw(len(numbers) // 4 + 1).view(np.uint16)[: len(numbers)] & (QUANTILES - 1)
        results = self._results.take(numbers * QUANTILES + shares)
        return (results >> 1, results & 1) if self._fumbles else (results, 0)
