"""The time page: the date, waiting, how everyone spends their days, and what is due."""

from risuskit.campaign.views import CharacterView
from risuskit.commands.catalogue import read_command
from risuskit.commands.clock import ShowClock
from risuskit.refusal import Refusal
from risuskit.text.report import Line
from risuskit.text.times import word_date
from risuskit.web.forms.bench import Offers, bench
from risuskit.web.tags import tag
from risuskit.web.visit import Visit

_SPANS = ("10 minutes", "1 hour", "8 hours", "1 day", "1 week", "1 month")
_ALWAYS = ("wait", "date", "heal", "night")
_IRONSIDES = ("nurse", "activity", "pace", "age")


def page(visit: Visit) -> str:
    view = visit.glance.view
    ironsides = view.rules == "ironsides"
    living = [one for one in view.characters if one.activity and "dead" not in one.conditions]
    patients = [(one, _outlook(visit, one)) for one in living if not one.veiled]
    return visit.render(
        "forms/time",
        today=word_date(view.date),
        spans=_SPANS,
        due=[(word_date(one.date), one.text) for one in visit.ask(ShowClock()).due],
        patients=sorted(patients, key=lambda patient: len(patient[1]) < 2),
        ironsides=ironsides,
        bench=bench(visit, {"": _ALWAYS + _IRONSIDES * ironsides}, opened=False),
        may=Offers(visit).may,
    )


def _outlook(visit: Visit, character: CharacterView) -> list[Line]:
    try:
        return visit.run(read_command(["when", "--", tag(character)])).lines
    except Refusal:
        return []
