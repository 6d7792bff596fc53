"""The words of a PDF's page, in the places where they are shown. This runs only in the PDF's own process."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterator

import pypdfium2
from pypdfium2 import raw

from risuskit.parts.places import Place
from risuskit.readers.book.printed import PrintedPage, Word

_Box = tuple[float, float, float, float]
"""Left, bottom, right and top, as the file has them."""

MOST_LETTERS = 100_000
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


def printed(page: pypdfium2.PdfPage, number: int) -> PrintedPage:
    lines = list(_Letters(page, number).lines())
    return PrintedPage(number, *page.get_size(), lines if _is_text(lines) else [])


class _Letters:
    def __init__(self, page: pypdfium2.PdfPage, number: int) -> None:
        self._owner, self._number = page.get_textpage(), number
        self._text = self._owner.raw
        self._shown: _Box = page.get_bbox()
        self._rotation: int = page.get_rotation()
        self._whole = Place(number, 0, 0, *page.get_size())
        self._font, self._matrix, self._rect = ctypes.create_string_buffer(200), raw.FS_MATRIX(), raw.FS_RECTF()

    def lines(self) -> Iterator[list[Word]]:
        codes = (raw.FPDFText_GetUnicode(self._text, at) for at in range(min(self._owner.count_chars(), MOST_LETTERS)))
        letters = "".join(chr(code) if code < 0xD800 or 0xE000 <= code <= 0x10FFFF else " " for code in codes)
        for line in _LINE.finditer(letters):
            words = [word for run in _UNSPACED.finditer(letters, *line.span()) for word in self._words(run)]
            if shown := [word for word in words if self._whole.holds(word.place)]:
                yield shown

    def _words(self, run: re.Match[str]) -> Iterator[Word]:
        """Splits letters that have no space between them wherever they stand apart."""
        boxes = [self._box(at) for at in range(*run.span())]
        size = self._size(run.start())
        gaps = [at for at in range(1, len(boxes)) if _gap(boxes[at - 1], boxes[at]) > size * _SPACE]
        for start, end in zip([0, *gaps], [*gaps, len(boxes)], strict=True):
            first = run.start() + start
            self._font.value = b""
            raw.FPDFText_GetFontInfo(self._text, first, self._font, len(self._font), None)
            yield Word(
                run[0][start:end].translate(_SPELLED_OUT),
                self._place(boxes[start:end]),
                self._size(first) if start else size,
                # A font's name is right more often than its weight.
                bold=bool(_BOLD.search(self._font.value)),
                italic=bool(_ITALIC.search(self._font.value)),
            )

    def _box(self, at: int) -> _Box:
        raw.FPDFText_GetLooseCharBox(self._text, at, rect := self._rect)
        return rect.left, rect.bottom, rect.right, rect.top

    def _size(self, at: int) -> float:
        """A letter's size as printed. Many documents set every font at size 1, and scale it."""
        raw.FPDFText_GetMatrix(self._text, at, self._matrix)
        size = abs(raw.FPDFText_GetFontSize(self._text, at)) * math.hypot(self._matrix.c, self._matrix.d)
        return round(size, 1) if math.isfinite(size) else 0

    def _place(self, boxes: list[_Box]) -> Place:
        lefts, bottoms, rights, tops = zip(*boxes, strict=True)
        left, bottom, right, top = self._shown
        margins = [min(lefts) - left, top - max(tops), right - max(rights), min(bottoms) - bottom]
        # Each quarter turn of the page hands every margin on to the next side.
        to_left, to_top, to_right, to_bottom = (margins[(side - self._rotation // 90) % 4] for side in range(4))
        edges = to_left, to_top, self._whole.right - to_right, self._whole.bottom - to_bottom
        return Place(self._number, *[round(edge, 1) for edge in edges])


def _gap(one: _Box, other: _Box) -> float:
    return max(other[0] - one[2], one[0] - other[2], other[1] - one[3], one[1] - other[3])


def _is_text(lines: list[list[Word]]) -> bool:
    """Whether these are real letters. Some fonts hide theirs, and give control codes or punctuation."""
    letters = re.sub(r"[._·…-]", "", "".join(word.text for line in lines for word in line))
    unprintable = sum(not letter.isprintable() and not "\ue000" <= letter <= "\uf8ff" for letter in letters)
    return sum(map(str.isalnum, letters)) > len(letters) * 0.4 and unprintable < len(letters) * 0.1
