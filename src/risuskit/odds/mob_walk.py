"""Exact odds for a mob: a walk through its target's positions, with all of the mob's states carried at once."""

from functools import reduce
from heapq import heappop, heappush

import numpy as np

from risuskit.odds.fighter import fate, fight_odds
from risuskit.odds.mob_steps import Member, Steps, mob_steps
from risuskit.odds.results import FightOdds
from risuskit.odds.side_chain import SideChain
from risuskit.odds.stages import Floats
from risuskit.odds.walk import TooLarge

MOST_WORK = 5_000_000
"""Ways that an exchange can go, over all of the target's positions."""
_WORK_A_POSITION = 40
"""Carrying chances to one of the target's positions takes about as long as so many ways."""


class _MobWalk:
    """Chances are arrays with an axis for each member, along which are that member's states."""

    def __init__(self, mob: SideChain, target: SideChain) -> None:
        self.members = [Member(*pair) for pair in zip(mob.fighters, mob.marked, strict=True)]
        self.ends: dict[int, Floats] = {}
        self.rounds = 0.0
        self._target, self._work = target, 0
        self._steps: dict[object, Steps] = {}
        self._waiting: dict[int, Floats] = {}
        self._queue: list[tuple[tuple[int, ...], int]] = []
        self._reach(target.start, np.ones(self.shape))

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple([len(member.states.things) for member in self.members])

    @property
    def standing(self) -> Floats:
        """Whether any of the mob stands."""
        return np.asarray(reduce(np.logical_or.outer, [member.standing for member in self.members]), float)

    def grown(self, chances: Floats) -> Floats:
        """Returns the chances with room for the states that have been found since."""
        if chances.shape == (shape := self.shape):
            return chances
        return np.pad(chances, [(0, size - had) for size, had in zip(shape, chances.shape, strict=True)])

    def _add(self, heap: dict[int, Floats], number: int, chances: Floats) -> None:
        heap[number] = self.grown(heap[number]) + chances if number in heap else chances

    def _reach(self, number: int, chances: Floats) -> None:
        target = self._target
        if target.standing[number] and number not in self._waiting:
            # The least harmed go first, so that a position is seldom reached again after it has been left.
            states, _, vengeance, _ = target.positions[number]
            wear = sum([fighter.wear[state.form] for fighter, state in zip(target.fighters, states, strict=True)])
            heappush(self._queue, ((wear, -sum([state.armour + state.life for state in states]), -vengeance), number))
        self._add(self._waiting if target.standing[number] else self.ends, number, chances)

    def walk(self) -> None:
        while self._queue:
            self._leave(heappop(self._queue)[1])

    def _steps_at(self, number: int) -> Steps:
        target = self._target
        leader, _ = striker = target.strikers[number][0]
        stroke = target.fighters[leader].tactics[target.positions[number].states[leader].form].stroke
        key = (target.throws[number][0], striker, stroke)
        if (key, self.shape) not in self._steps:
            steps = mob_steps(self.members, target, number)
            self._steps[key, self.shape] = steps
        return self._steps[key, self.shape]

    def _leave(self, number: int) -> None:
        before, after, dealt, hits, chances = self._steps_at(number)
        arriving = self.grown(self._waiting.pop(number))
        shape, size = arriving.shape, arriving.size
        onward = [self._target.afters[number][some] for some in hits]
        self._work += len(before) + _WORK_A_POSITION * sum(map(len, onward))
        if self._work > MOST_WORK:
            raise TooLarge

        # While the target stays as it is, the mob declines. An exchange that changes neither only takes time.
        stays = np.array([dict(ways).get(number, 0.0) for ways in onward]).take(dealt)
        is_same = before == after
        leaving = np.bincount(before, chances * (1 - stays * is_same), size)
        lingering = np.divide(1.0, leaving, out=np.zeros(size), where=leaving > 0)
        [inner] = ((stays > 0) & ~is_same).nonzero()
        source, goal = before.take(inner), after.take(inner)
        shares = chances.take(inner) * stays.take(inner) * lingering.take(source)
        reached, wave = np.zeros(size), arriving.ravel()
        while wave.any():
            reached += wave
            wave = np.bincount(goal, wave.take(source) * shares, size).astype(float, copy=False)
        visits = reached * lingering
        self.rounds += float(visits.sum())
        self._add(self.ends, number, np.where(leaving > 0, 0.0, reached).reshape(shape))

        flows = np.bincount(dealt * size + after, visits.take(before) * chances, len(hits) * size)
        for ways, flow in zip(onward, flows.reshape(-1, *shape), strict=True):
            if flow.any():
                for following, chance in ways:
                    if following != number:
                        self._reach(following, flow * chance)


def mob_walk(first: SideChain, second: SideChain) -> FightOdds:
    """Solves a fight in which one side is a mob of two or more."""
    mob_side = int(second.mob)
    mob, target = (second, first) if mob_side else (first, second)
    walk = _MobWalk(mob, target)
    walk.walk()
    ends = np.array([walk.grown(chances) for chances in walk.ends.values()])
    by_position, mob_stands = ends.reshape(len(ends), -1), walk.standing.ravel()
    target_stands = np.array([bool(target.standing[number]) for number in walk.ends])
    mob_fell = by_position @ (1 - mob_stands)
    mob_wins, target_wins = float((by_position @ mob_stands).sum()), float(mob_fell @ target_stands)

    by_state, axes = ends.sum(0), set(range(len(walk.members)))
    members = [
        fate(one.fighter, mob_side, zip(one.states.things, by_state.sum(tuple(axes - {at})).tolist(), strict=True))
        for at, one in enumerate(walk.members)
    ]
    positions = list(zip([target.positions[number] for number in walk.ends], by_position.sum(1).tolist(), strict=True))
    others = [
        fate(fighter, 1 - mob_side, [(position.states[at], chance) for position, chance in positions])
        for at, fighter in enumerate(target.fighters)
    ]
    neither = float(mob_fell @ ~target_stands)
    if mob_side:
        return fight_odds(target_wins, mob_wins, neither, walk.rounds, others + members)
    return fight_odds(mob_wins, target_wins, neither, walk.rounds, members + others)
