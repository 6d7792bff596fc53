"""Each panel of the lab is one of the `odds` commands, drawn."""

from typing import TypeVar

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import CampaignView
from risuskit.commands.keeping.settings import ShowRules, switches
from risuskit.commands.odds.advice import Advise, Balance
from risuskit.commands.odds.fights import OddsOfFight
from risuskit.commands.odds.rolls import FirstRolls
from risuskit.commands.odds.sides import Sides
from risuskit.commands.odds.tables import OddsTable
from risuskit.commands.parsing.declare import Query, name_of
from risuskit.commands.parsing.lines import read_number
from risuskit.commands.parsing.parser import parse
from risuskit.refusal import Refusal
from risuskit.web.forms.reading import Values, require_command
from risuskit.web.forms.settings import switch_label
from risuskit.web.lab.charts import histogram, whole_percent
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.odds import word_factors
from risuskit.wording.report import Chance, Line, Report

T = TypeVar("T")
_EXAMPLE = {"first": "Knight (4) + Thief (3)", "second": "Ogre (5)"}


def page(request: SeatRequest) -> str:
    view = request.snapshot.view
    known = [one for one in view.characters if not (one.veiled or one.out or one.off_stage)]
    known_as = {"first": ("hero", "ally"), "second": ("foe", None)}
    sides = {
        name: [one for one in known if one.side in wanted and _can_fight(one)] for name, wanted in known_as.items()
    }
    return request.render(
        "lab/lab",
        sides={name: request.get(name) or " + ".join(_names(view, side)) for name, side in sides.items()},
        example=_EXAMPLE,
        names=_names(view, known),
        switches=[(one.name, switch_label(one.name)) for one in switches() if one.bears_on_odds],
        now=request.ask(ShowRules()),
    )


def _can_fight(who: CharacterView) -> bool:
    return not who.helpless and any(one.active and one.current for one in who.cliches)


def _names(view: CampaignView, side: list[CharacterView]) -> list[str]:
    """Returns the fighters' names. A group goes by its own name if all of it is there."""
    ids = {one.id for one in side}
    broken = {one.group for one in view.characters if one.id not in ids}
    return list(dict.fromkeys(one.name if one.group in broken else one.group or one.name for one in side))


def _ask(request: SeatRequest, kind: type[Query[T]], values: Values) -> Report[T]:
    command = require_command(request, name_of(kind))
    given = command.values(values)
    if command.missing(given):
        raise Refusal("Put someone on each side.")
    return request.report(parse(kind, command.words(given)))


def _side(request: SeatRequest, name: str) -> list[str]:
    """Reads one side's fighters, who may be on lines of their own as well as joined by +."""
    return [" + ".join(line.strip() for line in request.get(name).splitlines() if line.strip())]


def _rules(request: SeatRequest) -> Values:
    return {name: request.all(name) for name in ("rules", "rule")}


def _sides(request: SeatRequest) -> Sides:
    sides = tuple(_side(request, name)[0] for name in _EXAMPLE)
    if not all(sides):
        raise Refusal("Put someone on each side.")
    return parse(
        Sides, [f"--{name}={one}" for name, values in _rules(request).items() for one in values] + ["--", *sides]
    )


def tactics(request: SeatRequest) -> str:
    """Renders the controls for each fighter's tactics. A group has one set."""
    sides = [list({one.group or one.name: one for one in side}.items()) for side in request.ask(_sides(request))]
    return request.render(
        "lab/tactics", sides=sides, boosts=(request.get("rules") or request.snapshot.view.rules) == "ironsides"
    )


def fight(request: SeatRequest) -> str:
    given = {"first": _side(request, "first"), "second": _side(request, "second")}
    odds = _ask(
        request, OddsOfFight, {**request.fields, **given, "pump": request.all("pump-0") + request.all("pump-1")}
    ).data
    sides = [[one.name for one in odds.fighters if one.side == at] for at in (0, 1)]
    names = [" and ".join(side) if len(side) < 3 else f"{side[0]} and {len(side) - 1} more" for side in sides]
    return request.render("lab/fight", odds=odds, names=names, factors=word_factors(odds.counted, odds.left_out))


def advice(request: SeatRequest) -> str:
    report = _ask(
        request,
        Advise,
        {
            **request.fields,
            "me": _side(request, "first"),
            "foe": _side(request, "second"),
            "pump": request.all("pump-1"),
        },
    )
    moves = [Chance(one.move, one.win) for one in report.data.shortlist]
    return request.render("lab/advice", moves=moves, lines=[Line("aside", report.footnote)])


def rolls(request: SeatRequest) -> str:
    sides = _sides(request)
    found = request.ask(FirstRolls(sides.sides, sides.under))
    odds = [one for _, one in found]
    return request.render(
        "lab/rolls", rolls=odds, names=[name for name, _ in found], chart=histogram([one.distribution for one in odds])
    )


def fair_foe(request: SeatRequest) -> str:
    wanted = read_number(request.get("wanted") or "50", "The chance wanted", 0, 100, float)
    own = {"party": _side(request, "first"), "win": [str(wanted / 100)], "foe": request.all("counted")}
    mob = {"as-mob": request.all("as-mob")} if request.all("counted") else {}
    found = _ask(request, Balance, {**_rules(request), **own, **mob}).data
    candidates, factors = (
        [Chance(one.foe, one.win) for one in found.candidates],
        word_factors(found.counted, found.left_out),
    )
    return request.render("lab/foe", found=found, candidates=candidates, factors=factors)


def heat_map(request: SeatRequest) -> str:
    own = {name: request.all(name) for name in ("kind", "up-to", "die")}
    grid = _ask(request, OddsTable, {**_rules(request), **own}).data
    return request.render("lab/table", grid=grid, whole_percent=whole_percent)
