"""A book that stays open: its pages are drawn when they are wanted, and read in the background."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, Self, TypeVar, cast

from risuskit import limits
from risuskit.intake.pdf import PdfProcess, Stopped
from risuskit.parts.places import Place
from risuskit.readers.book.printed import PrintedPage
from risuskit.readers.book.suggestions import Findings, Selection
from risuskit.refusal import Refusal

T = TypeVar("T")

WIDEST = 3_000
"""Pixels across the image of a page."""
_MOST_STOPS = 3
"""How many pages may stop the process before the rest of the book is left as pages to look at."""


class Progress(NamedTuple):
    read: int
    pages: int
    is_done: bool
    """Whether the findings are ready too."""


class OpenBook:
    """A PDF, open in its own process. Any thread may use it, and its methods block. Pages are counted from 1.

    `data` is the file, or a way to get it, so that it need not be held here for opening it again after a crash.
    """

    def __init__(self, name: str, data: bytes | Callable[[], bytes]) -> None:
        self.name = name
        self.fetch = data if callable(data) else lambda: data
        self.findings: Findings | None = None
        """None until the whole book has been read."""
        self.warning = ""
        """Why some of the book gave no suggestions, if anything went wrong."""
        self._stops = Counter[int]()
        """How often each page has stopped the process."""
        self._is_closed = False
        self._door, self._asking, self._finished = threading.Lock(), threading.Lock(), threading.Event()
        self._finished.set()
        self._start()
        self.sizes = self._process.sizes
        """Each page's width and height in points."""

    @property
    def progress(self) -> Progress:
        return Progress(self._read, len(self.sizes), self.findings is not None)

    def wait(self) -> Findings:
        """Returns the findings, once they are ready."""
        self._finished.wait()
        if self._is_closed or self.findings is None:
            raise Refusal(f"{self.name} has just been closed. Try again.")
        return self.findings

    def page(self, number: int) -> PrintedPage:
        return self._ask(PrintedPage, "page", number)

    def image(self, number: int, width: int) -> bytes:
        """Returns a page as a JPEG, so many pixels wide."""
        return self._ask(bytes, "image", number, min(max(width, 1), WIDEST))

    def cut(self, place: Place) -> bytes:
        """Returns a part of a page as a picture, already prepared to be kept."""
        return self._ask(bytes, "cut", place.page, self._on_its_page(place))

    def search(self, words: str) -> list[tuple[Place, ...]]:
        """Returns the hits in the pages read so far, each with a box for every line that it is on."""
        with self._turn():
            is_reading_again = self.findings is not None
        if is_reading_again:
            self._finished.wait()
        with self._turn() as process:
            return process.ask(list[tuple[Place, ...]], "search", words[: limits.NAME].encode(errors="ignore").decode())

    def selection(self, place: Place) -> Selection:
        return self._ask(Selection, "selection", place.page, self._on_its_page(place))

    def close(self) -> None:
        self._is_closed = True
        self._process.kill()
        with self._asking:
            self._process.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _size_of(self, number: int) -> tuple[float, float]:
        if not 1 <= number <= len(self.sizes):
            raise Refusal(f"{self.name} has no page {number}. Its last is page {len(self.sizes)}.")
        return self.sizes[number - 1]

    def _on_its_page(self, place: Place) -> list[float]:
        """Returns the edges of as much of a box as is on its page."""
        width, height = self._size_of(place.page)
        left, top = max(place.left, 0), max(place.top, 0)
        right, bottom = min(place.right, width), min(place.bottom, height)
        if not (left < right and top < bottom):
            raise Refusal("That box holds nothing of the page.")
        return [left, top, right, bottom]

    @contextmanager
    def _turn(self) -> Iterator[PdfProcess]:
        """Gives the process to one thread, and starts it again if it has stopped."""
        # Whoever is waiting holds the door, so that the background reading cannot take two turns running.
        with self._door:
            self._asking.acquire()
        try:
            if self._is_closed:
                raise Refusal(f"{self.name} has just been closed. Try again.")
            if not self._process.is_running:
                self._process.close()
                self._start()
            self._process.name = self.name
            yield self._process
        finally:
            self._asking.release()

    def _ask(self, kind: type[T], question: str, page: int, *arguments: object) -> T:
        """Asks about a page, unless that page has already stopped the process twice."""
        self._size_of(page)
        with self._turn() as process:
            if self._stops[page] >= 2:
                raise Refusal(f"Page {page} of {self.name} cannot be shown. It may be damaged.")
            try:
                return process.ask(kind, question, page, *arguments)
            except Stopped:
                self._stops[page] += 1
                raise

    def _start(self) -> None:
        """Starts a process, and a thread that has it read every page. After a crash, search needs them read again."""
        self._process, self._read, self._letters = PdfProcess(self.name, self.fetch()), 0, 0
        if self._finished.is_set():
            self._finished.clear()
            threading.Thread(target=self._read_and_find, daemon=True).start()

    def _read_and_find(self) -> None:
        finders = set[PdfProcess]()
        try:
            while True:
                with self._turn() as process, suppress(Stopped):
                    if self._read < len(process.sizes):
                        self._read_next(process)
                        continue
                    finders.add(process)
                    if len(finders) > 2:
                        raise Refusal("This book was too much to search for characters and scenes.")
                    if found := self.findings or process.ask(cast(Any, Findings | None), "findings"):
                        return self._finish(found)
                time.sleep(0.02)
        except Exception as error:  # Whatever it was, the pages can still be shown, and nobody must be left waiting.
            self.warning = str(error)
            self._finish(self.findings or Findings(title=""))

    def _finish(self, found: Findings) -> None:
        self.findings = found
        self._finished.set()

    def _read_next(self, process: PdfProcess) -> None:
        number = self._read + 1
        if self._letters > limits.BOOK_LETTERS or sum(page < number for page in self._stops) >= _MOST_STOPS:
            self.warning = f"This book was too much to read, so nothing after page {self._read} is searched."
            self._read = len(process.sizes)
        elif self._stops[number] >= 2:
            self.warning = f"The words on page {number} could not be read."
            process.ask(type(None), "skip", number)
            self._read = number
        else:
            try:
                self._letters += process.ask(int, "read", number)
            except Stopped:
                self._stops[number] += 1
                raise
            self._read = number


