"""Our own explanation of each rule. The log links to them by key."""

from risuskit.web.forms.declared import titles_left_out
from risuskit.web.forms.remedies import remedies
from risuskit.web.server.seat_request import Handlers, Visit
from risuskit.wording.explanations import sections


def page(visit: Visit) -> str:
    seat, left_out = visit.sitting.seat, titles_left_out(visit.glance.view)
    shown = [section for section in sections() if section.title not in left_out]
    links = {
        rule.key: [one for one in remedies(seat, rule.commands) if one.address]
        for section in shown
        for rule in section.explanations()
    }
    return visit.render("lookup/rules", sections=shown, links=links)


PAGES: Handlers = {"rules": page}
QUESTIONS: Handlers = {}
ACTIONS: Handlers = {}
