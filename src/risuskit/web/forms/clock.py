"""The time page: the date, waiting, what is due, and whatever the supplements add."""

from risuskit.commands.scenes.clock import ShowClock
from risuskit.web.forms.declared import supplement_forms
from risuskit.web.forms.picker import command_picker
from risuskit.web.forms.reading import button_check
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.values import word_date

_SPANS = ("10 minutes", "1 hour", "8 hours", "1 day", "1 week", "1 month")
_OFTEN = ("heal", "night")


def page(request: SeatRequest) -> str:
    view = request.snapshot.view
    panes = [pane for forms in supplement_forms() for pane in forms.time_panes if pane.preset == view.rules]
    commands = {"": _OFTEN, "More": ("wait", "date", *[name for pane in panes for name in pane.commands])}
    return request.render(
        "forms/time",
        today=word_date(view.date),
        spans=_SPANS,
        due=[(word_date(one.date), one.text) for one in request.ask(ShowClock()).due],
        panes=panes,
        picker=command_picker(request, commands, opened=False),
        may=button_check(request),
        **{name: value for pane in panes for name, value in pane.values(request).items()},
    )
