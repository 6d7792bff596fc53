"""The buttons that any page may have: those of the masthead and its menu, and those under a refusal."""

from risuskit.commands.keeping.history import Redo, Undo
from risuskit.commands.keeping.seating import Cancel, MyDefence, MyDice
from risuskit.web.frame.replies import button, run_and_render
from risuskit.web.server.seat_request import Handlers, SeatRequest


def undo(request: SeatRequest) -> str:
    """Takes back the last thing done. That may be a roll which is still waiting, and so has no entry."""
    for prompt in reversed(request.snapshot.prompts):
        command = prompt.id.partition("-")[0]
        is_last = prompt.mine or command == request.get("latest")
        if is_last and prompt.own and prompt.may_cancel and not prompt.cancelled:
            return run_and_render(request, Cancel(command))
    return run_and_render(request, Undo())


ACTIONS: Handlers = {
    "undo": undo,
    "redo": button(Redo()),
    "real-dice": button(MyDice("real")),
    "rolled-dice": button(MyDice("rolled")),
    "ask-me": button(MyDefence("page")),
    "do-not-ask": button(MyDefence("usual")),
    "remedy": lambda request: run_and_render(request, request.get("remedy")),
}
