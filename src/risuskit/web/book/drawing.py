"""A book's page as HTML: its words, its marks, and what on it has yet to be taken."""

from risuskit.campaign.books import MarkView
from risuskit.commands.books.marks import write_places
from risuskit.commands.parsing.lines import read_number
from risuskit.limits import PAGES
from risuskit.refusal import Refusal
from risuskit.web.book.opening import Suggestion, book_of, pdf_of, reading
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.phrases import counted

_MOST_HITS = 500
_SAMPLED = 5
"""A book whose first pages have no words, so many of them, is taken for a scan."""
_SLIPS = 3
"""How many suggestions are listed, with the rest folded away."""
_OPENS = {"aloud": "scene", "map": "scene", "portrait": "character", "handout": "note", "introduction": "note"}
"""What Prep calls the thing that a kind of mark leads to, where the two differ."""


def _rank(one: Suggestion) -> tuple[bool, bool]:
    """What is sure comes first, scenes before their people. Of the doubts, a rating matters more than a heading."""
    return not one.found.is_sure, one.found.is_sure != (one.kind == "scene")


def opens(mark: MarkView) -> str:
    """Returns Prep's key for the thing that a mark leads to."""
    which = mark.name if mark.kind == "table" else mark.note or mark.things[0]
    return f"{_OPENS.get(mark.kind, mark.kind)}:{which}"


def _number(request: SeatRequest) -> int:
    return read_number(request.get("page"), "The page", 1, PAGES, int)


def viewer(request: SeatRequest) -> str:
    """Renders the empty viewer, for the Play page."""
    if not request.snapshot.view.books:
        raise Refusal("There is no such book.")
    return request.render("book/viewer", is_for_reading=True)


def page(request: SeatRequest) -> str:
    """Renders each part that follows the page or the game. A book that has gone gives way to the newest."""
    view, is_for_reading = request.snapshot.view, bool(request.get("reads"))
    if not view.books:
        return ""
    book = reading(request, next((one for one in view.books if str(one.id) == request.get("book")), view.books[-1]))
    number = min(_number(request), len(book.pdf.sizes)) if str(book.kept.id) == request.get("book") else 1
    suggestions = [] if is_for_reading else list(book.suggestions())
    waiting = [one for one in suggestions if one.mark is None]
    # Where a book has plain scenes, its other headings are seldom wanted, and would crowd out its people.
    has_scenes = any(one.kind == "scene" and one.found.is_sure for one in suggestions)
    likely = [one for one in waiting if one.found.is_sure or one.kind != "scene" or not has_scenes]
    pages = sorted({one.places[0].page for one in likely} - {number})
    marks = [*book.kept.marks, *book.standing.implied]
    taken = [one for one in marks if one.things and any(place.page == number for place in one.places)]
    if is_for_reading:  # during play, only the place of the staged scene is marked
        taken = [one for one in taken if one.kind == "scene" and view.scene and view.scene.id in one.things]
    here = sorted((one for one in waiting if one.is_on(number)), key=_rank)
    sure = [one.kind for one in waiting if one.found.is_sure]
    return request.render(
        "book/page",
        book=book,
        number=number,
        progress=book.pdf.progress._replace(is_done=book.findings is book.pdf.findings),
        is_for_reading=is_for_reading,
        waiting=here,
        shown=min(_SLIPS + (len(here) == _SLIPS + 1), sum(one.is_on(number) for one in likely)),
        dismissed=[one for one in suggestions if one.mark and one.mark.is_dismissed and one.is_on(number)],
        taken=sorted(taken, key=lambda mark: -sum(one.area for one in mark.places)),
        next_open=next((one for one in pages if one > number), pages[0] if pages else None),
        sure=" and ".join(counted(sure.count(kind), kind) for kind in ("scene", "character") if kind in sure),
        opens=opens,
        write_places=write_places,
    )


def words(request: SeatRequest) -> str:
    """Renders a page's words unseen over its image, so that they can be selected, copied and heard."""
    return request.render("book/words", page=pdf_of(request, book_of(request)).page(_number(request)))


def search(request: SeatRequest) -> str:
    pdf = pdf_of(request, book_of(request))
    is_done, hits = pdf.progress.is_done, pdf.search(request.get("words"))
    is_scan = not (hits or any(pdf.page(number).lines for number in range(1, min(len(pdf.sizes), _SAMPLED) + 1)))
    is_cut = len(hits) > _MOST_HITS
    return request.render("book/hits", hits=hits[:_MOST_HITS], is_cut=is_cut, is_done=is_done, is_scan=is_scan)
