"""The program that holds one PDF open. It takes the file on standard input, and then answers questions about it."""

import faulthandler
import gc
import os
import re
import sys
import threading
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress
from io import BytesIO
from itertools import accumulate, groupby, islice
from queue import SimpleQueue
from typing import IO, TYPE_CHECKING

import pypdfium2
from msgspec import msgpack
from pypdfium2 import raw

from risuskit import limits
from risuskit.intake.pdf import receive, send
from risuskit.intake.pdf_words import filled_in, printed
from risuskit.parts.places import Place, around
from risuskit.readers.book.finding import find
from risuskit.readers.book.printed import PrintedPage
from risuskit.readers.book.suggestions import Findings, Selection
from risuskit.refusal import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

_MEMORY = 1 << 30
_MOST_PIXELS = 12_000_000
"""In the image of a page."""
_FINEST = 6
"""Pixels to a point, in a cutting."""
_MOST_HITS = 501
"""One more than a page lists, so that it can say that there are more."""
_LOADS = 20
"""Of pages, after which the file is opened afresh. Until it is closed, PDFium keeps a copy of each picture that it has met."""


class Document:
    """An open PDF. Each public method is a question that the parent may ask."""

    def __init__(self, data: bytes) -> None:
        try:
            self._pdf = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise Refusal("has a password. Open it, print it to a new PDF, and use that.") from None
            raise Refusal("is not a whole PDF. It may have been cut short, so try to get it again.") from None
        if len(self._pdf) > limits.PAGES:
            raise Refusal(f"has {len(self._pdf):,} pages, and the limit is {limits.PAGES}.")
        self._pdf.init_forms()
        self._data, self._loads = data, 0
        self._forms = dict[int, PrintedPage]()
        """The pages that have been typed on, as they were when blank."""
        self._pages = dict[int, PrintedPage]()
        self._searched = dict[int, tuple[str, list[int]]]()
        self._finding: Future[Findings] | None = None

    def sizes(self) -> list[tuple[float, float]]:
        return [self._size(number) for number in range(1, len(self._pdf) + 1)]

    def _size(self, number: int) -> tuple[float, float]:
        with suppress(pypdfium2.PdfiumError):
            width, height = self._pdf.get_page_size(number - 1)
            if width >= 1 and height >= 1:
                return width, height
        return 612, 792  # A damaged page keeps its place in the book.

    @contextmanager
    def _loaded(self, number: int) -> Iterator[pypdfium2.PdfPage]:
        """Gives a page, with whatever was filled in or typed on it made part of its print."""
        self._loads += 1
        if self._loads % _LOADS == 0:
            self._pdf.close()
            self._pdf, self._forms = pypdfium2.PdfDocument(self._data), {}
            self._pdf.init_forms()
        if number not in self._forms:
            with closing(self._pdf[number - 1]) as page:
                if not _is_typed_on(page):
                    yield page
                    return
                self._forms[number] = printed(page, number)
                # Flattening forgets any box that the page only inherits.
                page.set_mediabox(*(shown := page.get_bbox()))
                page.set_cropbox(*shown)
                raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
        with closing(self._pdf[number - 1]) as page:
            yield page

    def page(self, number: int) -> PrintedPage:
        if number not in self._pages:
            try:
                with self._loaded(number) as page:
                    whole = printed(page, number)
                self._pages[number] = filled_in(self._forms[number], whole) if number in self._forms else whole
            except pypdfium2.PdfiumError:
                self.skip(number)
        return self._pages[number]

    def read(self, number: int) -> int:
        """Reads a page and keeps it, and returns how many letters it has."""
        return sum(len(word.text) + 1 for line in self.page(number).lines for word in line)

    def skip(self, number: int) -> None:
        """Takes a page to have no words."""
        self._pages[number] = PrintedPage(number, *self._size(number), [])

    def image(self, number: int, width: int) -> bytes:
        across, down = self._size(number)
        scale = min(width / across, (_MOST_PIXELS / (across * down)) ** 0.5, 30_000 / down)
        self._drawn(Place(number, 0, 0, across, down), scale).save(encoded := BytesIO(), "JPEG", quality=85)
        return encoded.getvalue()

    def cut(self, number: int, box: list[float]) -> bytes:
        from risuskit.intake.pictures import LONGEST_SIDE, prepared

        place = Place(number, *box)
        scale = min(LONGEST_SIDE / max(place.right - place.left, place.bottom - place.top), _FINEST)
        self._drawn(place, scale).save(encoded := BytesIO(), "BMP")
        return prepared("The cutting", encoded.getvalue())

    def _drawn(self, place: Place, scale: float) -> "Image":
        from PIL.Image import frombytes

        sides = place.right - place.left, place.bottom - place.top
        width, height = (max(1, round(side * scale)) for side in sides)
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        with self._loaded(place.page) as page:
            whole = [round(length * scale) for length in (-place.left, -place.top, *page.get_size())]
            raw.FPDF_RenderPageBitmap(bitmap, page, *whole, 0, raw.FPDF_ANNOT)
        return frombytes("RGB", (width, height), bitmap.buffer, "raw", "BGRX", bitmap.stride)

    def search(self, words: str) -> list[tuple[Place, ...]]:
        wanted = "".join(map(_folded, words.split())).strip()
        hits = (hit for number in sorted(self._pages) for hit in self._hits(number, wanted))
        return list(islice(hits, _MOST_HITS)) if wanted else []

    def _hits(self, number: int, wanted: str) -> Iterator[tuple[Place, ...]]:
        lines = self._pages[number].lines
        if number not in self._searched:
            folded = [_folded(word.text) for line in lines for word in line]
            self._searched[number] = "".join(folded), list(accumulate(map(len, folded)))
        text, ends = self._searched[number]
        if wanted in text:
            places = [(at, word.place) for at, line in enumerate(lines) for word in line]
            for hit in re.finditer(re.escape(wanted), text):
                held = places[bisect_right(ends, hit.start()) : bisect_right(ends, hit.end() - 1) + 1]
                yield tuple(around(place for _, place in line) for _, line in groupby(held, lambda one: one[0]))

    def selection(self, number: int, box: list[float]) -> Selection:
        from risuskit.readers.book.selection import selection_of  # it is slow to import, and a load does without it

        place, page = Place(number, *box), self.page(number)
        return selection_of([word for line in page.lines for word in line if place.holds(word.place)], page)

    def findings(self) -> Findings | None:
        """What the pages that have been read hold, or None while a thread is still working it out."""
        if self._finding is None:
            pages = [self._pages[number] for number in sorted(self._pages)]
            self._finding = ThreadPoolExecutor(1).submit(_find, pages)
        return self._finding.result() if wait([self._finding], timeout=0.02).done else None


