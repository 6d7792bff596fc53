"""Tables that come as lines: bare, bulleted or numbered, and perhaps wrapped."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from risuskit import limits
from risuskit.readers.names import folded
from risuskit.readers.statblock.words import JOINING, is_finished
from risuskit.readers.tables.rows import WrittenRow, dice_in_header, ends_a_die, may_follow, readings_of, totals_of

_BULLET = re.compile(r"(?:[-–—*+](?=\s)|-(?=[^\W\d])|[•·◦▪▫■●○‣⁃►▸➢\uf0a7\uf0b7]|\[\*\])\s*")
_MOST_ABOVE = 6
"""Lines of title and header."""
_FULL_LINE = 20
"""A shorter one was not broken for want of room."""


class _Beginning(NamedTuple):
    """Where a row may begin."""

    line: int
    start: int
    row: WrittenRow


def in_lines(lines: list[str], name: str) -> tuple[list[str], list[WrittenRow]]:
    """What stands above the rows, and the rows."""
    lines = [line for line in lines if line.strip("-=_*~ \t")]
    texts = [
        re.sub(r"^\*\*(\d[^*]{0,20})\*\*", r"\1", _BULLET.sub("", one, 1) if _BULLET.match(one) else one)
        for one in _tidy(lines)
    ]
    texts = _unfolded(texts)
    first = _first_numbered(texts)
    if first is None:
        return _unnumbered(lines, name)
    dice = next(filter(None, map(dice_in_header, texts[:first])), None)
    return texts[:first], _numbered(texts[first:], totals_of(dice)[-1] if dice else None)


def _tidy(lines: list[str]) -> list[str]:
    return [" ".join(line.split()) for line in lines]


def _unfolded(texts: list[str]) -> list[str]:
    """Gives each row a line, where rows stand side by side or run on. Their numbers must make one whole table."""
    found = [one for at, text in enumerate(texts) for one in _beginnings(at, text)]
    leading = [one for one in found if not one.start]
    by_number: dict[int | None, _Beginning] = {}
    for one in [*leading, *found]:
        by_number.setdefault(one.row.low, one)
    chain = leading[:1]
    for one in sorted(by_number.values(), key=lambda one: one.row.low or limits.NUMBER):
        chain += [one] if chain and one not in chain[:1] and may_follow(chain[-1].row, one.row) else []
    cuts = [one for one in chain if one.start]
    if len(cuts) < 2 or not (ends_a_die(chain[-1].row) or all(one.row.mark for one in cuts)):
        return texts
    places = sorted((one.line, one.start) for one in chain)
    rows = {
        (line, start): [texts[line][start:cut].strip()]
        if line == end
        else [texts[line][start:], *texts[line + 1 : end]]
        for (line, start), (end, cut) in pairwise([*places, (len(texts), 0)])
    }
    for above, place in pairwise(places):
        rows[above] += [texts[place[0]][: place[1]].strip()] if place[1] and above[0] != place[0] else []
    return [*texts[: places[0][0]], *(text for one in chain for text in rows[one.line, one.start])]


def _beginnings(line: int, text: str) -> Iterator[_Beginning]:
    """Yields each number in a line that could begin a row, which it does not in "a pack of 4 Wolves"."""
    for number in islice(re.finditer(r"^|(?<= )\(?\d", text), limits.ROWS):
        start = number.start()
        for row in readings_of(text[start : start + 40])[:1]:
            if not start or (
                row.text and not row.text[0].islower() and not _dangles(text[max(start - 20, 0) : start - 1])
            ):
                yield _Beginning(line, start, row)


def _first_numbered(texts: list[str]) -> int | None:
    """Where the numbered rows begin. In a bare list, `2 goblins` is only a row that begins with a number."""
    numbered = [(at, found[0]) for at, text in enumerate(texts) if (found := readings_of(text))]
    for place, (at, row) in enumerate(numbered):
        if at > _MOST_ABOVE:
            break
        later = [one for _, one in numbered[place + 1 :]]
        has_header = any(dice_in_header(text) for text in texts[:at])
        is_marked = bool(row.mark) or row.high != row.low
        goes_on = any(may_follow(row, one) for one in later)
        rises = bool(later) and all((one.low or 0) > 1 for one in later)
        if (has_header or is_marked) and (later or at + 1 == len(texts)) and (row.low or 0) <= 1:
            return at
        is_unbroken = all(may_follow(one, after) for one, after in pairwise([row, *later]))
        if later and is_unbroken and (any(one.high != one.low for one in later) or (row.low or 0) < 0):
            return at
        if (goes_on or (is_marked and later)) and (has_header or is_marked or row.low in (0, 1, 11) or len(later) > 4):
            return at
        if row.low == 1 and rises and len(later) + 1 == len(texts) - at and not row.text[:1].islower():
            return at
    return None


def _numbered(texts: list[str], most: int | None) -> list[WrittenRow]:
    """Reads numbered lines as rows. `most` is the highest total, if the header names the dice."""
    options = [readings_of(text) for text in texts]
    next_numbers: list[WrittenRow | None] = [None] * len(texts)
    for at in reversed(range(len(texts) - 1)):
        next_numbers[at] = options[at + 1][0] if options[at + 1] else next_numbers[at + 1]
    rows: list[WrittenRow] = []
    for at, (text, readings, following) in enumerate(zip(texts, options, next_numbers, strict=True)):
        row = _fitting(readings, following, rows)
        is_needed = row and rows and following is None and row.high == most != rows[-1].high
        if row is None or (rows and not is_needed and _is_wrapped(rows, texts[at - 1], row, following, most)):
            rows[-1] = rows[-1]._replace(text=_joined(rows[-1].text, text))
        else:
            rows.append(row)
    if len(rows) > 1 and all(row.low == row.high == 1 and row.mark for row in rows):  # as Markdown allows
        return [WrittenRow(row.text) for row in rows]
    if rows[1:] and rows[0].mark == "-" and all(row.mark != "-" for row in rows[1:]) and (rows[0].low or 0) > 1:
        rows[0] = rows[0]._replace(low=-limits.NUMBER)  # `6- Miss`
    return rows


def _fitting(readings: list[WrittenRow], following: WrittenRow | None, rows: list[WrittenRow]) -> WrittenRow | None:
    if len(readings) < 2:
        return readings[0] if readings else None
    span, single = readings
    if following:
        return single if following.low == (single.high or 0) + 1 else span
    return single if rows and rows[-1].mark == "-" else span


def _is_wrapped(
    rows: list[WrittenRow], above: str, row: WrittenRow, following: WrittenRow | None, most: int | None
) -> bool:
    """Whether a line that begins with a number only goes on with the sentence above it."""
    last = rows[-1]
    if is_finished(above) or last.high is None:
        return False
    if not last.text:
        return bool(row.text)
    if row.mark and row.mark == last.mark and not _dangles(above):
        return False
    wanted = last.high + 1
    is_resumed = following is not None and following.low == wanted
    dangles = _dangles(above)
    is_range = row.high != row.low
    if may_follow(last, row) and not is_resumed and (is_range or (most is None and ends_a_die(row))):
        return False
    is_unlike = bool(row.mark) != bool(last.mark) and last.high == last.low
    is_small = row.text[:1].islower() and not last.text[:1].islower()
    runs_on = dangles or (len(above) >= _FULL_LINE and (is_small or is_unlike or not row.text))
    if row.low == wanted:
        return (runs_on or is_small) if is_resumed else runs_on and following is None and (is_small or is_unlike)
    is_astray = is_resumed and row.high == row.low and not 0 <= wanted - (row.low or 0) <= 1
    is_off_the_dice = most is not None and (row.low or 0) > max(most, wanted) and row.high == row.low
    return runs_on or (is_small and (is_astray or is_off_the_dice)) or (is_astray and len(above) >= _FULL_LINE)


def _dangles(text: str) -> bool:
    return text.endswith((",", "-")) or text.rpartition(" ")[2] in JOINING


def _joined(text: str, more: str) -> str:
    if re.search(r"[^\W\d]-$", text):
        return text + more if more[:1].isupper() else text[:-1] + more
    return f"{text} {more}".strip()


def _unnumbered(lines: list[str], name: str) -> tuple[list[str], list[WrittenRow]]:
    texts = _tidy(lines)
    bulleted = [at for at, text in enumerate(texts) if _BULLET.match(text)]
    is_bulleted = len(bulleted) > 1 and bulleted[0] <= _MOST_ABOVE
    start = bulleted[0] if is_bulleted else _end_of_title(texts, name)
    rows: list[str] = []
    for line, text in zip(lines[start:], texts[start:], strict=True):
        if bullet := _BULLET.match(text):
            rows.append(text[bullet.end() :])
        elif rows and (is_bulleted or _goes_on(lines[start], rows[-1], line)):
            rows[-1] = _joined(rows[-1], text)
        else:
            rows.append(text[1:-1].replace('""', '"') if re.fullmatch(r'".*,.*"', text) else text)
    return texts[:start], [WrittenRow(row) for row in rows]


def _goes_on(first: str, above: str, line: str) -> bool:
    is_indented = line[:1].isspace() and not first[:1].isspace()
    is_small = line[:1].islower() and above[:1].isupper() and len(above) >= 2 * _FULL_LINE
    return not is_finished(above) and (is_indented or is_small or (len(above) >= _FULL_LINE and _dangles(above)))


def _end_of_title(texts: list[str], name: str) -> int:
    end = 0
    for at, text in enumerate(texts[: min(3, len(texts) - 1)]):
        is_title = text.startswith("#") or text.endswith(":") or folded(text.strip("*_ ")) == folded(name)
        if (is_title and at == end) or _is_header(text, len(texts) - at - 1):
            end = at + 1
    return end


def _is_header(text: str, rows: int) -> bool:
    """Whether a line is a header, as `d6 Omen` is. `d6 goblins` is a row, unless the die fits what follows."""
    dice = dice_in_header(text)
    if dice is None:
        return False
    rest = re.sub(r"(?i)\d*d[\d%]+|roll|\W", " ", text).strip()
    return (
        not rest
        or (len(totals_of(dice)) == rows and (rest[0].isupper() or not text[0].isdigit()))
        or (text[0] == "d" and rest[0].isupper())
    )
