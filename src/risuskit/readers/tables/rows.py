"""A table's rows as they are written: reading one, and writing them so that they read back the same."""

import re
from bisect import bisect_right
from typing import NamedTuple

from risuskit import limits
from risuskit.dice.notation import read_formula
from risuskit.parts.random_table import RandomTable
from risuskit.readers.tables.dice import totals_of

_DASH = r"[-‐‑‒–—―−~]{1,2}|\.\.\.?|…|to"
_SPAN = (
    rf"(?P<low>-?\d{{1,9}})(?:(?P<spaced>\s)?(?:{_DASH})\s?(?P<high>\d{{1,9}})|(?P<up>\s?\+|\sor\s(?:more|higher|above))"
    r"|(?P<down>\sor\s(?:less|lower|below)))?"
)
_CELL = re.compile(rf"[(\[]?{_SPAN}[.):\]]*")
_LINE = re.compile(rf"[(\[]?{_SPAN}(?P<mark>[.):\]]+(?!\d)|\s?[-–—:=](?=\s)|(?=\s|$))\s*(?:[-–—]\s)?(?P<text>.*)")


class WrittenRow(NamedTuple):
    text: str
    low: int | None = None
    high: int | None = None
    """None, in a numbered row, is no upper end."""
    mark: str = ""
    """What stood after its number."""
    ends_in_zeros: bool = False
    """Such as 00, which may be the highest face."""


def _numbered(found: re.Match[str], text: str, mark: str) -> WrittenRow:
    last = found["high"] or found["low"]
    high = None if found["up"] else int(last)
    return WrittenRow(text, -limits.NUMBER if found["down"] else int(found["low"]), high, mark, not int(last))


def numbered_cell(cell: str, text: str) -> WrittenRow | None:
    found = _CELL.fullmatch(re.sub(r"(?<=\d)[-–−]$", " or less", cell.strip("*_ ").lower()))
    return _numbered(found, text, "|") if found else None


def readings_of(line: str) -> list[WrittenRow]:
    """The ways in which it could be a numbered row. `1 - 2 goblins` has two."""
    found = _LINE.fullmatch(line)
    if not found:
        return []
    readings = [_numbered(found, found["text"], found["mark"].strip())]
    if found["spaced"] and not found["mark"]:
        low = int(found["low"])
        readings.append(WrittenRow(line[found.start("high") :], low, low, "-", not low))
    return readings


def numbered_rows(table: RandomTable) -> list[tuple[str, str]]:
    """Returns the numbers and the words of each row of a table."""
    if table.outcomes:
        return [(f"{row.least}+", row.words) for row in table.rows]
    totals, found = totals_of(read_formula(table.rolled_with)), []
    for row, later in zip(table.rows, [*table.rows[1:], None], strict=True):
        high = max(totals[-1], row.least) if later is None else later.least - 1
        if later and row.least <= (reached := totals[bisect_right(totals, high) - 1]) <= high <= totals[-1]:
            high = reached  # a d66 has no 17
        found.append((f"{row.least}–{high}" if high > row.least else str(row.least), row.words))
    return found


def write_rows(table: RandomTable) -> list[str]:
    return [f"{numbers}{'' if table.outcomes else ':'} {words}" for numbers, words in numbered_rows(table)]
