"""The lab's page, its two sides, and the answer to the question in view. Each answer is an `odds` command, drawn."""

from urllib.parse import urlencode

from msgspec.structs import replace

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import CampaignView
from risuskit.commands.adventures.shelf import ShowShelf
from risuskit.commands.keeping.settings import switches
from risuskit.commands.odds.advice import Advise
from risuskit.commands.odds.balance import Balance
from risuskit.commands.odds.fights import FirstRolls
from risuskit.commands.odds.tables import OddsTable
from risuskit.commands.parsing.catalogue import checked, unparsed
from risuskit.commands.parsing.lines import read_number
from risuskit.readers.names import fold
from risuskit.web.forms.settings import switch_label
from risuskit.web.lab.charts import histogram, whole_percent
from risuskit.web.lab.state import Lab, read_lab
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.odds import word_factors
from risuskit.wording.report import Chance


def page(request: SeatRequest) -> str:
    """With no sides in its address, it opens on the heroes and their allies against the foes, or on an example."""
    if not request.fields.keys() & {"first", "second"}:
        first, second = (
            _names(request.snapshot.view, [one for one in _able(request) if one.side in wanted])
            for wanted in (("hero", "ally"), ("foe", None))
        )
        request.fields = {**request.fields, "first": first or ["Knight (4)"], "second": second or ["Ogre (5)"]}
    return sides(request, "lab/lab")


def sides(request: SeatRequest, template: str = "lab/sides") -> str:
    lab = read_lab(request)
    in_view = lab.first.fighters | lab.second.fighters
    taken = {who.id for who in lab.first.members + lab.second.members}
    return request.render(
        template,
        lab=lab,
        others=_names(request.snapshot.view, [one for one in _able(request) if one.id not in taken]),
        switches=[(one.name, switch_label(one.name)) for one in switches() if one.bears_on_odds],
        # The tactics of those who are out of view, as the second side is while a foe is sought, are not forgotten.
        kept=[name for name in request.fields if ":" in name and name.partition(":")[2] not in in_view],
    )


def _able(request: SeatRequest) -> list[CharacterView]:
    here = [one for one in request.snapshot.view.characters if not (one.veiled or one.out or one.off_stage)]
    return [one for one in here if not one.helpless and any(cliche.active and cliche.current for cliche in one.cliches)]


def _names(view: CampaignView, side: list[CharacterView]) -> list[str]:
    """Returns the fighters' names. A group goes by its own name if all of it is there."""
    ids = {one.id for one in side}
    broken = {one.group for one in view.characters if one.id not in ids}
    return list(dict.fromkeys(one.name if one.group in broken else one.group or one.name for one in side))


def answer(request: SeatRequest) -> str:
    draw = {"advice": _advice, "foe": _foe, "rolls": _rolls, "table": _table}.get(request.get("ask"), _fight)
    return draw(request, read_lab(request, advising=draw is _advice))


def _fight(request: SeatRequest, lab: Lab) -> str:
    report = request.report(lab.fight())
    warnings, factors = ([line for line in report.lines if line.kind == kind] for kind in ("warning", "aside"))
    return request.render("lab/fight", lab=lab, odds=report.data, warnings=warnings, factors=factors)


def _advice(request: SeatRequest, lab: Lab) -> str:
    fight = lab.fight()
    report = request.report(Advise(fight.first, fight.second, tactics=fight.tactics, under=fight.under))
    moves = [Chance(one.move, one.win) for one in report.data.shortlist]
    return request.render("lab/advice", lab=lab, moves=moves, exact=report.data.exact, footnote=report.footnote)


def _rolls(request: SeatRequest, lab: Lab) -> str:
    rolls = request.ask(FirstRolls(lab.fight()))
    return request.render("lab/rolls", rolls=rolls, chart=histogram([one.distribution for one in rolls]))


def _foe(request: SeatRequest, lab: Lab) -> str:
    win, fight = read_number(request.get("wanted") or "70", "The chance", 0, 100, float) / 100, lab.fight()
    asked = Balance(fight.first, win, fight.second, "".join(lab.second.fighters), rating=not request.get("several"))
    found = request.ask(checked(replace(asked, tactics=fight.tactics, under=fight.under)))
    tried = {name: request.all(name) for name in request.fields} | {"ask": ["fight"], "second": [found.foe]}
    shelf = request.ask(ShowShelf()) if request.snapshot.seat.role == "gm" else []
    is_shelved = any(fold(one.name) == fold(found.name) for one in shelf)
    factors, link = word_factors(found.counted, found.left_out), urlencode(tried, doseq=True)
    return request.render("lab/foe", lab=lab, found=found, tried=link, is_shelved=is_shelved, factors=factors)


def _table(request: SeatRequest, lab: Lab) -> str:
    kind, up_to, die = (unparsed(request.get(name)) for name in ("kind", "up-to", "die"))
    grid = request.ask(checked(OddsTable(kind or "fight", up_to, die, under=lab.under)))
    return request.render("lab/table", grid=grid, whole_percent=whole_percent)
