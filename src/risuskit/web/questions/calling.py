"""The GM's call for a roll."""

from risuskit.commands.core.calls import CANNOT_TRY, Call
from risuskit.commands.parsing.catalogue import unparsed
from risuskit.web.frame.replies import run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest


def callable_on(request: SeatRequest) -> str:
    present = [who for who in request.snapshot.view.characters if not (who.off_stage or who.helpless)]
    return request.render("questions/callable", cast=sorted(present, key=lambda who: not who.hero))


def call(request: SeatRequest) -> str:
    who, tn, barred = tuple(request.all("who")), unparsed(request.get("tn")), request.all("barred")
    numbers = dict(zip(request.fields.get("cliche", []), request.fields.get("needs", []), strict=False))
    numbers |= dict.fromkeys(barred, CANNOT_TRY)
    needs = tuple(f"{cliche}={number}" for cliche, number in numbers.items() if number)
    secret = bool(request.get("secret"))
    return run_checked(request, Call(who, tn=tn, needs=needs, for_=request.get("for"), secret=secret))


QUESTIONS: Handlers = {"callable": callable_on}
ACTIONS: Handlers = {"call": call}
