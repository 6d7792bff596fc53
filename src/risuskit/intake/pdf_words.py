"""The words of a PDF's page, in the places where they are shown. This runs only in the PDF's own process."""

import ctypes
import math
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from statistics import median_low

import pypdfium2
from msgspec.structs import replace
from pypdfium2 import raw

from risuskit.parts.places import Place, around
from risuskit.readers.book.printed import PrintedPage, Word

_Box = tuple[float, float, float, float]
"""Left, bottom, right and top, as the file has them."""

_MOST_LETTERS = 100_000
"""On one page."""
_BOLD = re.compile(rb"(?i)bold|black|heavy|demi")
_ITALIC = re.compile(rb"(?i:italic|oblique)|(?:-|Bold)It\b")
_BROKEN_WORD = "\x02\ufffe"
"""What PDFium puts for a hyphen at the end of a line."""
_LINE = re.compile(f"[^\r\n{_BROKEN_WORD}]+[{_BROKEN_WORD}]?")
_UNSPACED = re.compile(r"\S+")
_SPELLED_OUT = str.maketrans(
    {chr(code): unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
    | dict.fromkeys(_BROKEN_WORD + "\xad", "-")
)
_SPACE = 0.15
"""The least gap between two words, as a share of their size."""
_INK_SPACE = 0.22
_FARTHEST_LABEL = 150
"""Points between a field of a form and its label."""
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufefc]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ufffd]")


def printed(page: pypdfium2.PdfPage, number: int) -> PrintedPage:
    width, height = page.get_size()
    return PrintedPage(number, width, height, _Letters(page, number).lines())


def filled_in(blank: PrintedPage, whole: PrintedPage) -> PrintedPage:
    """Returns a form with what was typed on it among its lines, each answer after its label. The file has them last."""
    known = {word for line in blank.lines for word in line}
    lines = [kept for line in blank.lines if (kept := [word for word in line if word.text.strip("_")])]
    for line in whole.lines:
        for typed in _cells([word for word in line if word not in known]):
            _put(typed, lines)
    return replace(whole, lines=lines)


def _cells(words: list[Word]) -> Iterator[list[Word]]:
    """Parts a line into its fields."""
    gaps = [
        at
        for at, (one, other) in enumerate(pairwise(words), 1)
        if max(abs(other.place.left - one.place.right), 2 * abs(other.place.top - one.place.top)) > one.size
    ]
    return (words[start:end] for start, end in pairwise([0, *gaps, len(words)]) if words)


def _put(typed: list[Word], lines: list[list[Word]]) -> None:
    """Adds words to the nearest line that is level with them, or else as a line after the nearest above."""
    place = around(word.place for word in typed)
    middle = (place.top + place.bottom) / 2
    boxes = [around(word.place for word in line) for line in lines]

    def distance(at: int) -> float:
        box = boxes[at]
        return max(0, place.left - box.right, 2 * (box.left - place.right)) + max(0, middle - box.bottom)

    level = [at for at, box in enumerate(boxes) if box.top <= middle <= box.bottom]
    above = [at for at, box in enumerate(boxes) if box.bottom < middle]
    if level and distance(nearest := min(level, key=distance)) < _FARTHEST_LABEL:
        lines[nearest] = sorted(lines[nearest] + typed, key=lambda word: word.place.left)
    else:
        lines.insert(min(above, key=distance, default=-1) + 1, typed)


