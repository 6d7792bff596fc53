"""A table's dice and rows as they are written: reading them, and writing rows so that they read back the same."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from risuskit import limits
from risuskit.dice.formula import Dice, Formula, Sum, extent
from risuskit.dice.notation import read_formula
from risuskit.dice.pool import D66, Pool
from risuskit.parts.random_table import RandomTable
from risuskit.refusal import Refusal

_IN_HEADER = re.compile(
    r"(?<![\w'])\d{0,3}[dw](?:\d{1,7}|%)(?:\s?\+\s?\d{0,3}d\d{1,3}|[-+]\d{1,4})?(?!\w)", re.IGNORECASE
)
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)

_DASH = r"[-‐‑‒–—―−﹣－~～]{1,2}|\.\.\.?|…|to"
_SPAN = (
    rf"(?P<low>-?\d{{1,9}})(?:(?P<spaced>\s)?(?:{_DASH})\s?(?P<high>\d{{1,9}})|(?P<up>\s?\+|\sor\s(?:more|higher|above))"
    r"|(?P<down>\sor\s(?:less|lower|below)))?"
)
_CELL = re.compile(rf"[(\[]?{_SPAN}[.):\]]*")
_LINE = re.compile(
    rf"[(\[]?{_SPAN}(?P<mark>[.):\]]+(?!\d)|\s?[-–—:=](?=\s)|(?=\s|$|[A-Z][a-z]))\s*(?:[-–—]\s)?(?P<text>.*)"
)


def dice_in_header(text: str) -> Formula | None:
    found = _IN_HEADER.search(text) if len(text) < 80 else None
    with suppress(Refusal):
        return read_formula(found[0].lower().replace("w", "d")) if found else None
    return None


def totals_of(dice: Formula) -> Sequence[int]:
    if dice == Dice(Pool(1, D66)):
        return Pool(1, D66).faces
    least, most = extent(dice)
    return range(least, most + 1)


def _one_die(sides: int) -> Formula:
    """Returns the dice for so many even chances. A d66 has only 36 faces, so 66 take two dice."""
    if sides == D66:
        return Sum(Sum(Sum(Dice(Pool(1, 6)), "*", 11), "+", Dice(Pool(1, 11))), "-", 11)
    return Dice(Pool(1, sides))


def dice_for(ends: Sequence[int], *, open_ended: bool) -> Formula:
    """Returns the dice that the rows call for. `ends` has the first and last number of every row."""
    low, high = min(ends), max(ends)
    if low == 11 and (high == 66 or open_ended) and set(ends) <= set(Pool(1, D66).faces) and len(set(ends)) > 2:
        return Dice(Pool(1, D66))
    if open_ended and 1 <= low <= 4:
        usual = [sides for sides in _USUAL_SIDES if low * sides >= high and (low == 1 or sides >= 6)]
        high = low * usual[0] if usual else high
    if 1 < low <= 10 and high % low == 0 and high // low in _USUAL_SIDES:
        return Dice(Pool(low, high // low))
    limits.check(high - low + 1, limits.SIDES, "sides on a die")
    return _one_die(high) if low == 1 else Sum(_one_die(high - low + 1), "+" if low > 1 else "-", abs(low - 1))


class WrittenRow(NamedTuple):
    text: str
    low: int | None = None
    high: int | None = None
    """None, in a numbered row, is no upper end."""
    mark: str = ""
    """What stood after its number."""
    ends_in_zeros: bool = False
    """Such as 00, which may be the highest face."""


def may_follow(row: WrittenRow, later: WrittenRow) -> bool:
    """Whether a row's numbers go on from another's. A d66 goes from 16 to 21, and 00 or 0 may be the highest face."""
    if row.high is None:
        return False
    return later.low in (row.high + 1, {9: 0, 99: 0, 16: 21, 26: 31, 36: 41, 46: 51, 56: 61}.get(row.high))


def ends_a_die(row: WrittenRow) -> bool:
    """Whether a row reaches the highest total of some usual dice, larger than a d4."""
    return row.ends_in_zeros or row.high in (None, 6, 8, 10, 12, 18, 20, D66, 100)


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
