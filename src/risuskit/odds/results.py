"""The answer to a question about a fight."""

from typing import Literal

from msgspec import Struct

FactorKind = Literal[
    "round-end",
    "spell",
    "drained",
    "time",
    "hidden-spell",
    "delayed-spell",
    "others",
    "other-attacks",
    "other-kinds",
    "unwritten",
]


class Factor(Struct, frozen=True, omit_defaults=True):
    """Something that bears on a fight besides its exchanges."""

    kind: FactorKind
    who: tuple[str, ...] = ()
    name: str = ""
    """Of the spell or the effect, or of the kind of contest that is assumed."""


class FighterOdds(Struct, frozen=True, omit_defaults=True):
    name: str
    side: int
    """0 for the first side, 1 for the second."""
    out: float
    dice_lost: float
    seriously_wounded: float | None = None
    """Ironsides: left with 5 Life Points or fewer, which includes the dead."""
    dies: float | None = None


class FightOdds(Struct, frozen=True):
    win: float
    """The chance that the first side is left standing alone."""
    lose: float
    neither: float
    """Both sides go out together."""
    rounds: float
    dice_lost: tuple[float, float]
    fighters: list[FighterOdds]
    exact: bool = True
    interval: tuple[float, float] | None = None
    """When sampled, the 95% interval for `win`."""
    samples: int | None = None
    counted: tuple[Factor, ...] = ()
    """What will happen unasked, and is why it was sampled."""
    left_out: tuple[Factor, ...] = ()

    @property
    def margin(self) -> float:
        """How far off `win` may be, at 95%."""
        return max([abs(end - self.win) for end in self.interval or ()], default=0.0)
