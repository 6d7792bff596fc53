"""The odds of a fight, by whichever method suits its size."""

from contextlib import suppress
from functools import lru_cache
from math import prod

from msgspec.structs import replace

from risuskit import limits
from risuskit.odds.context import FightContext
from risuskit.odds.fighter import FightRules, StandingTactic, State
from risuskit.odds.results import FightOdds
from risuskit.odds.side_chain import SideChain, SidePlan
from risuskit.odds.walk import TooLarge, WorkBudget, successors, walk
from risuskit.rules.combat.exchange import check_sides
from risuskit.rules.combat.side import Side

WITHIN = 0.003
"""How near a sampled answer must be, at 95%."""
MOST_BODILY_STATES = 20_000
"""For groups with Life Points: every fighter's levels times their Life Points, multiplied together."""
MOST_PIPS = 3_000
"""For groups: the highest that everyone's dice could total."""
MOST_MOB_WAYS = 600_000
"""Its target's dice, times the ways that an exchange can go from all its states. Past it, sampling is quicker."""
_SMALL_DUEL = 150
"""Pairs of levels. Up to here, walking a duel without Life Points is quicker than loading NumPy."""
_PlanKey = tuple[Side, tuple[tuple[int, StandingTactic], ...], bool]


def solve(
    first: SidePlan, second: SidePlan, rules: FightRules, within: float = WITHIN, context: FightContext | None = None
) -> FightOdds:
    """Returns a fight's odds. They can be exact only with no `context`, when it is nothing but exchanges."""
    if context or len(first.side.members) + len(second.side.members) == 2:
        return _solve(first, second, rules, within, context)
    plans = [(plan.side, tuple(plan.habits.items()), plan.volunteers) for plan in (first, second)]
    odds = _remembered(*plans, rules, within)
    return replace(odds, fighters=list(odds.fighters))


@lru_cache(maxsize=128)
def _remembered(first: _PlanKey, second: _PlanKey, rules: FightRules, within: float) -> FightOdds:
    """Keeps groups' odds by value, since a choice is often tried and taken back. A duel is too quick to need it."""
    one, other = (SidePlan(side, dict(habits), volunteers) for side, habits, volunteers in (first, second))
    return _solve(one, other, rules, within, None)


def _solve(
    first: SidePlan, second: SidePlan, rules: FightRules, within: float, context: FightContext | None
) -> FightOdds:
    chains = muster(first, second, rules, context)
    with suppress(TooLarge):
        if not context and _suits_a_duel(*chains):
            return _duel(*chains)
        if not context and _may_be_walked(*chains):
            return _walk(*chains)
    from risuskit.odds.sampling import sample

    return sample(*chains, within, context)


def _walk(first: SideChain, second: SideChain) -> FightOdds:
    if not any(chain.mob and chain.fighters[1:] for chain in (first, second)):
        return walk(first, second, WorkBudget())
    from risuskit.odds.mob_walk import mob_walk

    return mob_walk(first, second)


def muster(
    first: SidePlan, second: SidePlan, rules: FightRules, context: FightContext | None = None
) -> tuple[SideChain, SideChain]:
    check_sides(first.side, second.side)
    limits.check(len(first.side.members) + len(second.side.members), limits.FIGHTERS, "fighters")
    chains = SideChain(first, rules, context), SideChain(second, rules, context)
    limits.check(
        sum(one.first_dice for chain in chains for one in chain.fighters), limits.FIGHT_DICE, "dice in a fight's odds"
    )
    return chains


def _suits_a_duel(first: SideChain, second: SideChain) -> bool:
    one, other, *more = first.fighters + second.fighters
    if more or any(fighter.habit.pump or fighter.drains for fighter in (one, other)):
        return False
    return one.bodily or one.first_dice * other.first_dice > _SMALL_DUEL


def _may_be_walked(first: SideChain, second: SideChain) -> bool:
    """Whether the exact walk is worth trying, or would all but certainly run out of budget."""
    fighters = first.fighters + second.fighters
    if sum(one.first_dice * one.characters[0].active.sides for one in fighters) > MOST_PIPS:
        return False
    # At each level, each member of a mob can win, tie or lose, whatever the others do.
    for mob, target in ((first, second), (second, first)):
        levels = sum(one.first_dice for one in target.fighters)
        if mob.mob and levels * prod(1 + 3 * one.first_dice for one in mob.fighters) > MOST_MOB_WAYS:
            return False
    states = prod(one.first_dice * one.start.life + one.start.armour for one in fighters)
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
