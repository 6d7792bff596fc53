"""A cliché (in Ironsides, a Calling): what every rule set rolls, lowers and heals."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Contest = Literal["physical", "mental", "spiritual", "other"]
Faith = Literal["religion", "sorcery", "witchcraft"]
Tools = Literal["ready", "missing", "essential"]
"""Missing tools halve a cliché; missing essential ones stop it."""

STAND_IN = -5
"""The id of what a spirit with no cliché rolls in place of one."""


class Cliche(Struct, frozen=True, omit_defaults=True):
    id: int
    """Unique within its owner, and kept through a change of name."""
    name: str
    dice: int
    sides: int = 6
    double_pump: bool = False
    lost: tuple[Contest, ...] = ()
    """One item for each die lost, oldest first: the kind of contest that took it."""
    tools: Tools = "ready"
    used: bool = False
    """Rolled since the last advancement."""
    note: str = ""
    faith: Faith | None = None
    regained: int = 0
    """For a Faith, seconds toward its next die. Any use starts them again."""
    advance: Literal["allowed", "earned"] | None = None
    """Its owner has the GM's leave to roll it for advancement, or has done so and has its die to spend."""

    @property
    def rating(self) -> str:
        return self.written(str(self.dice))

    def written(self, dice: str) -> str:
        dice += f"d{self.sides}" if self.sides != 6 else ""
        return f"[{dice}]" if self.double_pump else f"({dice})"

    def lowered(self, dice: int, contest: Contest) -> "Cliche":
        return replace(self, lost=self.lost + (contest,) * dice, regained=0)

    def healed(self, dice: int, contest: Contest | None = None) -> "Cliche":
        """Give back up to so many dice, oldest first, from one kind of contest or from any."""
        back = [at for at, kind in enumerate(self.lost) if contest in (None, kind)][:dice]
        return replace(self, lost=tuple(kind for at, kind in enumerate(self.lost) if at not in back))


NO_CLICHE = Cliche(0, "no cliché", 0)
"""What someone with nothing that fits fights with, on lent dice."""
