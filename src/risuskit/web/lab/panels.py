"""Each panel of the lab is one of the `odds` commands, drawn."""

import re
from typing import TypeVar

from risuskit.commands.declare import Query, name_of
from risuskit.commands.numbers import read_number
from risuskit.commands.odds.advice import MOVES_SHOWN, Advise, Balance
from risuskit.commands.odds.fights import OddsOfFight
from risuskit.commands.odds.rolls import OddsOfRoll
from risuskit.commands.odds.tables import OddsTable
from risuskit.refusal import Refusal
from risuskit.text.report import Chance, Line, Report
from risuskit.web.forms.maker import make
from risuskit.web.forms.reading import Values, need
from risuskit.web.lab.charts import histogram, whole_percent
from risuskit.web.visit import Visit

T = TypeVar("T")
_EXAMPLE = {"first": ["Knight (4) + Thief (3)"], "second": ["Ogre (5)"]}
_COPIES = re.compile(r"\s+[x×]\s*[0-9]+\s*$")


def page(visit: Visit) -> str:
    form = make(visit, need(visit, "odds fight"), {**_EXAMPLE, **visit.fields})
    known = [one for one in visit.glance.view.characters if not (one.veiled or one.out)]
    names = list(dict.fromkeys(one.group or one.name for one in known))
    return visit.render("lab/lab", fields={field.name: field for field in form.fields}, names=names)


def _ask(visit: Visit, kind: type[Query[T]], values: Values) -> Report[T]:
    command = need(visit, name_of(kind))
    given = command.values(values)
    if command.missing(given):
        raise Refusal("Put someone on each side.")
    return visit.report(kind.of(command.command(given)))


def _side(visit: Visit, name: str) -> list[str]:
    """Fighters may be on lines of their own, as well as joined by +."""
    return [" + ".join(line.strip() for line in visit.get(name).splitlines() if line.strip())]


def _rules(visit: Visit) -> Values:
    return {name: visit.all(name) for name in ("rules", "rule")}


def fight(visit: Visit) -> str:
    odds = _ask(
        visit, OddsOfFight, {**visit.fields, "first": _side(visit, "first"), "second": _side(visit, "second")}
    ).data
    sides = [[one.name for one in odds.fighters if one.side == at] for at in (0, 1)]
    names = [" and ".join(side) if len(side) < 3 else f"{side[0]} and {len(side) - 1} more" for side in sides]
    return visit.render("lab/fight", odds=odds, names=names)


def advice(visit: Visit) -> str:
    report = _ask(visit, Advise, {**visit.fields, "me": _side(visit, "first"), "foe": _side(visit, "second")})
    moves = [Chance(one.move, one.win) for one in report.data.options[:MOVES_SHOWN]]
    return visit.render("lab/advice", moves=moves, lines=[Line("aside", report.footnote)])


def rolls(visit: Visit) -> str:
    who = [_foremost(visit, _side(visit, name)[0]) for name in ("first", "second")]
    found = [_ask(visit, OddsOfRoll, {**_rules(visit), "who": [one]}).data for one in who]
    names = [re.split(r"[:(\[]", one)[0].strip() for one in who]
    return visit.render("lab/rolls", rolls=found, names=names, chart=histogram([one.distribution for one in found]))


def _foremost(visit: Visit, side: str) -> str:
    first = _COPIES.sub("", side.split(" + ")[0])
    return next((one.name for one in visit.glance.view.characters if one.group and one.group == first), first)


def fair_foe(visit: Visit) -> str:
    wanted = read_number(visit.get("wanted") or "50", "The chance wanted", 0, 100, float)
    own = {"party": _side(visit, "first"), "win": [str(wanted / 100)], "foe": visit.all("counted")}
    mob = {"as-mob": visit.all("as-mob")} if visit.all("counted") else {}
    found = _ask(visit, Balance, {**_rules(visit), **own, **mob}).data
    return visit.render("lab/foe", found=found, candidates=[Chance(one.foe, one.win) for one in found.candidates])


def heat_map(visit: Visit) -> str:
    own = {name: visit.all(name) for name in ("kind", "up-to", "die")}
    grid = _ask(visit, OddsTable, {**_rules(visit), **own}).data
    return visit.render("lab/table", grid=grid, whole_percent=whole_percent)
