"""The books that the GM keeps: their pages, what is marked on them, and taking things from them."""

from risuskit.web.book import drawing, offers, taking
from risuskit.web.server.seat_request import Handlers

QUESTIONS: Handlers = {
    "book-viewer": drawing.viewer,
    "book-page": drawing.page,
    "book-words": drawing.words,
    "book-search": drawing.search,
    "book-offer": offers.offer,
}
ACTIONS: Handlers = {"book-take": taking.take, "book-take-all": taking.take_all, "book-remove": taking.remove}
