"""Named things that a character carries. Core Risus reads only their bonus dice."""

from typing import Literal

from msgspec import Struct

Use = Literal["melee", "missile", "any"]
Piece = Literal["helmet", "breastplate", "gauntlets", "greaves", "shield"]


class Item(Struct, frozen=True, omit_defaults=True):
    name: str
    ready: bool = True
    """Wielded or worn, not just carried."""
    bonus: int = 0
    serves: int | None = None
    """The one cliché that its bonus dice help."""
    weapon: Use | None = None
    wound: int = 0
    shock: int = 0
    long_arm: bool = False
    rifled: bool = False
    soft: int = 0
    piece: Piece | None = None
    """Where it goes, if it is hard armour."""
    note: str = ""
    count: int | None = None
    """How many there are, or how many charges it has left."""
    charges: int | None = None
    """How many it has when it is full."""
    fallen: bool = False
    """It was dropped or struck away, and has to be picked up."""

    @property
    def shoots(self) -> bool:
        return self.weapon in ("missile", "any")

    @property
    def amount(self) -> str:
        return (
            ""
            if self.count is None
            else str(self.count)
            if self.charges is None
            else f"{self.count}/{self.charges} charges"
        )
