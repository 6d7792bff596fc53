"""The buttons of advancement."""

from risuskit.commands.core.advancing import Advance, Improve
from risuskit.refusal import Refusal
from risuskit.web.frame.replies import button, run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest


def improve(request: SeatRequest) -> str:
    new = request.get("new").strip()
    if "new" in request.fields and not new:
        raise Refusal("Give the new cliché a name.")
    return run_checked(request, Improve(request.get("who"), request.get("using"), bool(request.get("raise")), new))


ACTIONS: Handlers = {
    "allow-advance": button(Advance(allow=True)),
    "improve": improve,
    "finish-advance": lambda request: run_checked(request, Advance((request.get("who"),))),
}
