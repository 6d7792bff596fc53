"""Keeping a PDF, opening one of the campaign's books, and serving its pages as images. All of it is the GM's alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from risuskit.campaign.books import BookView, MarkView
from risuskit.campaign.entities import Book
from risuskit.commands.books.keeping import as_name, keep_command
from risuskit.commands.books.standing import Standing
from risuskit.commands.parsing.lines import read_number
from risuskit.hosting.workers import Workers
from risuskit.intake.open_book import WIDEST, OpenBook, OpenBooks
from risuskit.parts.places import Place
from risuskit.readers.book.suggestions import Findings, FoundCharacter, FoundScene
from risuskit.refusal import Refusal
from risuskit.web.home.players import require_seat_manager
from risuskit.web.server.requests import in_thread, seat_request_of, seat_request_with
from risuskit.web.server.seat_request import SeatRequest

OPEN_BOOKS = OpenBooks()
"""By digest. One is reached only through a book in the asker's own view of their campaign."""


class Suggestion(NamedTuple):
    """A scene or a character that was found, and the mark that answers it, if any does."""

    kind: str
    places: tuple[Place, ...]
    name: str
    found: FoundCharacter | FoundScene
    mark: MarkView | None

    def is_on(self, page: int) -> bool:
        return any(place.page == page for place in self.places)


class Reading(NamedTuple):
    """One of the campaign's books, as it stands for one request."""

    kept: BookView
    pdf: OpenBook
    findings: Findings
    """Empty until the whole book has been read."""
    standing: Standing

    def suggestions(self) -> Iterator[Suggestion]:
        for scene, mark in zip(self.findings.scenes, self.standing.scenes, strict=True):
            yield Suggestion("scene", (scene.place,), scene.title, scene, mark)
        for who, mark in zip(self.findings.characters, self.standing.characters, strict=True):
            yield Suggestion("character", who.places, who.name, who, mark)


def book_of(request: SeatRequest) -> BookView:
    for book in request.snapshot.view.books:
        if str(book.id) == request.get("book"):
            return book
    raise Refusal("There is no such book.")


def pdf_of(request: SeatRequest, book: BookView) -> OpenBook:
    seat_session = request.seat_session
    return OPEN_BOOKS.get(book.digest, book.title, lambda: seat_session.book(book.id) or b"")


def reading(request: SeatRequest, book: BookView) -> Reading:
    pdf = pdf_of(request, book)
    findings = pdf.findings or Findings("")
    return Reading(book, pdf, findings, request.seat_session.standing(book.id, findings))


def _keep(request: SeatRequest, name: str, sent: list[bytes]) -> int:
    """Keeps a PDF, once it has been opened, and returns its id. `sent` is emptied, so that the open book holds no copy."""
    command, parts = keep_command(name[:-4] if name.lower().endswith(".pdf") else name, sent[0])
    seat_session, digest, id = request.seat_session, Book(0, "", command.part).digest, 0
    OPEN_BOOKS.get(digest, name, lambda: sent[0] if sent else seat_session.book(id) or b"")
    sent.clear()
    id = int(seat_session.run(command, request=request.id, pictures=parts).data["book"])
    return id


def _image(request: SeatRequest, digest: str, number: int) -> Response:
    book = next((one for one in request.snapshot.view.books if one.digest == digest), None)
    if book is None:
        return PlainTextResponse("There is no such book.", 404)
    image = pdf_of(request, book).image(number, read_number(request.get("width"), "The width", 1, WIDEST, int))
    return Response(image, headers={"cache-control": "private, max-age=86400, immutable"}, media_type="image/jpeg")


def book_routes(workers: Workers) -> Sequence[BaseRoute]:
    async def keep(request: Request) -> Response:
        hosted, name = require_seat_manager(request).hosted, as_name(request.query_params.get("name", ""), "The PDF")
        sent = [b"".join([chunk async for chunk in request.stream()])]
        id = await in_thread(lambda: _keep(seat_request_with(request, workers, {}), name, sent))
        await hosted.acted()
        return JSONResponse({"book": id})

    async def image(request: Request) -> Response:
        seat_request = await seat_request_of(request, workers)
        return await in_thread(lambda: _image(seat_request, **request.path_params))

    return [Route("/book", keep, methods=["POST"]), Route("/book/{digest}/{number:int}", image)]
