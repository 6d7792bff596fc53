"""A line as it stands on a page."""

from msgspec import Struct


class PrintedLine(Struct, array_like=True):
    words: list[str]
    bold: list[bool]
    """Of each word."""
    size: float
    page: int
    left: float
    right: float
    y: float
    """From the foot of the page."""

    @property
    def text(self) -> str:
        return " ".join(self.words)
