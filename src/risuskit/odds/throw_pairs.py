"""Every throw of one side against every throw of the other, all at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from risuskit.odds.stages import Floats
from risuskit.odds.throws import Throw, Win, WinRules, takes_ties, totals


class ThrowPairs(NamedTuple):
    """Chances by my throw, the kind of win and their throw. Throws count from 1; 0 is nobody, who has none."""

    wins: Floats
    losses: Floats
    decisive: Floats
    """By the two throws alone: the chance that it is no tie."""


def meetings(
    mine: Sequence[Throw], theirs: Sequence[Throw], wins: Sequence[Win], losses: Sequence[Win], terms: WinRules
) -> ThrowPairs:
    width = max([len(totals(throw)) for throw in (*mine, *theirs)], default=1)
    a, b = _table(mine, width, None), _table(theirs, width, None)
    beaten_a, beaten_b = (
        [_table(throws, width, mishap) for mishap in (False, True)] if terms.fumbles else [table]
        for throws, table in ((mine, a), (theirs, b))
    )
    won = _beats(a, beaten_b, wins)
    lost = _beats(b, beaten_a, losses).transpose(2, 1, 0)
    if terms.goliath:
        _award_ties(won, mine, theirs, a, beaten_b, terms)
        _award_ties(lost.transpose(2, 1, 0), theirs, mine, b, beaten_a, terms)
    return ThrowPairs(won, lost, won.sum(1) + lost.sum(1))


def _table(throws: Sequence[Throw], width: int, mishap: bool | None) -> Floats:
    table = np.zeros((len(throws) + 1, width))
    for row, throw in enumerate(throws, 1):
        chances = totals(throw, mishap) if mishap is not None else totals(throw)
        table[row, : len(chances)] = chances
    return table


def _beats(winner: Floats, losers: list[Floats], wins: Sequence[Win]) -> Floats:
    """Returns each win's chance. `losers` is one array, or with fumbles two: without a Mishap, then with."""
    width = winner.shape[1]
    at_least = np.zeros((len(winner), 2 * width + 1))
    at_least[:, :width] = winner[:, ::-1].cumsum(1)[:, ::-1]
    steps = [min(win.margin, width) for win in wins if not win.fumbled]
    reach = at_least[:, np.add.outer([*steps, width], np.arange(width))]
    between = reach[:, :-1] - reach[:, 1:]
    return between @ losers[0].T if len(losers) == 1 else np.concatenate([between @ loser.T for loser in losers], 1)


def _award_ties(
    won: Floats, mine: Sequence[Throw], theirs: Sequence[Throw], winner: Floats, losers: list[Floats], terms: WinRules
) -> None:
    taken = np.array([[takes_ties(one, other, terms) for other in theirs] for one in mine]).reshape(
        len(mine), len(theirs)
    )
    for fumbled, loser in enumerate(losers):
        won[1:, fumbled * won.shape[1] // 2, 1:] += (winner @ loser.T)[1:, 1:] * taken
