"""Characters in the rows of a spreadsheet, turned into one-liners."""

import csv
import re

from risuskit.readers.names import folded
from risuskit.readers.statblock.words import DICE, field_of, fold
from risuskit.refusal import Refusal

_RATING = re.compile(r"[(\[]?\d{1,3}(?:[^\W\d]\d{0,2})?[)\]]?")
_RATED = re.compile(r"[(\[]\d")
_NO_NAME = re.compile(r"[(\[]\d|: ")
_RATING_HEADERS = DICE | {"rating", "level", "value", "score"}

Row = tuple[str, list[str], list[str]]
"""A name, its clichés with their ratings, and its other fields."""


def without_columns(text: str) -> str:
    """Turns rows of a name, then clichés with their dice in the next cell, into stat blocks. Other text stays."""
    lines = text.splitlines(keepends=True)
    for delimiter in filter(text.__contains__, "\t;,"):
        if sum(delimiter in line for line in lines) * 2 >= len(lines) and (rows := _rows(lines, delimiter)):
            return "\n".join(_stat_blocks(rows))
    return text


def _rows(lines: list[str], delimiter: str) -> list[Row] | None:
    try:
        records = [list(map(_tidied, cells)) for cells in csv.reader(lines, delimiter=delimiter)]
    except csv.Error:
        return None
    header: list[str] = []
    rows: list[Row] = []
    for number, cells in enumerate(records, 1):
        is_title = not (rows or header) and (
            sum(map(bool, cells)) < 2 or _is_above_the_header(cells, records[number : number + 1])
        )
        if not rows and _is_header(cells):
            header = _with_name_column(cells)
        elif any(cells) and not (is_title or cells[0].startswith("```")):
            if (row := _row(cells, header)) is None and header:
                raise Refusal(f"Row {number} needs a name, and a whole number of dice for each cliché.")
            if row is None:
                return None
            rows.append(row)
    if header and not rows:
        raise Refusal("This spreadsheet has a header, and no characters under it.")
    return rows


def _tidied(cell: str) -> str:
    cell = " ".join(cell.split())
    return re.sub(r"^(\d+)[.,]0+$", r"\1", cell) if cell.endswith("0") else cell


def _labels_ratings(cell: str) -> bool:
    return fold(cell).rstrip(" 0123456789") in _RATING_HEADERS


def _is_header(cells: list[str]) -> bool:
    if any(map(_RATED.search, cells)) or any(map(_RATING.fullmatch, cells)):
        return False
    fields = list(filter(None, map(field_of, cells)))
    is_labelled = (any(map(_labels_ratings, cells)) and len(cells) + len(fields) > 2) or (
        "cliches" in fields and fields[1:]
    )
    return bool(is_labelled)


def _with_name_column(header: list[str]) -> list[str]:
    """Returns the header with its names labelled. They may be in a first column that has any label of its own."""
    if "name" in map(field_of, header):
        return header
    if field_of(header[0]) or _labels_ratings(header[0]):
        raise Refusal("This spreadsheet has no Name column. Add one, to say whose each row is.")
    return ["Name", *header[1:]]


def _is_above_the_header(cells: list[str], following: list[list[str]]) -> bool:
    """Whether a row only gathers the columns under headings of its own, above the real header."""
    return any(map(_is_header, following)) and not any(map(_RATING.fullmatch, cells))


def _row(cells: list[str], header: list[str]) -> Row | None:
    name, texts, ratings, lists, fields = None, list[str](), list[str](), list[str](), list[str]()
    for at, cell in enumerate(cells):
        label = header[at] if at < len(header) else ""
        field, is_rating = (field_of(label), _labels_ratings(label)) if label else (None, False)
        if field == "name" or not (at or header):
            if not header and _NO_NAME.search(cell):
                return None
            name = cell
        elif field == "cliches" and _RATED.search(cell):
            lists.append(cell)
        elif cell and label and field != "cliches" and not is_rating and (field or len(texts) == len(ratings) > 0):
            fields.append(f"{label}: {cell}" if field else f"Notes: {label}: {cell}")
        elif _RATING.fullmatch(cell):
            ratings.append(cell if cell[0] in "([" else f"({cell})")
        elif cell:
            texts.append(cell)
    if name is None or not (texts or lists) or len(texts) != len(ratings):
        return None
    if _NO_NAME.search("".join([name, *texts[:1]])):
        return None
    return name, [*[f"{text} {rating}" for text, rating in zip(texts, ratings, strict=True)], *lists], fields


def _stat_blocks(rows: list[Row]) -> list[str]:
    """Turns rows into labelled stat blocks. A name that is repeated, or left blank, is the same character."""
    characters: dict[str, Row] = {}
    key = ""
    for name, cliches, fields in rows:
        key = folded(name) or key
        _, all_cliches, all_fields = characters.setdefault(key, (name, [], []))
        all_cliches += cliches
        all_fields += [field for field in fields if field not in all_fields]
    return [
        "\n".join([f"Name: {name}", f"Clichés: {', '.join(cliches)}", *fields, ""])
        for name, cliches, fields in characters.values()
    ]
