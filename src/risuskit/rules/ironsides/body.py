"""The part of a character that Ironsides adds."""

from typing import Literal

from msgspec import Struct

from risuskit.rules.ironsides.life import BASE_LIFE

Activity = Literal["rest", "mild", "strenuous"]


class Mending(Struct, frozen=True, omit_defaults=True):
    """How far one Calling, the Life Points or the armour is on the way to its next point."""

    progress: int = 0
    slowed: bool = False
    """It reached 0 (Life Points: fell under 6), and heals at half speed until it is full."""
    wait: int = 0
    """Seconds of rest that must come first."""
    unit: int | None = None
    """Seconds in the unit of the slow contest that hurt it."""
    swapped: bool = False
    """Keeping busy heals it faster than resting."""
    pace: int | None = None
    """Seconds a point, where the GM has set it."""


class Age(Struct, frozen=True, omit_defaults=True):
    born: int | None = None
    """On the clock, if their years are known. Magical ageing moves it back."""
    level: int = 0
    name: str = "Age"
    next_level: int | None = None
    """The age in years at which the next level comes. It is the GM's secret."""
    checked: int = 0
    """The last birthday accounted for."""


class Body(Struct, frozen=True, omit_defaults=True):
    life: int = BASE_LIFE
    full_life: int = BASE_LIFE
    armour: int = 0
    """The present level. The Initial level is the number of pieces worn."""
    physical: tuple[int, ...] = ()
    """The strongly physical Callings."""
    bleeding_from: int | None = None
    """The first round that costs a point."""
    activity: Activity = "mild"
    nurses: tuple[tuple[int, int], ...] = ()
    """Pairs of what is tended (a Calling, LIFE or ARMOUR) and who tends it (0 for someone unnamed)."""
    mending: tuple[tuple[int, Mending], ...] = ()
    age: Age | None = None


LIFE = -1
ARMOUR = -2
