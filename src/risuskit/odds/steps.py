"""One exchange between two bands: every pair of positions that it can lead to."""

from risuskit.odds.band import Band, Way
from risuskit.odds.throws import wins
from risuskit.rules.core.house import TAIL

Pair = tuple[int, int]


def ways(first: Band, second: Band, pair: Pair) -> list[Way]:
    if not (first.mob or second.mob):
        return _plain_ways(first, second, *pair)
    from risuskit.odds.mob_steps import mob_ways

    if first.mob:
        return mob_ways(first, second, *pair)
    return [(mine, theirs, chance) for theirs, mine, chance in mob_ways(second, first, *pair[::-1])]


def _plain_ways(first: Band, second: Band, a: int, b: int) -> list[Way]:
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
