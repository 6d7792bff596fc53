"""What a command has to say, before a front end gives it colour or markup."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from risuskit.events import Style

T_co = TypeVar("T_co", covariant=True)


class Line(NamedTuple):
    kind: Style
    text: str
    rule: str = ""
    """The rule that it applies, if any."""

    def __str__(self) -> str:
        return f"  {self.text}" if self.kind in ("working", "change", "warning") else self.text


class Row(Line):
    """A line of a table or a chart, which lines up only in a fixed width."""


class Chance(NamedTuple):
    """One bar of a chart."""

    label: str
    value: float
    feared: bool = False


def possible(*chances: Chance) -> list[Chance]:
    return [chance for chance in chances if chance.value]


class Report(NamedTuple, Generic[T_co]):
    data: T_co
    """What `--json` prints."""
    lines: list[Line]
    chances: Sequence[Chance] = ()
    """For a front end that can draw them."""
    drawn: Sequence[Line] = ()
    """Those of the lines that say no more than the chances do."""
    footnote: str = ""
    """For a front end that shows the data in its own way, with none of the lines."""
    price: str = ""
    """What it comes to, in a few words, such as "Target number 12". A summary gives this and the first chance."""

    def lines_beside_chances(self) -> list[Line]:
        return [line for line in self.lines if line not in self.drawn] if self.chances else self.lines


def percent(chance: float, exact: bool = True) -> str:
    """Never rounds a long shot to 0% or a near thing to 100%, and never calls a sampled chance certain."""
    if chance < 0.001 and (chance > 1e-14 or not exact):
        return "<0.1%"
    if chance > 0.999 and (chance < 1 - 1e-14 or not exact):
        return ">99.9%"
    return f"{abs(chance):.1%}"
