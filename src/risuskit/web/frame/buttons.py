"""The buttons that any page may have: those of the masthead and its menu, and those under a refusal."""

from risuskit.commands.keeping.history import Redo, Undo
from risuskit.commands.keeping.seating import MyDefence, MyDice
from risuskit.web.frame.replies import button, run_and_render
from risuskit.web.server.seat_request import Handlers

ACTIONS: Handlers = {
    "undo": button(Undo()),
    "redo": button(Redo()),
    "real-dice": button(MyDice("real")),
    "rolled-dice": button(MyDice("rolled")),
    "ask-me": button(MyDefence("page")),
    "do-not-ask": button(MyDefence("usual")),
    "remedy": lambda request: run_and_render(request, request.get("remedy")),
}
