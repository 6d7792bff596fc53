"""One duellist's states in a line, with a matrix for what each kind of blow does to them."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from risuskit.dice.readings import total_chances
from risuskit.odds.fighter import Fighter, State, at_fullest
from risuskit.odds.throws import Throw, kinds_of_win, totals
from risuskit.parts.body import DEATH, SWOON, is_dead, is_seriously_wounded, is_unconscious
from risuskit.rules.combat.blows import Blow, cushioned

Floats = NDArray[np.float64]
Stage = tuple[int, int]
"""A form, and hard armour."""


def tested(rule: Callable[..., Any], *values: NDArray[Any] | int) -> NDArray[Any]:
    """Applies a rule to whole arrays. It must be one comparison or sum."""
    return np.asarray(rule(*values))


class Move(NamedTuple):
    source: slice
    onward: slice
    blows: Floats
    """By source state, kind of blow, and onward state."""
    runs: list[tuple[slice, int]]
    """The source states that can fight, by their pool."""


class Stages:
    def __init__(self, fighter: Fighter, starts: Sequence[State]) -> None:
        self.fighter, self._starts = fighter, starts
        self._known = sorted({state.life for state in starts}, reverse=True)
        self.lives = [*range(self._known[0], SWOON, -1), SWOON, DEATH] if fighter.bodily else self._known

    def highest_total(self) -> int:
        """Returns the most that they can roll. No later pool is larger than a starting one at its fullest."""
        fighter = self.fighter
        starts = {state.form for state in self._starts if fighter.stands(state)}
        forms = [fighter.form(at_fullest(fighter.characters[form]), fighter.tactics[form]) for form in starts]
        return max([len(totals((fighter.strike(form, False),))) - 1 for form in forms], default=0)

    def lay_out(self, foe: "Stages") -> None:
        """Find every stage that the foe's blows can bring about."""
        fighter, rules = self.fighter, self.fighter.rules
        self.wins = kinds_of_win(foe.highest_total() - 1, rules.terms)
        striker = foe._starts[0].form
        marks = (foe.fighter.characters[striker].inappropriate, fighter.characters[self._starts[0].form].inappropriate)
        self._blows = [foe.fighter.blow(striker, *marks, *win) for win in self.wins]
        self._struck = self._explore([(state.form, state.armour) for state in self._starts], self._blows)
        self.stages = sorted(self._struck, key=lambda stage: (fighter.wear[stage[0]], -stage[1]))
        self._number_states()

    def _explore(self, unexplored: list[Stage], blows: list[Blow]) -> dict[Stage, list[tuple[Stage, int]]]:
        fighter, struck = self.fighter, dict[Stage, list[tuple[Stage, int]]]()
        for stage in unexplored:
            if stage not in struck:
                form, armour = stage
                absorbed = [] if fighter.out[form] else [fighter.absorb(form, armour, blow) for blow in blows]
                struck[stage] = [((fighter.paid(after), left), dice) for after, left, dice in absorbed]
                unexplored += [target for target, _ in struck[stage]]
        return struck

    def _number_states(self) -> None:
        """Numbers the states. While armour holds, nothing reaches the Life Points, so such a stage needs no run of them."""
        fighter = self.fighter
        pools: list[int] = []
        life_of: list[int] = []
        throws: dict[Throw, int] = {}
        self._runs: dict[Stage, tuple[int, list[int]]] = {}
        self._pool_runs: dict[Stage, list[tuple[slice, int]]] = {}
        counts = [_sound_and_wounded(lives) for lives in (self.lives, self._known)]
        for stage in self.stages:
            form, armour = stage
            lives = self._known if armour else self.lives
            self._runs[stage], runs = (len(pools), lives), self._pool_runs.setdefault(stage, [])
            life_of += lives
            for hurt, count in enumerate(() if fighter.out[form] else counts[armour > 0]):
                if count:
                    pool = throws.setdefault((fighter.strike(form, bool(hurt)),), len(throws) + 1)
                    runs.append((slice(len(pools), len(pools) + count), pool))
                    pools += [pool] * count
            pools += [0] * (len(life_of) - len(pools))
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
        """Returns a move for each stage that can still fight, in order. Those alike but for level share a matrix."""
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
                moves.append(
                    Move(
                        slice(offset, offset + len(lives)),
                        slice(first, first + blows.shape[2]),
                        blows,
                        self._pool_runs[stage],
                    )
                )
        return moves

    def _matrix(self, lives: list[int], runs: list[tuple[int, list[int], int]]) -> Floats:
        if lives is self.lives and not any(start or into is not lives for start, into, _ in runs):
            return self._harm.transpose(1, 0, 2).take([dice for _, _, dice in runs], 1)
        matrix = np.zeros((len(lives), len(runs), max([start + len(into) for start, into, _ in runs])))
        rows = slice(None) if lives is self.lives else [self.lives.index(life) for life in lives]
        harm = self._harm[:, rows]
        unhurt = harm[0][:, rows]
        for kind, (start, into, dice) in enumerate(runs):
            matrix[:, kind, start : start + len(into)] = harm[dice] if into is self.lives else unhurt
        return matrix

    @cached_property
    def _harm(self) -> Floats:
        """For each number of damage dice, the chance of going from each Life Point total to each other."""
        most, sides = max([blow.life_dice for blow in self._blows]), self._blows[0].sides
        return harm_matrices(self.lives, self.fighter.soft, [(dice, sides) for dice in range(most + 1)])


def _sound_and_wounded(lives: list[int]) -> tuple[int, int]:
    standing = [life for life in lives if not is_unconscious(life)]
    wounded = sum(map(is_seriously_wounded, standing))
    return len(standing) - wounded, wounded


def harm_matrices(lives: list[int], soft: int, damages: Sequence[tuple[int, int]]) -> Floats:
    """For each roll of damage, the chance of going from each Life Point total to each other. The first is no dice.

    `lives` runs down to 1, and ends with a swoon and a death.
    """
    if len(damages) == 1:
        return np.eye(len(lives))[None]
    top, count = lives[0], len(lives)
    rolled = np.zeros((len(damages), max([dice * sides for dice, sides in damages]) + 1))
    for row, (dice, sides) in enumerate(damages):
        rolled[row, dice : dice * sides + 1] = total_chances(dice, sides)
    # Where each life ends up after each total.
    places = [min(top - life, count - 2) + is_dead(life) for life in range(top, DEATH - 1, -1)]
    points = np.array([cushioned(total, soft) for total in range(rolled.shape[1])])
    ends = np.array(places).take(points[:, None] + [top - life for life in lives], mode="clip")
    cells = (ends + np.arange(0, count**2, count)) + np.arange(0, len(damages) * count**2, count**2)[:, None, None]
    chances = np.bincount(cells.ravel(), rolled.repeat(count), len(damages) * count**2)
    return chances.reshape(-1, count, count).astype(float, copy=False)
