"""The working and the odds that go beside a form, from the commands that price it."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from risuskit.commands.catalogue import read_command
from risuskit.commands.declare import Command, Query
from risuskit.supplements.wizard_violence import forms as wizardry
from risuskit.text.report import Line
from risuskit.web.forms.labels import spoken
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

_CHANCES = {
    "success": "Succeeds",
    "works": "Works",
    "tires": "Works, and tires",
    "fizzles": "Fizzles",
    "fails": "Backfires",
    "lands": "Gets past resistance",
    "hit": "Hits",
    "fell": "Fells",
    "kill": "Kills",
    "win": "Wins",
    "tie": "Ties",
    "lose": "Loses",
    "countered": "Countered",
    "first_harmed": "Caster harmed",
    "second_harmed": "Target harmed",
    "both_harmed": "Both harmed",
    **{key: spoken(key) for key in ("ignored", "subtle", "standard", "mighty", "unscathed", "fractured", "broken")},
    "mishap": "Mishap",
}
_VISIBLE = 0.0005
_DRAWN = re.compile(r"Dice surviving|Mishap: \S+$|\s*[0-9-]+ +\S+%( |$)|\S+ reaches [0-9]+: ")


class Working(NamedTuple):
    title: str
    lines: list[Line]
    chances: list[tuple[str, float]]


def has_working(form: Usable) -> bool:
    return form.name in (*_TWINS, *_BY_RANK, "cast", "spell book") or issubclass(form.kind, Query)


def lacking(form: Usable, values: Values) -> list[str]:
    """What must be filled in before there is any working. A spell needs no name to have a price."""
    return [name for name in form.missing(values) if name != "name"]


def workings(visit: Visit, form: Usable, values: Values) -> list[Working]:
    found = []
    for title, question in _questions(visit, form, values):
        reply = visit.run(question)
        chances = _chances(reply.data) if isinstance(reply.data, dict) else []
        # Lines that only list chances are drawn instead.
        lines = [line for line in reply.lines if not (chances and _is_drawn(line))]
        found.append(Working(title, lines, chances))
    return found


def _is_drawn(line: Line) -> bool:
    return bool(_DRAWN.match(line.text))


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
    spells = visit.run("spellbook").data
    system = next((one["system"] for one in spells if is_meant(name, SpellName(one["id"], one["name"]))), None)
    if system == "hex":
        yield from wizardry.hex_odds(visit, values)
    elif system in SYSTEM_OF.values():
        more = form.words({key: values[key] for key in ("on", "more") if key in values})
        yield "", read_command(["spell", "book", name, caster if system == "faith" else f"--caster={caster}", *more])


def _chances(data: Mapping[str, Any]) -> list[tuple[str, float]]:
    data = data.get("exchange", data)
    surviving = [
        (f"{dice} {'die survives' if dice == '1' else 'dice survive'}", chance)
        for dice, chance in data.get("surviving", {}).items()
        if chance >= _VISIBLE
    ]
    targets = [(f"Reaches {tn}", chance) for tn, chance in data.get("targets", {}).items() if "success" not in data]
    named = [(label, data[key]) for key, label in _CHANCES.items() if isinstance(data.get(key), float) and data[key]]
    unresisted = math.isclose(data.get("lands") or 0, data.get("works", 0) + data.get("tires", 0))
    return surviving + targets + [one for one in named if not (unresisted and one[0] == _CHANCES["lands"])]
