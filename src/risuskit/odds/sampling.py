"""Odds for fights too large to be exact, by playing many of them from the same lookups."""

from bisect import bisect
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import lru_cache, partial
from itertools import accumulate
from math import ceil, sqrt
from random import Random

import numpy as np
from msgspec.structs import replace

from risuskit import progress
from risuskit.dice.ask import Ask, Roll
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.dice.pool import Pool
from risuskit.dice.readings import Reading, Result
from risuskit.odds.context import FightContext, FightPosition
from risuskit.odds.even_luck import MOST_RUNS, EvenLuck, by_lead
from risuskit.odds.fighter import fight_odds
from risuskit.odds.lazy import Column, Ints
from risuskit.odds.results import FighterOdds, FightOdds
from risuskit.odds.sampled_side import SampledSide, Score
from risuskit.odds.side_chain import SideChain
from risuskit.odds.stage_lookups import STANDS, StageLookups, borrowed_lookups
from risuskit.odds.stages import Floats, tested
from risuskit.parts.body import is_dead, is_seriously_wounded
from risuskit.refusal import Refusal
from risuskit.rules.combat.blows import margin_dice
from risuskit.rules.core.rolls import beats

Z = 1.959964
"""For 95%."""
MOST_WORK = 1.2e9
"""Fighters times rounds, over all samples. Past it the sampling stops, and the interval says how well it did."""
MOST_ROUNDS_A_BLOW = 25
"""Large pools under highest-die nearly always tie, and playing that out would never end."""
ENGINE_WORK = 6
"""Divided by how near the answer should be, the fighters times rounds that the real engine may play."""
_FEWEST_OPENINGS = 30
_FIGHTS_AN_OPENING = 16
_FEW = 4
_TRIAL_ROUNDS = 100
_LEAST = 36
"""Divided by how near the answer must be, the fewest fights to play. The other figures need some too."""
_RUNS = 16
"""The fewest from which to judge how good their mean is."""
_ROLLS_AT_ONCE = 100_000
"""More would not fit in the processor's cache."""
_SEED = 1648
"""Fixed, so that the same question gets the same answer."""


@lru_cache(maxsize=512)
def _limits(reading: Reading, pool: Pool) -> tuple[list[Result], list[float]]:
    spread = reading.spread(pool)
    return list(spread), list(accumulate(spread.values()))


class SeededAsk(DefaultsAsk):
    """The `Ask` of sampled odds: the same dice for the same question, and every default."""

    def __init__(self, seed: int) -> None:
        self._share = Random(seed).random

    def _next(self, roll: Roll) -> Result:
        results, limits = _limits(roll.whole_reading, roll.pool)
        return results[bisect(limits, self._share() * limits[-1], hi=len(limits) - 1)]


def sample(first: SideChain, second: SideChain, within: float, context: FightContext | None = None) -> FightOdds:
    """Play until the 95% interval of a win is no wider than `within` on either side, or the budget is spent."""
    # What a context does to a fighter is no part of their value, so those lookups are not shared.
    with nullcontext(StageLookups(first.rules)) if context else borrowed_lookups(first.rules) as lookups:
        lookups.roller.begin(_SEED)
        return _sample(first, second, lookups, within, context)


