"""The settings page: the switches."""

from risuskit.commands.keeping.settings import ShowRules, switches
from risuskit.web.forms.bench import Offers
from risuskit.web.forms.labels import spoken
from risuskit.web.server.seat_request import SeatRequest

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
    "Magic": ("faith", "affront", "casting-call", "wizard-violence", "affront-bands", "transmute-adds"),
}
_THE_REST = "Dice"
_PART_OF = {"affront-bands": "affront", "transmute-adds": "casting-call"}
_LABELS = {
    "creation-points": "Points for a new character",
    "creation-cap": "Most dice in a new cliché",
    "lucky-shots": "Lucky Shots",
    "questing-dice": "Questing Dice",
    "advance-on-rating": "Advance on the full rating",
    "pump-single-actions": "Pumps in single actions",
    "leader-picks": "The leader picks who is hurt",
    "mishap-doubles": "A Mishap doubles the loss",
    "open-rolls": "Foes roll in the open",
    "casting-call": "Casting Call",
    "wizard-violence": "Wizard Violence",
    "affront-bands": "Aspects move whole bands",
    "transmute-adds": "Heavy transmutations add",
}


def switch_label(name: str) -> str:
    return _LABELS.get(name) or spoken(name)


def page(request: SeatRequest) -> str:
    heading = {name: title for title, names in _HEADINGS.items() for name in names}
    magic = request.snapshot.view.magic
    shown = [one for one in switches() if one.name not in _PART_OF or _PART_OF[one.name] in magic]
    grouped = [
        (title, [switch for switch in shown if heading.get(switch.name, _THE_REST) == title])
        for title in ("Magic", "Characters", _THE_REST, "Teams")
    ]
    return request.render(
        "forms/settings", switches=grouped, now=request.ask(ShowRules()), may=Offers(request).may, spoken=switch_label
    )
