"""Tables that a roll is looked up on. Some stand in for a text that is lost, and a campaign may replace those."""

from bisect import bisect_right
from typing import Literal, Self

from msgspec import Struct

from risuskit.viewer import Viewer


class Row(Struct, frozen=True, omit_defaults=True):
    least: int
    outcome: str
    """What it means to a rule, in a table that one reads."""
    text: str = ""

    @property
    def words(self) -> str:
        return ": ".join(filter(None, [self.outcome, self.text]))


class RandomTable(Struct, frozen=True):
    name: str
    about: str
    rows: tuple[Row, ...]
    """In rising order. The first also takes anything below it."""
    outcomes: tuple[str, ...] = ()
    """What a row may say, if the table can be replaced."""
    origin: Literal["text", "stand-in", "house", "shipped", "own"] = "text"
    sides: int = 20
    dice: str = ""
    """What is rolled, as it is written, if that is not one die of so many `sides`."""
    public: bool = False
    """In a campaign's own: players may read it, and draw from it."""

    @property
    def spoken(self) -> str:
        """What one of the rules' tables is called in a sentence."""
        return self.name.replace("-", " ")

    @property
    def rolled_with(self) -> str:
        return self.dice or f"1d{self.sides}"

    def row(self, total: int) -> Row:
        return self.rows[max(0, bisect_right(self.rows, total, key=lambda row: row.least) - 1)]


class UsedRows(Struct, frozen=True, tag="used-rows"):
    """The rows that have come up on a table which does not repeat itself."""

    id: int
    table: int
    """A checksum of its rows, so that a table which is rewritten starts afresh."""
    secret: bool
    """These were drawn out of the players' sight, so a player's own draw must not be seen to avoid them."""
    rows: tuple[int, ...] = ()
    """Each one's least total."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        return None if self.secret else self
