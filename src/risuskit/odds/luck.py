"""Whether dice have fallen as fair ones would."""

from collections import Counter
from collections.abc import Iterable
from math import erfc, exp, lgamma, log, sqrt

from msgspec import Struct

from risuskit.events import Rolled
from risuskit.limits import DIE_SIZES

_ENOUGH = 5
"""The test means little until each face is expected this often."""


class Luck(Struct, frozen=True):
    sides: int
    rolled: int
    faces: list[int]
    """How often each came up, from 1."""
    expected: float
    """For each face."""
    mean: float
    expected_mean: float
    as_uneven: float | None
    """The chance that fair dice would fall at least this unevenly. None with too few rolls to say."""


def luck_of(rolls: Iterable[Rolled]) -> list[Luck]:
    """Compares the faces rolled with fair dice, for each size. A roll given only as a total is not counted."""
    seen: dict[int, Counter[int]] = {sides: Counter() for sides in DIE_SIZES}
    for roll in rolls:
        if roll.sides in seen:
            seen[roll.sides].update(roll.faces)
    return [_luck([counts[face] for face in range(1, sides + 1)]) for sides, counts in seen.items() if counts]


def _luck(faces: list[int]) -> Luck:
    sides, rolled = len(faces), sum(faces)
    expected = rolled / sides
    unevenness = sum((count - expected) ** 2 for count in faces) / expected
    mean = sum(face * count for face, count in enumerate(faces, 1)) / rolled
    as_uneven = _chi_square_tail(unevenness, sides - 1) if expected >= _ENOUGH else None
    return Luck(sides, rolled, faces, expected, mean, (sides + 1) / 2, as_uneven)


def _chi_square_tail(value: float, freedom: int) -> float:
    """Returns the chi-squared tail. Dice have an even number of sides, so `freedom` is odd and the sum finite."""
    half = value / 2
    if not half:
        return 1.0
    terms = (exp((step + 0.5) * log(half) - half - lgamma(step + 1.5)) for step in range(freedom // 2))
    return min(1.0, erfc(sqrt(half)) + sum(terms))
