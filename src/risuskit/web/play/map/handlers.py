"""What the map asks for when it is wanted: a distance, the form for its scale, and other scenes' maps."""

from contextlib import suppress
from typing import get_args

from markupsafe import escape

from risuskit.campaign.maps import MapView
from risuskit.commands.parsing.catalogue import unparsed
from risuskit.commands.scenes.maps import Distance, SetMap
from risuskit.parts.maps import Unit
from risuskit.readers.names import tagged
from risuskit.refusal import Refusal
from risuskit.web.frame.replies import run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.tags import tag

_SHORTEST_SPAN = 0.01
"""Of the map's width. Two marks that are closer are a double tap, and would give a wild scale."""


def _map_named(request: SeatRequest) -> MapView:
    view = request.snapshot.view
    for one in (view.map, view.staged_map):
        if one and one.picture == request.get("map"):
            return one
    raise Refusal("That map has been put away.")


def distance(request: SeatRequest) -> str:
    """Words for the line between two figures, or nothing if they cannot be measured."""
    with suppress(Refusal):
        found = request.ask(Distance(tag(request.character("first")), tag(request.character("second"))))
        # The GM may be looking at the scene's own map while another is up, and only the one that is up gives a range.
        if (found.range is not None) == _map_named(request).shown:
            return str(escape(f"{round(found.distance, 0 if found.distance >= 10 else 1):,g} {found.unit}"))
    return ""


def scale_form(request: SeatRequest) -> str:
    return request.render("play/map/scale", map=_map_named(request), units=get_args(Unit))


def _width(request: SeatRequest) -> float:
    try:
        length, span = float(request.get("distance")), float(request.get("span"))
    except ValueError:
        length, span = 0, 1
    if not span >= _SHORTEST_SPAN:
        raise Refusal("Tap two points on the map that are well apart.")
    if not length > 0:
        raise Refusal("Give the distance as a number above 0.")
    return float(f"{length / span:.5g}")


def set_scale(request: SeatRequest) -> str:
    staged = request.snapshot.view.scene
    scene = tagged(staged.title, staged.id) if not _map_named(request).shown and staged else ""
    if request.get("off"):
        return run_checked(request, SetMap(scene, width=0))
    return run_checked(request, SetMap(scene, width=_width(request), unit=unparsed(request.get("unit"))))


def other_maps(request: SeatRequest) -> str:
    view = request.snapshot.view
    if not (scene := view.scene):
        raise Refusal("Start a scene first.")
    first_with = {one.picture: one for one in reversed(view.scenes)}
    others = [one for one in view.scenes if first_with[one.picture] is one and one.picture not in ("", scene.picture)]
    return request.render("play/map/others", scene=scene, others=others)


QUESTIONS: Handlers = {"distance": distance, "map-scale": scale_form, "other-maps": other_maps}
ACTIONS: Handlers = {"map-scale": set_scale}
