"""From printed lines to passages: paragraphs, headings, the items of lists and the rows of tables."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from msgspec import Struct

from risuskit.parts.places import Place, around
from risuskit.readers.book.lines import Line, lines_of
from risuskit.readers.book.printed import PrintedPage, Word
from risuskit.readers.statblock.markup import rejoined
from risuskit.readers.statblock.words import JOINING, is_finished, is_title

LARGER = 1.12
"""Type of this many times the size is seen to be larger."""
BULLET = re.compile(r"(?:[•·◦▪▫■●○‣⁃►▸➢➤→\ue000-\uf8ff]|[-–—*+o](?= ))\s*")
_ITEM = re.compile(rf"{BULLET.pattern}|(?:\d{{1,2}}[.)]|[a-hA-H]\))(?= )\s*|\d{{1,2}}[.)\]] ?(?=[A-Z])")
_LABEL = re.compile(r"[A-Z][\w' ]{1,24}:(?: |$)")
_OF_A_STORY = re.compile(
    r"\b(?:pcs?|party|players|heroes|adventurers|characters|team|group|tn|here|they|will|rooms?)\b"
)
_OF_RULES = re.compile(r"\b(?:cliches?|dice|rules?|risus|games?|campaign|character|player|example|your?|i)\b")


class Passage(Struct, eq=False):
    text: str
    """On one line, in plain letters, with broken words joined."""
    words: list[Word]
    starts: list[int]
    """Where each word begins in the text."""
    lines: list[Line]
    size: float
    """As a multiple of the body's."""
    spaced: bool
    """There is room above it, or it opens a column."""

    @property
    def lead(self) -> str:
        """The bold words that it opens with."""
        count = len(list(takewhile(lambda word: word.bold, self.words)))
        return self.text[: self.starts[count]].strip() if count < len(self.words) else self.text

    @property
    def stands_out(self) -> bool:
        return self.lead == self.text or self.size > LARGER

    @property
    def is_title(self) -> bool:
        """Whether it stands out, or is a few capitalised words on a line of their own."""
        text = self.text
        return self.stands_out or (len(text) < 50 and is_title(text) and ":" not in text[:-1] and not is_finished(text))

    @property
    def cells(self) -> list[tuple[int, int]]:
        """The spans of the text that wide gaps part. The row of a table has several."""
        firsts = [self.starts[at] for at in self.lines[0].cells]
        return list(pairwise([*firsts, len(self.text)]))

    def words_in(self, start: int, end: int) -> list[Word]:
        return self.words[max(bisect_right(self.starts, start) - 1, 0) : bisect_left(self.starts, end)]

    def places(self, start: int = 0, end: int | None = None) -> tuple[Place, ...]:
        """Returns where a span of the text is printed."""
        return places_of(self.words_in(start, len(self.text) if end is None else end))


def places_of(words: Sequence[Word]) -> tuple[Place, ...]:
    """Returns a box for each column that some words, in the order of reading, are in."""
    columns: list[list[Place]] = []
    for word in words:
        last = columns[-1][-1] if columns else None
        if last is None or last.page != word.place.page or word.place.bottom < last.top - word.size:
            columns.append([])
        columns[-1].append(word.place)
    return tuple(map(around, columns))


def unbulleted(text: str) -> str:
    bullet = _ITEM.match(text)
    return text[bullet.end() :] if bullet else text


def counting_up(numbered: Iterable[tuple[int, int]]) -> set[int]:
    """Given passages with their numbers, returns those that are among three in a row such as 4, 5 and 6."""
    return {
        at for (a, b), (_, c) in pairwise(pairwise(numbered)) if a[1] + 1 == b[1] == c[1] - 1 for at, _ in (a, b, c)
    }


def story(text: str) -> float:
    """How much some folded prose reads as an adventure and not as rules, from -1 to 1."""
    return math.tanh(20 * (len(_OF_A_STORY.findall(text)) - len(_OF_RULES.findall(text))) / (text.count(" ") + 30))


