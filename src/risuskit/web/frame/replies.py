"""Running a command for a page, and drawing its reply."""

from risuskit.commands.parsing.catalogue import as_command, checked
from risuskit.commands.parsing.declare import Command, Query
from risuskit.web.server.seat_request import Handler, SeatRequest


def run_checked(request: SeatRequest, command: Command) -> str:
    """As `run_and_render`, for a command that was built from the request's fields."""
    return run_and_render(request, checked(command))


def run_and_render(request: SeatRequest, command: str | Command) -> str:
    """Runs a command and renders the reply. Its `entry` keeps later news of the log from replacing it."""
    command = as_command(command)
    reply = request.run(command, for_page=True)
    if reply.logged:
        return request.render("frame/reply", lines=reply.lines, entry=reply.logged.stamp)
    if isinstance(command, Query):
        return request.render("frame/reply", lines=reply.lines)
    stamp = next((entry.stamp for entry in request.seat_session.log(last=1)), "")
    return request.render("frame/reply", lines=reply.lines, entry=stamp) if reply.lines else ""


def button(command: Command) -> Handler:
    return lambda request: run_and_render(request, command)
