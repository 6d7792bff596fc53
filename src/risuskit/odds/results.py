"""The answer to a question about a fight."""

from msgspec import Struct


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
