"""Our own explanation of each rule. The log links to them by key."""

from risuskit.web.forms.declared import titles_left_out
from risuskit.web.forms.remedies import remedies
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.wording.explanations import sections


def page(request: SeatRequest) -> str:
    seat, left_out = request.seat_session.seat, titles_left_out(request.snapshot.view)
    shown = [section for section in sections() if section.title not in left_out]
    links = {
        rule.key: [one for one in remedies(seat, rule.commands) if one.address]
        for section in shown
        for rule in section.explanations()
    }
    return request.render("lookup/rules", sections=shown, links=links)


PAGES: Handlers = {"rules": page}
QUESTIONS: Handlers = {}
ACTIONS: Handlers = {}
