"""Places, and what holy and unholy ground does to Faith."""

from typing import Literal, get_args

from msgspec import Struct

from risuskit.events import Who
from risuskit.rules.cliche import Faith
from risuskit.rules.effects import Effect, effects_seen_by
from risuskit.rules.faith.devotion import Footing
from risuskit.viewer import Viewer

Trapping = Literal["words", "company", "ingredients", "ground"]
TRAPPINGS: tuple[Trapping, ...] = get_args(Trapping)

TRAPPING_NAMES: dict[Faith, tuple[str, ...]] = {
    "religion": ("psalms and prayers", "a congregation", "relics or holy water", "holy ground"),
    "sorcery": ("ancient invocations", "an apprentice or homunculus", "alchemical compounds", "a summoning circle"),
    "witchcraft": ("blasphemies", "a coven", "evil herbs", "an evil place"),
}
"""In the order of `TRAPPINGS`."""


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

    @property
    def who(self) -> Who:
        return Who(self.id, self.name)

    @property
    def footing(self) -> Footing:
        return Footing(self.id, self.faith, len(self.trappings))

    def seen_by(self, viewer: Viewer) -> "Site | None":
        if self.secret:
            return None
        return Site(self.id, self.name, self.faith, self.trappings, self.people, effects_seen_by(viewer, self.effects))


def hostile_penalty(footing: Footing | None, faith: Faith) -> int:
    return footing.trappings // 2 if footing and footing.faith not in (None, faith) else 0


def site_dice(footing: Footing | None, faith: Faith, *, spiritual_combat: bool) -> int:
    """What the ground adds to, or takes from, a roll of Faith."""
    at_home = footing.trappings if footing and footing.faith == faith and spiritual_combat else 0
    return at_home - hostile_penalty(footing, faith)


def dice_lent(footing: Footing | None) -> int:
    """Only Christian sites lend their Faith."""
    return footing.trappings if footing and footing.faith == "religion" else 0
