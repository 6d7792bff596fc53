"""Everything that a campaign stores. Each has an `id`, but for those of which there is only one."""

from msgspec import Struct

from risuskit.rules.character import Character
from risuskit.rules.cliche import Contest
from risuskit.rules.core.teams import Team
from risuskit.rules.faith.sites import Site
from risuskit.rules.settings import Settings
from risuskit.rules.spellbook import Spell
from risuskit.rules.time import Clock
from risuskit.rules.wizardry.spells import Declared


class Fight(Struct, frozen=True, omit_defaults=True, tag="fight"):
    round: int = 1
    contest: Contest = "physical"
    attacked: tuple[int, ...] = ()
    """Who has attacked in this round."""
    exerted: tuple[int, ...] = ()
    """Who has fought in it at all."""
    lent: bool = False
    unit: int | None = None
    """Seconds to a round, in a slow contest."""
    spells: tuple[Declared, ...] = ()
    """Those that will come off at the end of the round."""
    hail: int = 0


class Note(Struct, frozen=True, tag="note"):
    id: int
    text: str
    public: bool = False


class Curtain(Struct, frozen=True, tag="curtain"):
    """Entries of the journal that the GM has since hidden or revealed."""

    hidden: frozenset[int] = frozenset()
    revealed: frozenset[int] = frozenset()


class Serial(Struct, frozen=True, tag="serial"):
    """The last id given out. Ids are never reused, so an old reference cannot come to mean someone new."""

    last: int = 0


Entity = Character | Site | Team | Fight | Note | Curtain | Spell | Settings | Clock | Serial


class Change(Struct, frozen=True, array_like=True):
    before: Entity | None
    after: Entity | None

    def reversed(self) -> "Change":
        return Change(self.after, self.before)


def id_of(entity: Entity) -> int:
    return getattr(entity, "id", 0)
