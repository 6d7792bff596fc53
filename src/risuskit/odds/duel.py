"""Exact odds for one against one, with NumPy.

A fighter's states are laid out in stages: a form and an armour level, each with its run of Life Points. Every
blow moves its victim to a later stage, so one sweep through either fighter's stages carries all the chances.
While that one is not hit, the other's whole decline depends only on the first's pool, and is solved once a pool.
"""

from collections.abc import Mapping
from math import fsum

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
    stay = np.divide(1.0, met.decisive, out=np.zeros(met.decisive.shape), where=met.decisive > 0)
    dealt, taken = met.wins * stay[:, None], met.losses * stay[:, None]
    if len(mine.throws) * theirs.size**2 <= len(theirs.throws) * mine.size**2:
        chances = _sweep(chances, mine, theirs, dealt, taken)
    else:  # the declines are smaller the other way round
        chances = _sweep(chances.T.copy(), theirs, mine, taken.T, dealt.T).T

    # The chances are gathered by pool, of which the first is the fallen's.
    my_pools, their_pools = (np.eye(len(one.throws) + 1).take(one.pools, 0) for one in (mine, theirs))
    by_theirs, by_mine = chances.dot(their_pools), chances.T.dot(my_pools)
    by_both = my_pools.T.dot(by_theirs)
    (neither, *lose), win = by_both[0].tolist(), by_both[1:, 0].tolist()
    fates = [_fate(mine, 0, by_theirs), _fate(theirs, 1, by_mine)]
    return fight_odds(fsum(win), fsum(lose), neither, rounds + float(np.vdot(by_both, stay)), fates)


def _sweep(chances: Floats, mine: Stages, theirs: Stages, dealt: Floats, taken: Floats) -> Floats:
    """Carries the chance of starting in each pair of states on, until it is that of passing through each pair."""
    live = theirs.live
    declines = _declines(dealt[1:].take(theirs.pools[:live], 2), theirs)
    taken = taken.take(theirs.pools[:live], 2)
    for rows, onward, blows, runs in mine.moves():
        for run, pool in runs:
            chances[run] += chances[run, :live] @ declines[pool - 1]
        hits = taken.take(mine.pools[rows], 0)
        hits *= chances[rows, None, :live]
        chances[onward, :live] += blows.reshape(-1, blows.shape[2]).T.dot(
            hits.reshape(len(hits) * len(mine.wins), live)
        )
    return chances


def _declines(dealt: Floats, victim: Stages) -> Floats:
    """For each of my pools: the chance that, from one state, they pass through a later one before I am hit."""
    declines = np.zeros((len(dealt), victim.live, victim.size))
    by_state = dealt.transpose(2, 0, 1)
    for source, onward, blows, _ in victim.moves():
        step = (by_state[source] @ blows).transpose(1, 0, 2)
        if source.start:
            declines[:, : source.start, onward] += declines[:, : source.start, source] @ step
        declines[:, source, onward] = step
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


def _fate(stages: Stages, side: int, by_foe: Floats) -> FighterOdds:
    """`by_foe` has the chance of passing through each state while the foe has each pool."""
    fighter, life, fallen = stages.fighter, stages.life_of, stages.pools == 0
    ends = np.where(fallen, np.add.reduce(by_foe, 1), by_foe[:, 0])
    by_stage = np.add.reduceat(ends, stages.offsets).tolist()
    lost = sum([chance * fighter.dice_lost(form) for chance, (form, _) in zip(by_stage, stages.stages, strict=True)])
    facts = np.array([fallen, tested(is_seriously_wounded, life), tested(is_dead, life)], float)
    out, *body = [min(1.0, chance) for chance in facts.dot(ends).tolist()]
    return FighterOdds(fighter.name, side, out, lost, *(body if fighter.rules.settings.ironsides else ()))
