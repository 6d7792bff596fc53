"""Odds for fights too large to be exact, by playing many of them from the same tables."""

from functools import partial
from math import sqrt

import numpy as np
from msgspec.structs import replace

from risuskit import progress
from risuskit.odds.band import Band
from risuskit.odds.lazy import Ints
from risuskit.odds.outcome import fight_odds
from risuskit.odds.results import FighterOdds, FightOdds
from risuskit.odds.sample_tables import Tables
from risuskit.odds.stages import Floats, tested
from risuskit.odds.troop import Score, Troop
from risuskit.parts.life import is_dead
from risuskit.refusal import Refusal
from risuskit.rules.combat.blows import margin_dice
from risuskit.rules.core.rolls import beats

Z = 1.959964
"""For 95%."""
MOST_WORK = 1.2e9
"""Fighters times rounds, over all samples. Past it the sampling stops, and the interval says how well it did."""
MOST_ROUNDS_A_BLOW = 25
"""Large pools under highest-die nearly always tie, and playing that out would never end."""
_TRIAL_ROUNDS = 100
_BATCH = 12_000
_SEED = 1648
"""Fixed, so that the same question gets the same answer."""


def sample(first: Band, second: Band, within: float) -> FightOdds:
    """Play until the 95% interval of a win is no wider than `within` on either side."""
    tables, fighters = Tables(first, second, _SEED), [*first.fighters, *second.fighters]
    settings = first.ground.settings
    # A round costs far more where every member of a team rolls in it.
    cost = len(fighters) * (4 if settings.sixes_count or not settings.leader_picks else 1)
    length = sum(fighter.dice[0] + fighter.start.armour for fighter in fighters)
    batch = max(200, min(_BATCH, int(MOST_WORK / 20 / length / cost)))
    ends, fates, played = np.zeros(3), np.zeros((4, len(fighters))), 0
    while True:
        troops = Troop(first, tables, batch), Troop(second, tables, batch)
        rounds = _play(*troops, tables)
        ends += [*[int(np.count_nonzero(troop.standing)) for troop in troops], rounds]
        fates += np.hstack([_fates(troop) for troop in troops])
        played += batch
        win = ends[0] / played
        low, high = _interval(win, played)
        done = max((within / max(win - low, high - win)) ** 2, ends[2] * cost / MOST_WORK)
        if done >= 1:
            break
        progress.report(done)
    win, lose, mean_rounds = (ends / played).tolist()
    columns = 4 if first.ground.settings.ironsides else 2
    each = [
        FighterOdds(fighter.name, int(at >= len(first.fighters)), *(fates[:columns, at] / played).tolist())
        for at, fighter in enumerate(fighters)
    ]
    odds = fight_odds(win, lose, float(played - ends[0] - ends[1]) / played, mean_rounds, each)
    return replace(odds, exact=False, interval=(low, high), samples=played)


def _interval(share: float, samples: int) -> tuple[float, float]:
    """Wilson's, which stays honest near 0 and 1."""
    middle, reach = share + Z * Z / 2 / samples, Z * sqrt((share * (1 - share) + Z * Z / 4 / samples) / samples)
    low, high = ((middle + sign * reach) / (1 + Z * Z / samples) for sign in (-1, 1))
    return float(max(0.0, min(low, share))), float(min(1.0, max(high, share)))


def _play(first: Troop, second: Troop, tables: Tables) -> int:
    """Fight every fight to its end. The rounds that they took in all."""
    fights, rounds = np.arange(len(first.standing), dtype=np.int32), 0
    blows = longest = 0
    while len(fights):
        longest += 1
        if longest > _TRIAL_ROUNDS and rounds > blows * MOST_ROUNDS_A_BLOW:
            raise Refusal(
                f"This fight is too large to be exact, and ties too often to sample: the limit is "
                f"{MOST_ROUNDS_A_BLOW} rounds for each blow that lands. Try fewer dice, or fewer fighters."
            )
        rounds += len(fights)
        rollers = first.rollers(fights), second.rollers(fights)
        mine, theirs = first.scores(fights), second.scores(fights)
        for attack in mine:
            for defence in theirs:
                blows += _land(tables, fights, attack, defence, second)
                blows += _land(tables, fights, defence, attack, first)
        first.settle(fights, rollers[0])
        second.settle(fights, rollers[1])
        fights = fights[(first.standing.take(fights) > 0) & (second.standing.take(fights) > 0)]
    return rounds


def _land(tables: Tables, fights: Ints, winner: Score, loser: Score, troop: Troop) -> int:
    """Strike the troop wherever the first score beats the second. The number of blows."""
    margins = winner.total - loser.total
    won = tested(partial(beats, goliath=tables.ground.settings.goliath), margins, winner.dice, loser.dice)
    [at] = (won & ((winner.cells | loser.cells) >= 0)).nonzero()

    def there(values: Ints | int) -> Ints | int:
        return values if isinstance(values, int) else values.take(at)

    grades = tested(margin_dice, margins.take(at)) * tables.ground.bodily
    weapons = tables.weapon(winner.forms.take(at))
    blows = tables.blow(grades, weapons, there(winner.marked), there(loser.marked), there(loser.fumbled))
    troop.take(fights.take(at), blows, loser.cells.take(at))
    return len(at)


def _fates(troop: Troop) -> Floats:
    """In the order of `FighterOdds`, summed over the fights."""
    cells = [troop.dice == 0, troop.tables.lost(troop.form), troop.wounded, tested(is_dead, troop.life)]
    return np.array([column.reshape(-1, troop.size).sum(0) for column in cells], float)
