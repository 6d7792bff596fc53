"""A spell that has been declared. In a fight it is kept until the end of the round."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from risuskit.parts.effects import Effect
from risuskit.viewer import Viewer

Defence = Literal["none", "counter", "clash"]
SigilEffect = Literal["lightning", "hail", "stars", "earthquake", "hurricane", "waterspout", "destroy", "elements"]
Element = Literal["earth", "air", "fire", "water"]
Deed = Literal["strike", "grab", "block"]
Kind = Literal["hex", "command", "banishing", "malqu"] | SigilEffect

_ON_EVERYONE: tuple[Kind, ...] = ("banishing", "earthquake", "hurricane", "waterspout")

LIGHTNING_ROLLS = 8
STAR_TARGETS = 8
STAR_ROLLS = 2


class DeclaredSpell(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    name: str
    caster: int
    targets: tuple[int, ...] = ()
    defence: Defence | None = None
    """None leaves it to the defender."""
    answers: int | None = None
    """To the Counter's three questions. None has them asked."""
    wards: tuple[str, ...] = ()
    """Those that their owners have put forward."""
    mark: Effect | None = None
    """What it leaves on those that it reaches."""
    thing: str = ""
    """The object to destroy, or the element to command."""
    deed: Deed = "strike"
    result: str = ""
    """The GM's, in place of a roll on a stand-in table."""

    def seen_by(self, viewer: Viewer) -> "DeclaredSpell | None":
        """One that falls on everyone is seen whoever it catches, or its absence would tell of someone hidden."""
        targets = tuple(id for id in self.targets if id not in viewer.unseen)
        if self.caster in viewer.unseen or (targets != self.targets and self.kind not in _ON_EVERYONE):
            return None
        return replace(self, targets=targets)
