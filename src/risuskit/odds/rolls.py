"""The odds of one roll, and of one exchange."""

from math import comb
from typing import NamedTuple

from risuskit.dice.ask import Roll
from risuskit.dice.pool import Pool
from risuskit.odds.fighter import FightRules
from risuskit.odds.throws import compare, dice_of, is_plain_total, totals
from risuskit.rules.combat.side import Side, ready, throws
from risuskit.rules.core.rolls import succeeds
from risuskit.rules.settings import Settings


def _reaching(pool: Pool, target: int) -> float:
    """The chance of the target or more, counted directly: listing every total of a huge pool is far slower."""
    dice, sides = pool
    spare = min(target - 1, dice * sides) - dice
    # Ways to share at most `spare` extra pips among the dice, less and plus those where some overflow.
    short = sum(
        (-1 if over % 2 else 1) * comb(dice, over) * comb(spare - over * sides + dice, dice)
        for over in range(spare // sides + 1)
    )
    rolls: int = sides**dice
    return (rolls - short) / rolls


def success(roll: Roll, target: int) -> float:
    if is_plain_total(roll.whole_reading):
        return _reaching(roll.pool, target)
    chances = totals((dice_of(roll),))
    return min(1.0, sum([chance for total, chance in enumerate(chances) if succeeds(total, target)], 0.0))


def mishap(roll: Roll) -> float:
    return sum(totals((dice_of(roll),), True))


def distribution(roll: Roll) -> dict[int, float]:
    return {total: chance for total, chance in enumerate(totals((dice_of(roll),))) if chance}


def mean(roll: Roll) -> float:
    return sum([total * chance for total, chance in enumerate(totals((dice_of(roll),)))])


def single_action(first: Roll, second: Roll, *, settings: Settings) -> float:
    """A tie is rolled again, so it only scales the other two."""
    win, _, lose = compare((dice_of(first),), (dice_of(second),), goliath=settings.goliath)
    return win / (win + lose)


class ExchangeOdds(NamedTuple):
    """Against a mob, each chance is the average over its members."""

    win: float
    tie: float
    lose: float
    rolls: tuple[list[Roll], list[Roll]]


def exchange_odds(attackers: Side, defenders: Side, rules: FightRules) -> ExchangeOdds:
    mine, theirs = (throws(ready(side, *rules), *rules) for side in (attackers, defenders))
    meetings = [
        compare(tuple(map(dice_of, one)), tuple(map(dice_of, other)), goliath=rules.settings.goliath)
        for one in mine
        for other in theirs
    ]
    win, tie, lose = (min(1.0, sum(chances) / len(meetings)) for chances in zip(*meetings, strict=True))
    first, second = ([roll for rolls in side for roll in rolls] for side in (mine, theirs))
    return ExchangeOdds(win, tie, lose, (first, second))
