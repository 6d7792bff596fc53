"""Exact odds for one against one, with NumPy.

A fighter's states are laid out in stages: a form and an armour level, each with its run of Life Points. Every
blow moves its victim to a later stage, so one sweep through the first fighter's stages carries all the chances.
While the first is not hit, the second's whole decline depends only on the first's pool, and is solved once a pool.
"""

from collections.abc import Mapping

import numpy as np

from risuskit.odds.fighter import Fighter, State, fight_odds
from risuskit.odds.results import FighterOdds, FightOdds
from risuskit.odds.stages import Floats, Stages, tested
from risuskit.odds.throw_pairs import ThrowPairs, meetings
from risuskit.odds.walk import TooLarge
from risuskit.parts.body import is_dead, is_seriously_wounded

MOST_CELLS = 12_000_000
"""In any one array."""
MOST_WORK = 4e10
"""Multiplications."""


def duel(first: Fighter, second: Fighter, starts: Mapping[tuple[State, State], float], rounds: float = 0) -> FightOdds:
    """Solves a duel after `rounds` rounds. Neither may pump, so only the loser of an exchange changes."""
    mine, theirs = (Stages(fighter, [pair[side] for pair in starts]) for side, fighter in enumerate((first, second)))
    met = prepare(mine, theirs)
    chances = np.zeros((mine.size, theirs.size))
    for (a, b), chance in starts.items():
        chances[mine.index(a), theirs.index(b)] += chance

    # A tie changes nothing, so each blow's chance is taken among the exchanges that have one.
    stay = np.divide(1.0, met.decisive, out=np.zeros_like(met.decisive), where=met.decisive > 0)
    dealt, taken = ((wins * stay[:, None, :]).take(theirs.pools, 2) for wins in (met.wins, met.losses))
    declines = list(_declines(dealt[1:], theirs))
    for rows, onward, blows, runs in mine.moves:
        for run, pool in runs:
            chances[run] = chances[run].dot(declines[pool - 1])
        hits = taken.take(mine.pools[rows], 0)
        hits *= chances[rows, None]
        chances[onward] += blows.reshape(-1, blows.shape[2]).T.dot(hits.reshape(-1, theirs.size))

    rounds += float(np.vdot(chances, stay.take(theirs.pools, 1).take(mine.pools, 0)))
    up, their_up = mine.pools > 0, theirs.pools > 0
    they_fell, i_fell = chances @ ~their_up, ~up @ chances
    ends = (np.where(up, they_fell, chances.sum(1)), np.where(their_up, i_fell, chances.sum(0)))
    fates = [_fate(stages, side, ends[side]) for side, stages in enumerate((mine, theirs))]
    return fight_odds(float(they_fell @ up), float(i_fell @ their_up), float(they_fell @ ~up), rounds, fates)


def _declines(dealt: Floats, victim: Stages) -> Floats:
    """For each of my pools: the chance that, from one state, they pass through another before I am hit."""
    declines = np.zeros((len(dealt), victim.size, victim.size))
    declines.reshape(len(dealt), victim.size**2)[:, :: victim.size + 1] = 1
    by_state = dealt.transpose(2, 0, 1)
    for source, onward, blows, _ in victim.moves:
        step = (by_state[source] @ blows).transpose(1, 0, 2)
        declines[:, : source.stop, onward] += declines[:, : source.stop, source] @ step
    return declines


def prepare(mine: Stages, theirs: Stages) -> ThrowPairs:
    """Lay out both fighters' stages under each other's blows, and compare their pools."""
    mine.lay_out(theirs)
    theirs.lay_out(mine)
    pairs, declines = mine.size * theirs.size, len(mine.throws) * theirs.size**2
    work = pairs * (theirs.size + len(mine.wins) * len(mine.lives)) + declines * len(theirs.lives)
    harm = max(len(one.wins) * len(one.lives) ** 2 for one in (mine, theirs))
    if max(2 * pairs, declines, 4 * harm) > MOST_CELLS or work > MOST_WORK:
        raise TooLarge
    return meetings(mine.throws, theirs.throws, theirs.wins, mine.wins, mine.fighter.rules.terms)


def _fate(stages: Stages, side: int, ends: Floats) -> FighterOdds:
    fighter, life = stages.fighter, stages.life_of
    lost = float(np.add.reduceat(ends, stages.offsets) @ [fighter.dice_lost(form) for form, _ in stages.stages])
    body = [min(1.0, float(ends @ tested(test, life))) for test in (is_seriously_wounded, is_dead)]
    out = min(1.0, float(ends @ (stages.pools == 0)))
    return FighterOdds(fighter.name, side, out, lost, *(body if fighter.rules.settings.ironsides else ()))
