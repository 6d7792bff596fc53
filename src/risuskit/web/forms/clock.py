"""The time page: the date, waiting, what is due, and whatever the supplements add."""

from risuskit.commands.clock import ShowClock
from risuskit.text.times import word_date
from risuskit.web.forms.bench import Offers, bench
from risuskit.web.forms.declared import declared
from risuskit.web.visit import Visit

_SPANS = ("10 minutes", "1 hour", "8 hours", "1 day", "1 week", "1 month")
_ALWAYS = ("wait", "date", "heal", "night")


def page(visit: Visit) -> str:
    view = visit.glance.view
    panes = [pane for forms in declared() for pane in forms.time_panes if pane.preset == view.rules]
    commands = (*_ALWAYS, *[name for pane in panes for name in pane.commands])
    return visit.render(
        "forms/time",
        today=word_date(view.date),
        spans=_SPANS,
        due=[(word_date(one.date), one.text) for one in visit.ask(ShowClock()).due],
        panes=panes,
        bench=bench(visit, {"": commands}, opened=False),
        may=Offers(visit).may,
        **{name: value for pane in panes for name, value in pane.values(visit).items()},
    )
