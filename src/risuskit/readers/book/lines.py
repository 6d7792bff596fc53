"""A book's lines in the order of reading, without the page numbers and running heads."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import median_low

from msgspec import Struct

from risuskit.parts.places import Place, around
from risuskit.readers.book.printed import PrintedPage, Word
from risuskit.readers.statblock.markup import plain_letters
from risuskit.readers.statblock.ratings import Mark, firm_mark
from risuskit.readers.statblock.words import COUNTED, field_of, is_finished

_FURNITURE = re.compile(
    r"(?i).*(?:https?|file)://\S+ \d+ ?(?:/|of) ?\d+|"
    r"(?:\d+ of \d+ )?\d+[/.]\d+[/.]\d+,? \d+:\d+.*|(?:page |- ?)?\d+(?: ?(?:/|of) ?\d+| ?-)?|"
    r"\W*continued (?:on|from) (?:the )?(?:next page|previous page|page \d+)\W*"
)
_CREDIT = re.compile(r"(?i)©|\(c\) |\bcopyright\b|creative commons")
_SCENE = re.compile(r"(?i)(?:scene|encounter|room|area|location) #?\d+(?:[.:].*)?")
"""With one to a page, these headings look like page numbers."""
_MARGIN = 0.1
"""The share of a page's height, at its top and at its foot, in which a running line may stand."""
_DOTS = re.compile(
    r"(?<=[^\W\d]|:)(?P<full>(?: ?[●■◼⚫•\uf06c\uf06e]){1,8}+)(?: ?[○◯□☐⚪\uf06d\uf06f\uf0a8\uf0a1])*+(?=$|[ ,;.])"
)
_SEPARATOR = re.compile(r"[\w:] ?[●■•] [\w(]")
_MOST_BLOCKS = 200
"""A page with more is a map or a chart, and has no order to find."""


class Line(Struct, eq=False):
    words: list[Word]
    text: str
    """Its words in plain letters, with one space between each two."""
    place: Place
    size: float
    cells: list[int]
    """The index of its first word, and of each that follows a wide gap."""

    @property
    def is_bold(self) -> bool:
        return all(word.bold for word in self.words)


def bracketed(text: str) -> Mark | None:
    """Returns the first rating that is in brackets, which is enough to tell that some words are of a stat block."""
    mark = firm_mark(text)
    while mark and mark["bare"]:
        mark = firm_mark(text, mark.end())
    return mark


def line_of(printed: Sequence[Word]) -> Line | None:
    """Returns the line of some words, unless they are only a rule across the page."""
    plain = [(word, text) for word in printed if (text := _plain(word.text))]
    words, text = _in_figures([word for word, _ in plain], " ".join(text for _, text in plain))
    if not text.strip("-_=* "):
        return None
    size = round(min(words[0].size, words[len(words) // 2].size), 1)
    gaps = [after.place.left - word.place.right for word, after in pairwise(words)]
    # The gaps of a justified line may be wide too, but they are all alike.
    wide = max(1.2 * size, 2 * min(gaps) if gaps[2:] else 0)
    cells = [0, *(at for at, gap in enumerate(gaps, 1) if gap > wide)]
    return Line(words, text, around(word.place for word in words), size, cells)


@lru_cache(maxsize=20_000)
def _plain(word: str) -> str:
    return "".join(plain_letters(word).split())


def _in_figures(words: list[Word], text: str) -> tuple[list[Word], str]:
    """Rewrites what only printed sheets have: a rating drawn as dots, and a form's line for the cliché above it."""
    for dots in reversed([] if text.isascii() else list(_DOTS.finditer(text))):
        before, is_separator = text[: dots.start()], len(dots[0].strip()) == 1 and _SEPARATOR.search(text)
        if not is_separator and field_of(re.split(r"[,;] ", before)[-1].strip(":")) not in COUNTED:
            words = words[: before.count(" ") + 1] + words[text.count(" ", 0, dots.end()) :]
            text = f"{before} ({len(dots['full'].replace(' ', ''))}){text[dots.end() :]}"
    form = re.fullmatch(r"(?i)rating: \(?(\d)\)?", text)
    return (words[1:], f"({form[1]})") if form else (words, text)


def lines_of(pages: Sequence[PrintedPage]) -> list[Line]:
    read = [list(filter(None, map(line_of, page.lines))) for page in pages]
    heights = [sorted(page, key=lambda line: line.place.top) for page in read]
    outer = {
        line: (_without_numbers(line), round(line.place.bottom / 4))
        for page in heights
        for line in (*page[:2], *page[-2:])
    }
    repeats = Counter(outer.values())
    furniture = {
        line
        for line, key in outer.items()
        if _FURNITURE.fullmatch(line.text) or (repeats[key] >= max(2, len(pages) * 0.4) and not bracketed(line.text))
    }
    furniture |= _running([_in_margins(lines, page.height) for lines, page in zip(heights, pages, strict=True)])
    furniture = {line for line in furniture if not _SCENE.fullmatch(line.text)}
    return [line for page in read for line in _in_order([line for line in page if line not in furniture])]


def _without_numbers(line: Line) -> str:
    return re.sub(r"\d+", "", line.text).strip()


def _in_margins(lines: list[Line], height: float) -> list[Line]:
    """Of a page's lines from the top down, those that stand apart at its head or foot, and are no heading or stat block."""
    head = [line for line in lines if line.place.bottom < height * _MARGIN]
    foot = [line for line in lines if line.place.top > height * (1 - _MARGIN)]
    if not (body := lines[len(head) : len(lines) - len(foot)]):
        return []
    size = median_low(line.size for line in body)
    while head and lines[len(head)].place.top - head[-1].place.bottom < size:
        head.pop()
    while foot and foot[0].place.top - lines[-len(foot) - 1].place.bottom < size:
        foot.pop(0)
    return [line for line in head + foot if line.size <= size and not bracketed(line.text)]


def _running(margins: list[list[Line]]) -> set[Line]:
    """Returns the lines in each page's margins that recur nearby, as a chapter's do, or hold a credit or its number."""
    found = set()
    for at, lines in enumerate(margins):
        nearby = [other for page in margins[max(at - 2, 0) : at + 3] if page is not lines for other in page]
        for line in lines:
            recurs = any(
                _without_numbers(other) == _without_numbers(line) and abs(other.place.top - line.place.top) < line.size
                for other in nearby
            )
            words = line.text.split(" ")
            if recurs or _CREDIT.search(line.text) or str(line.place.page) in (words[0], words[-1]):
                found.add(line)
    return found


def _in_order(lines: list[Line]) -> list[Line]:
    """Keeps a page's lines in the file's order, except that no block comes before one that stands over it."""
    blocks = [lines[:1]] if lines else []
    for above, line in pairwise(lines):
        is_next = abs(line.place.top - above.place.bottom) < 1.5 * line.size and _share_a_column(
            above.place, line.place
        )
        if is_next or (line.text[0].islower() and len(above.words) > 3 and not is_finished(above.text)):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    if len(blocks) > _MOST_BLOCKS:
        return lines
    waiting, ordered = dict(enumerate(blocks)), list[Line]()

    def read(at: int) -> None:
        block = waiting.pop(at)
        first = block[0].place
        for other in list(waiting):
            last = blocks[other][-1].place
            if (
                other in waiting
                and last.bottom < first.bottom
                and last.top < first.top
                and _share_a_column(last, first)
            ):
                read(other)
        ordered.extend(block)

    while waiting:
        read(next(iter(waiting)))
    return ordered


def _share_a_column(one: Place, other: Place) -> bool:
    return one.left < other.right and other.left < one.right
