"""Buttons for a refusal's remedies, and for the commands that an explanation names."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlencode

from risuskit.campaign.seats import Seat
from risuskit.commands.parsing.access import may_use
from risuskit.commands.parsing.catalogue import find, module_of
from risuskit.refusal import Remedy
from risuskit.web.forms.labels import spoken
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.reading import has_form


class Button(NamedTuple):
    """It opens the form at `address` or, where there is nothing to fill in, runs the command `line`."""

    label: str
    address: str = ""
    line: str = ""


def buttons_for(seat: Seat, remedies: Iterable[Remedy]) -> list[Button]:
    # A guess at a mistyped command may be only a first word, such as "odds".
    kinds = {one: find(one.command.split())[0] for one in remedies if one.command in module_of()}
    return list(dict.fromkeys(_button(one) for one, kind in kinds.items() if may_use(seat, kind) and has_form(kind)))


def _button(remedy: Remedy) -> Button:
    match remedy.command, remedy.arguments:
        case "rule", (switch, value):
            return Button(f"Turn {spoken(switch).lower()} {value}", line=remedy.line)
        case "dice", ("real",):
            return Button("Ask me for real dice", line=remedy.line)
        case (("end" | "next"), ()):
            return Button(layout_of(remedy.command).title, line=remedy.line)
    return Button(layout_of(remedy.command).title, f"form?{urlencode({'command': remedy.command})}")
