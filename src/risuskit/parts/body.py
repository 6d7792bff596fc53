"""The part of a character that Ironsides adds, with §7 and §8: Life Points, and what losing them does."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from risuskit.parts.cliche import Contest
from risuskit.viewer import Viewer

BASE_LIFE = 12
HARDY_RATING = 3
"""A physical Calling adds Life Points from this rating up."""
SERIOUS = 5
SWOON = 0
DEATH = -6
BLEEDING_BLOW = 7
BLOOD_A_ROUND = 1

Activity = Literal["rest", "mild", "strenuous"]

# What heals is a Calling, by its id, or one of these.
LIFE = -1
ARMOUR = -2
AGE = -3
"""The id of Age, where the GM lets it be rolled as a Calling."""


def is_seriously_wounded(life: int) -> bool:
    return life <= SERIOUS


def is_unconscious(life: int) -> bool:
    return life <= SWOON


def is_dead(life: int) -> bool:
    return life <= DEATH


def may_bleed(damage: int, life: int) -> bool:
    return damage >= BLEEDING_BLOW and is_seriously_wounded(life) and not is_dead(life)


class Mending(Struct, frozen=True, omit_defaults=True):
    """How far one Calling, the Life Points or the armour is on the way to its next point."""

    progress: int = 0
    slowed: bool = False
    """It reached 0 (Life Points: fell under 6), and heals at half speed until it is full."""
    risen: bool = False
    """It has had a die since it was last at 0."""
    delay: int | None = 0
    """Seconds of rest that must come first. None until that is rolled."""
    unit: int | None = None
    """Seconds in one round of the slow contest that hurt it."""
    stalled: int = 0
    """Seconds for which the last of those rounds keeps it from healing."""
    nurses: tuple[int, ...] = ()
    """Who tends it, with 0 for someone unnamed."""
    swapped: bool = False
    """Keeping busy heals it, and rest is what slows it."""
    pace: int = 100
    """Per cent, as the GM sets it."""


class Age(Struct, frozen=True, omit_defaults=True):
    years: int | None = None
    birthday: int = 0
    """The next one, on the clock."""
    level: int = 0
    name: str = "Age"
    next_level: int | None = None
    """The age in years at which the next level comes. It is the GM's secret."""
    lost: tuple[Contest, ...] = ()


class Body(Struct, frozen=True, omit_defaults=True):
    life: int = BASE_LIFE
    full_life: int = BASE_LIFE
    armour: int = 0
    """The present level. The Initial level is the number of pieces worn."""
    fatigue: int = 0
    """Armour levels lost beyond the pieces now worn. A piece put on makes these good first."""
    physical: tuple[int, ...] = ()
    """The strongly physical Callings."""
    life_dice: tuple[int, ...] = ()
    """What was rolled for them at creation, a die at a time. It is kept, so that no die is rolled twice."""
    life_dice_counted: int = 0
    """How many of those are in their Life Points."""
    life_stated: bool = False
    """Their Life Points were written down, and so do not follow their Callings."""
    bleeding: Literal["fresh", "flowing"] | None = None
    """A fresh wound costs nothing until the next round."""
    activity: Activity = "mild"
    mending: tuple[tuple[int, Mending], ...] = ()
    age: Age | None = None

    def seen_by(self, viewer: Viewer) -> "Body":
        mending = tuple(
            (hurt, replace(one, nurses=tuple(id for id in one.nurses if id not in viewer.unseen)))
            for hurt, one in self.mending
        )
        return replace(self, mending=mending, age=self.age and replace(self.age, next_level=None))
