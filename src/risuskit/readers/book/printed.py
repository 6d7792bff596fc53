"""A page's words, as they are printed."""

from msgspec import Struct

from risuskit.parts.places import Place


class Word(Struct, frozen=True, array_like=True, gc=False):
    text: str
    place: Place
    size: float
    """In points."""
    bold: bool = False
    italic: bool = False


class PrintedPage(Struct, frozen=True, array_like=True):
    number: int
    width: float
    height: float
    lines: list[list[Word]]
    """In the order in which the file has them. A scanned page has none."""
