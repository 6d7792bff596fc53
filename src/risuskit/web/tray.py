"""The play page's odds and ends: bare dice, tables, the oracle and counters."""

from risuskit.commands.evening.random_tables import ShowTables
from risuskit.dice.notation import looks_like_dice
from risuskit.refusal import Refusal
from risuskit.table.table import command_of
from risuskit.web.pad_command import picked_one
from risuskit.web.replies import told
from risuskit.web.server.seat_request import Handlers, Visit
from risuskit.web.tags import tag


def tables(visit: Visit) -> str:
    return visit.render("drawable", tables=visit.ask(ShowTables()))


def throw(visit: Visit) -> str:
    dice = visit.get("formula")
    if not looks_like_dice(dice):
        raise Refusal("Tap some dice, or write them like 2d6 + 3.")
    return told(visit, command_of("roll", dice, plain=True, for_=visit.get("for"), secret=bool(visit.get("secret"))))


def draw(visit: Visit) -> str:
    return told(visit, command_of("draw", visit.get("table"), secret=bool(visit.get("secret"))))


def passer_by(visit: Visit) -> str:
    return told(visit, command_of("draw", "Passer-by", stage=True, secret=bool(visit.get("secret"))))


def ask(visit: Visit) -> str:
    odds = dict.fromkeys({"very", "likely", "unlikely"} & set(visit.get("odds").split()), True)
    return told(visit, command_of("ask", visit.get("question"), secret=bool(visit.get("secret")), **odds))


def walk_on(visit: Visit) -> str:
    return told(visit, command_of("add", visit.get("text"), walk_on=True, secret=bool(visit.get("secret"))))


def count(visit: Visit) -> str:
    """One more or one less means the same whatever the number is by now, so quick taps are never stale."""
    visit.seen, step = None, "-1" if visit.get("step") == "-1" else "+1"
    if visit.get("who"):
        return told(visit, command_of("set", tag(picked_one(visit, "who")), visit.get("what"), step))
    return told(visit, command_of("counter", visit.get("what"), step))


PAGES: Handlers = {}
QUESTIONS: Handlers = {"tables": tables}
ACTIONS: Handlers = {
    "throw": throw,
    "draw": draw,
    "passer-by": passer_by,
    "oracle": ask,
    "walk-on": walk_on,
    "count": count,
}
