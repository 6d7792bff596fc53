"""Chances as tables and as bars."""

import csv
import io
from collections.abc import Mapping
from typing import Literal

import msgspec

from risuskit.text.report import percent

GridFormat = Literal["text", "csv", "markdown", "json"]

_BAR_WIDTH = 40
_MOST_BARS = 36
_UNSEEN = 0.0002
"""Tails thinner than this are left off."""
_EIGHTHS = " ▏▎▍▌▋▊▉"


class Grid(msgspec.Struct, frozen=True):
    title: str
    rows: list[str]
    columns: list[str]
    chances: list[list[float]]


def write_grid(grid: Grid, form: GridFormat) -> str:
    if form == "json":
        return msgspec.json.format(msgspec.json.encode(grid)).decode()
    cell = "{:.12g}".format if form == "csv" else percent
    table = [
        ["Dice", *grid.columns],
        *[[row, *map(cell, chances)] for row, chances in zip(grid.rows, grid.chances, strict=True)],
    ]
    if form == "csv":
        text = io.StringIO()
        csv.writer(text).writerows(table)
        return text.getvalue()
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    padded = [[text.rjust(width) for text, width in zip(row, widths, strict=True)] for row in table]
    if form == "text":
        return "\n".join([grid.title, *["  ".join(row) for row in padded]])
    padded.insert(1, ["-" * (width - 1) + ":" for width in widths])
    return "\n".join(f"| {' | '.join(row)} |" for row in padded)


def binned(chances: Mapping[int, float]) -> dict[str, float]:
    """Few enough bars to see, each for one total or a run of them."""
    least = min(_UNSEEN, max(chances.values()) / 100)
    seen = [total for total, chance in chances.items() if chance >= least]
    low, high = min(seen), max(seen)
    step = -(-(high - low + 1) // _MOST_BARS)
    shares = dict.fromkeys(range(low, high + 1, step), 0.0)
    for total, chance in chances.items():
        if (start := total - (total - low) % step) in shares:
            shares[start] += chance
    dash = " to " if low < 0 else "-"
    return {f"{start}{dash}{start + step - 1}" if step > 1 else str(start): one for start, one in shares.items()}


def bars(chances: Mapping[int, float]) -> list[str]:
    shares = binned(chances)
    tallest, width = max(shares.values()), max(map(len, shares))
    return [
        f"{label:>{width}} {percent(chance):>6} {bar(chance / tallest)}".rstrip() for label, chance in shares.items()
    ]


def bar(share: float) -> str:
    whole, eighths = divmod(round(8 * _BAR_WIDTH * share), 8)
    return "█" * whole + _EIGHTHS[eighths]
