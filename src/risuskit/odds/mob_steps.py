"""One exchange between a mob and its target. Given the target's total the members are independent, so their chances multiply."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import prod
from typing import NamedTuple

import numpy as np

from risuskit.odds.fighter import Fighter, State
from risuskit.odds.lazy import Indexer, Ints
from risuskit.odds.side_chain import Hit, LazyDict, SideChain
from risuskit.odds.stages import Floats
from risuskit.odds.throws import Throw, Win, WinRules, margins, takes_ties, totals
from risuskit.odds.walk import TooLarge
from risuskit.parts.body import is_seriously_wounded
from risuskit.rules.combat.blows import Blow

MOST_WAYS = 2_000_000
"""In one exchange, from all of a mob's states."""


class Steps(NamedTuple):
    """Every way that an exchange can go for some members, from each state that they could be in."""

    before: Ints
    after: Ints
    dealt: Ints
    """The place in `hits` of what they deal."""
    hits: list[tuple[Hit, ...]]
    chances: Floats
    """A row for each way, and a column for each total of the target's. A whole mob's have been summed."""


class Member:
    """One of a mob, whose states are numbered as they are found."""

    def __init__(self, fighter: Fighter, is_marked: bool) -> None:
        self.fighter, self._is_marked, self.states = fighter, is_marked, Indexer[State]()
        self.states(fighter.start)
        self._blows = LazyDict[tuple[int, bool, Win], Blow](
            lambda key: fighter.blow(key[0], is_marked, key[1], *key[2])
        )

    @property
    def standing(self) -> Ints:
        return np.array([self.fighter.stands(state) for state in self.states.things])

    def steps(self, target: SideChain, position: int, fumbled: bool, others: int) -> Steps:
        """Returns their ways against the target in that position, from each state in which they stand."""
        fighter, (_, target_marked), defence = self.fighter, target.strikers[position][0], target.throws[position][0]
        rows, chances, hits = [], [], Indexer[tuple[Hit, ...]]()
        for before, state in enumerate(self.states.things):  # which grows as it is read
            if not fighter.stands(state):
                continue
            throw = (fighter.strike(state.form, is_seriously_wounded(state.life), others, True),)
            for (sign, win), given_total in zip(*_against(throw, defence, target.terms), strict=True):
                dealt = ((None, self._blows[state.form, target_marked, Win(win.margin, fumbled)]),) if sign > 0 else ()
                taken = target.blow(position, 0, self._is_marked, win) if sign < 0 else None
                for (form, *body), chance in fighter.suffer(state, taken, is_last=True) if taken else [(state, 1.0)]:
                    rows.append((before, self.states(State(fighter.paid(form), *body)), hits(dealt)))
                    chances.append(given_total * chance)
        befores, afters, dealts = np.array(rows).T
        return Steps(befores, afters, dealts, hits.things, np.array(chances))

    def fallen(self, totals: int) -> Steps:
        [states] = (~self.standing).nonzero()
        return Steps(states, states, np.zeros_like(states), [()], np.ones((len(states), totals)))


def mob_steps(members: Sequence[Member], target: SideChain, position: int) -> Steps:
    """Returns the whole mob's ways against the target. A mob's state is a flat index into all its members' states."""
    defence, fumbles = target.throws[position][0], target.terms.fumbles
    cases = [(fumbled, others) for fumbled in ((False, True) if fumbles else (False,)) for others in (1, 0)]
    while True:  # a state that only one case reaches must be stepped from in them all
        sizes = [len(member.states.things) for member in members]
        own = {case: [member.steps(target, position, *case) for member in members] for case in cases}
        if sizes == [len(member.states.things) for member in members]:
            break
    standing = reduce(np.add.outer, [member.standing.astype(int) for member in members]).ravel()
    parts = []
    for (fumbled, others), steps in own.items():
        spread = np.array(totals(defence, fumbled if fumbles else None))
        fallen = [member.fallen(len(spread)) for member in members]
        if others:
            whole = _together([_either(pair) for pair in zip(steps, fallen, strict=True)], sizes, spread)
            parts.append(_only(whole, standing.take(whole.before) > 1))
        else:
            parts += [_together([*fallen[:at], one, *fallen[at + 1 :]], sizes, spread) for at, one in enumerate(steps)]
    whole = _either(parts)
    return _only(whole, whole.chances > 0)


def _only(steps: Steps, kept: Ints) -> Steps:
    before, after, dealt, chances = (column.compress(kept) for column in (*steps[:3], steps.chances))
    return Steps(before, after, dealt, steps.hits, chances)


def _either(parts: Sequence[Steps]) -> Steps:
    hits = Indexer[tuple[Hit, ...]]()
    columns = [(one.before, one.after, np.take([*map(hits, one.hits)], one.dealt), one.chances) for one in parts]
    before, after, dealt, chances = map(np.concatenate, zip(*columns, strict=True))
    return Steps(before, after, dealt, hits.things, chances)


def _together(members: Sequence[Steps], sizes: Sequence[int], spread: Floats | None = None) -> Steps:
    """Returns each way of each member's with each of the others'. Given the `spread` of totals, it sums over them."""
    if len(members) == 1:
        return members[0]
    if prod([len(one.before) for one in members]) > MOST_WAYS:
        raise TooLarge
    half, hits = len(members) // 2, Indexer[tuple[Hit, ...]]()
    first, rest, size = (
        _together(members[:half], sizes[:half]),
        _together(members[half:], sizes[half:]),
        prod(sizes[half:]),
    )
    joined = np.array([[hits(some + more) for more in rest.hits] for some in first.hits])
    chances: Floats
    if spread is None:
        chances = (first.chances[:, None] * rest.chances).reshape(-1, rest.chances.shape[1])
    else:
        chances = ((first.chances * spread) @ rest.chances.T).ravel()
    before, after = (np.add.outer(one * size, other).ravel() for one, other in zip(first[:2], rest[:2], strict=True))
    return Steps(before, after, joined.take(first.dealt, 0).take(rest.dealt, 1).ravel(), hits.things, chances)


@lru_cache(maxsize=1024)
def _against(throw: Throw, defence: Throw, terms: WinRules) -> tuple[list[tuple[int, Win]], Floats]:
    """Each way that a throw can win (+1), tie (0) or lose (-1), and its chance against each total of the defence."""
    reach, ties = len(totals(defence)), takes_ties(throw, defence, terms) - takes_ties(defence, throw, terms)
    spans: list[tuple[int, Win, bool | None, int, int]] = [] if ties else [(0, Win(0, False), None, 0, 1)]
    for sign, mishap in [(1, None), *([(-1, False), (-1, True)] if terms.fumbles else [(-1, None)])]:
        highest = len(totals(throw))
        steps = margins(highest if sign > 0 else reach, terms.graded)
        for margin, past in zip(steps, [*steps[1:], reach + highest], strict=True):
            least = 0 if margin == 1 and ties == sign else margin
            spans.append(
                (sign, Win(margin, bool(mishap)), mishap, *((least, past) if sign > 0 else (1 - past, 1 - least)))
            )
    chances = [
        [sum(spread[max(0, total + low) : max(0, total + high)]) for total in range(reach)]
        for spread, low, high in [(totals(throw, mishap), low, high) for *_, mishap, low, high in spans]
    ]
    return [(sign, win) for sign, win, *_ in spans], np.array(chances)
