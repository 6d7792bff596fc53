"""One duellist's states in a line, with a matrix for what each kind of blow does to them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from risuskit.dice.readings import total_chances
from risuskit.odds.fighter import Fighter, State
from risuskit.odds.throws import Throw, kinds_of_win, totals
from risuskit.parts.body import DEATH, SWOON, is_seriously_wounded, is_unconscious
from risuskit.rules.combat.blows import cushioned

Floats = NDArray[np.float64]
Stage = tuple[int, int]
"""A form, and hard armour."""
Damages = dict[int, int]
"""The dice of damage, by kind of blow."""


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
        forms = {fighter.fullest(state.form) for state in self._starts if fighter.stands(state)}
        return max([len(totals((fighter.strike(form, False),))) - 1 for form in forms], default=0)

    def lay_out(self, foe: "Stages") -> None:
        """Find every stage that the foe's blows can bring about."""
        fighter, rules = self.fighter, self.fighter.rules
        self.wins = kinds_of_win(foe.highest_total() - 1, rules.terms)
        striker = foe._starts[0].form
        marks = (foe.fighter.characters[striker].inappropriate, fighter.characters[self._starts[0].form].inappropriate)
        self._blows = foe.fighter.blows(striker, *marks, self.wins)
        self._struck = self._explore([(state.form, state.armour) for state in self._starts])
        self.stages = sorted(self._struck, key=lambda stage: (fighter.wear[stage[0]], -stage[1]))
        self._number_states()

    def _explore(self, unexplored: list[Stage]) -> dict[Stage, list[tuple[Stage, Damages]]]:
        """Returns the stages that can follow each stage, with the blows that lead there."""
        fighter, struck = self.fighter, dict[Stage, list[tuple[Stage, Damages]]]()
        blunted: dict[Stage | int, dict[tuple[int, int, int], Damages]] = {}
        for stage in unexplored:
            if stage in struck:
                continue
            (form, armour), ends = stage, struck.setdefault(stage, [])
            if fighter.out[form]:
                continue
            if (alike := stage if fighter.guarded else armour) not in blunted:
                blunted[alike] = self._blunted(form, armour)
            for (guarded, left, levels), damages in blunted[alike].items():
                end = fighter.paid(fighter.struck(guarded if fighter.guarded else form, levels)), left
                ends.append((end, damages))
                unexplored.append(end)
        return struck

    def _blunted(self, form: int, armour: int) -> dict[tuple[int, int, int], Damages]:
        """Groups the foe's blows by the form and armour that meeting them leaves, and the levels that get past."""
        groups: dict[tuple[int, int, int], Damages] = defaultdict(dict)
        for kind, blow in enumerate(self._blows):
            guarded, left, rest = self.fighter.blunt(form, armour, blow)
            groups[guarded, left, rest.levels][kind] = rest.life_dice
        return groups

    def _number_states(self) -> None:
        """Numbers the states. Only a stage that damage can reach needs a whole run of Life Points."""
        fighter = self.fighter
        pools: list[int] = []
        life_of: list[int] = []
        throws: dict[Throw, int] = {}
        damaged: set[Stage] = set()
        self._runs: dict[Stage, tuple[int, list[int]]] = {}
        self._pool_runs: dict[Stage, list[tuple[slice, int]]] = {}
        self.live = 0
        """Every state from this one on is of the fallen."""
        counts = _sound_and_wounded(self._known), _sound_and_wounded(self.lives)
        for stage in self.stages:
            form, is_damaged = stage[0], stage in damaged
            for target, damages in self._struck[stage]:
                if is_damaged or any(damages.values()):
                    damaged.add(target)
            lives = self.lives if is_damaged else self._known
            self._runs[stage], runs = (len(pools), lives), self._pool_runs.setdefault(stage, [])
            life_of += lives
            for hurt, count in enumerate(() if fighter.out[form] else counts[is_damaged]):
                if count:
                    pool = throws.setdefault((fighter.strike(form, bool(hurt)),), len(throws) + 1)
                    runs.append((slice(len(pools), len(pools) + count), pool))
                    pools += [pool] * count
                    self.live = len(life_of)
            pools += [0] * (len(life_of) - len(pools))
        self.size, self.throws = len(pools), list(throws)
        self.pools = np.array(pools, np.intp)
        """For each state, its throw counting from 1, or 0 for the fallen."""
        self.life_of = np.array(life_of, np.intp)
        self.offsets = [offset for offset, _ in self._runs.values()]

    def index(self, state: State) -> int:
        offset, lives = self._runs[state.form, state.armour]
        return offset + lives.index(state.life)

    def moves(self) -> Iterator[Move]:
        """Yields a move for each stage that can still fight, in order. Those alike but for level share a matrix."""
        most, sides = max([blow.life_dice for blow in self._blows]), self._blows[0].sides
        harm = harm_matrices(self.lives, self.fighter.soft, [(dice, sides) for dice in range(most + 1)])
        last = None
        for stage, (offset, lives) in self._runs.items():
            if runs := self._pool_runs[stage]:
                first = min([self._runs[target][0] for target, _ in self._struck[stage]])
                ends = [(self._runs[end][0] - first, self._runs[end][1], dice) for end, dice in self._struck[stage]]
                if last != (lives, ends):
                    last, blows = (lives, ends), self._matrix(harm, lives, ends)
                yield Move(slice(offset, offset + len(lives)), slice(first, first + blows.shape[2]), blows, runs)

    def _matrix(self, harm: Floats, lives: list[int], ends: list[tuple[int, list[int], Damages]]) -> Floats:
        """By Life Points, kind of blow and onward state. Each end has its first state, and its run of Life Points."""
        if lives is not self.lives:
            harm = harm.take([self.lives.index(life) for life in lives], 0)
        if len(ends) == 1 and ends[0][1] is self.lives:
            return harm.take(list(ends[0][2].values()), 1)
        matrix = np.zeros((len(lives), len(self._blows), max([start + len(into) for start, into, _ in ends])))
        for start, into, damages in ends:
            for kind, dice in damages.items():
                if into is self.lives:
                    matrix[:, kind, start : start + len(into)] = harm[:, dice]
                else:
                    for at in range(len(into)):
                        matrix[at, kind, start + at] = 1
        return matrix


def _sound_and_wounded(lives: list[int]) -> tuple[int, int]:
    """Counts both among Life Points that run downward."""
    sound = bisect_left(lives, True, key=is_seriously_wounded)
    return sound, bisect_left(lives, True, key=is_unconscious) - sound


def harm_matrices(lives: list[int], soft: int, damages: Sequence[tuple[int, int]]) -> Floats:
    """By Life Points, roll of damage and Life Points after: the chance. The first roll is of no dice.

    `lives` runs down to 1, and ends with a swoon and a death.
    """
    if len(damages) == 1:
        return np.eye(len(lives))[:, None]
    highest = max([dice * sides for dice, sides in damages])
    rolled = np.zeros((highest + 2, len(damages)))
    for column, (dice, sides) in enumerate(damages):
        rolled[dice : dice * sides + 1, column] = total_chances(dice, sides)
    at_least = np.add.accumulate(rolled[::-1])[::-1]
    # A life ends at one of `lives` or lower when it loses the difference, which takes some least total.
    least = np.array([*map(cushioned, range(highest + 1), repeat(soft))]).searchsorted(np.arange(lives[0] - DEATH + 1))
    starts = np.array(lives)
    reach = at_least.take(least, 0).take(starts[:, None] - starts, 0, mode="clip")
    harm: Floats = reach.transpose(0, 2, 1).copy()
    harm[..., :-1] -= harm[..., 1:]
    return harm