def _is_typed_on(page: pypdfium2.PdfPage) -> bool:
    kinds = set()
    for at in range(raw.FPDFPage_GetAnnotCount(page)):
        kinds.add(raw.FPDFAnnot_GetSubtype(annotation := raw.FPDFPage_GetAnnot(page, at)))
        raw.FPDFPage_CloseAnnot(annotation)
    return bool(kinds & {raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT})


def _find(pages: list[PrintedPage]) -> Findings:
    # This watchdog needs no interpreter lock, so it ends even a search that is stuck inside one pattern.
    faulthandler.dump_traceback_later(limits.PDF_SECONDS * 2, exit=True)
    try:
        return find(pages)
    finally:
        faulthandler.cancel_dump_traceback_later()


def _folded(word: str) -> str:
    """A word as it is searched: without capitals, accents, hyphens or quotes, and with a space unless it is broken."""
    plain = re.sub(r"[\u0300-\u036f'\"‘’“”-]", "", unicodedata.normalize("NFKD", word.casefold()))
    return plain if word.endswith("-") or not plain else f"{plain} "


def _limit_resources() -> None:
    """Makes this process yield the processor to play, and caps its memory."""
    if sys.platform != "win32":
        import resource

        os.nice(5)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))


def _listen(questions: IO[bytes], messages: SimpleQueue[bytes]) -> None:
    """Passes messages on, and ends the process when its parent has gone, even in the middle of a page."""
    with suppress(EOFError, OSError):
        while True:
            messages.put(receive(questions))
    os._exit(0)


def _serve() -> None:
    # On Windows, loading a library can hang while another thread waits on standard input itself.
    messages, questions = SimpleQueue[bytes](), os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_listen, args=[questions, messages], daemon=True).start()
    # Every call into PDFium gives up the interpreter lock, and has to win it back from the thread that is finding.
    sys.setswitchinterval(0.0002)
    data, document = messages.get(), None
    while True:
        question, arguments = msgpack.decode(messages.get())
        try:
            document = document or Document(data)
            answer = "", getattr(document, question)(*arguments)
        except Refusal as refusal:
            answer = refusal.reason, None
        except Exception:
            answer = "has a part that could not be read. It may be damaged.", None
        send(sys.stdout.buffer, msgpack.encode(answer))


if __name__ == "__main__":
    _limit_resources()
    gc.freeze()
    gc.set_threshold(50_000)  # nearly all that reading a book makes is kept
    try:
        _serve()
    finally:
        os._exit(1)
