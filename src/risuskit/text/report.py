"""What a command has to say, before a front end gives it colour or markup."""

from typing import Literal, NamedTuple

Kind = Literal["headline", "working", "change", "warning", "plain", "aside"]


class Line(NamedTuple):
    kind: Kind
    text: str
    rule: str = ""
    """The rule that it applies, if any."""

    def __str__(self) -> str:
        return f"  {self.text}" if self.kind in ("working", "change", "warning") else self.text


class Report(NamedTuple):
    data: object
    """What `--json` prints."""
    lines: list[Line]


def percent(chance: float) -> str:
    """Never rounds a long shot to 0% or a near thing to 100%."""
    if 1e-14 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1 - 1e-14:
        return ">99.9%"
    return f"{abs(chance):.1%}"
