"""Commands that are typed in the box."""

from risuskit.web.frame.replies import run_and_render
from risuskit.web.server.seat_request import Handlers, SeatRequest


def command(request: SeatRequest) -> str:
    return run_and_render(request, request.get("line").strip() or "help")


def completions(request: SeatRequest) -> str:
    line = request.get("line")
    start, words = request.seat_session.complete(line)
    return request.render("play/talk/completions", line=line, stem=line[:start], words=words if line else [])


QUESTIONS: Handlers = {"completions": completions}
ACTIONS: Handlers = {"command": command}
