"""Each panel of the lab is one of the `odds` commands, drawn."""

from typing import TypeVar

from risuskit.campaign.views import CampaignView, CharacterView
from risuskit.commands.keeping.settings import ShowRules, switches
from risuskit.commands.odds.advice import Advise, Balance
from risuskit.commands.odds.fights import OddsOfFight
from risuskit.commands.odds.rolls import FirstRolls
from risuskit.commands.odds.sides import Sides
from risuskit.commands.odds.tables import OddsTable
from risuskit.commands.parsing.declare import Query, name_of
from risuskit.commands.parsing.numbers import read_number
from risuskit.commands.parsing.parser import parse
from risuskit.refusal import Refusal
from risuskit.web.forms.reading import Values, need
from risuskit.web.forms.settings import switch_label
from risuskit.web.lab.charts import histogram, whole_percent
from risuskit.web.server.seat_request import Visit
from risuskit.wording.odds import word_factors
from risuskit.wording.report import Chance, Line, Report

T = TypeVar("T")
_EXAMPLE = {"first": "Knight (4) + Thief (3)", "second": "Ogre (5)"}


def page(visit: Visit) -> str:
    view = visit.glance.view
    known = [one for one in view.characters if not (one.veiled or one.out or one.off_stage)]
    known_as = {"first": ("hero", "ally"), "second": ("foe", None)}
    sides = {name: [one for one in known if one.side in wanted and one.cliches] for name, wanted in known_as.items()}
    return visit.render(
        "lab/lab",
        sides={name: visit.get(name) or " + ".join(_names(view, side)) for name, side in sides.items()},
        example=_EXAMPLE,
        names=_names(view, known),
        switches=[(one.name, switch_label(one.name)) for one in switches() if one.bears_on_odds],
        now=visit.ask(ShowRules()),
    )


def _names(view: CampaignView, side: list[CharacterView]) -> list[str]:
    """A group goes by its own name if all of it is there."""
    ids = {one.id for one in side}
    broken = {one.group for one in view.characters if one.id not in ids}
    return list(dict.fromkeys(one.name if one.group in broken else one.group or one.name for one in side))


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


def _sides(visit: Visit) -> Sides:
    sides = tuple(_side(visit, name)[0] for name in _EXAMPLE)
    if not all(sides):
        raise Refusal("Put someone on each side.")
    return parse(
        Sides, [f"--{name}={one}" for name, values in _rules(visit).items() for one in values] + ["--", *sides]
    )


def tactics(visit: Visit) -> str:
    """A group has one set of controls."""
    sides = [list({one.group or one.name: one for one in side}.items()) for side in visit.ask(_sides(visit))]
    return visit.render(
        "lab/tactics", sides=sides, boosts=(visit.get("rules") or visit.glance.view.rules) == "ironsides"
    )


def fight(visit: Visit) -> str:
    given = {"first": _side(visit, "first"), "second": _side(visit, "second")}
    odds = _ask(visit, OddsOfFight, {**visit.fields, **given, "pump": visit.all("pump-0") + visit.all("pump-1")}).data
    sides = [[one.name for one in odds.fighters if one.side == at] for at in (0, 1)]
    names = [" and ".join(side) if len(side) < 3 else f"{side[0]} and {len(side) - 1} more" for side in sides]
    return visit.render("lab/fight", odds=odds, names=names, factors=word_factors(odds.counted, odds.left_out))


def advice(visit: Visit) -> str:
    report = _ask(
        visit,
        Advise,
        {**visit.fields, "me": _side(visit, "first"), "foe": _side(visit, "second"), "pump": visit.all("pump-1")},
    )
    moves = [Chance(one.move, one.win) for one in report.data.shortlist]
    return visit.render("lab/advice", moves=moves, lines=[Line("aside", report.footnote)])


def rolls(visit: Visit) -> str:
    sides = _sides(visit)
    found = visit.ask(FirstRolls(sides.sides, sides.under))
    odds = [one for _, one in found]
    return visit.render(
        "lab/rolls", rolls=odds, names=[name for name, _ in found], chart=histogram([one.distribution for one in odds])
    )


def fair_foe(visit: Visit) -> str:
    wanted = read_number(visit.get("wanted") or "50", "The chance wanted", 0, 100, float)
    own = {"party": _side(visit, "first"), "win": [str(wanted / 100)], "foe": visit.all("counted")}
    mob = {"as-mob": visit.all("as-mob")} if visit.all("counted") else {}
    found = _ask(visit, Balance, {**_rules(visit), **own, **mob}).data
    candidates, factors = (
        [Chance(one.foe, one.win) for one in found.candidates],
        word_factors(found.counted, found.left_out),
    )
    return visit.render("lab/foe", found=found, candidates=candidates, factors=factors)


def heat_map(visit: Visit) -> str:
    own = {name: visit.all(name) for name in ("kind", "up-to", "die")}
    grid = _ask(visit, OddsTable, {**_rules(visit), **own}).data
    return visit.render("lab/table", grid=grid, whole_percent=whole_percent)
