"""Tables that come in columns: Markdown, or a spreadsheet with tabs, semicolons or commas."""

import csv
import re
from itertools import pairwise, takewhile

from risuskit.readers.statblock.words import fold
from risuskit.readers.tables.rows import WrittenRow, dice_in_header, numbered_cell
from risuskit.refusal import Refusal

_RULE = re.compile(r"[\s|:+]*-[-\s|:+]*")
_HEADERS = ("name", "result", "effect", "description", "item", "notes")
_DATE = re.compile(
    r"\d\d?[-. ]+(jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])\b|\d+/\d+/\d+$", re.IGNORECASE
)


def in_columns(lines: list[str], name: str) -> tuple[list[str], list[WrittenRow]] | None:
    """What stands above the rows, and the rows. None if there are no columns."""
    if sum("|" in line for line in lines) >= 2 and any(_RULE.fullmatch(one) or one.startswith("|") for one in lines):
        return _markdown(lines)
    for delimiter in "\t;,|":
        if sum(delimiter in line for line in lines) < min(2, len(lines)):
            continue
        records = _number_first(_records(lines, delimiter))
        numbered = sum(len(cells) > 1 and numbered_cell(cells[0], "") is not None for cells in records)
        if (2 * numbered >= len(records) or numbered > 2) and not (delimiter == "," and _has_thousands(lines)):
            return _rows(
                [
                    [delimiter.join(cells)] if delimiter == "," and not numbered_cell(cells[0], "") else cells
                    for cells in records
                ]
            )
        if len(records) > 1 and len({len(cells) for cells in records}) == 1 and not numbered:
            has_header = len(records[0]) > 1 and any(fold(cell) in (fold(name), *_HEADERS) for cell in records[0])
            if has_header or (delimiter == "\t" and len(records[0]) > 1):
                rows = [WrittenRow(", ".join(cells)) for cells in records]
                return [row.text for row in rows[:has_header]], rows[has_header:]
    return None


def _has_thousands(lines: list[str]) -> bool:
    """Whether a comma only separates thousands, as in `1,000 gold coins`, which is no first row."""
    found = [one[1] for line in lines if (one := re.match(r"\d{1,3},(\d{3})\b", line))]
    with_digits = sum(line[0].isdigit() for line in lines)
    return any(digits[0] == "0" for digits in found) or 0 < len(found) == with_digits < len(lines) - 1


def _number_first(records: list[list[str]]) -> list[list[str]]:
    """Moves the numbers to the first column, where they are in the last and it is headed by the dice."""
    if records and dice_in_header(records[0][-1]) and all(numbered_cell(cells[-1], "") for cells in records[1:]):
        return [[cells[-1], *cells[:-1]] for cells in records]
    return records


def _records(lines: list[str], delimiter: str) -> list[list[str]]:
    ended = [f"{line}\n" for line in lines]
    try:
        records = list(csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:  # no spreadsheet wrote it, so its quotes are only quotes
        records = [line.split(delimiter) for line in lines]
    filled = ([" ".join(cell.split()) for cell in cells if cell.strip()] for cells in records)
    return [cells for cells in filled if cells and not cells[0].lower().startswith("sep=")]


def _markdown(lines: list[str]) -> tuple[list[str], list[WrittenRow]]:
    def cells_of(line: str) -> list[str]:
        return [" ".join(cell.replace("\\|", "|").split()) for cell in re.split(r"(?<!\\)\|", line) if cell.strip()]

    rule = next((at for at, line in enumerate(lines) if "|" in line and _RULE.fullmatch(line)), 0)
    above = [" ".join(cells_of(line)) for line in lines[:rule] if cells_of(line)]
    records = [
        cells for line in lines[rule:] if "|" in line and not _RULE.fullmatch(line) and (cells := cells_of(line))
    ]
    if not any(cells[1:] and numbered_cell(cells[0], "") for cells in records):
        return above, [WrittenRow(", ".join(cells)) for cells in records]
    return _rows([*filter(None, map(cells_of, lines[:rule])), *records], len(above))


def _rows(records: list[list[str]], heading: int = 0) -> tuple[list[str], list[WrittenRow]]:
    """Splits cells into the header and the rows. `heading` is how many are known to stand above the rows."""
    headers = [*records[:heading], *takewhile(lambda cells: not numbered_cell(cells[0], ""), records[heading:])]
    records = records[len(headers) :]
    rows: list[WrittenRow] = []
    numbered = [cells for cells in records if numbered_cell(cells[0], "")]
    has_both_ends = all(len(cells) > 2 and cells[0].isdecimal() and cells[1].isdecimal() for cells in numbered) and all(
        int(one[1][:9]) + 1 == int(later[0][:9]) for one, later in pairwise(numbered)
    )
    is_folded = (
        all(len(cells) > 3 and numbered_cell(cells[2], "") for cells in numbered[:-1] or numbered) and not has_both_ends
    )
    is_folded = is_folded and not {cells[0] for cells in numbered} & {cells[2] for cells in numbered if cells[3:]}
    header = ",".join(headers[-1]).split(",") if headers else []
    is_folded = is_folded and (len(header) < 4 or header[0].strip() == header[2].strip())
    for cells in [*headers, *records]:
        if _DATE.match(cells[0]):
            raise Refusal(
                f'"{cells[0][:40]}" looks like a range that a spreadsheet took for a date. Write it like 1-3.'
            )
    for cells in records:
        if not numbered_cell(cells[0], ""):  # a row that was wrapped
            rows[-1] = rows[-1]._replace(text=f"{rows[-1].text} {', '.join(cells)}")
            continue
        cells = [f"{cells[0]}-{cells[1]}", *cells[2:]] if has_both_ends else cells
        # A long table is often folded into several pairs of columns.
        for number, *words in [cells[at : at + 2] for at in range(0, len(cells), 2)] if is_folded else [cells]:
            if (row := numbered_cell(number, ", ".join(words))) is None:
                raise Refusal(f'"{number[:40]}" stands where the number of a row should be.')
            rows.append(row)
    return [" ".join(cells) for cells in headers], rows
