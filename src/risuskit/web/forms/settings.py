"""The settings page: the switches."""

from risuskit import supplements
from risuskit.commands.keeping.settings import ShowRules, switches
from risuskit.web.forms.declared import supplement_forms
from risuskit.web.forms.labels import spoken
from risuskit.web.forms.reading import button_check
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
}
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
}


def switch_label(name: str) -> str:
    labels = _LABELS | {key: title for forms in supplement_forms() for key, title in forms.titles.items()}
    labels |= {one.switch: one.title for one in supplements.installed() if one.switch}
    return labels.get(name) or spoken(name)


def page(request: SeatRequest) -> str:
    heading = {name: title for title, names in _HEADINGS.items() for name in names}
    shown = [one for one in switches() if one.magic in (None, one.name, *request.snapshot.view.magic)]
    grouped = [
        (title, [one for one in shown if heading.get(one.name, "Magic" if one.magic else "Dice") == title])
        for title in ("Magic", "Characters", "Dice", "Teams")
    ]
    return request.render(
        "forms/settings", switches=grouped, now=request.ask(ShowRules()), may=button_check(request), spoken=switch_label
    )
