"""The buttons that any page may have: those of the masthead and its menu, and those under a refusal."""

from risuskit.commands.keeping.history import Redo, Undo
from risuskit.commands.keeping.seating import Cancel, MyDefence, MyDice
from risuskit.web.frame.replies import button, run_and_render
from risuskit.web.server.seat_request import Handlers, SeatRequest


def undo(request: SeatRequest) -> str:
    """Takes back the last thing done. A roll that still asks its roller something is that, though it has no entry."""
    live = [one for one in request.snapshot.prompts if not one.cancelled]
    asking = [one for one in live if one.mine and one.own and one.may_cancel]
    return run_and_render(request, Cancel(asking[-1].id.partition("-")[0]) if asking else Undo())


ACTIONS: Handlers = {
    "undo": undo,
    "redo": button(Redo()),
    "real-dice": button(MyDice("real")),
    "rolled-dice": button(MyDice("rolled")),
    "ask-me": button(MyDefence("page")),
    "do-not-ask": button(MyDefence("usual")),
    "remedy": lambda request: run_and_render(request, request.get("remedy")),
}
