"""Ironsides §11: how far off a shot is, and what helps or hinders it."""

from typing import NamedTuple


class Shot(NamedTuple):
    range: int
    long_arm: bool = False
    rifled: bool = False
    braced: bool = False
    aimed: bool = False
    larger: int = 0
    """Doublings of human size."""
    smaller: int = 0
    """Halvings of it."""

    @property
    def dividers(self) -> list[str]:
        aids = {"long arm": self.long_arm, "rifled": self.rifled, "braced": self.braced, "aimed": self.aimed}
        return [aid for aid, applies in aids.items() if applies] + ["twice the size"] * self.larger

    @property
    def divisor(self) -> int:
        """The number that the dividers come to. They add up: three make 6, not 8."""
        return 2 * len(self.dividers) or 1

    @property
    def multiplier(self) -> int:
        """The number that the halvings come to. They add up as dividers do."""
        return 2 * self.smaller or 1

    @property
    def target_number(self) -> int:
        return max(1, -(-self.range * self.multiplier // self.divisor))
