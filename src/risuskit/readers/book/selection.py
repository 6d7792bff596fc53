"""What the words in a dragged box, or in a selection, could be made into."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec.structs import replace

from risuskit.parts.places import around
from risuskit.readers.book.characters import characters_in
from risuskit.readers.book.lines import Line, bracketed, line_of
from risuskit.readers.book.passages import BULLET, passages_in, places_of
from risuskit.readers.book.printed import PrintedPage, Word
from risuskit.readers.book.prose import markdown_of
from risuskit.readers.book.scenes import heading_of
from risuskit.readers.book.suggestions import FoundCharacter, Selection
from risuskit.readers.characters import name_of
from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.write import write_sheet
from risuskit.readers.tables.read import laid_out, read_pasted
from risuskit.readers.tables.rows import readings_of
from risuskit.refusal import Refusal


def selection_of(words: Sequence[Word], page: PrintedPage | None = None) -> Selection:
    """Reads words that are in the file's order. Their `page` may hold a name, just before them."""
    if not (passages := passages_in(_lines(words))):
        return Selection("", "")
    heading = heading_of(0, passages[0])
    title = heading.title if heading else " ".join(passages[0].text.split()[:6])[:70].rstrip(".,:;")
    items = [one.text for one in passages if BULLET.match(one.text)]
    table = _table(words) or ("\n".join(items) if items[2:] else "")
    return Selection(markdown_of(passages), title, _characters([*_before(words, page), *words]), table)


def _lines(words: Sequence[Word]) -> list[Line]:
    rows: list[list[Word]] = []
    for word in words:
        last, place = rows[-1][-1].place if rows else None, word.place
        if not (last and last.left <= place.left and last.top <= (place.top + place.bottom) / 2 <= last.bottom):
            rows.append([])
        rows[-1].append(word)
    return list(filter(None, map(line_of, rows)))


def _before(words: Sequence[Word], page: PrintedPage | None) -> list[Word]:
    """Returns the few lines that lead up to some words, back to the last that has somebody else's rating."""
    box, first, found = around(word.place for word in words), words[0], list[Word]()
    for line in sorted(filter(None, page.lines if page else ()), key=lambda line: -line[0].place.top):
        part, place = line[: line.index(first)] if first in line else line, around(word.place for word in line)
        is_over = 0 < box.top - place.top < 6 * first.size and place.left < box.right and box.left < place.right
        if first in line or (is_over and not box.holds(line[0].place)):
            if bracketed(" ".join(word.text for word in part)):
                break
            found[:0] = part
    return found


def _characters(words: Sequence[Word]) -> tuple[FoundCharacter, ...]:
    """Finds characters generously: a doubtful cliché that stands alone is one more of whoever is beside it."""
    passages, found = passages_in(_lines(words)), list[FoundCharacter]()
    for one in characters_in(passages):
        if found and (_is_stray(one) or _is_stray(found[-1])) and (both := _as_one(found[-1], one)):
            found[-1] = both
        else:
            found.append(one)
    if not found:  # what is too doubtful to mark in a book may still be read as a paste
        with suppress(Refusal):
            for sheet in filter(lambda sheet: sheet.cliches, read_sheets("\n".join(one.text for one in passages))):
                text = write_sheet(sheet).partition("\n")[2]
                found.append(FoundCharacter(places_of(words), name_of(sheet), text, is_sure=False))
    return tuple(replace(one, name=one.name or "Somebody") for one in found)


def _as_one(above: FoundCharacter, below: FoundCharacter) -> FoundCharacter | None:
    """Joins two stat blocks, unless they cannot be one character's, as when both have the same cliché."""
    (cliches, *fields), (more, *others) = above.text.split("\n"), below.text.split("\n")
    text = "\n".join([f"{cliches},{more.partition(':')[2]}", *fields, *others])
    with suppress(Refusal):
        read_sheets(f"Name: Somebody\n{text}")
        return replace(below if below.is_sure else above, text=text, places=above.places + below.places)
    return None


def _is_stray(one: FoundCharacter) -> bool:
    return not (one.is_sure or re.search(r"[)\]}>], ", one.text.partition("\n")[0]))


def _table(words: Sequence[Word]) -> str:
    """Returns the first reading whose rows make a whole die, or else any that has numbered rows to mend."""
    numbered = ""
    for lines in _readings(words):
        with suppress(Refusal):
            pasted = read_pasted(text := "\n".join(map(_row, lines)), "")
            if pasted.rows[1:] and pasted.rows[0].low is not None:
                numbered = numbered or text
                laid_out(*pasted)
                return text
    return numbered


def _readings(words: Sequence[Word]) -> Iterator[list[Line]]:
    """Yields a table's lines column by column and then whole, each in the file's order and then from the top down."""
    numbers = [line.words[at] for line in _lines(words) for at in line.cells if readings_of(line.words[at].text)]
    lefts = sorted(word.place.left for word in numbers)
    edges = [left - 1 for before, left in pairwise(lefts) if left - before > 5 * words[0].size]
    top = min((word.place.top for word in numbers), default=0)
    bounds = pairwise([float("-inf"), *edges, float("inf")])
    columns = [[word for word in words if left <= word.place.left < right] for left, right in bounds]
    columns[1:] = [[word for word in column if word.place.bottom > top + word.size / 2] for column in columns[1:]]
    for parts in (columns, [list(words)]) if edges else (columns,):
        yield [line for part in parts for line in _lines(part)]
        yield [line for part in parts for line in _lines(_from_the_top(part))]


def _from_the_top(words: Sequence[Word]) -> list[Word]:
    keys, bottom = {}, float("-inf")
    for word in sorted(words, key=lambda word: word.place.bottom):
        bottom = word.place.bottom if word.place.bottom - bottom > word.size / 2 else bottom
        keys[word] = bottom, word.place.left
    return sorted(words, key=keys.__getitem__)


def _row(line: Line) -> str:
    words = line.text.split(" ")
    first, *cells = (" ".join(words[start:end]) for start, end in pairwise([*line.cells, len(words)]))
    return f"{first} {', '.join(cells)}".strip()
