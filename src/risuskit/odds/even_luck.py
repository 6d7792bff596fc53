"""Luck that is shared out evenly among like fights, so that far fewer are needed (the method is Array-RQMC).

Fights are played in runs. Before each round a run is sorted by who is ahead, and each roll then steps through its
spread from one fight to the next. The steps begin at a random place, drawn afresh for each roll, run and member.
So any one fight has fair and independent dice, and the runs, which share nothing, show how good their mean is.
"""

from math import isqrt

import numpy as np

from risuskit import limits
from risuskit.odds.lazy import Ints
from risuskit.odds.stage_lookups import BulkRoller

MOST_RUNS = 256
"""At once. A run's number and its fights' places make 16 bits, which NumPy sorts by radix."""
_PLASTIC = 1.324717957244746
_ROOTS = 8
"""Members' steps change from roll to roll, among so many, in case some fall in step with the foe's."""


def _steps(shares: list[float]) -> Ints:
    return np.array([int(share % 1 * 2**16) | 1 for share in shares], np.uint16)


_SIDES_STEPS = _steps([1 / _PLASTIC, 1 / _PLASTIC**2])
"""Together they cover every pair of totals about as evenly as any can."""
_MEMBERS_STEPS = _steps(
    [n**0.5 for n in range(2, 2 * (limits.FIGHTERS + _ROOTS)) if all(n % d**2 for d in range(2, isqrt(n) + 1))]
)


class EvenLuck:
    """One side's luck, in fights that are in runs of `run`."""

    def __init__(self, roller: BulkRoller, side: int, members: int, fights: int, run: int) -> None:
        self._roller, self._members, self._runs, self._rolls = roller, members, fights // run, 0
        self.runs = np.arange(self._runs).repeat(run)
        """Each fight's."""
        self._member_of = np.tile(np.arange(members), fights)
        self._rollers = (self.runs * members).repeat(members) + self._member_of
        self._places = np.arange(fights * members).astype(np.uint16)
        self._strides = self._places[:fights] * _SIDES_STEPS[side]

    def of_side(self, fights: Ints) -> Ints:
        """Returns the luck of the side's one roll in each of these fights."""
        luck = self._roller.luck(self._runs).take(self.runs.take(fights))
        luck += self._strides[: len(fights)]
        return luck

    def of_members(self, cells: Ints, rows: Ints | None = None) -> Ints:
        """Returns the luck of a roll by each of these members. `rows` are their fights' places in the order."""
        self._rolls += 1
        luck = self._roller.luck(self._runs * self._members).take(self._rollers.take(cells))
        steps = _MEMBERS_STEPS[self._rolls % _ROOTS :].take(self._member_of.take(cells))
        luck += steps * (self._places[: len(cells)] if rows is None else rows.astype(np.uint16))
        return luck


def by_lead(fights: Ints, runs: Ints, lead: Ints) -> Ints:
    """Sorts each run's fights by the first side's lead, which goes from -1 to 1."""
    places = np.minimum(np.maximum(lead * 127 + 128, 0), 255).astype(np.uint16)
    order: Ints = (runs.take(fights).astype(np.uint16) << 8 | places).argsort(kind="stable")
    return fights.take(order)
