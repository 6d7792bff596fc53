"""The arithmetic of drawing. Lengths are percentages, so that a chart stretches while its text does not."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

_MOST_COLUMNS = 40
_MOST_TICKS = 10
_UNSEEN = 0.0005


class Column(NamedTuple):
    label: str
    chances: list[float]
    """One for each series."""
    tick: int | None
    """The total that the axis shows under it, if any."""


class Histogram(NamedTuple):
    columns: list[Column]
    tallest: float


def histogram(series: Sequence[Mapping[int, float]]) -> Histogram:
    """Several distributions over the same totals, in few enough columns to see."""
    seen = [total for one in series for total, chance in one.items() if chance >= _UNSEEN] or [0]
    low, high = min(seen), max(seen)
    step = -(-(high - low + 1) // _MOST_COLUMNS)
    runs = [range(start, start + step) for start in range(low, high + 1, step)]
    every = -(-len(runs) // _MOST_TICKS)
    columns = [
        Column(
            f"{run[0]}–{run[-1]}" if step > 1 else str(run[0]),
            [sum(one.get(total, 0) for total in run) for one in series],
            run[0] if at % every == every // 2 else None,
        )
        for at, run in enumerate(runs)
    ]
    return Histogram(columns, max(max(column.chances) for column in columns) or 1)


def whole_percent(chance: float) -> str:
    """Words a chance briefly enough for a cell on a phone, and never as 0 or 100 unless it is so."""
    if 1e-14 < chance < 0.005:
        return "<1"
    return ">99" if 0.995 <= chance < 1 - 1e-14 else f"{100 * abs(chance):.0f}"
