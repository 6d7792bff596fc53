"""A target number's five factors, and those of each kind of spell that the text works out.

Each factor is a rung from 0 to 6. Only the rungs that the text names have names.
"""

from bisect import bisect_left
from typing import Literal, NamedTuple

from risuskit.events import Term
from risuskit.refusal import Refusal

Factor = Literal["reach", "scope", "duration", "nature", "impact"]
HIGHEST_RUNG = 6

RUNGS: dict[Factor, dict[str, int]] = {
    "reach": {"personal": 0, "touch": 1, "unknown": 6, "hypersensate": 6},
    "scope": {"trivial": 0, "simple": 1, "ordinary": 2, "complex": 3, "difficult": 4, "exacting": 5, "dangerous": 6},
    "duration": {"melee": 1, "lasting": 6},
    "nature": {"detect": 2, "guarding": 4, "healing": 4, "attacking": 5},
    "impact": {"colour": 0, "moderate": 2, "average": 3, "significant": 4, "potent": 5, "major": 6},
}
PERSONAL, TOUCH = RUNGS["reach"]["personal"], RUNGS["reach"]["touch"]
MELEE, LASTING = RUNGS["duration"]["melee"], RUNGS["duration"]["lasting"]
DETECT, GUARDING, ATTACKING = (RUNGS["nature"][name] for name in ("detect", "guarding", "attacking"))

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


class Factors(NamedTuple):
    reach: int
    scope: int
    duration: int
    nature: int
    impact: int
    multiplier: int = 1
    """Above 1, it takes the place of the scope and multiplies the other four."""
    stated: int | None = None
    """The GM's own target number."""

    @property
    def terms(self) -> list[Term]:
        """Returns the factors as terms, which add up to the target number."""
        terms = self._rungs()
        gap = 0 if self.stated is None else self.stated - sum(term.amount for term in terms)
        return [*terms, Term("to make the GM's figure", gap)] if gap else terms

    def _rungs(self) -> list[Term]:
        rungs = {factor: getattr(self, factor) for factor in RUNGS}
        if self.multiplier == 1:
            return [Term(_label(factor, rung), rung) for factor, rung in rungs.items()]
        others = [Term(_label(factor, rung), rung) for factor, rung in rungs.items() if factor != "scope"]
        rest = sum(term.amount for term in others)
        return [
            *others,
            Term(f"{_label('scope', self.scope)}: {rest} × {self.multiplier}", rest * (self.multiplier - 1)),
        ]

    @property
    def target_number(self) -> int:
        return sum(term.amount for term in self.terms)


def _label(factor: Factor, rung: int) -> str:
    names = [name for name, number in RUNGS[factor].items() if number == rung]
    return f"{'/'.join(names)} {factor}" if names else factor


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
