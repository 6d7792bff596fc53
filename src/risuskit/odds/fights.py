"""The odds of a fight, by whichever method suits its size."""

from contextlib import suppress

from risuskit import limits
from risuskit.odds.band import Band, Plan
from risuskit.odds.fighter import Ground, State
from risuskit.odds.results import FightOdds
from risuskit.odds.walk import Budget, TooLarge, successors, walk
from risuskit.refusal import Refusal
from risuskit.rules.combat.exchange import check_sides

_SMALL_DUEL = 150
"""Pairs of levels. Up to here, walking a duel without Life Points is quicker than loading NumPy."""


def solve(first: Plan, second: Plan, ground: Ground) -> FightOdds:
    check_sides(first.side, second.side)
    limits.check(len(first.side.members) + len(second.side.members), limits.FIGHTERS, "fighters")
    bands = Band(first, ground), Band(second, ground)
    with suppress(TooLarge):
        return _duel(*bands) if _suits_a_duel(*bands) else walk(*bands, Budget())
    raise Refusal("That fight is too large to work out exactly.")


def _suits_a_duel(first: Band, second: Band) -> bool:
    one, other, *more = first.fighters + second.fighters
    if more or any(fighter.habit.pump or fighter.drains for fighter in (one, other)):
        return False
    return one.bodily or one.dice[0] * other.dice[0] > _SMALL_DUEL


def _duel(first: Band, second: Band) -> FightOdds:
    from risuskit.odds.duel import duel

    pairs, rounds = {(first.start, second.start): 1.0}, 0
    if any(band.opens_apart for band in (first, second)):
        pairs, rounds = successors(first, second, (first.start, second.start), Budget()), 1
    starts: dict[tuple[State, State], float] = {}
    for (a, b), chance in pairs.items():
        states = (first.positions[a].states[0], second.positions[b].states[0])
        starts[states] = starts.get(states, 0.0) + chance
    return duel(first.fighters[0], second.fighters[0], starts, rounds)
