"""An open scene on the Prep page: who is in it, who its text offers, and how hard it is."""

from risuskit.campaign.views import SceneView
from risuskit.commands.odds.scenes import OddsOfScene, Scenes
from risuskit.commands.parsing.lines import read_number
from risuskit.readers.adventure.typed import stat_blocks_in
from risuskit.readers.names import tagged
from risuskit.readers.statblock.write import write_sheet
from risuskit.web.forms.merging import digests
from risuskit.web.play.cast.rows import cards_of
from risuskit.web.play.scene.writing import scene_fields
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.sheet.standing import standing_of

_GRADES = {"easy": 90, "fair": 70, "even": 50, "grim": 30}


def scene_values(request: SeatRequest, scene: SceneView) -> dict[str, object]:
    snapshot = request.snapshot
    cast = [who for who in snapshot.view.characters if scene.id in (who.scenes or ())]
    # One with no name of its own is called after its first cliché.
    names = [who.name for who in cast] + [who.cliches[0].name for who in cast if who.cliches[1:]]
    return {
        "scene": scene,
        "was": digests(scene_fields(scene)),
        "cards": list(cards_of([standing_of(snapshot, who) for who in cast])),
        "offered": [(one, write_sheet(one.sheet)) for one in stat_blocks_in(scene.text, besides=names) if one.sheet],
        "grades": _GRADES,
    }


def _grade(win: float) -> str:
    return min(_GRADES, key=lambda word: abs(_GRADES[word] - 100 * win))


def ratings(request: SeatRequest) -> str:
    """Rates only the scenes that the page has in view."""
    ids = request.get("scenes").split()
    only = tuple(tagged(one.title, one.id) for one in request.snapshot.view.scenes if str(one.id) in ids)
    return request.render("prep/ratings", scenes=request.ask(Scenes(only=only)) if only else [], grade=_grade)


def proposal(request: SeatRequest) -> str:
    scene, wanted = request.get("scene"), read_number(request.get("chance"), "The chance", 1, 99, int) / 100
    return request.render("prep/proposal", scene=scene, wanted=wanted, proposal=request.ask(OddsOfScene(scene, wanted)))
