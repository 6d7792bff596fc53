"""From printed lines to passages: paragraphs, headings and the items of lists, each on one line."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from msgspec import Struct

from risuskit.readers.document.marks import MARK
from risuskit.readers.document.printed import PrintedLine
from risuskit.readers.statblock.heads import depth
from risuskit.readers.statblock.markup import plain_letters, rejoined
from risuskit.readers.statblock.words import JOINING, SKILLS, field_of, fold, is_finished

_BULLET = re.compile(r"(?:[•·◦▪▫■●○‣⁃►▸➢➤→\ue000-\uf8ff]|[-–—*+o](?= )|\d{1,2}[.)](?= )|[a-hA-H]\)(?= ))\s*")
_LABEL = re.compile(r"[A-Z][\w'’ ]{1,24}:(?: |$)")
_FURNITURE = re.compile(
    r"(?i).*(?:https?|file)://\S+ \d+ ?(?:/|of) ?\d+|"
    r"(?:\d+ of \d+ )?\d+[/.]\d+[/.]\d+,? \d+:\d+.*|(?:page )?\d+(?: ?(?:/|of) ?\d+)?|[-_=* ]+"
)


class Passage(Struct, eq=False):
    text: str
    bold: list[str]
    """Each run of bold words in it."""
    size: float
    """As a multiple of the body's."""
    spaced: bool
    """There is room above it, or it opens a column."""

    @property
    def lead(self) -> str:
        """The bold words that it opens with."""
        return self.bold[0] if self.bold and self.text.startswith(self.bold[0]) else ""

    @property
    def stands_out(self) -> bool:
        return self.lead == self.text or self.size > 1.12


def unbulleted(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def label_of(passage: Passage) -> tuple[str | None, str]:
    """The field of a stat block that it opens with, if any, and the rest of it."""
    return label_in(text := unbulleted(passage.text)) or (None, text)


def label_in(text: str) -> tuple[str, str] | None:
    label, colon, rest = text.partition(":")
    field = "cliches" if fold(label[:20]) in SKILLS else field_of(label)
    return (field, rest.strip()) if field and (colon or (field == "cliches" and not MARK.search(text))) else None


def passages_of(printed: list[PrintedLine]) -> list[Passage]:
    lines = _without_furniture(printed)
    if not lines:
        return []
    body = Counter[float]()
    for line in lines:
        body[line.size] += len(line.words)
    runs: list[tuple[list[PrintedLine], bool]] = []
    layout = _Layout(lines)
    for at, line in enumerate(lines):
        is_spaced = layout.is_spaced(at)
        if at and _goes_on(
            runs[-1][0], line, is_spaced=is_spaced, was_full=layout.is_full(at - 1), turns=layout.turns(at)
        ):
            runs[-1][0].append(line)
        else:
            runs.append(([line], is_spaced or layout.turns(at)))
    return [_passage(run, body.most_common(1)[0][0] or 1, spaced) for run, spaced in runs]


def _without_furniture(lines: list[PrintedLine]) -> list[PrintedLine]:
    """Drops page numbers, and whatever stands at the head or the foot of most pages."""
    pages = [list(page) for _, page in groupby(lines, lambda line: line.page)]
    edges = [sorted(page, key=lambda line: line.y) for page in pages]
    outer = {
        id(line): (re.sub(r"\d+", "", line.text), round(line.y / 4))
        for page in edges
        for line in (*page[:2], *page[-2:])
    }
    repeats = Counter(outer.values())
    kept = []
    for line in lines:
        is_repeated = id(line) in outer and repeats[outer[id(line)]] >= max(2, len(pages) * 0.4)
        if not (
            (is_repeated and not MARK.search(line.text)) or (id(line) in outer and _FURNITURE.fullmatch(line.text))
        ):
            line.words = [plain_letters(word) for word in line.words]
            kept += [line] if line.text.strip("-_=* ") else []
    return kept


class _Layout:
    def __init__(self, lines: list[PrintedLine]) -> None:
        self._lines = lines
        steps: dict[float, Counter[int]] = {}
        for above, line in pairwise(lines):
            if above.size == line.size and line.size * 0.8 < above.y - line.y < line.size * 2.6:
                steps.setdefault(line.size, Counter())[round(above.y - line.y)] += 1
        # The closest spacing that is common is that of a paragraph's own lines.
        self._leading = {
            size: min(step for step, count in counts.items() if count * 4 >= max(counts.values()))
            for size, counts in steps.items()
        }

    def turns(self, at: int) -> bool:
        """Whether the line at `at` begins a page or a column."""
        above, line = self._lines[at - 1], self._lines[at]
        return not at or above.page != line.page or line.y > above.y + line.size

    def is_spaced(self, at: int) -> bool:
        above, line = self._lines[at - 1], self._lines[at]
        return not self.turns(at) and above.y - line.y > 1.22 * self._leading.get(line.size, line.size * 1.3) + 0.5

    def is_full(self, at: int) -> bool:
        """Whether a line is full, so that the next line's first word would not have fitted on it."""
        line, following = self._lines[at], self._lines[at + 1]
        near = self._lines[max(0, at - 8) : at + 9]
        edge = max(one.right for one in near if abs(one.left - line.left) < 4 * line.size or one is line)
        return line.right + (len(following.words[0]) + 2) * line.size * 0.55 > edge and len(line.text) > 22


def _goes_on(run: list[PrintedLine], line: PrintedLine, *, is_spaced: bool, was_full: bool, turns: bool) -> bool:
    above, text = run[-1], line.text
    last = above.words[-1]
    if is_spaced or abs(line.size - above.size) > 0.12 * above.size or _BULLET.match(text):
        return False
    if MARK.match(text):
        return True
    if all(above.bold) and not line.bold[0] and not (was_full and text[0].islower()):
        return False
    if (
        _LABEL.match(text)
        or label_in(text)
        or (line.bold[0] and not above.bold[-1] and (is_finished(last) or not was_full or all(line.bold)))
    ):
        return last in JOINING
    if last.endswith((",", "-", ";")) or last in JOINING or depth(above.text) > 0 > depth(text):
        return True
    marks = list(MARK.finditer(f"{run[-2].text} {above.text}" if run[1:] else above.text))
    tail = marks[-1].string[marks[-1].end() :] if marks else None
    if tail == "":
        return text[0].islower() and was_full and not MARK.search(text)
    if is_finished(last) or last.endswith(":"):
        return was_full and not (turns or MARK.search(text) or len(line.words) < 5)
    if tail and re.fullmatch(r"[,;] [^,;.]+", tail) and MARK.search(text):
        return True
    if text[0].islower():
        return was_full or len(above.words) > 5
    return (
        was_full
        and not (len(run) == 1 and len(above.words) < 5 and MARK.search(text))
        and not (all(above.bold) and not all(line.bold))
    )


def _passage(lines: list[PrintedLine], body: float, spaced: bool) -> Passage:
    def joined(words: Iterator[str]) -> str:
        return rejoined("".join(words)).strip()

    pieces = [
        (word + (" " if at + 1 < len(line.words) else "\n"), is_bold)
        for line in lines
        for at, (word, is_bold) in enumerate(zip(line.words, line.bold, strict=True))
    ]
    bold = [joined(word for word, _ in run) for is_bold, run in groupby(pieces, lambda piece: piece[1]) if is_bold]
    return Passage(joined(word for word, _ in pieces), bold, lines[0].size / body, spaced)
