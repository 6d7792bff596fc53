"""The working and the odds that go beside a form, from the commands that price it."""

from collections.abc import Iterator
from typing import NamedTuple

from risuskit.commands.catalogue import read_command
from risuskit.commands.declare import Command, Query
from risuskit.commands.spellbook import Spellbook, spell_kinds
from risuskit.text.report import Chance, Line
from risuskit.web.forms.declared import OddsQuestions, Twin, declared
from risuskit.web.forms.offers import Named
from risuskit.web.forms.reading import Usable, Values, last, need
from risuskit.web.tags import is_meant
from risuskit.web.visit import Visit

_TWINS = {name: Twin(f"odds {name}") for name in ("roll", "contest", "attack")}


class Working(NamedTuple):
    title: str
    lines: list[Line]
    chances: list[Chance]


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
        report = visit.report(question)
        found.append(Working(title, report.lines_beside_chances(), list(report.chances)))
    return found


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
    spells = visit.ask(Spellbook())
    system = next((one.system for one in spells if is_meant(name, Named(one.id, one.name))), None)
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
