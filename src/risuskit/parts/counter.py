"""A named number, on a character or on the campaign: money, sanity, a countdown."""

from typing import Self

from msgspec import Struct

from risuskit.viewer import Viewer


class Counter(Struct, frozen=True, omit_defaults=True, tag="counter"):
    id: int
    """0 for one on a character that has never been secret. Such a one is known by its name."""
    name: str
    value: int
    most: int | None = None
    secret: bool = False

    def seen_by(self, viewer: Viewer) -> Self | None:
        return None if self.secret else self

    @property
    def amount(self) -> str:
        return str(self.value) if self.most is None else f"{self.value}/{self.most}"
