"""Running a command for a page, and drawing its reply."""

from risuskit.commands.parsing.catalogue import as_command, checked
from risuskit.commands.parsing.declare import Command, Query
from risuskit.commands.parsing.lines import without_options
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.undo_guard import goes_back


def run_checked(request: SeatRequest, command: Command) -> str:
    """As `run_and_render`, for a command that was built from the request's fields."""
    return run_and_render(request, checked(command))


def run_and_render(request: SeatRequest, command: str | Command) -> str:
    """Runs a command and renders the reply. Its `entry` keeps later news of the log from replacing it."""
    command = as_command(command)
    reply = request.run(command, shows_prompts=True)
    if goes_back(command):  # it quotes what it has taken back, as that would be typed
        reply.lines = [line._replace(text=without_options(line.text)) for line in reply.lines]
    if reply.logged:
        return request.render("reply", lines=reply.lines, entry=reply.logged.stamp)
    if isinstance(command, Query):
        return request.render("reply", lines=reply.lines)
    stamp = next((entry.stamp for entry in request.seat_session.log(last=1)), "")
    return request.render("reply", lines=reply.lines, entry=stamp) if reply.lines else ""
