"""A spell saved under a name. It keeps the options that it was described with, whichever magic they belong to."""

from msgspec import Struct

from risuskit.viewer import Viewer


class Spell(Struct, frozen=True, omit_defaults=True, tag="spell"):
    id: int
    name: str
    system: str
    options: tuple[str, ...] = ()
    targets: dict[str, tuple[int, ...]] = {}
    """The ids behind each name in its options, from when it was learnt."""
    secret: bool = False

    def seen_by(self, viewer: Viewer) -> "Spell | None":
        names_the_unseen = any(id in viewer.unseen for ids in self.targets.values() for id in ids)
        return None if self.secret or names_the_unseen else self
