"""Exact odds for two sides that each roll one total, by carrying the chances through every pair of positions."""

from risuskit.odds.fighter import fate, fight_odds
from risuskit.odds.results import FightOdds
from risuskit.odds.side_chain import SideChain, Way
from risuskit.odds.throws import wins
from risuskit.rules.core.house import TAIL

Pair = tuple[int, int]
MOST_STEPS = 100_000
"""Ways from one pair of positions to another. A fight with more is too large to walk."""


def _ways(first: SideChain, second: SideChain, a: int, b: int) -> list[Way]:
    mine, theirs = first.throws[a][0], second.throws[b][0]
    found: list[Way] = []
    tied = 1.0
    for win, chance in wins(mine, theirs, first.terms):
        tied -= chance
        found.append(((), ((None, first.blow(a, 0, second.strikers[b][0][1], win)),), chance))
    for win, chance in wins(theirs, mine, first.terms):
        tied -= chance
        found.append((((None, second.blow(b, 0, first.strikers[a][0][1], win)),), (), chance))
    if tied > TAIL:
        found.append(((), (), tied))
    return found


class TooLarge(Exception):
    pass


class WorkBudget:
    def __init__(self, steps: int = MOST_STEPS) -> None:
        self.left = steps


def successors(first: SideChain, second: SideChain, pair: Pair, budget: WorkBudget) -> dict[Pair, float]:
    found: dict[Pair, float] = {}
    steps, after_mine, after_theirs = 0, first.afters[pair[0]], second.afters[pair[1]]
    for taken, dealt, chance in _ways(first, second, *pair):
        theirs = after_theirs[dealt]
        for a, share in after_mine[taken]:
            steps += len(theirs)
            for b, other_share in theirs:
                found[a, b] = found.get((a, b), 0.0) + chance * share * other_share
        if steps > budget.left:
            raise TooLarge
    budget.left -= steps
    return found


def walk(first: SideChain, second: SideChain, budget: WorkBudget) -> FightOdds:
    start = (first.start, second.start)
    onward: dict[Pair, dict[Pair, float]] = {}
    inbound = {start: 0}
    unexplored = [start]
    while unexplored:
        pair = unexplored.pop()
        if first.standing[pair[0]] and second.standing[pair[1]]:
            onward[pair] = found = successors(first, second, pair, budget)
            found.pop(pair, None)  # a tie that changes nothing only takes time
            for following in found:
                if following in inbound:
                    inbound[following] += 1
                else:
                    inbound[following] = 1
                    unexplored.append(following)

    # Dice are only ever lost, so each pair can wait until everything that leads to it is known.
    reached = dict.fromkeys(inbound, 0.0) | {start: 1.0}
    rounds, known = 0.0, [start]
    while known:
        pair = known.pop()
        if pair in onward:
            visits = reached.pop(pair) / sum(onward[pair].values())
            rounds += visits
            for following, chance in onward[pair].items():
                reached[following] += visits * chance
                inbound[following] = waiting = inbound[following] - 1
                if not waiting:
                    known.append(following)
    return _summary(first, second, reached, rounds)


def _summary(first: SideChain, second: SideChain, ends: dict[Pair, float], rounds: float) -> FightOdds:
    win = sum([chance for (a, _), chance in ends.items() if first.standing[a]])
    lose = sum([chance for (_, b), chance in ends.items() if second.standing[b]])
    neither = sum([chance for (a, b), chance in ends.items() if not (first.standing[a] or second.standing[b])])
    fates = [
        fate(fighter, side, [(chain.positions[pair[side]].states[at], chance) for pair, chance in ends.items()])
        for side, chain in enumerate((first, second))
        for at, fighter in enumerate(chain.fighters)
    ]
    return fight_odds(float(win), float(lose), float(neither), rounds, fates)
