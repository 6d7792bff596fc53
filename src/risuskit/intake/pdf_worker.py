"""From a PDF on standard input to JSON on standard output: its lines, or why it has none."""

import ctypes
import math
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress

import pypdfium2
from msgspec import json
from pypdfium2 import raw

from risuskit import limits
from risuskit.readers.document.printed import PrintedLine

_MEMORY = 2 << 30
_BOLD = re.compile(rb"(?i)bold|black|heavy|demi")
_BROKEN_WORD = "\x02\ufffe"
"""What PDFium puts for a hyphen at the end of a line."""


class _Page:
    def __init__(self, page: pypdfium2.PdfPage, number: int) -> None:
        self._owner, self._number = page.get_textpage(), number
        self._text = self._owner.raw
        self._name, self._matrix = ctypes.create_string_buffer(200), raw.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()

    def lines(self) -> Iterator[PrintedLine]:
        codes = (raw.FPDFText_GetUnicode(self._text, at) for at in range(min(self._owner.count_chars(), limits.TEXT)))
        letters = "".join(chr(code) if code < 0xD800 or 0xE000 <= code <= 0x10FFFF else " " for code in codes)
        for line in re.finditer(f"[^\\s{_BROKEN_WORD}][^\r\n{_BROKEN_WORD}]*[{_BROKEN_WORD}]?", letters):
            words = list(re.compile(r"\S+").finditer(letters, *line.span()))
            left, y = self._origin(words[0].start())
            yield PrintedLine(
                words=[re.sub(f"[{_BROKEN_WORD}]", "-", word[0]) for word in words],
                bold=[self._is_bold(word.start()) for word in words],
                size=min(self._size(words[0].start()), self._size(words[len(words) // 2].start())),
                page=self._number,
                left=left,
                right=self._origin(words[-1].end() - 1)[0],
                y=y,
            )

    def _origin(self, at: int) -> tuple[float, float]:
        raw.FPDFText_GetCharOrigin(self._text, at, self._x, self._y)
        return _finite(self._x.value), _finite(self._y.value)

    def _is_bold(self, at: int) -> bool:
        """Whether a letter is bold, by its font's name, since the weight is often wrong."""
        self._name.value = b""
        raw.FPDFText_GetFontInfo(self._text, at, self._name, len(self._name), None)
        return bool(_BOLD.search(self._name.value))

    def _size(self, at: int) -> float:
        """A letter's size as printed. Many documents set every font at size 1, and scale it."""
        raw.FPDFText_GetMatrix(self._text, at, self._matrix)
        return _finite(raw.FPDFText_GetFontSize(self._text, at) * math.hypot(self._matrix.c, self._matrix.d))


def _finite(number: float) -> float:
    return round(number, 1) if math.isfinite(number) else 0


def read(data: bytes) -> list[PrintedLine] | str:
    try:
        document = pypdfium2.PdfDocument(data)
        if len(document) > limits.PAGES:
            return f"has {len(document):,} pages, and the limit is {limits.PAGES}."
        lines, letters = list[PrintedLine](), 0
        for number, page in enumerate(document):
            lines += (more := list(_Page(page, number).lines()))
            if (letters := letters + sum(len(line.text) + 2 for line in more)) > limits.TEXT * 0.9:
                return f"has too much text. The limit is {limits.TEXT * 0.9:,.0f} letters."
    except pypdfium2.PdfiumError as error:
        if getattr(error, "err_code", None) in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            return "has a password. Open it, print it to a new PDF, and use that."
        return "is not a whole PDF. It may have been cut short, so try to get it again."
    return (
        lines
        if _is_text(lines)
        else "has no text that can be read. It may be a scan, or have fonts that hide their letters."
    )


def _is_text(lines: list[PrintedLine]) -> bool:
    letters = "".join(word for line in lines for word in line.words)
    unprintable = sum(not letter.isprintable() and not "\ue000" <= letter <= "\uf8ff" for letter in letters)
    return sum(map(str.isalnum, letters)) > len(letters) * 0.4 and unprintable < len(letters) * 0.1


def _limit_resources() -> None:
    """Makes this process yield the processor to play, and caps its memory."""
    if sys.platform != "win32":
        import resource

        os.nice(5)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))


if __name__ == "__main__":
    _limit_resources()
    sys.stdout.buffer.write(json.encode(read(sys.stdin.buffer.read())))
