"""The part of a character that Wizard Violence adds."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from risuskit.parts.cliche import STAND_IN, Cliche, Contest
from risuskit.viewer import Viewer

TITLES = ("no magician", "Hedge-Sorcerer", "Local Wonder-Worker", "Wizard", "Archmagus", "Wizard-King")
HIGHEST_RANK = len(TITLES) - 1
MOST_WARDS = 20
DARKNESS = -2

Build = Literal["quick", "big", "plain"]
Fire = Literal["none", "present", "near"]
Obedience = Literal["none", "obeys", "mighty"]
_DAIMON_ENERGY: dict[Fire, int] = {"none": 1, "present": 2, "near": 4}


class Ward(Struct, frozen=True):
    name: str
    fractures: int = 0
    scene: bool = False
    """It ends with the scene."""


class Daimon(Struct, frozen=True):
    """What is special to a magician's freed shadow."""

    master: int
    connected: bool = True
    fire: Fire = "none"
    dark: bool = False
    lit: bool = False
    """Light is being flashed at it."""
    burnt: int = 0
    """Energy lost to light."""


class Spirit(Struct, frozen=True, omit_defaults=True):
    power: int
    bound: bool = True
    build: Build = "plain"
    downs: int = 0
    mighty: bool = False
    """Under a mighty command, it fights at double strength."""
    daimon: Daimon | None = None
    lost: tuple[Contest, ...] = ()
    """Dice of its stand-in cliché, since they last came back."""
    commanded: bool = False

    @property
    def obedience(self) -> Obedience:
        return "mighty" if self.mighty else "obeys" if self.commanded else "none"

    def with_obedience(self, obedience: Obedience) -> "Spirit":
        return replace(self, commanded=obedience != "none", mighty=obedience == "mighty")

    @property
    def energy(self) -> int:
        if daimon := self.daimon:
            return max(0, self.power + _DAIMON_ENERGY[daimon.fire if daimon.connected else "none"] - 1 - daimon.burnt)
        return self.power

    @property
    def evasion(self) -> int:
        """The number that is added to a shot at the spirit, so lower is better."""
        size = {"quick": -1, "big": 1, "plain": 0}[self.build] * self.energy
        return size + (DARKNESS if self.daimon and self.daimon.dark else 0)

    @property
    def gone(self) -> bool:
        return self.downs >= self.energy

    @property
    def stand_in(self) -> Cliche:
        """The cliché of a spirit that has none. Energy that ebbs never takes its last die."""
        dice = 0 if self.gone else self.energy
        return Cliche(STAND_IN, "Stand-in", dice, lost=self.lost[: max(0, dice - 1)])

    def with_lost(self, lost: tuple[Contest, ...]) -> "Spirit":
        """Returns the spirit with these dice lost. Losing all of them puts it Down once, and they come back."""
        if lost and len(lost) >= self.energy:
            return replace(self, downs=self.downs + 1, lost=())
        return replace(self, lost=lost)

    @property
    def untouchable(self) -> bool:
        """Whether it is a Daimon apart from its master, which only light can harm."""
        return self.daimon is not None and not self.daimon.connected


class Wizardry(Struct, frozen=True, omit_defaults=True):
    rank: int = 0
    wards: tuple[Ward, ...] = ()
    injuries: int = 0
    down: bool = False
    critical: bool = False
    """Down, and lived through the check after the fight."""
    chant: int | None = None
    """Rounds of the 9th Sigil still to chant. At 0 an effect can be chosen."""
    spirit: Spirit | None = None

    def seen_by(self, viewer: Viewer) -> "Wizardry":
        if self.spirit and self.spirit.daimon and self.spirit.daimon.master in viewer.unseen:
            return replace(self, spirit=replace(self.spirit, daimon=replace(self.spirit.daimon, master=0)))
        return self
