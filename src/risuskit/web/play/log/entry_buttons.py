"""What the GM can do to an entry."""

from risuskit.commands.keeping.secrets import Hide, Reveal, Subject
from risuskit.commands.parsing.catalogue import unparsed
from risuskit.web.frame.replies import run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest


def _entry(request: SeatRequest) -> Subject:
    return Subject(entry=unparsed(request.get("entry")))


ACTIONS: Handlers = {
    "hide": lambda request: run_checked(request, Hide(_entry(request))),
    "reveal": lambda request: run_checked(request, Reveal(_entry(request))),
    "reveal-in-full": lambda request: run_checked(request, Reveal(_entry(request), in_full=True)),
}