def passages_of(pages: Sequence[PrintedPage]) -> list[Passage]:
    return passages_in(lines_of(pages))


def passages_in(lines: list[Line]) -> list[Passage]:
    sizes = Counter[float]()
    for line in lines:
        sizes[line.size] += len(line.words)
    body = max(sizes, key=sizes.__getitem__, default=0) or 1
    leading = _leading(lines)
    runs = [([line], True) for line in lines[:1]]
    for at, (above, line) in enumerate(pairwise(lines)):
        turns = line.place.page != above.place.page or line.place.bottom < above.place.top
        step = line.place.bottom - above.place.bottom
        is_spaced = not turns and step > 1.22 * leading.get(line.size, line.size * 1.3) + 0.5
        is_heading = line.size == above.size > 1.3 * body and not (
            turns or re.search(r"[\d:.]", above.text + line.text)
        )
        if not is_spaced and (is_heading or _goes_on(above, line, was_full=_is_full(lines, at), turns=turns)):
            runs[-1][0].append(line)
        else:
            runs.append(([line], is_spaced or turns))
    return [_passage(run, body, spaced) for run, spaced in runs]


def _leading(lines: list[Line]) -> dict[float, int]:
    """Returns the step between a paragraph's lines for each size of type: the closest that is common."""
    steps: dict[float, Counter[int]] = {}
    for above, line in pairwise(lines):
        step = line.place.bottom - above.place.bottom
        if above.size == line.size and len(above.words) > 3 and line.size * 0.8 < step < line.size * 2.6:
            steps.setdefault(line.size, Counter())[round(step)] += 1
    return {size: min(step for step, n in seen.items() if n * 4 >= max(seen.values())) for size, seen in steps.items()}


def _is_full(lines: list[Line], at: int) -> bool:
    """Whether the next line's first word would not have fitted on a line."""
    line, word = lines[at], lines[at + 1].words[0].place
    near = (one.place for one in lines[max(0, at - 8) : at + 9] if one.size <= LARGER * line.size or one is line)
    edge = max(place.right for place in near if abs(place.left - line.place.left) <= 4 * line.size)
    return line.place.right + word.right - word.left + line.size > edge and len(line.text) > 22


def _goes_on(above: Line, line: Line, *, was_full: bool, turns: bool) -> bool:
    """Whether a line is of the same passage as the one above it."""
    text, last = line.text, above.text.rpartition(" ")[2]
    is_small = text[0].islower()
    if abs(line.size - above.size) > 0.12 * above.size or _ITEM.match(text) or line.cells[1:]:
        return False
    if re.match(r"[(\[]\d+[)\]](?:[,;.]|$)", text):
        return True
    if above.is_bold and not line.words[0].bold:
        return was_full and is_small
    opens_bold = line.words[0].bold and not above.words[-1].bold
    if _LABEL.match(text) or (opens_bold and (is_finished(last) or not was_full or line.is_bold)):
        return last in JOINING
    if last.endswith((",", "-", ";")) or last in JOINING or above.text.count("(") > above.text.count(")"):
        return True
    if is_finished(last) or last.endswith(":"):
        return was_full and not turns and len(line.words) > 4
    if is_small:
        return was_full or len(above.words) > 5 or not (is_title(above.text) or last.endswith((")", "]")))
    return was_full and not last.endswith((")", "]"))


def _passage(lines: list[Line], body: float, spaced: bool) -> Passage:
    pieces, starts, length = [], [], 0
    for line, below in zip(lines, [*lines[1:], None], strict=True):
        texts = [f"{word} " for word in line.text.split(" ")]
        if below and line.text.endswith("-"):
            texts[-1] = rejoined(f"{texts[-1][:-1]}\n{below.text[0]}")[:-1]
        for text in texts:
            starts.append(length)
            length += len(text)
        pieces += texts
    words = [word for line in lines for word in line.words]
    return Passage("".join(pieces).rstrip(), words, starts, lines, lines[0].size / body, spaced)
