"""A foe on plain tactics as matrices, for a solver that chooses the other side's moves."""

from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np

from risuskit.odds.side_chain import SideChain
from risuskit.odds.stages import Floats
from risuskit.odds.throws import Win
from risuskit.odds.walk import TooLarge
from risuskit.rules.combat.blows import Blow

MOST_POSITIONS = 700

Arsenal = tuple[tuple[Blow, ...], tuple[Blow, ...]]
"""My blow for each kind of win: at an appropriate foe, and at an inappropriate one."""


class FoeMatrices:
    """A foe's positions, ordered from the fallen back to the start, in blocks that do not lead to themselves."""

    def __init__(self, chain: SideChain, arsenals: Sequence[Arsenal]) -> None:
        self.chain = chain
        onward: dict[int, list[list[list[tuple[int, float]]]]] = {}
        for number, _ in enumerate(chain.positions):  # which grows as it is read
            if number > MOST_POSITIONS:
                raise TooLarge
            if chain.standing[number]:
                marked = chain.strikers[number][0][1]
                onward[number] = [[chain.afters[number][((None, blow),)] for blow in one[marked]] for one in arsenals]
        depths = _depths(
            {number: {to for one in ways for kind in one for to, _ in kind} for number, ways in onward.items()}
        )
        standing = sorted(onward, key=depths.__getitem__)
        # All who have fallen are one position, the first.
        self.numbers, self.size = standing, len(standing) + 1
        place = {number: at for at, number in enumerate(standing, 1)}
        self.start = place[chain.start]
        edges = np.cumsum([1, *[len(list(block)) for _, block in groupby(standing, depths.__getitem__)]]).tolist()
        self.blocks = [slice(*edge) for edge in pairwise(edges)]
        self.struck: Floats = np.zeros((len(arsenals), self.size, len(arsenals[0][0]), self.size))
        """By my arsenal, the position after, the kind of win, and the position before."""
        for number, ways in onward.items():
            for arsenal, kinds in enumerate(ways):
                for kind, spread in enumerate(kinds):
                    for to, chance in spread:
                        self.struck[arsenal, place.get(to, 0), kind, place[number]] += chance

    def blows(self, wins: Sequence[Win]) -> dict[Arsenal, list[int]]:
        """Each way that it strikes, with the positions in which it does."""
        found: dict[Arsenal, list[int]] = {}
        for at, number in enumerate(self.numbers, 1):
            plain, marked = (tuple([self.chain.blow(number, 0, mark, win) for win in wins]) for mark in (False, True))
            found.setdefault((plain, marked), []).append(at)
        return found


def _depths(onward: dict[int, set[int]]) -> dict[int, int]:
    """The most blows that each position can still take."""
    depths: dict[int, int] = {}
    pending = list(onward)
    while pending:
        unknown = [to for to in onward[pending[-1]] if to in onward and to not in depths]
        if unknown:
            pending += unknown
        else:
            number = pending.pop()
            depths[number] = 1 + max(depths.get(to, 0) for to in onward[number])
    return depths
