"""The dice of a table: those that its header names, or those that its rows call for."""

import re
from collections.abc import Sequence
from contextlib import suppress

from risuskit import limits
from risuskit.dice.formula import Dice, Formula, Sum, extent
from risuskit.dice.notation import read_formula
from risuskit.dice.pool import D66, Pool
from risuskit.refusal import Refusal

_IN_HEADER = re.compile(
    r"(?<![\w'])\d{0,3}[dw](?:\d{1,7}|%)(?:\s?\+\s?\d{0,3}d\d{1,3}|[-+]\d{1,4})?(?!\w)", re.IGNORECASE
)
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)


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
