"""The factors of each kind of spell that the text works out."""

from bisect import bisect_left
from typing import Literal, NamedTuple

from risuskit.refusal import Refusal
from risuskit.supplements.casting_call.rules.factors import (
    ATTACKING,
    DETECT,
    GUARDING,
    HIGHEST_RUNG,
    PERSONAL,
    RUNGS,
    Factors,
)

Transmutation = Literal["similar-material", "similar-state", "different-state", "different-material"]
Shapeshift = Literal["form", "sex", "same-family", "same-type", "similar-size", "different-size"]
Backlash = Literal["none", "dice", "turned", "tools"]

POUNDS_A_KILO = 1 / 0.45359237
HEAVIEST = (20, 100, 400, 1000, 2500)
"""Pounds, for each scope from simple up. Under one pound is trivial."""
MULTIPLIERS = {RUNGS["scope"]["exacting"]: 2, RUNGS["scope"]["dangerous"]: 3}
IMPACTS: dict[Transmutation, int] = {
    "similar-material": 2,
    "similar-state": 3,
    "different-state": 4,
    "different-material": 5,
}


class Shape(NamedTuple):
    scope: int
    impact: int
    dice_lost: int


SHAPES: dict[Shapeshift, Shape] = {
    "form": Shape(1, 4, 0),
    "sex": Shape(3, 4, 1),
    "same-family": Shape(2, 4, 1),
    "same-type": Shape(3, 4, 2),
    "similar-size": Shape(3, 4, 3),
    "different-size": Shape(4, 5, 4),
}


def transmutation(pounds: float, change: Transmutation, reach: int, duration: int, *, adds: bool) -> Factors:
    """Returns a transmutation's factors. With `adds`, the two heaviest scopes add 5 and 6 and do not multiply."""
    if reach == PERSONAL:
        raise Refusal("Transmutation works on objects, so its reach is touch or more.")
    scope = 0 if pounds < 1 else 1 + bisect_left(HEAVIEST, pounds)
    return Factors(reach, scope, duration, ATTACKING, IMPACTS[change], 1 if adds else MULTIPLIERS.get(scope, 1))


def shapeshifting(change: Shapeshift, reach: int, duration: int) -> Factors:
    shape = SHAPES[change]
    return Factors(reach, shape.scope, duration, GUARDING if reach == PERSONAL else ATTACKING, shape.impact)


def control(by: int, reach: int, duration: int) -> Factors:
    """Returns the factors of Body Control or Mind Control, which cost the same."""
    if not 0 < abs(by) <= HIGHEST_RUNG:
        raise Refusal(f"The spell changes a cliché by 1 to {HIGHEST_RUNG} dice, up or down.")
    return Factors(reach, abs(by), duration, GUARDING if by > 0 else ATTACKING, RUNGS["impact"]["average"])


def divination(reach: int, scope: int, duration: int, impact: int) -> Factors:
    return Factors(reach, scope, duration, DETECT, impact)
