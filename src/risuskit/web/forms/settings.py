"""The settings page: the switches."""

from risuskit.commands.settings import ShowRules, switches
from risuskit.web.forms.bench import Offers
from risuskit.web.forms.labels import spoken
from risuskit.web.visit import Visit

_HEADINGS = {
    "Characters": (
        "creation-points",
        "creation-cap",
        "funky-dice",
        "lucky-shots",
        "questing-dice",
        "sidekicks",
        "advance-on-rating",
    ),
    "Teams": ("mixed-teams", "leader-picks", "helpers-roll"),
    "Magic": ("faith", "affront-bands", "transmute-adds"),
}
_THE_REST = "Dice"


def page(visit: Visit) -> str:
    heading = {name: title for title, names in _HEADINGS.items() for name in names}
    grouped = [
        (title, [switch for switch in switches() if heading.get(switch.name, _THE_REST) == title])
        for title in ("Characters", _THE_REST, "Teams", "Magic")
    ]
    return visit.render(
        "forms/settings", switches=grouped, now=visit.ask(ShowRules()), may=Offers(visit).may, spoken=spoken
    )