class _Letters:
    def __init__(self, page: pypdfium2.PdfPage, number: int) -> None:
        self._owner, self._number = page.get_textpage(), number
        self._text = self._owner.raw
        self._shown: _Box = page.get_bbox()
        self._rotation: int = page.get_rotation()
        self._whole = Place(number, 0, 0, *page.get_size())
        self._font, self._matrix, self._rect = ctypes.create_string_buffer(200), raw.FS_MATRIX(), raw.FS_RECTF()
        codes = (raw.FPDFText_GetUnicode(self._text, at) for at in range(min(self._owner.count_chars(), _MOST_LETTERS)))
        self._letters = "".join(chr(code) if code < 0xD800 or 0xE000 <= code <= 0x10FFFF else " " for code in codes)

    def lines(self) -> list[list[Word]]:
        read = [[one for run in self._runs(line) for one in self._words(run)] for line in _LINE.finditer(self._letters)]
        by_font = defaultdict[bytes, list[str]](list)
        for word, font in chain.from_iterable(read):
            by_font[font].append(word.text)
        hidden = {font for font, words in by_font.items() if _hides_its_letters("".join(words))}
        lines = [[word for word, font in line if font not in hidden and self._whole.holds(word.place)] for line in read]
        return list(filter(None, lines))

    def _runs(self, line: re.Match[str]) -> list[Sequence[int]]:
        """Returns the indexes of a line's letters, parted at its spaces."""
        runs: list[Sequence[int]] = [range(*run.span()) for run in _UNSPACED.finditer(self._letters, *line.span())]
        if runs and self._is_backwards(runs[0][0], runs[-1][-1]) and not _RIGHT_TO_LEFT.search(line[0]):
            return [sorted(chain.from_iterable(runs), key=lambda at: self._box(at)[0])]
        return runs

    def _is_backwards(self, first: int, last: int) -> bool:
        """Whether a line ends before it begins. PDFium turns them all round if the file says that it is bound on the right."""
        start, end = self._box(first), self._box(last)
        raw.FPDFText_GetMatrix(self._text, first, self._matrix)
        return (
            end[0] < start[0] and start[1] < (end[1] + end[3]) / 2 < start[3] and self._matrix.a > abs(self._matrix.b)
        )

    def _words(self, run: Sequence[int]) -> Iterator[tuple[Word, bytes]]:
        """Parts letters that have no space between them wherever they stand apart. Gives each word with its font."""
        text, size = "".join([self._letters[at] for at in run]), self._size(run[0])
        boxes = [self._box(at) for at in run]
        gaps, space = list(map(_gap, boxes, boxes[1:])), size * _SPACE
        if gaps and min(gaps) < -space and abs(median_low(box[2] - box[0] for box in boxes) - size) < size / 50:
            # The font does not say how wide its letters are, so only their ink does.
            inks = map(self._owner.get_charbox, run)
            boxes = [(ink[0], box[1], ink[2], box[3]) for ink, box in zip(inks, boxes, strict=True)]
            gaps, space = list(map(_gap, boxes, boxes[1:])), size * _INK_SPACE
        if gaps and max(gaps) > space and any(map(str.isalpha, text)):
            space += max(0, median_low(gaps))  # A heading's letters may all stand apart.
        starts = [at for at, gap in enumerate(gaps, 1) if gap > space]
        for start, end in pairwise([0, *starts, len(run)]):
            self._font.value = b""
            raw.FPDFText_GetFontInfo(self._text, run[start], self._font, len(self._font), None)
            font = self._font.value
            word = sys.intern(text[start:end].translate(_SPELLED_OUT))
            yield (
                Word(word, self._place(boxes[start:end]), self._size(run[start]) if start else size, *_style(font)),
                font,
            )

    def _box(self, at: int) -> _Box:
        raw.FPDFText_GetLooseCharBox(self._text, at, rect := self._rect)
        return rect.left, rect.bottom, rect.right, rect.top

    def _size(self, at: int) -> float:
        """A letter's size as printed. Many documents set every font at size 1, and scale it."""
        raw.FPDFText_GetMatrix(self._text, at, self._matrix)
        size = abs(raw.FPDFText_GetFontSize(self._text, at)) * math.hypot(self._matrix.c, self._matrix.d)
        return _rounded(size) if math.isfinite(size) else 0

    def _place(self, boxes: list[_Box]) -> Place:
        lefts, bottoms, rights, tops = zip(*boxes, strict=True)
        left, bottom, right, top = self._shown
        margins = [min(lefts) - left, top - max(tops), right - max(rights), min(bottoms) - bottom]
        # Each quarter turn of the page hands every margin on to the next side.
        to_left, to_top, to_right, to_bottom = (margins[(side - self._rotation // 90) % 4] for side in range(4))
        edges = to_left, to_top, self._whole.right - to_right, self._whole.bottom - to_bottom
        return Place(self._number, *map(_rounded, edges))


def _gap(one: _Box, other: _Box) -> float:
    return max(other[0] - one[2], one[0] - other[2], other[1] - one[3], one[1] - other[3])


@lru_cache(maxsize=100)
def _style(font: bytes) -> tuple[bool, bool]:
    """Whether a font is bold, and whether it is italic. Its name is right more often than its weight."""
    return bool(_BOLD.search(font)), bool(_ITALIC.search(font))


def _rounded(number: float) -> float:
    return _tenths(round(number * 10)) if math.isfinite(number) else math.nan


@lru_cache(maxsize=20_000)
def _tenths(count: int) -> float:
    """Words share these numbers, which halves the memory that a long book takes."""
    return count / 10


def _hides_its_letters(text: str) -> bool:
    """Whether all that a font printed on a page came out as control codes or punctuation."""
    signs = len(re.findall(r"""[!"#$%&'()*+]""", text))
    return len(_CONTROL.findall(text)) > len(text) * 0.1 or (signs > len(text) * 0.5 and len(set(text)) > 12)
