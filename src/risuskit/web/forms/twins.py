"""The working and the odds that go beside a form, from the commands that price it."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from risuskit.commands.catalogue import read_command
from risuskit.commands.declare import Command, Query
from risuskit.commands.spellbook import spell_kinds
from risuskit.text.report import Line
from risuskit.web.forms.declared import OddsQuestions, Twin, declared
from risuskit.web.forms.labels import spoken
from risuskit.web.forms.offers import SpellName
from risuskit.web.forms.reading import Usable, Values, last, need
from risuskit.web.tags import is_meant
from risuskit.web.visit import Visit

_TWINS = {name: Twin(f"odds {name}") for name in ("roll", "contest", "attack")}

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


def _twins() -> dict[str, Twin]:
    return _TWINS | {name: twin for forms in declared() for name, twin in forms.twins.items()}


def _own_odds() -> dict[str, OddsQuestions]:
    return {name: questions for forms in declared() for name, questions in forms.odds.items()}


def system_of(command: str) -> str | None:
    """What the spellbook calls this kind of casting, if it can keep it."""
    return next((system for system, kind in spell_kinds().items() if kind.command == command), None)


def has_working(form: Usable) -> bool:
    return form.name in (*_twins(), *_own_odds(), "cast", "spell book") or issubclass(form.kind, Query)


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
    if questions := _own_odds().get(form.name):
        yield from questions(visit, values)
    elif form.name == "cast":
        yield from _by_name(visit, form, values)
    elif twin := _twins().get(form.name):
        pricing = need(visit, twin.command)
        yield "", pricing.command(pricing.values({**twin.assumes, **values}))
    else:
        yield "", form.command(values)


def _by_name(visit: Visit, form: Usable, values: Values) -> Iterator[tuple[str, str | Command]]:
    caster, name = last(values, "caster"), last(values, "spell")
    spells = visit.run("spellbook").data
    system = next((one["system"] for one in spells if is_meant(name, SpellName(one["id"], one["name"]))), None)
    kind = spell_kinds().get(system or "")
    if kind is None:
        return
    if questions := _own_odds().get(kind.command):
        yield from questions(visit, values)
    elif twin := _twins().get(kind.command):
        more = form.words({key: values[key] for key in ("on", "more") if key in values})
        yield (
            "",
            read_command(["spell", "book", name, caster if twin.caster_is_argument else f"--caster={caster}", *more]),
        )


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
