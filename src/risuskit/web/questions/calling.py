"""The GM's call for a roll."""

from risuskit.commands.core.rolls import Call
from risuskit.commands.parsing.catalogue import unparsed
from risuskit.web.frame.replies import run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest


def callable_on(request: SeatRequest) -> str:
    present = [who for who in request.snapshot.view.characters if not (who.off_stage or who.helpless)]
    return request.render("questions/callable", cast=sorted(present, key=lambda who: not who.hero))


def call(request: SeatRequest) -> str:
    who, tn = tuple(request.all("who")), unparsed(request.get("tn"))
    return run_checked(request, Call(who, tn=tn, for_=request.get("for"), secret=bool(request.get("secret"))))


QUESTIONS: Handlers = {"callable": callable_on}
ACTIONS: Handlers = {"call": call}
