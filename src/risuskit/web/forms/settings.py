"""The settings page: the switches."""

from risuskit import supplements
from risuskit.commands.keeping.settings import ShowRules, switches
from risuskit.web.forms import words
from risuskit.web.forms.declared import supplement_forms
from risuskit.web.forms.labels import spoken
from risuskit.web.forms.reading import button_check
from risuskit.web.server.seat_request import SeatRequest

HOUSE_RULES = ("boxcars", "exploding-dice", "highest-die", "best-of-set", "goliath", "questing-dice", "sidekicks")
_HEADINGS = {
    "Characters": ("creation-points", "creation-cap", "funky-dice", "lucky-shots", "advance-on-rating", "names"),
    "Teams": ("mixed-teams", "leader-picks", "helpers-roll"),
    "Where you play": ("by-post",),
    "House rules": HOUSE_RULES,
}


def switch_label(name: str) -> str:
    labels = words.SWITCHES | {key: title for forms in supplement_forms() for key, title in forms.titles.items()}
    labels |= {one.switch: one.title for one in supplements.installed() if one.switch}
    return labels.get(name) or spoken(name)


def page(request: SeatRequest) -> str:
    view, now = request.snapshot.view, request.ask(ShowRules())
    heading = {name: title for title, names in _HEADINGS.items() for name in names}
    shown = [
        one
        for one in switches()
        if one.magic in (None, one.name, *view.magic) and (one.name != "mishap-doubles" or view.rules == "ironsides")
    ]
    grouped = {
        title: [one for one in shown if heading.get(one.name, "Magic" if one.magic else "Dice") == title]
        for title in ("Magic", "Characters", "Dice", "Teams", "Where you play", "House rules")
    }
    return request.render(
        "forms/settings",
        house_rules=grouped.pop("House rules"),
        switches=grouped,
        now=now,
        may=button_check(request),
        spoken=switch_label,
    )
