"""A spell saved under a name. It keeps the options that it was described with, whichever magic they belong to."""

from msgspec import Struct
from msgspec.structs import replace

from risuskit.viewer import Viewer


class Spell(Struct, frozen=True, omit_defaults=True, tag="spell"):
    id: int
    name: str
    system: str
    options: tuple[str, ...] = ()
    targets: dict[str, tuple[int, ...]] = {}
    """The ids behind each name in its options, from when it was learnt."""
    secret: bool = False
    known_by: tuple[int, ...] = ()
    """With nobody here, it is anyone's to cast. Otherwise only the players of those who know it see it."""

    def seen_by(self, viewer: Viewer) -> "Spell | None":
        names_the_unseen = any(id in viewer.unseen for ids in self.targets.values() for id in ids)
        known_by = tuple(id for id in self.known_by if id in viewer.held)
        if self.secret or names_the_unseen or (self.known_by and not known_by):
            return None
        return replace(self, known_by=known_by)
