"""Places and crowds, which can bear effects and be a Faith's ground."""

from typing import Literal, get_args

from msgspec import Struct

from risuskit.events import Who
from risuskit.parts.cliche import Faith
from risuskit.parts.devotion import CurrentSite
from risuskit.parts.effects import Effect, effects_seen_by
from risuskit.viewer import Viewer

Trapping = Literal["words", "company", "ingredients", "ground"]
TRAPPINGS: tuple[Trapping, ...] = get_args(Trapping)
USUAL_ORDER: tuple[Trapping, ...] = ("ground", "company", "words", "ingredients")
"""In which Trappings are taken, where only their number is given."""
MOST_PEOPLE = 1_000_000


class Site(Struct, frozen=True, omit_defaults=True, tag="site"):
    """A place, or a crowd too large to list. Either can bear effects."""

    id: int
    name: str
    faith: Faith | None = None
    trappings: tuple[Trapping, ...] = ()
    people: int = 1
    """How many targets it counts as."""
    effects: tuple[Effect, ...] = ()
    secret: bool = False
    awaited: bool = False
    """It was prepared for a scene, and is secret only until the stage is at it."""

    @property
    def who(self) -> Who:
        return Who(self.id, self.name)

    @property
    def footing(self) -> CurrentSite:
        return CurrentSite(self.id, self.faith, len(self.trappings))

    def seen_by(self, viewer: Viewer) -> "Site | None":
        if self.secret:
            return None
        return Site(self.id, self.name, self.faith, self.trappings, self.people, effects_seen_by(viewer, self.effects))
