"""The words of a PDF's page, in the places where they are shown. This runs only in the PDF's own process."""

import ctypes
import math
import re
import sys
import unicodedata
from array import array
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count, pairwise, repeat
from operator import sub
from statistics import median_low
from typing import Any

import pypdfium2
from msgspec.structs import replace
from pypdfium2 import raw

from risuskit.parts.places import Place, around
from risuskit.readers.book.printed import PrintedPage, Word

_Edges = list[list[float]]
"""The lefts, bottoms, rights and tops of some letters, as the file has them."""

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


def _by_address(function: Any) -> Callable[..., Any]:
    """Returns a function of PDFium's that takes plain addresses and keeps the interpreter lock, which is quicker."""
    kinds = [ctypes.c_void_p if hasattr(kind, "contents") else kind for kind in function.argtypes]
    return ctypes.PYFUNCTYPE(function.restype, *kinds)(ctypes.cast(function, ctypes.c_void_p).value or 0)


_get_code, _get_box = _by_address(raw.FPDFText_GetUnicode), _by_address(raw.FPDFText_GetLooseCharBox)
_get_size, _get_matrix = _by_address(raw.FPDFText_GetFontSize), _by_address(raw.FPDFText_GetMatrix)
_get_font = _by_address(raw.FPDFText_GetFontInfo)
_BOX_BYTES = ctypes.sizeof(raw.FS_RECTF)
"""Four floats: left, top, right and bottom."""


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
        self._text = ctypes.cast(self._owner.raw, ctypes.c_void_p).value
        self._shown: tuple[float, float, float, float] = page.get_bbox()
        self._turns: int = page.get_rotation() // 90
        self._whole = Place(number, 0, 0, *page.get_size())
        self._font, self._matrix = ctypes.create_string_buffer(200), raw.FS_MATRIX()
        # A book has a million letters, so what is done for each of them is done by `map`, a page at a time.
        every = range(min(self._owner.count_chars(), _MOST_LETTERS))
        self._letters = "".join(map(_letter, map(_get_code, repeat(self._text), every)))
        boxes = array("f", bytes(_BOX_BYTES * len(every)))
        deque(map(_get_box, repeat(self._text), every, count(boxes.buffer_info()[0], _BOX_BYTES)), maxlen=0)
        self._edges = [boxes[side::4].tolist() for side in (0, 3, 2, 1)]
        self._gaps = _gaps(self._edges)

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
            return [sorted(chain.from_iterable(runs), key=self._edges[0].__getitem__)]
        return runs

    def _is_backwards(self, first: int, last: int) -> bool:
        """Whether a line ends before it begins. PDFium turns them all round if the file says that it is bound on the right."""
        lefts, bottoms, _, tops = self._edges
        _get_matrix(self._text, first, ctypes.addressof(self._matrix))
        is_level = bottoms[first] < (bottoms[last] + tops[last]) / 2 < tops[first]
        return bool(lefts[last] < lefts[first] and is_level and self._matrix.a > abs(self._matrix.b))

    def _words(self, run: Sequence[int]) -> list[tuple[Word, bytes]]:
        """Parts letters that have no space between them wherever they stand apart. Gives each word with its font."""
        size = self._size(run[0])
        space = size * _SPACE
        if isinstance(run, range):
            gaps = self._gaps[run.start : run.stop - 1]
            if not gaps or (max(gaps) <= space and min(gaps) >= -space):
                return [self._word(self._letters[run.start : run.stop], run[0], size, self._edges, run.start, run.stop)]
        text, edges = "".join([self._letters[at] for at in run]), [[side[at] for at in run] for side in self._edges]
        gaps = _gaps(edges)
        if gaps and min(gaps) < -space and abs(median_low(map(sub, edges[2], edges[0])) - size) < size / 50:
            # The font does not say how wide its letters are, so only their ink does.
            inks = list(map(self._owner.get_charbox, run))
            edges[0], edges[2] = [ink[0] for ink in inks], [ink[2] for ink in inks]
            gaps, space = _gaps(edges), size * _INK_SPACE
        if gaps and max(gaps) > space and any(map(str.isalpha, text)):
            space += max(0, median_low(gaps))  # A heading's letters may all stand apart.
        starts = [at for at, gap in enumerate(gaps, 1) if gap > space]
        return [
            self._word(text[start:end], run[start], self._size(run[start]), edges, start, end)
            for start, end in pairwise([0, *starts, len(run)])
        ]

    def _word(self, text: str, first: int, size: float, edges: _Edges, start: int, end: int) -> tuple[Word, bytes]:
        """Makes the word whose `first` letter is at that index of the page, and whose boxes are that span of `edges`."""
        self._font.value = b""
        _get_font(self._text, first, ctypes.addressof(self._font), len(self._font), None)
        (lefts, bottoms, rights, tops), (left, bottom, right, top), font = edges, self._shown, self._font.value
        margins = (
            min(lefts[start:end]) - left,
            top - max(tops[start:end]),
            right - max(rights[start:end]),
            min(bottoms[start:end]) - bottom,
        )
        # Each quarter turn of the page hands every margin on to the next side.
        to_left, to_top, to_right, to_bottom = margins[-self._turns :] + margins[: -self._turns]
        right, bottom = _rounded(self._whole.right - to_right), _rounded(self._whole.bottom - to_bottom)
        place = Place(self._number, _rounded(to_left), _rounded(to_top), right, bottom)
        return Word(_spelled_out(text), place, size, *_style(font)), font

    def _size(self, at: int) -> float:
        """A letter's size as printed. Many documents set every font at size 1, and scale it."""
        _get_matrix(self._text, at, ctypes.addressof(matrix := self._matrix))
        size = abs(_get_size(self._text, at)) * math.hypot(matrix.c, matrix.d)
        return _rounded(size) if math.isfinite(size) else 0


def _gaps(edges: _Edges) -> list[float]:
    """The distance from each box to the next, which is negative if they overlap."""
    lefts, bottoms, rights, tops = edges
    pairs = (lefts[1:], rights), (lefts, rights[1:]), (bottoms[1:], tops), (bottoms, tops[1:])
    return list(map(max, *[map(sub, *pair) for pair in pairs]))


@lru_cache(maxsize=5_000)
def _letter(code: int) -> str:
    return chr(code) if code < 0xD800 or 0xE000 <= code <= 0x10FFFF else " "


@lru_cache(maxsize=20_000)
def _spelled_out(word: str) -> str:
    return sys.intern(word.translate(_SPELLED_OUT))


@lru_cache(maxsize=100)
def _style(font: bytes) -> tuple[bool, bool]:
    """Whether a font is bold, and whether it is italic. Its name is right more often than its weight."""
    return bool(_BOLD.search(font)), bool(_ITALIC.search(font))


@lru_cache(maxsize=5_000)
def _rounded(number: float) -> float:
    return _tenths(round(number * 10)) if math.isfinite(number) else math.nan


@lru_cache(maxsize=20_000)
def _tenths(tenths: int) -> float:
    """Words share these numbers, which halves the memory that a long book takes."""
    return tenths / 10


def _hides_its_letters(text: str) -> bool:
    """Whether all that a font printed on a page came out as control codes or punctuation."""
    signs = len(re.findall(r"""[!"#$%&'()*+]""", text))
    return len(_CONTROL.findall(text)) > len(text) * 0.1 or (signs > len(text) * 0.5 and len(set(text)) > 12)
