"""Characters in the rows of a spreadsheet, turned into one-liners."""

import csv
import re
from collections import defaultdict

from risuskit.readers.names import folded
from risuskit.readers.statblock.words import DICE, NOTHING, field_of, fold
from risuskit.refusal import Refusal

_RATING = re.compile(r"[(\[]?\d{1,3}(?:[^\W\d]\d{0,2})?[)\]]?")
_RATED = re.compile(r"[(\[]\d")
_ENDS_IN_DICE = re.compile(r" \d{1,2}(?:d\d{1,2})?$")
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
            row = _labelled_row(cells, header, number) if header else _bare_row(cells)
            if row is None:
                return None
            if header and not (rows or row[0]):  # a blank name means the character above
                raise Refusal(f"Row {number} needs a name.")
            if not row[1] and not any(folded(row[0]) in ("", folded(name)) for name, _, _ in rows):
                raise Refusal(f"Row {number} needs a cliché.")
            rows.append(row)
    if header and not rows:
        raise Refusal("This spreadsheet has a header, and no characters under it.")
    return rows


def _tidied(cell: str) -> str:
    cell = " ".join(cell.split())
    return re.sub(r"^(\d+)[.,]0+$", r"\1", cell) if cell.endswith("0") else cell


def _stem(label: str) -> str:
    return fold(label).rstrip(" #0123456789")


def _labels_ratings(cell: str) -> bool:
    return _stem(cell) in _RATING_HEADERS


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


def _bare_row(cells: list[str]) -> Row | None:
    """Reads a row that has no header, or returns None if it does not look like a character's."""
    ratings = [cell for cell in cells[1:] if _RATING.fullmatch(cell)]
    texts = [cell for cell in cells[1:] if cell and not _RATING.fullmatch(cell)]
    if not texts or len(texts) != len(ratings) or _NO_NAME.search(cells[0] + texts[0]):
        return None
    return cells[0], _paired(texts, ratings), []


def _paired(texts: list[str], ratings: list[str]) -> list[str]:
    pairs = zip(texts, ratings, strict=True)
    return [f"{text} {rating}" if rating[0] in "([" else f"{text} ({rating})" for text, rating in pairs]


def _columns(header: list[str]) -> tuple[set[int], set[int]]:
    """Returns which columns hold clichés, and which their dice. Beside a column of dice, any label will do for a cliché."""
    cliches = {at for at, label in enumerate(header) if field_of(label) == "cliches"}
    dice = {at for at, label in enumerate(header) if _labels_ratings(label)}
    unknown = {at for at, label in enumerate(header) if not field_of(label)} - dice
    for at in sorted(dice):
        if len(cliches) < len(dice) and at - 1 not in cliches:
            cliches.update([beside for beside in (at - 1, at + 1) if beside in unknown - cliches][:1])
    # One too many, such as a level or a total, is the farthest from a cliché.
    nearest = sorted(dice, key=lambda at: (at - 1 not in cliches, at + 1 not in cliches, at))
    return cliches, set(nearest[: len(cliches) or None])


def _labelled_row(cells: list[str], header: list[str], number: int) -> Row:
    """Reads a row under a header. A cell that is no field of a character's is kept in the notes."""
    cliche_columns, dice_columns = _columns(header)
    labels = defaultdict(str, enumerate(header))
    named = [at for at, label in enumerate(header) if field_of(label) == "name"]
    name_at = min(named, key=lambda at: "name" not in fold(header[at]))
    name, rest = "".join(cells[name_at : name_at + 1]), {at: cell for at, cell in enumerate(cells) if cell}
    for at in {name_at, *[at for at in cliche_columns | dice_columns if fold(rest.get(at, "")) in NOTHING]}:
        rest.pop(at, None)
    if _NO_NAME.search(name):
        raise Refusal(f"Row {number} needs a name with no dice or colon in it.")

    possible = [at for at in rest if at in cliche_columns or (not labels[at] and not _RATING.fullmatch(rest[at]))]
    lists = [at for at in possible if _RATED.search(rest[at])]
    texts = [at for at in possible if at not in lists]
    numbers = [at for at in rest if _RATING.fullmatch(rest[at]) and at not in possible]
    ratings = [at for at in numbers if at in dice_columns or not labels[at]]
    if not ratings:
        lists += [at for at in texts if _ENDS_IN_DICE.search(rest[at])]
        texts = [at for at in texts if at not in lists]
    if not dice_columns:
        ratings = sorted({*ratings, *[at + 1 for at in texts if at + 1 in numbers and not field_of(labels[at + 1])]})
    if len(texts) > len(ratings):  # a column such as Skills, beside one of clichés, may hold mere words
        first = _stem(labels[min(cliche_columns, default=0)])
        texts = [at for at in texts if _stem(labels[at]) == first or {at - 1, at + 1} & dice_columns - {*ratings}]
    if lists and not texts:
        ratings = []
    if len(texts) > len(ratings) and (wrong := [at for at in rest if at in dice_columns and at not in ratings]):
        label, cell = labels[wrong[0]][:40], rest[wrong[0]][:40]
        raise Refusal(f'Row {number} needs a whole number of dice under {label}, not "{cell}".')
    if len(texts) != len(ratings):
        lack = "a number of dice for each cliché" if len(texts) > len(ratings) else "a cliché for each number of dice"
        raise Refusal(f"Row {number} needs {lack}.")

    cliches = _paired([rest.pop(at) for at in texts], [rest.pop(at) for at in ratings])
    cliches += [rest.pop(at) for at in sorted(lists)]
    return name, cliches, [_field(labels[at], cell) for at, cell in rest.items()]


def _field(label: str, cell: str) -> str:
    if field_of(label) not in (None, "name", "cliches"):
        return f"{label}: {cell}"
    # A colon after a label such as Skills would have it read as one all the same.
    return f"Notes: {label}{' -' if field_of(label) else ':'} {cell}" if label else f"Notes: {cell}"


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
