"""Running a command for a page, and drawing its reply."""

from risuskit.commands.evening.talk import Say, Whisper, Withdraw
from risuskit.commands.keeping.history import Undo
from risuskit.commands.keeping.seating import Cancel, Claim, GiveAnswer, MyDefence, MyDice
from risuskit.commands.parsing.catalogue import as_command, checked
from risuskit.commands.parsing.declare import Command, Query
from risuskit.table.reply import Reply
from risuskit.web.play.log.account import account_of
from risuskit.web.play.log.landing import draw_landing
from risuskit.web.server.seat_request import Handler, SeatRequest
from risuskit.wording.report import Line

_EVIDENT = (Withdraw, GiveAnswer, Cancel, Claim, MyDice, MyDefence)
"""Commands that make no entry, and whose effect is in plain view."""


def run_checked(request: SeatRequest, command: Command) -> str:
    """As `run_and_render`, for a command that was built from the request's fields."""
    return run_and_render(request, checked(command))


def run_and_render(request: SeatRequest, command: str | Command) -> str:
    command = as_command(command)
    return draw_reply(request, command, request.run(command, for_page=True))


def draw_reply(request: SeatRequest, command: Command, reply: Reply, *, are_warnings_shown: bool = False) -> str:
    """Renders a reply. One that is `evident` says only what the Play page shows anyway, and opens no result there."""
    if entry := reply.logged:
        snapshot = request.snapshot
        account = account_of(entry, snapshot.mine, is_gm=snapshot.seat.role == "gm")
        remarks = [line for line in reply.lines if line not in entry.lines]
        if result := draw_landing(entry, account, snapshot, _in_brief(remarks)):
            return result
        warns = not are_warnings_shown and any(line.kind == "warning" for line in entry.lines)
        is_evident = not (remarks or account.is_receipt or warns)
        lines = remarks if remarks and isinstance(command, Say | Whisper) else reply.lines  # the log has the words
        return request.render("frame/reply", lines=lines, entry=entry.stamp, evident=is_evident)
    if not (reply.lines or isinstance(command, Query)):
        return ""
    is_evident = isinstance(command, _EVIDENT) and len(reply.lines) == 1
    return request.render("frame/reply", lines=reply.lines, evident=is_evident, undoes=isinstance(command, Undo))


def draw_sheet_reply(request: SeatRequest, command: Command, reply: Reply) -> str:
    """As `draw_reply`, for making or changing a character. The page of a hero who waits for the GM already says why."""
    after = request.seat_session.snapshot()
    waits = any(one.awaits_gm and one.id in after.mine for one in after.view.characters)
    return draw_reply(request, command, reply, are_warnings_shown=waits)


def _in_brief(remarks: list[Line]) -> list[Line]:
    """A command that was waiting may land first. It has its own entry, and must not outshine this one's dice."""
    told = [line for line in remarks if line.kind != "working"]
    return [Line("aside", line.text) if line.kind in ("headline", "change") else line for line in told]


def button(command: Command) -> Handler:
    return lambda request: run_and_render(request, command)
