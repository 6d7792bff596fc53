"""The GM's scene, as HTML."""

from risuskit.campaign.views import CampaignView
from risuskit.readers.characters import word_cast
from risuskit.table.seat_session import SeatSnapshot
from risuskit.web.server.rendering import render


def cast_of(view: CampaignView) -> dict[int, str]:
    """Who is in each scene, in words, by its id."""
    groups = {one.name: one.group for one in view.characters}
    return {scene.id: word_cast((name, groups[name]) for name in scene.cast) for scene in view.scenes}


def draw_scene(snapshot: SeatSnapshot) -> str:
    view = snapshot.view
    return render("play/scene/scene", snapshot=snapshot, cast_of=cast_of(view), tables=tuple(view.tables))