class OpenBooks:
    """The few books that a server keeps open. Each is closed when it has long been idle, or to make room."""

    def __init__(self, most: int = 3, idle_seconds: float = 900) -> None:
        self._most, self._idle_seconds = most, idle_seconds
        self._open = dict[Hashable, tuple[OpenBook, threading.Timer]]()
        self._lock, self._opening = threading.RLock(), threading.Lock()

    def get(self, key: Hashable, name: str, fetch: Callable[[], bytes]) -> OpenBook:
        """Returns the book with this key, such as a digest of its bytes. It is opened if need be, so this blocks."""
        if not (book := self._used(key)):
            with self._opening:
                book = self._used(key) or self._keep(key, OpenBook(name, fetch))
        # The campaign that first asked for it may have been closed since.
        book.name, book.fetch = name, fetch
        return book

    def _used(self, key: Hashable) -> OpenBook | None:
        with self._lock:
            if key not in self._open:
                return None
            book, timer = self._open.pop(key)
            timer.cancel()
            return self._keep(key, book)

    def _keep(self, key: Hashable, book: OpenBook) -> OpenBook:
        with self._lock:
            timer = threading.Timer(self._idle_seconds, self.drop, [key])
            timer.daemon = True
            self._open[key] = book, timer
            timer.start()
            for oldest in list(self._open)[: -self._most]:
                self.drop(oldest)
        return book

    def drop(self, key: Hashable) -> None:
        with self._lock:
            if key in self._open:
                book, timer = self._open.pop(key)
                timer.cancel()
                book.close()

    def close(self) -> None:
        with self._lock:
            for key in list(self._open):
                self.drop(key)
