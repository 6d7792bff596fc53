"""The working and the odds that go beside a form, from the commands that price it."""

from collections.abc import Iterator
from typing import NamedTuple

from risuskit.commands.catalogue import read_command
from risuskit.commands.declare import Command, Query
from risuskit.commands.spellbook import Spellbook
from risuskit.supplements.wizard_violence import forms as wizardry
from risuskit.text.report import Chance, Line
from risuskit.web.forms.offers import SpellName
from risuskit.web.forms.reading import Usable, Values, last, need
from risuskit.web.tags import is_meant
from risuskit.web.visit import Visit

_SPELLS = ("affront", "transmute", "shapeshift", "body", "mind", "divine", "weave")
_TWINS = {
    "invoke": "spell faith",
    "brew": "spell faith",
    "dispel": "spell dispel",
    **{name: f"spell {name}" for name in _SPELLS},
    **{name: f"odds {name}" for name in ("roll", "contest", "attack", "shoot")},
}
_BY_RANK = {"hex": wizardry.hex_odds, "command": wizardry.command_odds}

SYSTEM_OF = {"invoke": "faith", "hex": "hex", **{name: name for name in _SPELLS}}
"""What the spellbook calls each kind of casting that it can keep."""


class Working(NamedTuple):
    title: str
    lines: list[Line]
    chances: list[Chance]


def has_working(form: Usable) -> bool:
    return form.name in (*_TWINS, *_BY_RANK, "cast", "spell book") or issubclass(form.kind, Query)


def lacking(form: Usable, values: Values) -> list[str]:
    """What must be filled in before there is any working. A spell needs no name to have a price."""
    return [name for name in form.missing(values) if name != "name"]


def workings(visit: Visit, form: Usable, values: Values) -> list[Working]:
    found = []
    for title, question in _questions(visit, form, values):
        report = visit.report(question)
        found.append(Working(title, report.lines_beside_chances(), list(report.chances)))
    return found


def _questions(visit: Visit, form: Usable, values: Values) -> Iterator[tuple[str, str | Command]]:
    if form.name in _BY_RANK:
        yield from _BY_RANK[form.name](visit, values)
    elif form.name == "cast":
        yield from _by_name(visit, form, values)
    elif form.name in _TWINS:
        twin = need(visit, _TWINS[form.name])
        usual = {"shelf-life": ["a few hours"]} if form.name == "brew" else {}
        yield "", twin.command(twin.values({**usual, **values}))
    else:
        yield "", form.command(values)


def _by_name(visit: Visit, form: Usable, values: Values) -> Iterator[tuple[str, str | Command]]:
    caster, name = last(values, "caster"), last(values, "spell")
    spells = visit.ask(Spellbook())
    system = next((one.system for one in spells if is_meant(name, SpellName(one.id, one.name))), None)
    if system == "hex":
        yield from wizardry.hex_odds(visit, values)
    elif system in SYSTEM_OF.values():
        more = form.words({key: values[key] for key in ("on", "more") if key in values})
        yield "", read_command(["spell", "book", name, caster if system == "faith" else f"--caster={caster}", *more])
