"""Everything that a campaign stores. Each has an `id`, but for those of which there is only one.

Each has a `seen_by` too, which gives it as a player may see it, or None. Leaving that out is a type error.
"""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from risuskit.parts.cliche import Contest
from risuskit.parts.counter import Counter
from risuskit.parts.declared import Declared
from risuskit.parts.lookup import Lookup
from risuskit.parts.sites import Site
from risuskit.parts.spell import Spell
from risuskit.parts.time import Clock
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team
from risuskit.rules.settings import Settings
from risuskit.viewer import Viewer


class Fight(Struct, frozen=True, omit_defaults=True, tag="fight"):
    round: int = 1
    contest: Contest = "physical"
    attacked: tuple[int, ...] = ()
    """Who has attacked in this round."""
    exerted: tuple[int, ...] = ()
    """Who has fought in it at all."""
    assailed: tuple[int, ...] = ()
    """Who has been attacked physically in it."""
    involved: tuple[int, ...] = ()
    """Who took part in earlier rounds without taking up a cliché, as by a shot or a spell."""
    lent: bool = False
    unit: int | None = None
    """Seconds to a round, in a slow contest."""
    paused: bool = False
    """It is a slow contest, and time has passed since its last round."""
    spells: tuple[Declared, ...] = ()
    """Those that will come off at the end of the round."""
    hail: int = 0
    secret: bool = False
    """So far, only hidden characters have been in it."""

    def seen_by(self, viewer: Viewer) -> "Fight | None":
        if self.secret:
            return None
        return Fight(
            round=self.round,
            contest=self.contest,
            attacked=tuple(id for id in self.attacked if id not in viewer.unseen),
            exerted=tuple(id for id in self.exerted if id not in viewer.unseen),
            assailed=tuple(id for id in self.assailed if id not in viewer.unseen),
            involved=tuple(id for id in self.involved if id not in viewer.unseen),
            lent=self.lent,
            unit=self.unit,
            paused=self.paused,
            spells=tuple(one for one in self.spells if viewer.unseen.isdisjoint((one.caster, *one.targets))),
            hail=self.hail,
        )


class Note(Struct, frozen=True, tag="note"):
    id: int
    number: int | None
    """What the GM calls it. Players are not told, since its gaps would count the GM's other notes."""
    text: str
    public: bool = False

    def seen_by(self, viewer: Viewer) -> Self | None:
        return replace(self, number=None) if self.public else None


class _ForTheGM(Struct, frozen=True):
    def seen_by(self, viewer: Viewer) -> None:
        return None


class Scene(Struct, frozen=True, omit_defaults=True, tag="scene"):
    """Its cast is whoever has it among their `scenes`."""

    id: int
    title: str

    def seen_by(self, viewer: Viewer) -> "Scene | None":
        return Scene(self.id, self.title) if self.id == viewer.scene else None


class Stage(Struct, frozen=True, tag="stage"):
    """There is none between scenes."""

    scene: int

    def seen_by(self, viewer: Viewer) -> Self:
        return self


class OwnTable(Struct, frozen=True, omit_defaults=True, tag="table"):
    """One that the GM has written or pasted."""

    id: int
    table: Lookup

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if self.table.public else None


Drawn = Literal["shut", "open", "wide open"]


class Curtain(_ForTheGM, frozen=True, tag="curtain"):
    """The GM has since hidden or revealed an entry. Wide open, it shows names and numbers that are otherwise hidden."""

    id: int
    """The entry's number."""
    drawn: Drawn


class Buried(_ForTheGM, frozen=True, omit_defaults=True, tag="buried"):
    """Something that was hidden, or a hero, when it left the campaign. The log goes on treating it so."""

    id: int
    hidden: Literal["wholly", "numbers", "nothing"] = "wholly"


class Serial(_ForTheGM, frozen=True, tag="serial"):
    """The last id, and the last note's number, given out. Undo leaves it alone, so neither is ever used twice."""

    last: int = 0
    notes: int = 0


Entity = (
    Character
    | Site
    | Team
    | Fight
    | Scene
    | Stage
    | Counter
    | OwnTable
    | Note
    | Curtain
    | Buried
    | Spell
    | Settings
    | Clock
    | Serial
)


class Change(Struct, frozen=True):
    before: Entity | None
    after: Entity | None

    @property
    def latest(self) -> Entity:
        entity = self.after or self.before
        assert entity is not None
        return entity


def id_of(entity: Entity) -> int:
    return getattr(entity, "id", 0)


def kind_of(entity: Entity) -> str:
    return str(entity.__struct_config__.tag)
