"""The odds of a fight, by whichever method suits its size."""

from contextlib import suppress
from math import prod

from risuskit import limits
from risuskit.odds.context import FightContext
from risuskit.odds.fighter import FightRules, State
from risuskit.odds.results import FightOdds
from risuskit.odds.side_chain import SideChain, SidePlan
from risuskit.odds.walk import MOST_STEPS, TooLarge, WorkBudget, successors, walk
from risuskit.rules.combat.exchange import check_sides

WITHIN = 0.003
"""How near a sampled answer must be, at 95%."""
MOST_BODILY_STATES = 20_000
"""For groups with Life Points: every fighter's levels times their Life Points, multiplied together."""
MOST_PIPS = 3_000
"""For groups: the highest that everyone's dice could total."""
_SMALL_DUEL = 150
"""Pairs of levels. Up to here, walking a duel without Life Points is quicker than loading NumPy."""


def solve(
    first: SidePlan, second: SidePlan, rules: FightRules, within: float = WITHIN, context: FightContext | None = None
) -> FightOdds:
    """Returns a fight's odds. They can be exact only with no `context`, when it is nothing but exchanges."""
    chains = muster(first, second, rules, context)
    with suppress(TooLarge):
        if not context and _suits_a_duel(*chains):
            return _duel(*chains)
        if not context and _may_be_walked(*chains):
            return walk(*chains, WorkBudget())
    from risuskit.odds.sampling import sample

    return sample(*chains, within, context)


def muster(
    first: SidePlan, second: SidePlan, rules: FightRules, context: FightContext | None = None
) -> tuple[SideChain, SideChain]:
    check_sides(first.side, second.side)
    limits.check(len(first.side.members) + len(second.side.members), limits.FIGHTERS, "fighters")
    chains = SideChain(first, rules, context), SideChain(second, rules, context)
    limits.check(
        sum(one.dice[0] for chain in chains for one in chain.fighters), limits.FIGHT_DICE, "dice in a fight's odds"
    )
    return chains


def _suits_a_duel(first: SideChain, second: SideChain) -> bool:
    one, other, *more = first.fighters + second.fighters
    if more or any(fighter.habit.pump or fighter.drains for fighter in (one, other)):
        return False
    return one.bodily or one.dice[0] * other.dice[0] > _SMALL_DUEL


def _may_be_walked(first: SideChain, second: SideChain) -> bool:
    """Whether the exact walk is worth trying, or would all but certainly run out of budget."""
    fighters = first.fighters + second.fighters
    if sum(one.dice[0] * one.characters[0].active.sides for one in fighters) > MOST_PIPS:
        return False
    # At each level, each member of a mob can win, tie or lose, whatever the others do.
    for mob, target in ((first, second), (second, first)):
        levels = sum(one.dice[0] for one in target.fighters)
        if mob.mob and levels * prod(1 + 3 * one.dice[0] for one in mob.fighters) > MOST_STEPS:
            return False
    states = prod(one.dice[0] * one.start.life + one.start.armour for one in fighters)
    return not first.rules.bodily or states <= MOST_BODILY_STATES


def _duel(first: SideChain, second: SideChain) -> FightOdds:
    from risuskit.odds.duel import duel

    pairs, rounds = {(first.start, second.start): 1.0}, 0
    if any(chain.opens_apart for chain in (first, second)):
        pairs, rounds = successors(first, second, (first.start, second.start), WorkBudget()), 1
    starts: dict[tuple[State, State], float] = {}
    for (a, b), chance in pairs.items():
        states = (first.positions[a].states[0], second.positions[b].states[0])
        starts[states] = starts.get(states, 0.0) + chance
    return duel(first.fighters[0], second.fighters[0], starts, rounds)
