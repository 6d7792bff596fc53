"""A target number is five factors, each a rung from 0 to 6. Only the rungs that the text names have names."""

from typing import Literal, NamedTuple

from risuskit.events import Term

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
