"""Exact odds for one against one, with NumPy.

A fighter's states are laid out in stages: a form and an armour level, each with its run of Life Points. Every
blow moves its victim to a later stage, so one sweep through both fighters' stages carries all the chances.
"""

from collections.abc import Mapping

import numpy as np

from risuskit.odds.fighter import Fighter, State
from risuskit.odds.meetings import Meetings, meetings
from risuskit.odds.outcome import fight_odds
from risuskit.odds.results import FighterOdds, FightOdds
from risuskit.odds.stages import Floats, Stages, tested
from risuskit.odds.walk import TooLarge
from risuskit.rules.ironsides.life import is_dead, is_seriously_wounded

MOST_STATES = 4_000_000
"""Pairs of states."""
MOST_WORK = 4e10
"""Multiplications."""


def duel(first: Fighter, second: Fighter, starts: Mapping[tuple[State, State], float], rounds: float = 0) -> FightOdds:
    """Neither may pump, so only the loser of an exchange changes. `rounds` have been fought already."""
    mine, theirs = (Stages(fighter, [pair[side] for pair in starts]) for side, fighter in enumerate((first, second)))
    met = prepare(mine, theirs)
    chances = np.zeros((mine.size, theirs.size))
    for (a, b), chance in starts.items():
        chances[mine.index(a), theirs.index(b)] += chance

    # A tie changes nothing, so each blow's chance is taken among the exchanges that have one.
    stay = np.divide(1.0, met.decisive, out=np.zeros_like(met.decisive), where=met.decisive > 0)
    dealt, taken = ((wins * stay[:, None, :])[:, :, theirs.pools] for wins in (met.wins, met.losses))
    for rows, onward, blows in mine.moves:
        here, pools = chances[rows], mine.pools[rows]
        dealing, lives = dealt[pools], len(pools)
        for columns, their_onward, their_blows in theirs.moves:
            hits = here[:, None, columns] * dealing[:, :, columns]
            here[:, their_onward] += hits.reshape(lives, -1) @ their_blows
        hits = taken[pools] * here[:, None, :]
        chances[onward] += blows.T @ hits.transpose(1, 0, 2).reshape(len(blows), -1)

    rounds += float(np.vdot(chances, stay[mine.pools][:, theirs.pools]))
    up, their_up = mine.pools > 0, theirs.pools > 0
    they_fell, i_fell = chances @ ~their_up, ~up @ chances
    ends = (np.where(up, they_fell, chances.sum(1)), np.where(their_up, i_fell, chances.sum(0)))
    fates = [_fate(stages, side, ends[side]) for side, stages in enumerate((mine, theirs))]
    return fight_odds(float(they_fell @ up), float(i_fell @ their_up), float(they_fell @ ~up), rounds, fates)


def prepare(mine: Stages, theirs: Stages) -> Meetings:
    """Lay out both fighters' stages under each other's blows, and compare their pools."""
    mine.lay_out(theirs)
    theirs.lay_out(mine)
    kinds = max(len(mine.wins), len(theirs.wins))
    pairs = mine.size * theirs.size
    if pairs > MOST_STATES or pairs * kinds * (len(mine.lives) + len(theirs.lives)) > MOST_WORK:
        raise TooLarge
    return meetings(mine.throws, theirs.throws, theirs.wins, mine.wins, mine.fighter.ground)


def _fate(stages: Stages, side: int, ends: Floats) -> FighterOdds:
    fighter, life = stages.fighter, stages.life_of
    lost = float(np.add.reduceat(ends, stages.offsets) @ [fighter.dice_lost(form) for form, _ in stages.stages])
    body = [min(1.0, float(ends @ tested(test, life))) for test in (is_seriously_wounded, is_dead)]
    out = min(1.0, float(ends @ (stages.pools == 0)))
    return FighterOdds(fighter.name, side, out, lost, *(body if fighter.ground.settings.ironsides else ()))
