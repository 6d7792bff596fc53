"""Chances, and how the dice have fallen, as tables and as bars."""

import csv
import io
from collections.abc import Mapping
from itertools import compress
from typing import Literal

import msgspec

from risuskit.odds.luck import Luck
from risuskit.wording.report import Line, Row, percent

GridFormat = Literal["text", "csv", "markdown", "json"]

_BAR_WIDTH = 40
_MOST_BARS = 36
_UNSEEN = 0.0002
"""Tails thinner than this are left off."""
_EIGHTHS = " ▏▎▍▌▋▊▉"

_SUSPICIOUS = 0.01


class Grid(msgspec.Struct, frozen=True):
    title: str
    rows: list[str]
    columns: list[str]
    chances: list[list[float]]
    sampled: list[list[bool]]
    """For each chance, whether its fight was too large to be exact."""

    @property
    def footnote(self) -> str:
        return (
            "A chance marked ≈ was sampled, since its fight is too large to be exact."
            if any(map(any, self.sampled))
            else ""
        )


def write_grid(grid: Grid, form: GridFormat) -> str:
    if form == "json":
        return msgspec.json.format(msgspec.json.encode(grid)).decode()
    if form == "csv":
        return _as_csv(grid)
    table = [["Dice", *grid.columns]]
    for row, chances, sampled in zip(grid.rows, grid.chances, grid.sampled, strict=True):
        table.append([row, *[("≈" if mark else "") + percent(one) for one, mark in zip(chances, sampled, strict=True)]])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    padded = [[text.rjust(width) for text, width in zip(row, widths, strict=True)] for row in table]
    if form == "text":
        lines = [grid.title, *["  ".join(row) for row in padded]]
    else:
        padded.insert(1, ["-" * (width - 1) + ":" for width in widths])
        lines = [f"| {' | '.join(row)} |" for row in padded]
    return "\n".join([*lines, "", grid.footnote]).rstrip("\n")


def _as_csv(grid: Grid) -> str:
    """Writes a grid as CSV. The cells stay numbers, so a last column names any that were sampled."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Dice", *grid.columns, *(["Sampled"] if grid.footnote else [])])
    for row, chances, sampled in zip(grid.rows, grid.chances, grid.sampled, strict=True):
        marks = [" ".join(compress(grid.columns, sampled))] if grid.footnote else []
        writer.writerow([row, *[f"{chance:.12g}" for chance in chances], *marks])
    return text.getvalue()


def binned(chances: Mapping[int, float]) -> dict[str, float]:
    """Groups chances into few enough bars to see, each for one total or a run of them."""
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


def word_luck(luck: Luck) -> list[Line]:
    most = max(luck.faces)
    if luck.as_uneven is None:
        verdict = "Too few rolls to tell anything."
    else:
        opinion = "Worth a look at those dice." if luck.as_uneven < _SUSPICIOUS else "The dice hate nobody."
        verdict = f"Fair dice fall at least this unevenly {percent(luck.as_uneven)} of the time. {opinion}"
    return [
        Line(
            "headline",
            f"d{luck.sides}: {luck.rolled:,} rolled, averaging {luck.mean:.2f} against {luck.expected_mean:g}",
        ),
        *[
            Row("working", f"{face:2} {count:{len(str(most))}} of {luck.expected:.1f} {bar(count / most)}".rstrip())
            for face, count in enumerate(luck.faces, 1)
        ],
        Line("working", verdict),
    ]
