"""One duellist's states in a line, with a matrix for what each kind of blow does to them."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from risuskit.dice.readings import total_chances
from risuskit.odds.fighter import Fighter, State, settled
from risuskit.odds.throws import Throw, Win, margins, totals
from risuskit.rules.ironsides.blows import Blow, cushioned
from risuskit.rules.ironsides.life import DEATH, SWOON, is_seriously_wounded, is_unconscious

Floats = NDArray[np.float64]
Stage = tuple[int, int]
"""A form, and hard armour."""


def tested(rule: Callable[[Any], Any], lives: NDArray[Any]) -> NDArray[np.bool_]:
    """The tests on Life Points are single comparisons, so they take a whole array as readily as one number."""
    return np.asarray(rule(lives))


class Move(NamedTuple):
    source: slice
    onward: slice
    blows: Floats
    """From each kind of blow and each source state, in that order, to the onward states."""


class Stages:
    def __init__(self, fighter: Fighter, starts: Sequence[State]) -> None:
        self.fighter, self._starts = fighter, starts
        self._known = sorted({state.life for state in starts}, reverse=True)
        self.lives = [*range(self._known[0], SWOON, -1), SWOON, DEATH] if fighter.bodily else self._known

    def highest_total(self) -> int:
        """No later pool is larger than a starting one, unhurt."""
        forms = {state.form for state in self._starts if self.fighter.stands(state)}
        return max([len(totals((self.fighter.strike(form, False),))) - 1 for form in forms], default=0)

    def lay_out(self, foe: "Stages") -> None:
        """Find every stage that the foe's blows can bring about."""
        fighter, ground = self.fighter, self.fighter.ground
        fumbles = (False, True) if ground.fumbles else (False,)
        self.wins = [
            Win(margin, fumbled) for fumbled in fumbles for margin in margins(foe.highest_total() - 1, ground.bodily)
        ]
        striker = foe._starts[0].form
        marks = (foe.fighter.characters[striker].inappropriate, fighter.characters[self._starts[0].form].inappropriate)
        self._blows = [foe.fighter.blow(striker, *marks, *win) for win in self.wins]
        self._struck = self._explore({(state.form, state.armour) for state in self._starts}, self._blows)
        self.stages = sorted(self._struck, key=lambda stage: (fighter.dice_lost(stage[0]), -stage[1]))
        self._number_states()

    def _explore(self, stages: set[Stage], blows: list[Blow]) -> dict[Stage, list[tuple[Stage, int]]]:
        fighter, struck, unexplored = self.fighter, {}, list(stages)
        while unexplored:
            form, armour = stage = unexplored.pop()
            absorbed = [] if fighter.out[form] else [fighter.absorb(form, armour, blow) for blow in blows]
            struck[stage] = [((fighter.paid(after), left), dice) for after, left, dice in absorbed]
            new = {target for target, _ in struck[stage]} - stages
            stages |= new
            unexplored += new
        return struck

    def _number_states(self) -> None:
        """While armour holds, nothing reaches the Life Points, so those stages need no run of them."""
        fighter = self.fighter
        pools: list[int] = []
        life_of: list[int] = []
        throws: dict[Throw, int] = {}
        self._runs: dict[Stage, tuple[int, list[int]]] = {}
        for form, armour in self.stages:
            lives = self._known if armour else self.lives
            self._runs[form, armour] = (len(pools), lives)
            life_of += lives
            standing = 0 if fighter.out[form] else len(lives) - sum(map(is_unconscious, lives[-2:]))
            wounded = sum(map(is_seriously_wounded, lives[:standing]))
            for hurt, count in ((False, standing - wounded), (True, wounded)):
                pools += [throws.setdefault((fighter.strike(form, hurt),), len(throws) + 1)] * count if count else []
            pools += [0] * (len(lives) - standing)
        self.size, self.throws = len(pools), list(throws)
        self.pools = np.array(pools)
        """For each state, its throw counting from 1, or 0 for the fallen."""
        self.life_of = np.array(life_of)
        self.offsets = [offset for offset, _ in self._runs.values()]

    def index(self, state: State) -> int:
        offset, lives = self._runs[state.form, state.armour]
        return offset + lives.index(state.life)

    @cached_property
    def moves(self) -> list[Move]:
        """One for each stage that can still fight, in order. Stages that differ only in level share a matrix."""
        matrices: dict[object, Floats] = {}
        moves = []
        for stage in self.stages:
            if struck := self._struck[stage]:
                offset, lives = self._runs[stage]
                runs = [(self._runs[target], dice) for target, dice in struck]
                first = min([start for (start, _), _ in runs])
                shape = (
                    lives is self.lives,
                    *[(start - first, into is self.lives, dice) for (start, into), dice in runs],
                )
                if shape not in matrices:
                    matrices[shape] = self._matrix(lives, [(start - first, into, dice) for (start, into), dice in runs])
                blows = matrices[shape]
                moves.append(Move(slice(offset, offset + len(lives)), slice(first, first + blows.shape[1]), blows))
        return moves

    def _matrix(self, lives: list[int], runs: list[tuple[int, list[int], int]]) -> Floats:
        matrix = np.zeros((len(runs), len(lives), max([start + len(into) for start, into, _ in runs])))
        rows = slice(None) if lives is self.lives else [self.lives.index(life) for life in lives]
        harm = self._harm[:, rows]
        for kind, (start, into, dice) in enumerate(runs):
            matrix[kind, :, start : start + len(into)] = harm[dice] if into is self.lives else harm[0][:, rows]
        return matrix.reshape(-1, matrix.shape[2])

    @cached_property
    def _harm(self) -> Floats:
        """For each number of damage dice, the chance of going from each Life Point total to each other."""
        count = len(self.lives)
        most, sides = max([blow.life_dice for blow in self._blows]), self._blows[0].sides
        if not most:
            return np.eye(count)[None]
        rolled = np.zeros((most + 1, most * sides + 1))
        for dice in range(most + 1):
            rolled[dice, dice : dice * sides + 1] = total_chances(dice, sides)
        top = self.lives[0]
        points = np.minimum([cushioned(total, self.fighter.soft) for total in range(most * sides + 1)], top - DEATH)
        by_points = rolled @ (points[:, None] == np.arange(top - DEATH + 1))
        # One row for each life before and one column for each life after, down to death, then merged as they settle.
        lost = np.array(self.lives)[:, None] - np.arange(top, DEATH - 1, -1)
        harm = by_points[:, lost] * (lost >= 0)
        harm[:, :, -1] = np.cumsum(by_points[:, ::-1], 1)[:, ::-1][:, lost[:, -1]]
        merged = np.array([settled(life) for life in range(top, DEATH - 1, -1)])[:, None] == self.lives
        result: Floats = harm @ merged
        return result
