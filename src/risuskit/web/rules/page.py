"""Our own explanation of each rule. The log links to them by key."""

from risuskit.commands.keeping.settings import ShowRules
from risuskit.commands.parsing.catalogue import find
from risuskit.commands.parsing.declare import name_of
from risuskit.refusal import Remedy
from risuskit.web.forms.declared import titles_left_out
from risuskit.web.forms.remedies import buttons_for
from risuskit.web.forms.settings import HOUSE_RULES
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.wording.explanations import sections


def page(request: SeatRequest) -> str:
    seat, left_out = request.seat_session.seat, titles_left_out(request.snapshot.view)
    shown = [section for section in sections() if section.title not in left_out]
    links = {
        rule.key: [one for one in buttons_for(seat, map(_named, rule.commands)) if one.address]
        for section in shown
        for rule in section.explanations()
    }
    now = request.ask(ShowRules())
    turned_off = [name for name in HOUSE_RULES if not now[name]]
    return request.render("rules/page", sections=shown, links=links, turned_off=turned_off)


def _named(line: str) -> Remedy:
    kind, words = find(line.split())
    return Remedy("{}", name_of(kind), tuple(words))


PAGES: Handlers = {"rules": page}
