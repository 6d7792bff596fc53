"""What happens in a fight besides its exchanges. The campaign knows that, and hands the solvers the real rules."""

from collections.abc import Callable
from typing import NamedTuple

from risuskit.dice.ask import Ask
from risuskit.rules.character import Character
from risuskit.rules.combat.side import Side

RoundEnd = Callable[[Ask, Character, bool], Character]
"""What the end of a round does to one character, given whether they fought in it."""


class FightPosition(NamedTuple):
    """Both sides as a round begins, or as the fight ends, and the rounds that they took to get there."""

    sides: tuple[Side, Side]
    rounds: int


class FightContext(NamedTuple):
    round_end: RoundEnd
    restless: frozenset[int]
    """The fighters whom that changes."""
    last_round: frozenset[int] | None = None
    """If a round ends before the first exchange, those who fought in it."""
    teamed: frozenset[int] = frozenset()
    """Those who are in a team already. Any others form theirs only after that round, so it cannot break in it."""
    opening: Callable[[Ask], FightPosition] | None = None
    """Plays the fight in the real engine, for as long as the lookups cannot follow it."""
