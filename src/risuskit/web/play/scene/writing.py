"""The menu of scenes, and the form in which one is written."""

from risuskit.campaign.views import CampaignView, SceneView
from risuskit.commands.scenes.staging import Prep
from risuskit.readers.names import fold, folded
from risuskit.refusal import Refusal
from risuskit.web.forms.merging import digests, merged_values
from risuskit.web.forms.reading import last
from risuskit.web.play.scene.drawing import cast_of
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import ids_in


def _gms_view(request: SeatRequest) -> CampaignView:
    if request.snapshot.seat.role != "gm":
        raise Refusal("Scenes are the GM's.")
    return request.snapshot.view


def menu(request: SeatRequest) -> str:
    view, words = _gms_view(request), folded(request.get("search")).split()
    scenes = [
        scene
        for scene in view.scenes
        if all(any(word in fold(name) for name in (scene.title, *scene.cast)) for word in words)
    ]
    return request.render("play/scene/menu", view=view, scenes=scenes, cast_of=cast_of(view, scenes))


def editor(request: SeatRequest) -> str:
    scene = next((one for one in _gms_view(request).scenes if str(one.id) == request.get("scene")), None)
    if not scene and request.get("scene") != "new":
        raise Refusal("That scene is no longer there.")
    was = digests({"title": scene.title, "text": scene.text}) if scene else {}
    return request.render("play/scene/editor", scene=scene, digests=was)


def scene_fields(scene: SceneView) -> dict[str, object]:
    return {"title": scene.title, "text": scene.text, "site": scene.site}


def edited_scene(request: SeatRequest) -> Prep:
    """The command that saves a scene's form, and keeps what others have changed since it was opened."""
    scene, request.seen = request.get("scene"), request.snapshot.revision
    present = next((scene_fields(one) for one in request.snapshot.view.scenes if one.id in ids_in(scene)), {})
    values = merged_values(request, request.fields, present, {})
    rename = "" if last(values, "title") == present.get("title") else last(values, "title")
    text, site = (last(values, name).strip() for name in ("text", "site"))
    is_moved = "site" in request.fields and site != present.get("site")
    return Prep(scene, rename=rename, text=text or "-", site=(site or "-") if is_moved else "")
