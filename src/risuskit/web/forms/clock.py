"""The time page: the date, waiting, what is due, and whatever the supplements add."""

from risuskit.commands.parsing.catalogue import checked
from risuskit.commands.scenes.clock import ShowClock, Wait
from risuskit.web.forms.declared import supplement_forms
from risuskit.web.forms.picker import command_picker
from risuskit.web.forms.reading import button_check
from risuskit.web.frame.replies import draw_reply
from risuskit.web.play.log.digest import digest_of
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.values import word_date

_UNITS = ("minutes", "hours", "days", "weeks", "months", "years")
_RECENT = 20
"""Entries. A wait before those is old news."""
_OFTEN = ("heal",)


def page(request: SeatRequest) -> str:
    view = request.snapshot.view
    panes = [pane for forms in supplement_forms() for pane in forms.time_panes if pane.preset == view.rules]
    commands = {"": _OFTEN, "More": ("date", *[name for pane in panes for name in pane.commands])}
    return request.render(
        "forms/time",
        today=word_date(view.date),
        units=_UNITS,
        digest=next(filter(None, map(digest_of, reversed(request.seat_session.log(last=_RECENT)))), None),
        due=[(word_date(one.date), one.text) for one in request.ask(ShowClock()).due],
        panes=panes,
        picker=command_picker(request, commands, opened=False),
        may=button_check(request),
        **{name: value for pane in panes for name, value in pane.values(request).items()},
    )


def wait(request: SeatRequest) -> str:
    """Lets time pass. The page has the digest, so the reply is drawn only if it says more."""
    command = checked(Wait((f"{request.get('amount')} {request.get('unit')}",), rest=bool(request.get("rest"))))
    reply = request.run(command, for_page=True)
    return "" if reply.logged and reply.lines == reply.logged.lines else draw_reply(request, command, reply)
