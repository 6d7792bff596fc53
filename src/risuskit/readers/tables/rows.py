"""A row as it is written: its numbers, if it has any, and its words."""

import re
from typing import NamedTuple

from risuskit import limits

_DASH = r"[-‐‑‒–—―−~]{1,2}|\.\.\.?|…|to"
_SPAN = (
    rf"(?P<low>-?\d{{1,9}})(?:(?P<spaced>\s)?(?:{_DASH})\s?(?P<high>\d{{1,9}})|(?P<up>\s?\+|\sor\s(?:more|higher|above))"
    r"|(?P<down>\sor\s(?:less|lower|below)))?"
)
_CELL = re.compile(rf"[(\[]?{_SPAN}[.):\]]*")
_LINE = re.compile(rf"[(\[]?{_SPAN}(?P<mark>[.):\]]+(?!\d)|\s?[-–—:=](?=\s)|(?=\s|$))\s*(?:[-–—]\s)?(?P<text>.*)")


class Written(NamedTuple):
    text: str
    low: int | None = None
    high: int | None = None
    """None, in a numbered row, is no upper end."""
    mark: str = ""
    """What stood after its number."""
    ends_in_zeros: bool = False
    """Such as 00, which may be the highest face."""


def _numbered(found: re.Match[str], text: str, mark: str) -> Written:
    last = found["high"] or found["low"]
    high = None if found["up"] else int(last)
    return Written(text, -limits.NUMBER if found["down"] else int(found["low"]), high, mark, not int(last))


def numbered_cell(cell: str, text: str) -> Written | None:
    found = _CELL.fullmatch(re.sub(r"(?<=\d)[-–−]$", " or less", cell.strip("*_ ").lower()))
    return _numbered(found, text, "|") if found else None


def readings_of(line: str) -> list[Written]:
    """The ways in which it could be a numbered row. `1 - 2 goblins` has two."""
    found = _LINE.fullmatch(line)
    if not found:
        return []
    readings = [_numbered(found, found["text"], found["mark"].strip())]
    if found["spaced"] and not found["mark"]:
        low = int(found["low"])
        readings.append(Written(line[found.start("high") :], low, low, "-", not low))
    return readings
