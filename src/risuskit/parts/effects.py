"""Lasting effects, which every kind of magic leaves on people and places."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from risuskit.events import Who
from risuskit.parts.cliche import Cliche, Contest
from risuskit.viewer import Viewer

_FIRST_ID = -10
"""An effect that is rolled needs a cliché's id. They count down from here, clear of Age and the rest."""

Ending = Literal["fight", "scene"]
Whereabouts = Literal["away", "aloft"]


class Relief(Struct, frozen=True, omit_defaults=True):
    """A dispelling that falls short: in time, in the number that it reaches, or both."""

    dice: int
    ends: int | None = None
    people: int | None = None
    """How many of a place's people it covers, if not all."""


class DelayedEffect(Struct, frozen=True):
    """What a delayed spell will do when it goes off. Until then the effect's `ends` is when that will be."""

    harm: int
    instant: bool
    lasts: int | None
    scene: bool


class Effect(Struct, frozen=True, omit_defaults=True):
    id: int
    """Shared by all the targets of one casting."""
    name: str
    dice: int = 0
    """With none, it is only a mark on the sheet."""
    sides: int = 6
    source: str = ""
    """The Faith or magic system that made it."""
    caster: Who | None = None
    harmful: bool = False
    modifies: int | None = None
    """The cliché that it raises or, if harmful, lowers. Without one it stands alone, and can be rolled."""
    only: Contest | None = None
    """It modifies only this kind of task."""
    shape: str = ""
    """What the cliché that it modifies is called meanwhile."""
    lowered: int = 0
    """The dice that the shape costs."""
    negates: int = 0
    """Dice of harm that it will still keep off."""
    hampers: int = 0
    """Dice that it takes off each physical roll, though never the last."""
    once: bool = False
    """It meets only one blow or spell."""
    disables: str = ""
    """The gear that gives nothing meanwhile."""
    puts: Whereabouts | None = None
    possesses: bool = False
    """It is a spirit, whose Might is its dice."""
    site: int | None = None
    """The site that it lies on, if it is borne only by being there."""
    ends: int | None = None
    scene: bool = False
    """It ends with the scene."""
    melee: bool = False
    """Or sooner, with its bearer's next fight."""
    secret: bool = False
    embodied: bool = False
    """It is the whole being of a summoned character, who goes when it does."""
    held: DelayedEffect | None = None
    reliefs: tuple[Relief, ...] = ()
    lost: tuple[Contest, ...] = ()
    note: str = ""

    def is_curse_on(self, bearer: int) -> bool:
        """Whether it is a curse. A shape that they took themselves is not, and a possession is more."""
        own_shape = self.shape and self.caster and self.caster.id == bearer
        return self.harmful and not (own_shape or self.possesses)

    @property
    def strength(self) -> int:
        if self.held:
            return 0
        return max(0, self.dice - sum([relief.dice for relief in self.reliefs if relief.people is None]))

    def change(self, contest: Contest | None) -> int:
        if self.only not in (None, contest):
            return 0
        return -self.strength - self.lowered if self.harmful else self.strength

    def ends_with(self, ending: Ending) -> bool:
        return self.scene if ending == "scene" else self.melee and not self.held

    @property
    def calling(self) -> Cliche | None:
        if self.modifies is not None or not self.dice:
            return None
        return Cliche(_FIRST_ID - self.id, self.name, self.strength, self.sides, lost=self.lost)


def effects_seen_by(viewer: Viewer, effects: Iterable[Effect]) -> tuple[Effect, ...]:
    return tuple(
        replace(effect, caster=None) if effect.caster and effect.caster.id in viewer.unseen else effect
        for effect in effects
        if not effect.secret
    )


def effect_id(cliche: Cliche) -> int | None:
    """The effect behind a Calling, if it is one."""
    return _FIRST_ID - cliche.id if cliche.id < _FIRST_ID else None
