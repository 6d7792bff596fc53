"""A book that stays open in a process of its own."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image
from printing import CELLAR, Page, locked_pdf, pdf, picture

from risuskit import Refusal, limits
from risuskit.intake.open_book import OpenBook, OpenBooks
from risuskit.intake.pdf import PdfProcess
from risuskit.parts.places import Place
from risuskit.readers.book.finding import find

BOOK = pdf(CELLAR, Page("The potboy’s map", pictures=[(100, 200, 300, 300, picture("blue", kind="JPEG"))]))


@pytest.fixture(scope="module")
def book():
    with OpenBook("cellar.pdf", BOOK) as book:
        book.wait()
        yield book


def test_the_findings_are_those_of_its_pages(book):
    assert book.findings == find([book.page(number) for number in range(1, len(book.sizes) + 1)])
    assert (book.findings.title, book.progress, book.warning) == ("The Damp Cellar", (2, 2, True), "")


def test_a_page_is_drawn_at_the_width_that_is_asked_within_reason(book):
    assert [Image.open(BytesIO(book.image(2, width))).width for width in (-5, 700)] == [1, 700]
    assert Image.open(BytesIO(book.image(2, 10**9))).width <= 3000


def test_a_cutting_is_sharp_and_holds_only_its_box(book):
    cutting = Image.open(BytesIO(book.cut(Place(2, 100, 200, 300, 300))))
    assert (cutting.format, cutting.size) == ("WEBP", (1200, 600))
    for corner in [(3, 3), (1196, 596)]:
        assert cutting.getpixel(corner) == pytest.approx((0, 0, 255), abs=8)
    assert Image.open(BytesIO(book.cut(Place(2, -50, -50, 9000, 9000)))).size == (1131, 1600)


@pytest.mark.parametrize("place", [Place(3, 0, 0, 9, 9), Place(1, 700, 0, 800, 9), Place(1, float("nan"), 0, 9, 9)])
def test_a_box_off_the_pages_is_refused(book, place):
    for ask in (book.cut, book.selection):
        with pytest.raises(Refusal, match=r"has no page 3|holds nothing"):
            ask(place)


def test_search_passes_over_case_accents_quotes_and_the_ends_of_lines(book):
    def found(words):
        held = [word for number in (1, 2) for line in book.page(number).lines for word in line]
        return [[" ".join(w.text for w in held if box.holds(w.place)) for box in hit] for hit in book.search(words)]

    assert found("CLICHES") == [["Clichés:"]]
    assert found("explorer (2)") == [["Ex-", "plorer (2),"]]
    assert found("potboy's") == [["potboy’s"]]
    assert found("potboy") == [["Potboy:"], ["potboy’s"]]
    assert found(" ") == found(".*") == found("\ud800") == []


def test_a_selection_is_of_the_words_in_its_box(book):
    [[place]] = book.search("The Stairs")
    assert book.selection(place).title == "The Stairs"


def test_each_thread_gets_its_own_answer(book):
    with ThreadPoolExecutor(4) as threads:
        images = threads.map(lambda width: book.image(1, width), range(20, 40))
        assert [Image.open(BytesIO(image)).width for image in images] == list(range(20, 40))


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (BOOK[:400], "cut short"),
        (b"", "not a whole PDF"),
        (locked_pdf(), "has a password"),
        (pdf(*["A page"] * (limits.PAGES + 1)), "301 pages, and the limit is 300"),
        (bytes(limits.FILE_BYTES + 1), "bytes in a PDF"),
    ],
    ids=["truncated", "empty", "locked", "long", "large"],
)
def test_a_pdf_that_cannot_be_opened_says_why(data, why):
    with pytest.raises(Refusal, match=why):
        OpenBook("a.pdf", data)


def test_pages_past_the_limit_on_letters_are_shown_but_not_searched(monkeypatch):
    monkeypatch.setattr(limits, "BOOK_LETTERS", 100)
    with OpenBook("a.pdf", BOOK) as book:
        assert book.wait().scenes
        assert "nothing after page 1" in book.warning
        assert not book.search("map")
        assert book.image(2, 50)


def test_it_opens_again_after_a_crash():
    with OpenBook("a.pdf", lambda: BOOK) as book:
        findings, hits = book.wait(), book.search("map")
        book._process.close()
        assert (book.search("map"), book.findings, book.warning) == (hits, findings, "")


def test_a_page_that_keeps_crashing_costs_only_that_page(monkeypatch):
    def ask(process, kind, question, *arguments, ask=PdfProcess.ask):
        if (question, arguments) == ("read", (1,)):
            process.kill()
        return ask(process, kind, question, *arguments)

    monkeypatch.setattr(PdfProcess, "ask", ask)
    with OpenBook("a.pdf", BOOK) as book:
        book.wait()
        assert book.warning == "The words on page 1 could not be read."
        assert [hit[0].page for hit in book.search("potboy")] == [2]
        with pytest.raises(Refusal, match=r"Page 1 of a\.pdf cannot be shown"):
            book.image(1, 50)


@pytest.mark.skipif(sys.platform == "win32", reason="It has no signal that freezes a process")
def test_a_process_that_hangs_is_ended_and_replaced(monkeypatch):
    with OpenBook("a.pdf", BOOK) as book:
        book.wait()
        os.kill(book._process._process.pid, signal.SIGSTOP)
        with monkeypatch.context() as patch, pytest.raises(Refusal, match="seconds to read"):
            patch.setattr(limits, "PDF_SECONDS", 0.05)
            book.image(1, 50)
        assert book.image(1, 50)


def test_the_process_ends_when_its_parent_has_gone():
    program = [sys.executable, "-m", "risuskit.intake.pdf_process"]
    assert subprocess.run(program, stdin=subprocess.DEVNULL, timeout=60).returncode == 0


def test_a_server_closes_the_book_that_was_used_longest_ago():
    with closing(OpenBooks(most=2)) as books:
        first, second, again, third = (books.get(key, "a.pdf", lambda: BOOK) for key in "abac")
        assert again is first
        assert [book._process.is_running for book in (first, second, third)] == [True, False, True]
    with pytest.raises(Refusal, match="closed"):
        first.image(1, 50)


def test_a_book_that_is_closed_while_it_is_read_does_not_pass_for_an_empty_one():
    (book := OpenBook("a.pdf", pdf(*["A page"] * 100))).close()
    with pytest.raises(Refusal, match="closed"):
        book.wait()


def test_a_server_closes_an_idle_book():
    with closing(OpenBooks(idle_seconds=0)) as books:
        book = books.get("a", "a.pdf", lambda: BOOK)
        assert book._process._process.wait(60) != 0


def test_a_shared_book_is_opened_again_from_the_campaign_that_asked_last():
    with closing(OpenBooks()) as books:
        books.get("a", "Theirs", [BOOK].pop).wait()
        book = books.get("a", "Ours", lambda: BOOK)
        book._process.close()
        assert book.search("map")
        with pytest.raises(Refusal, match="Ours has no page 9"):
            book.page(9)
