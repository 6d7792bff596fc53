"""Tables that a roll is looked up on. Some stand in for a text that is lost, and a campaign may replace those."""

from typing import Literal

from msgspec import Struct


class Row(Struct, frozen=True, omit_defaults=True):
    least: int
    outcome: str
    text: str = ""


class Lookup(Struct, frozen=True):
    name: str
    about: str
    rows: tuple[Row, ...]
    """In rising order. The first also takes anything below it."""
    outcomes: tuple[str, ...] = ()
    """What a row may say, if the table can be replaced."""
    origin: Literal["text", "stand-in", "house"] = "text"
    sides: int = 20

    def row(self, total: int) -> Row:
        return next((row for row in reversed(self.rows) if total >= row.least), self.rows[0])