def _sample(
    first: SideChain, second: SideChain, lookups: StageLookups, within: float, context: FightContext | None
) -> FightOdds:
    fighters = [*first.fighters, *second.fighters]
    settings = first.rules.settings
    # A round costs far more where every member of a team rolls in it.
    cost = len(fighters) * (4 if settings.sixes_count or not settings.leader_picks else 1)
    length = sum(fighter.first_dice + fighter.start.armour for fighter in fighters)
    rolls = max([len(chain.fighters) if chain.mob else 2 for chain in (first, second)])
    most = max(200, min(_ROLLS_AT_ONCE // rolls, int(MOST_WORK / 20 / length / cost)))
    if context and context.opening:
        return _from_openings(first, second, lookups, _openings(context.opening, len(fighters), within), most)
    run = min(most // _RUNS, ceil(_LEAST / within / _RUNS))
    needed = _LEAST / within
    ends, fates, wins, played = np.zeros(3), np.zeros((4, len(fighters))), list[int](), 0
    while played < needed:
        runs = min(MOST_RUNS, most // run, max(_RUNS // 4 if played else _RUNS, ceil((needed - played) / run)))
        sides = _sides(first, second, lookups, runs * run, run)
        if context and context.last_round is not None:
            for side in sides:
                side.end_last_round(context.last_round, context.teamed)
        rounds = _play(*sides, lookups, in_runs=True)
        ends += [*[int(np.count_nonzero(side.stands)) for side in sides], rounds]
        fates += np.hstack([_fates(side) for side in sides])
        wins += np.count_nonzero(sides[0].stands.reshape(runs, run), axis=1).tolist()
        played += runs * run
        win = ends[0] / played
        low, high = _interval(win, _worth(wins, run))
        for_precision = max(_LEAST / within, played * (max(win - low, high - win) / within) ** 2)
        needed = min(for_precision, played * MOST_WORK / (max(1, ends[2]) * cost))
        progress.report(min(1.0, played / needed))
    return replace(_summary(first, second, ends, fates, played), interval=(low, high), samples=played)


def _sides(
    first: SideChain, second: SideChain, lookups: StageLookups, fights: int, run: int
) -> tuple[SampledSide, SampledSide]:
    one, other = (
        SampledSide(chain, lookups, EvenLuck(lookups.roller, at, len(chain.fighters), fights, run))
        for at, chain in enumerate((first, second))
    )
    return one, other


def _worth(wins: list[int], run: int) -> float:
    """Returns how many independent fights would say as much as runs that had so many wins each."""
    mean = sum(wins) / len(wins)
    # A few runs only hint at their variance, and sampling stops when it looks low: so more than Student would add.
    variance = float(np.var(wins, ddof=1)) * (1 + 2.5 / (len(wins) - 1)) ** 2
    # The ones keep rare wins or losses, which say little of either variance, from counting for more than they are.
    return len(wins) * run * (mean * (1 - mean / run) + 1) / (variance + 1)


def _openings(play: Callable[[Ask], FightPosition], fighters: int, within: float) -> list[FightPosition]:
    """Plays as many openings as the budget allows. Each has its own seed, so rival moves meet like luck."""
    found: list[FightPosition] = []
    work, budget = 0, ENGINE_WORK / within
    while work < budget or len(found) < _FEWEST_OPENINGS:
        found.append(play(SeededAsk(_SEED + len(found))))
        work += fighters * max(1, found[-1].rounds)
        progress.report(min(work / budget, len(found) / _FEWEST_OPENINGS))
    return found


def _from_openings(
    first: SideChain, second: SideChain, lookups: StageLookups, openings: list[FightPosition], most: int
) -> FightOdds:
    """Samples many fights from each opening. Those are not independent, so the interval is of the openings."""
    each = max(1, min(_FIGHTS_AN_OPENING, most // len(openings)))
    played = each * len(openings)
    sides = _sides(first, second, lookups, played, run=1)
    for at, side in enumerate(sides):
        side.take_over([one.sides[at] for one in openings])
    rounds = _play(*sides, lookups, in_runs=False) + each * sum([one.rounds for one in openings])
    ends = np.array([*[np.count_nonzero(side.stands) for side in sides], rounds], float)
    odds = _summary(first, second, ends, np.hstack([_fates(side) for side in sides]), played)
    # A sure win and a sure loss stand for the rare openings that were not drawn.
    wins = np.append(sides[0].stands.reshape(each, -1).mean(0), [0.0, 1.0])
    worth = len(openings) * wins.mean() * (1 - wins.mean()) / wins.var()
    return replace(odds, interval=_interval(odds.win, min(worth, played)), samples=len(openings))


def _summary(first: SideChain, second: SideChain, ends: Floats, fates: Floats, played: int) -> FightOdds:
    win, lose, mean_rounds = (ends / played).tolist()
    columns = 4 if first.rules.settings.ironsides else 2
    each = [
        FighterOdds(fighter.name, int(at >= len(first.fighters)), *(fates[:columns, at] / played).tolist())
        for at, fighter in enumerate([*first.fighters, *second.fighters])
    ]
    return replace(fight_odds(win, lose, float(played - ends[0] - ends[1]) / played, mean_rounds, each), exact=False)


def _interval(share: float, samples: float) -> tuple[float, float]:
    """Returns Wilson's 95% interval. That makes too much of a few rare wins or losses, so they rule nothing out."""
    middle, reach = share + Z * Z / 2 / samples, Z * sqrt((share * (1 - share) + Z * Z / 4 / samples) / samples)
    low, high = ((middle + sign * reach) / (1 + Z * Z / samples) for sign in (-1, 1))
    return 0.0 if share * samples < _FEW else float(low), 1.0 if (1 - share) * samples < _FEW else float(high)


def _play(first: SampledSide, second: SampledSide, lookups: StageLookups, *, in_runs: bool) -> int:
    """Fight every fight to its end. The rounds that they took in all."""
    fights, rounds = _undecided(first, second, np.arange(len(first.tally))), 0
    blows = longest = 0
    while len(fights):
        longest += 1
        if longest > _TRIAL_ROUNDS and rounds > blows * MOST_ROUNDS_A_BLOW:
            raise Refusal(
                f"This fight is too large to be exact, and ties too often to sample: the limit is "
                f"{MOST_ROUNDS_A_BLOW} rounds for each blow that lands. Try fewer dice, or fewer fighters."
            )
        if in_runs and longest > 1:
            fights = by_lead(fights, first.luck.runs, first.strength(fights) - second.strength(fights))
        rounds += len(fights)
        payers = first.payers(fights), second.payers(fights)
        fought = first.fighting(), second.fighting()
        mine, theirs = first.score(fights), second.score(fights)
        blows += _land(lookups, fights, mine, theirs, second) + _land(lookups, fights, theirs, mine, first)
        first.settle(fights, payers[0])
        second.settle(fights, payers[1])
        fights = _undecided(first, second, fights)
        if any(cells is not None for cells in fought):
            first.end_round(fights, fought[0])
            second.end_round(fights, fought[1])
            fights = _undecided(first, second, fights)
    return rounds


def _undecided(first: SampledSide, second: SampledSide, fights: Ints) -> Ints:
    return fights.compress(np.minimum(first.tally.take(fights), second.tally.take(fights)) >= STANDS)


def _land(lookups: StageLookups, fights: Ints, winner: Score, loser: Score, side: SampledSide) -> int:
    """Strikes the side wherever the first score beats the second, and returns the number of blows."""
    margins = np.subtract(_facing(winner.total, loser), _facing(loser.total, winner))
    dice = _facing(winner.dice, loser), _facing(loser.dice, winner)
    [at] = tested(partial(beats, goliath=lookups.rules.settings.goliath), margins, *dice).nonzero()
    if not len(at):
        return 0
    mine, theirs = (at if foe.rows is None else foe.rows.take(at) for foe in (loser, winner))
    blows = lookups.blow(
        tested(margin_dice, margins.take(at)) if lookups.rules.bodily else 0,
        winner.stages.take(mine),
        _picked(winner.marked, mine),
        _picked(loser.marked, theirs),
        _picked(loser.fumbled, theirs),
    )
    if loser.rows is not None:
        side.take(loser.cells.take(at), blows)
    elif winner.rows is None:
        side.take_as_team(fights.take(at), blows)
    else:
        for turn in _turns(theirs):
            side.take_as_team(fights.take(theirs.take(turn)), blows.take(turn))
    return len(at)


def _facing(values: Column, foe: Score) -> Column:
    """Repeats one side's values for each member of a mob that it faces."""
    return values if foe.rows is None else _picked(values, foe.rows)


def _picked(values: Column, at: Ints) -> Column:
    return values if isinstance(values, int) else values.take(at)


def _turns(rows: Ints) -> Iterator[Ints]:
    """Yields the indices of each fight's first blow, then its second, since a mob's land one after another."""
    follows = np.concatenate([[False], rows[1:] == rows[:-1], [False]])
    [turn] = (~follows[:-1]).nonzero()
    while len(turn):
        yield turn
        turn = turn + 1
        turn = turn.compress(follows.take(turn))


def _fates(side: SampledSide) -> Floats:
    """Returns each member's figures, in the order of `FighterOdds`, summed over the fights."""
    body = [tested(test, side.life) for test in (is_seriously_wounded, is_dead)]
    cells = [side.order < STANDS, side.lookups.lost(side.stage), *body]
    return np.array([np.ones(len(side.tally)) @ column.reshape(-1, side.size) for column in cells], float)
