"""The odds lab: two sides in, and the answer to one question out."""

from risuskit.web.lab import panels
from risuskit.web.server.seat_request import Handlers

PAGES: Handlers = {"lab": panels.page}
QUESTIONS: Handlers = {"lab-sides": panels.sides, "lab-answer": panels.answer}
