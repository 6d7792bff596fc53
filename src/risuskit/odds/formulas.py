"""The exact odds of written dice."""

from math import ceil, comb, log, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from risuskit import limits
from risuskit.dice.formula import Dice, Formula, Sum
from risuskit.refusal import Refusal

_TAIL = 1e-16
"""An exploding die is cut where less than this remains."""
_MOST_PAIRS = 4_000_000
_MOST_STEPS = 1_500_000_000
"""Multiplications, which come to about a second."""
Chances = NDArray[np.float64]


class Outcomes(NamedTuple):
    """The totals that can happen, in rising order, with their chances."""

    values: NDArray[np.int64]
    chances: Chances

    @classmethod
    def of(cls, values: ArrayLike, chances: ArrayLike) -> "Outcomes":
        distinct, places = np.unique(values, return_inverse=True)
        _check(len(distinct), limits.OUTCOMES)
        return cls(distinct, np.bincount(places.ravel(), np.ravel(chances)).astype(np.float64))

    @classmethod
    def from_run(cls, least: int, chances: Chances) -> "Outcomes":
        [possible] = chances.nonzero()
        _check(len(possible), limits.OUTCOMES)
        return cls(possible + least, chances[possible])

    @property
    def span(self) -> int:
        return int(self.values[-1] - self.values[0]) + 1

    def run(self) -> Chances:
        """The chance of every whole number from the least to the most."""
        return np.bincount(self.values - self.values[0], self.chances).astype(np.float64)

    def negated(self) -> "Outcomes":
        return Outcomes(-self.values[::-1], self.chances[::-1])


def _check(work: int, most: int) -> None:
    if work > most:
        raise Refusal("Those dice can fall in too many ways to work out their odds. Use fewer, or smaller ones.")


def distribution_of(formula: Formula) -> dict[int, float]:
    outcomes = _outcomes(formula)
    return dict(zip(outcomes.values.tolist(), outcomes.chances.tolist(), strict=True))


def _outcomes(formula: Formula) -> Outcomes:
    if isinstance(formula, Dice):
        return _of_group(formula)
    if not isinstance(formula, Sum):
        return Outcomes.of([formula], [1.0])
    left, right = _outcomes(formula.left), _outcomes(formula.right)
    if formula.sign != "*":
        return _added(left, right if formula.sign == "+" else right.negated())
    _check(len(left.values) * len(right.values), _MOST_PAIRS)
    _check(prod(int(abs(one.values).max()) for one in (left, right)), limits.TOTAL)
    return Outcomes.of(np.outer(left.values, right.values), np.outer(left.chances, right.chances))


def _added(left: Outcomes, right: Outcomes) -> Outcomes:
    pairs = len(left.values) * len(right.values)
    if left.span * right.span <= min(_MOST_STEPS, 100 * pairs):  # few gaps, so it is quicker to fill them in
        return Outcomes.from_run(int(left.values[0] + right.values[0]), np.convolve(left.run(), right.run()))
    _check(pairs, _MOST_PAIRS)
    return Outcomes.of(np.add.outer(left.values, right.values), np.outer(left.chances, right.chances))


def _several(die: Outcomes, count: int) -> Outcomes:
    if count == 1:
        return die
    half = _several(die, count // 2)
    return _added(_added(half, half), die) if count % 2 else _added(half, half)


def _of_group(dice: Dice) -> Outcomes:
    die, count = _one_die(dice), dice.pool.dice
    if dice.keep in (None, count):
        _check(count * (len(die.values) - 1), limits.OUTCOMES)
        return _several(die, count)
    assert dice.keep
    return _highest(die.negated(), count, dice.keep).negated() if dice.lowest else _highest(die, count, dice.keep)


def _one_die(dice: Dice) -> Outcomes:
    """Returns the outcomes of one die of a group, with all its explosions."""
    faces, top = dice.pool.faces, dice.pool.sides
    _check(len(faces), limits.OUTCOMES)
    # An exploding die is so many top faces and then one other.
    tops = np.arange(ceil(log(_TAIL) / -log(top)) if dice.explodes else 1)[:, None]
    last = np.array(faces[:-1] if dice.explodes else faces)
    values = tops * top + last
    if dice.at_least is not None and dice.keep is None:
        values = tops * (top >= dice.at_least) + (last >= dice.at_least)
    elif dice.at_least is not None:
        values = (values >= dice.at_least).astype(np.int64)
    return Outcomes.of(values, np.broadcast_to(float(len(faces)) ** -(tops + 1), values.shape))


def _highest(die: Outcomes, count: int, keep: int) -> Outcomes:
    """Returns the outcomes of the `keep` highest dice, counting them and their sum from the best face down."""
    least, width = int(die.values[0]), keep * (die.span - 1) + 1
    _check(len(die.values) * (keep * keep * (width + 4_000) // 2 + keep * count * 500), _MOST_STEPS)
    below = np.cumsum([0.0, *die.chances[:-1]])
    found, done = np.zeros((keep, width)), np.zeros(width)
    found[0, 0] = 1
    for value, chance, lower in zip(
        *(one[::-1].tolist() for one in (die.values - least, die.chances, below)), strict=True
    ):
        for so_far in reversed(range(keep)):
            wanted, left, totals = keep - so_far, count - so_far, found[so_far]
            enough = sum(comb(left, more) * chance**more * lower ** (left - more) for more in range(wanted, left + 1))
            done[wanted * value :] += enough * totals[: width - wanted * value]
            for more in range(1, wanted):
                found[so_far + more, more * value :] += comb(left, more) * chance**more * totals[: width - more * value]
    return Outcomes.from_run(keep * least, done)
