"""One exchange between a mob and its target. Given the target's total the members are independent, so their chances multiply."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from risuskit.odds.side_chain import Hit, SideChain, Way
from risuskit.odds.stages import Floats
from risuskit.odds.throws import Throw, Win, WinRules, margins, takes_ties, totals

Hits = tuple[tuple[Hit, ...], tuple[Hit, ...]]
"""Those that the mob takes, and those that it deals."""


def mob_ways(mob: SideChain, target: SideChain, a: int, b: int) -> list[Way]:
    defence, terms = target.throws[b][0], mob.terms
    found: dict[Hits, float] = {}
    for fumbled in (False, True) if terms.fumbles else (False,):
        every: list[Hits] = [((), ())]
        # A row for each of those, and a column for each total of the target's.
        chances = np.array([totals(defence, fumbled if terms.fumbles else None)])
        for member, throw in enumerate(mob.throws[a]):
            results, given_total = _against(throw, defence, terms)
            own = list(_hits(mob, target, a, b, member, results, fumbled))
            every = [
                (taken + more_taken, dealt + more_dealt) for taken, dealt in every for more_taken, more_dealt in own
            ]
            chances = (chances[:, None] * given_total).reshape(len(every), -1)
            if len(possible := chances.any(1).nonzero()[0]) < len(every):
                every, chances = [every[at] for at in possible.tolist()], chances[possible]
        for hits, chance in zip(every, chances.sum(1).tolist(), strict=True):
            if chance:
                found[hits] = found.get(hits, 0.0) + chance
    return [(*hits, chance) for hits, chance in found.items()]


def _hits(
    mob: SideChain, target: SideChain, a: int, b: int, member: int, results: list[tuple[int, Win]], fumbled: bool
) -> Iterator[Hits]:
    (at, inappropriate), (_, target_inappropriate) = mob.strikers[a][member], target.strikers[b][0]
    for sign, win in results:
        if sign > 0:
            yield (), ((None, mob.blow(a, member, target_inappropriate, Win(win.margin, fumbled))),)
        elif sign < 0:
            yield ((at, target.blow(b, 0, inappropriate, win)),), ()
        else:
            yield (), ()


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
        [sum(totals(throw, mishap)[max(0, total + low) : max(0, total + high)]) for total in range(reach)]
        for *_, mishap, low, high in spans
    ]
    return [(sign, win) for sign, win, *_ in spans], np.array(chances)
