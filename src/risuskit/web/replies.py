"""Running a command for a page, and drawing its reply."""

import msgspec

from risuskit.commands.parsing.catalogue import as_command
from risuskit.commands.parsing.declare import Command, Query
from risuskit.commands.parsing.lines import without_options
from risuskit.table.prompts import Prompt
from risuskit.web.going_back import goes_back
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.report import Line


def run_and_render(request: SeatRequest, command: str | Command) -> str:
    """Run it, and draw the reply. Its `entry` keeps news of the log, which may come later, from replacing it."""
    command = as_command(command)
    shown = _notices_shown(request)
    reply = request.run(command)
    reply.lines = [line for line in reply.lines if line.text not in shown]
    if goes_back(command):  # it quotes what it has taken back, as that would be typed
        reply.lines = [line._replace(text=without_options(line.text)) for line in reply.lines]
    if reply.logged:
        return request.render("reply", lines=reply.lines, entry=reply.logged.stamp)
    if isinstance(command, Query):
        return request.render("reply", lines=reply.lines)
    prompts = reply.data.get("waiting") if isinstance(reply.data, dict) else None
    lines = _besides(reply.lines, msgspec.convert(prompts, list[Prompt])) if prompts else reply.lines
    if prompts and not lines:
        return ""
    return request.render(
        "reply", lines=lines, entry=next((entry.stamp for entry in request.seat_session.log(last=1)), "")
    )


def _notices_shown(request: SeatRequest) -> set[str]:
    """A seat's next command clears its notices, and repeats them. A page that has shown them needs no repeat."""
    notices = {prompt.text for prompt in request.seat_session.prompts() if prompt.cancelled}
    return notices if notices and request.seen == request.seat_session.snapshot().revision else set()


def _besides(lines: list[Line], prompts: list[Prompt]) -> list[Line]:
    """The prompts show their own lines, and take them away when they are answered."""
    own = [line.text for line in prompts[0].story] + [prompt.text for prompt in prompts]
    texts = [line.text for line in lines]
    for start in reversed(range(len(lines))):
        if texts[start : start + len(own)] == own:
            return lines[:start] + lines[start + len(own) :]
    return lines
