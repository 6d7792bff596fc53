"""The play page's odds and ends: bare dice, tables, the oracle and counters."""

from dataclasses import replace

from risuskit.commands.characters.editing import SetValue
from risuskit.commands.characters.roster import Add
from risuskit.commands.core.rolls import RollDice
from risuskit.commands.evening.counters import SetCounter
from risuskit.commands.evening.drawing import Draw
from risuskit.commands.evening.oracle import AskOracle
from risuskit.commands.evening.random_tables import ShowTables
from risuskit.commands.keeping.history import Again, Amend
from risuskit.commands.keeping.settings import SetRule
from risuskit.commands.parsing.catalogue import checked
from risuskit.dice.notation import looks_like_dice
from risuskit.readers.tables.shipped import PASSER_BY
from risuskit.refusal import Refusal
from risuskit.web.frame.replies import run_and_render, run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.tags import tag


def tables(request: SeatRequest) -> str:
    return request.render("play/talk/drawable", tables=request.ask(ShowTables()))


def throw(request: SeatRequest) -> str:
    dice = request.get("formula")
    if not looks_like_dice(dice):
        raise Refusal("Tap some dice, or write them like 2d6 + 3.")
    return run_checked(request, RollDice(dice, plain=True, for_=request.get("for"), secret=bool(request.get("secret"))))


def draw(request: SeatRequest) -> str:
    return run_checked(request, Draw(request.get("table"), secret=bool(request.get("secret"))))


def passer_by(request: SeatRequest) -> str:
    names = request.get("names")
    if names and names != request.snapshot.view.names and not request.seat_session.has_run(request.id):
        # Under the request's own id, the draw would be taken for a retry of this.
        request.seat_session.run(checked(SetRule("names", names)))
        request = replace(request, _snapshot=None)
    return run_checked(request, Draw(PASSER_BY, secret=True))


def keep_passer_by(request: SeatRequest) -> str:
    text = ": ".join(filter(None, [request.get("name").strip(), request.get("cliches").strip()]))
    return run_checked(request, Add(text, walk_on=True, side="bystander"))


def ask(request: SeatRequest) -> str:
    likely, unlikely, very = (word in request.get("odds").split() for word in ("likely", "unlikely", "very"))
    question, secret = request.get("question"), bool(request.get("secret"))
    return run_checked(request, AskOracle((question,), likely=likely, unlikely=unlikely, very=very, secret=secret))


def ask_for(request: SeatRequest, answer: str) -> str:
    """Puts the last question again, for the other kind of answer. The GM's takes the place of the first."""
    is_gm = request.seat_session.seat.is_gm
    return run_and_render(request, (Amend if is_gm else Again)(("--answer", answer)))


def walk_on(request: SeatRequest) -> str:
    return run_checked(request, Add(request.get("text"), walk_on=True, secret=bool(request.get("secret"))))


def count(request: SeatRequest) -> str:
    """Moves a counter by one, which means the same whatever it is by now, so quick taps are never stale."""
    request.seen, step = None, "-1" if request.get("step") == "-1" else "+1"
    if request.get("who"):
        return run_checked(request, SetValue(tag(request.character("who")), request.get("what"), step))
    return run_checked(request, SetCounter(request.get("what"), step))


QUESTIONS: Handlers = {"tables": tables}
ACTIONS: Handlers = {
    "throw": throw,
    "draw": draw,
    "passer-by": passer_by,
    "keep-passer-by": keep_passer_by,
    "oracle": ask,
    "oracle-words": lambda request: ask_for(request, "words"),
    "oracle-yes-no": lambda request: ask_for(request, "yes-no"),
    "walk-on": walk_on,
    "count": count,
}
