"""From pasted text to a table's rows and dice. Every total has one row, or the text is refused."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from risuskit import limits
from risuskit.dice.formula import Formula, written
from risuskit.readers.names import shortened
from risuskit.readers.tables.cells import in_columns
from risuskit.readers.tables.lists import in_lines
from risuskit.readers.tables.rows import WrittenRow, dice_for, dice_in_header, readings_of, totals_of
from risuskit.refusal import Refusal

_NUMBER_ALONE = re.compile(r"\d+(?:[-–]\d+|\+)?[,;]+")


class PastedTable(NamedTuple):
    rows: list[WrittenRow]
    dice: Formula | None
    """Those that the header names."""


def read_pasted(text: str, name: str) -> PastedTable:
    limits.check(len(text), limits.TEXT, "characters of text")
    text = re.sub("(?<=\\d)\xad(?=\\d)", "-", text)  # some PDFs print every hyphen as a soft one
    text = re.sub("[\ufeff\u200b\xad]", "", text).replace("\xa0", " ")
    text = re.sub(r"\A\s*([^\d\s|].*)\n\s*\n(?=(?:.*\S.*(?:\n|\Z)){2,}+\s*\Z)", r"# \1\n", text)  # a title stands apart
    lines = [_as_range(line.rstrip()) for line in text.splitlines() if line.strip() and not line.startswith("```")]
    limits.check(len(lines), limits.LINES, "lines of text")
    header = re.split("[,;\t]", lines[0]) if lines else []
    if header[1:] and dice_in_header(header[0]) and all(map(_NUMBER_ALONE.fullmatch, lines[1:])):
        return PastedTable([], None)  # a spreadsheet that has not been filled in
    above, rows = in_columns(lines, name) or in_lines(lines, name)
    return PastedTable(rows, next(filter(None, map(dice_in_header, reversed(above))), None))


def _as_range(line: str) -> str:
    """Rewrites a list of totals as a range, so that `3,4 Sun` and `3 or 4 Sun` are 3–4."""
    found = re.match(r"\d{1,3}(?:(?:, ?|/| or | & )\d{1,3})++(?=[.:]?\s[A-Z])", line)
    numbers = [int(one) for one in re.findall(r"\d+", found[0])] if found else []
    is_run = found and numbers == list(range(numbers[0], numbers[-1] + 1))
    return f"{numbers[0]}–{numbers[-1]}{line[found.end() :]}" if found and is_run else line


def read_rows(typed: Sequence[str]) -> list[WrittenRow]:
    """Reads lines that are each a whole row. They are numbered only if all of them are."""
    texts = [" ".join(one.split()) for one in typed]
    readings = [readings_of(text) for text in texts]
    return [found[0] for found in readings] if all(readings) else [WrittenRow(text) for text in texts]


def laid_out(rows: Sequence[WrittenRow], dice: Formula | None) -> tuple[list[WrittenRow], Formula]:
    """The rows in order, each with its numbers, and the dice that pick one."""
    if not rows:
        raise Refusal("That table has no rows. Write one to a line, with or without numbers.")
    limits.check(len(rows), limits.ROWS, "rows in a table")
    if rows[0].low is None:
        rows, dice = _shared_out(rows, dice)
    else:
        rows = sorted(_with_zeros_read(rows, dice), key=lambda row: row.low or 0)
    ends = [end for row in rows for end in (row.low, row.high) if end is not None and end > -limits.NUMBER]
    dice = dice or dice_for([1, *ends] if rows[0].low == -limits.NUMBER else ends, open_ended=rows[-1].high is None)
    _check(rows, dice)
    return list(rows), dice


def _shared_out(rows: Sequence[WrittenRow], dice: Formula | None) -> tuple[list[WrittenRow], Formula]:
    """Shares the totals evenly among rows that have no numbers."""
    if dice is None:
        return [WrittenRow(row.text, at, at) for at, row in enumerate(rows, 1)], dice_for(
            [1, len(rows)], open_ended=False
        )
    totals = totals_of(dice)
    each, over = divmod(len(totals), len(rows))
    if over:
        raise Refusal(
            f"{written(dice)} has {len(totals):,} results, and there are {len(rows):,} rows. Number the rows."
        )
    return [WrittenRow(row.text, totals[at * each], totals[at * each + each - 1]) for at, row in enumerate(rows)], dice


def _with_zeros_read(rows: Sequence[WrittenRow], dice: Formula | None) -> list[WrittenRow]:
    """Reads the last row's 00 as 100, and its 0 after a 9 as 10. So too the first's, if the dice reach no 0."""
    *rest, last = rows
    if last.ends_in_zeros and (last.low or rest):
        top = 10 if max(row.high or 0 for row in rows) <= 9 and (last.low or 0) <= 9 else 100
        return [*rest, last._replace(low=last.low or top, high=top)]
    if dice and rows[0].low == 0 and last.high is not None and totals_of(dice) == range(1, last.high + 2):
        first, top = rows[0], last.high + 1  # the face that is marked 0 is the highest
        return [*([first._replace(low=1)] if first.high else []), *rows[1:], first._replace(low=top, high=top)]
    return list(rows)


def _named(row: WrittenRow) -> str:
    numbers = f"{row.low}+" if row.high is None else f"{row.low}–{row.high}" if row.high != row.low else row.low
    return f'{f"{row.high} or less" if row.low == -limits.NUMBER else numbers} ("{shortened(row.text)[:30]}")'


def _check(rows: Sequence[WrittenRow], dice: Formula) -> None:
    totals = totals_of(dice)

    def check_none_between(after: int, before: int, where: str) -> None:
        if missing := totals[bisect_right(totals, after) : bisect_right(totals, before - 1)]:
            span = missing[0] if len(missing) == 1 else f"{missing[0]}–{missing[-1]}"
            raise Refusal(f"The table has a gap: no row for {span} on {written(dice)}, {where}.")

    for row in rows:
        if row.high is not None and row.high < (row.low or 0):
            raise Refusal(f"Row {_named(row)} runs backwards.")
        if not row.text:
            raise Refusal(f"Row {row.low} has nothing in it.")
        limits.check(len(row.text), limits.MESSAGE, "letters in a row")
    for row, later in pairwise(rows):
        if row.high is None or row.high >= (later.low or 0):
            raise Refusal(f"Rows {_named(row)} and {_named(later)} overlap.")
        check_none_between(row.high, later.low or 0, f"between rows {_named(row)} and {_named(later)}")
    check_none_between(totals[0] - 1, rows[0].low or 0, f"before row {_named(rows[0])}")
    if (high := rows[-1].high) is not None:
        check_none_between(high, totals[-1] + 1, f"after row {_named(rows[-1])}")
