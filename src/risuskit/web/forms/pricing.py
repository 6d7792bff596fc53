"""The working and the odds that go beside a form, from the commands that price it."""

from collections.abc import Iterator
from typing import NamedTuple

from risuskit.commands.parsing.catalogue import read_command
from risuskit.commands.parsing.declare import Command, Query
from risuskit.web.forms.declared import OddsQuestions, PricingCommand, supplement_forms
from risuskit.web.forms.reading import AllowedCommand, Values, as_values, last, require_command
from risuskit.web.forms.recipes import checked_values, recipe_named
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.report import Chance, Line, percent

_PRICED_BY = {name: PricingCommand(f"odds {name}") for name in ("roll", "contest", "attack")}
_UNPRICED = ("caster", "secret")


class Working(NamedTuple):
    title: str
    lines: list[Line]
    chances: list[Chance]
    rolled: str
    """The cliché and its dice, if the working is of a roll."""
    gist: str
    """The rest in one short line."""


def _pricing_commands() -> dict[str, PricingCommand]:
    return _PRICED_BY | {name: pricer for forms in supplement_forms() for name, pricer in forms.priced_by.items()}


def _own_odds() -> dict[str, OddsQuestions]:
    return {name: questions for forms in supplement_forms() for name, questions in forms.odds.items()}


def has_working(form: AllowedCommand) -> bool:
    return form.name in (*_pricing_commands(), *_own_odds(), "cast") or issubclass(form.kind, Query)


def missing_for_odds(form: AllowedCommand, values: Values) -> list[str]:
    """What must be filled in before there is any working. A spell needs no name to have a price."""
    return [name for name in form.missing(values) if name != "name"]


def workings(request: SeatRequest, form: AllowedCommand, values: Values) -> list[Working]:
    found = []
    for title, question in _questions(request, form, values):
        report = request.report(question)
        lines, rolled = report.lines_beside_chances(), "" if issubclass(form.kind, Query) else report.footnote
        price = title or report.price
        headlines = [line.text for line in lines if line.kind == "headline" and not price]
        chances = [f"{chance.label} {percent(chance.value)}" for chance in report.chances]
        parts = [price, *(headlines or chances)[:1]]
        found.append(Working(title, lines, list(report.chances), rolled, " · ".join(filter(None, parts))))
    return found


def _questions(request: SeatRequest, form: AllowedCommand, values: Values) -> Iterator[tuple[str, str | Command]]:
    if questions := _own_odds().get(form.name):
        yield from questions(request, values)
    elif form.name == "cast":
        yield from _by_name(request, form, values)
    elif pricer := _pricing_commands().get(form.name):
        pricing = require_command(request, pricer.command)
        yield "", pricing.command(pricing.values({**pricer.assumes, **values}))
    else:
        yield "", form.command(values)


def _by_name(request: SeatRequest, form: AllowedCommand, values: Values) -> Iterator[tuple[str, str | Command]]:
    recipe, caster = recipe_named(request, last(values, "spell")), last(values, "caster")
    values = checked_values(recipe, values)
    if questions := _own_odds().get(recipe.command):
        yield from questions(request, {**as_values(recipe.options), **values})
    elif pricer := _pricing_commands().get(recipe.command):
        priced = {one.name for one in require_command(request, pricer.command).params} - {*_UNPRICED}
        more = form.words({key: values[key] for key in values if key in priced})
        who = caster if pricer.caster_is_argument else f"--caster={caster}"
        yield "", read_command(["spell", "book", last(values, "spell"), who, *more])


def gist(found: list[Working], *, with_dice: bool = True) -> str:
    return " · ".join(filter(None, [found[0].rolled if with_dice else "", found[0].gist])) if found else ""
