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
    throws, split = [None, *mine, None, *theirs], len(mine) + 1
    width = max([len(totals(throw)) for throw in (*mine, *theirs)], default=1)
    table = _table(throws, width)
    beaten = [_table(throws, width, mishap) for mishap in (False, True)] if terms.fumbles else [table]
    # Both sides are compared at once, since each call of NumPy costs more than its sums.
    between = _between(table, max(wins, losses, key=len))
    a, b = slice(split), slice(split, None)
    won, lost = (
        _joined([between[winners, : len(kinds) // len(beaten)] @ one[losers].T for one in beaten])
        for winners, losers, kinds in ((a, b, wins), (b, a, losses))
    )
    if terms.goliath:
        _award_ties(won, mine, theirs, table[a], [one[b] for one in beaten], terms)
        _award_ties(lost, theirs, mine, table[b], [one[a] for one in beaten], terms)
    lost = lost.transpose(2, 1, 0)
    return ThrowPairs(won, lost, np.add.reduce(won, 1) + np.add.reduce(lost, 1))


def _table(throws: Sequence[Throw | None], width: int, mishap: bool | None = None) -> Floats:
    table = np.zeros((len(throws), width))
    for row, throw in enumerate(throws):
        if throw:
            chances = totals(throw, mishap) if mishap is not None else totals(throw)
            table[row, : len(chances)] = chances
    return table


def _between(table: Floats, wins: Sequence[Win]) -> Floats:
    """By throw, margin of win and total: the chance that the throw beats that total by that margin."""
    width = table.shape[1]
    at_least = np.zeros((len(table), 2 * width + 1))
    np.add.accumulate(table[:, ::-1], 1, out=at_least[:, width - 1 :: -1])
    steps = [min(win.margin, width) for win in wins if not win.fumbled]
    reach = at_least.take(np.array([*steps, width])[:, None] + np.arange(width), 1)
    return np.asarray(reach[:, :-1] - reach[:, 1:])


def _joined(parts: list[Floats]) -> Floats:
    return parts[0] if len(parts) == 1 else np.concatenate(parts, 1)


def _award_ties(
    won: Floats, mine: Sequence[Throw], theirs: Sequence[Throw], winner: Floats, losers: list[Floats], terms: WinRules
) -> None:
    taken = np.array([[takes_ties(one, other, terms) for other in theirs] for one in mine]).reshape(
        len(mine), len(theirs)
    )
    for fumbled, loser in enumerate(losers):
        won[1:, fumbled * won.shape[1] // 2, 1:] += (winner @ loser.T)[1:, 1:] * taken
