"""Buttons for the commands that a refusal or an explanation names."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlencode

from risuskit.campaign.seats import Seat
from risuskit.commands.parsing.access import may_use
from risuskit.commands.parsing.catalogue import find
from risuskit.commands.parsing.lines import split
from risuskit.refusal import Refusal
from risuskit.web.forms.labels import command_in, spoken
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.reading import has_form


class Remedy(NamedTuple):
    label: str
    address: str = ""
    """Of its form."""
    line: str = ""
    """Or the whole command, where there is nothing to fill in."""


def remedies(seat: Seat, lines: Iterable[str]) -> list[Remedy]:
    found = {}
    for line in lines:
        with suppress(Refusal):
            (kind, words), name = find(split(line)), command_in(line)
            if may_use(seat, kind) and has_form(kind):
                remedy = _remedy(name, list(words), line)
                found[remedy.label] = remedy
    return list(found.values())


def _remedy(name: str, words: list[str], line: str) -> Remedy:
    if name == "rule" and words[1:]:
        return Remedy(f"Turn {spoken(words[0]).lower()} {words[1]}", line=line)
    if line == "dice real":
        return Remedy("Ask me for real dice", line=line)
    if line in ("end", "next"):
        return Remedy(layout_of(name).title, line=line)
    return Remedy(layout_of(name).title, f"form?{urlencode({'command': name})}")
