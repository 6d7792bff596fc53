"""Places on the pages of a book."""

from collections.abc import Iterable

from msgspec import Struct


class Place(Struct, frozen=True, array_like=True, gc=False):
    """A box on a page, in points from the top left corner of the page as it is shown."""

    page: int
    """From 1."""
    left: float
    top: float
    right: float
    bottom: float

    @property
    def area(self) -> float:
        return (self.right - self.left) * (self.bottom - self.top)

    def holds(self, other: "Place") -> bool:
        """Whether the middle of the other is in it."""
        across, down = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.page == other.page and self.left <= across <= self.right and self.top <= down <= self.bottom


def around(places: Iterable[Place]) -> Place:
    """Returns the box around some places, which are on one page."""
    pages, lefts, tops, rights, bottoms = zip(
        *[(p.page, p.left, p.top, p.right, p.bottom) for p in places], strict=True
    )
    return Place(pages[0], min(lefts), min(tops), max(rights), max(bottoms))
