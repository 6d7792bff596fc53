"""Maps: which one is up, those that have been, and how far apart two figures stand.

A map is known by its picture, so scenes with the same picture share its scale and its figures.
"""

from math import hypot

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.entities import Scene
from risuskit.campaign.state import Campaign
from risuskit.parts.maps import Figures, Map, Point, Scale, Unit


class MapView(Struct, frozen=True):
    picture: str
    title: str
    """Of the scene in which it was last shown, if that was its own."""
    caption: str
    shown: bool
    """It is up now."""
    width: float | None
    """In its `unit`, if it has a scale."""
    height: float | None
    unit: Unit


def map_of(campaign: Campaign, picture: str) -> Map | None:
    return next((one for one in campaign.all(Map).values() if one.picture == picture), None)


def picture_up(campaign: Campaign) -> str:
    """The map that players see now: the staged scene's if it is shown, or else one that has been left up."""
    scene = campaign.scene
    if scene and scene.shown and scene.picture:
        return scene.picture
    return next((one.picture for one in campaign.all(Map).values() if one.left_up), "")


def pictures_in_view(campaign: Campaign) -> list[str]:
    """The map that is up, and the staged scene's. A player's copy of the scene has none until it is shown."""
    scene = campaign.scene
    return list(dict.fromkeys(filter(None, [picture_up(campaign), scene.picture if scene else ""])))


def leave_up(campaign: Campaign, scene: Scene) -> None:
    """Puts a scene's map up, to stay whatever is staged. The title of a scene that is to come is not told."""
    _lower(campaign)
    one = _stored(campaign, scene.picture)
    title = scene.title if scene.id == campaign.staged else one.title
    known = one.known or 1 + max([other.known for other in campaign.all(Map).values()], default=0)
    campaign.put(replace(one, title=title, caption=scene.caption, known=known, left_up=True))


def outlast_scene(campaign: Campaign) -> None:
    """Keeps the staged scene's map up after the scene, if it is shown."""
    if (scene := campaign.scene) and scene.shown and scene.picture:
        leave_up(campaign, scene)


def show(campaign: Campaign, scene: Scene) -> None:
    """Puts a scene's map up now, in place of any other."""
    take_down(campaign)
    if scene.id == campaign.staged:
        campaign.put(replace(scene, shown=True))
    leave_up(campaign, scene)


def take_down(campaign: Campaign) -> None:
    """Leaves no map up. Players keep the one that was among those that they have seen."""
    outlast_scene(campaign)
    _lower(campaign)
    if scene := campaign.scene:
        campaign.put(replace(scene, shown=False))


def withdraw(campaign: Campaign, picture: str) -> None:
    """Takes a map down if it is up, and out of those that players have seen. No scene that shares it puts it back."""
    if picture and picture == picture_up(campaign):
        take_down(campaign)
    campaign.put(*[replace(one, shown=False) for one in campaign.all(Scene).values() if one.picture == picture])
    if one := map_of(campaign, picture):
        campaign.put(replace(one, known=0))


def part_with_map(campaign: Campaign, scene: Scene) -> None:
    """Withdraws a map that a scene is about to lose, unless another has it. Nothing could name it afterwards."""
    if sum(one.picture == scene.picture for one in campaign.all(Scene).values()) == 1:
        withdraw(campaign, scene.picture)


def set_scale(campaign: Campaign, picture: str, scale: Scale | None) -> None:
    campaign.put(replace(_stored(campaign, picture), scale=scale))


def _stored(campaign: Campaign, picture: str) -> Map:
    return map_of(campaign, picture) or Map(campaign.new_id(), picture)


def _lower(campaign: Campaign) -> None:
    campaign.put(*[replace(one, left_up=False) for one in campaign.all(Map).values() if one.left_up])


def places_on(campaign: Campaign, picture: str) -> dict[int, Point]:
    """Where those who are on stage stand on a map, by id."""
    figures, characters = campaign.only(Figures) or Figures(), campaign.characters
    return {
        id: (x, y)
        for id, x, y in figures.maps.get(picture, ())
        if id in characters and campaign.is_present(characters[id])
    }


def distance_on(campaign: Campaign, picture: str, one: int, other: int) -> tuple[float, Unit] | None:
    """How far apart two characters are, if the map has a scale and both have a place on it."""
    stored, places = map_of(campaign, picture), places_on(campaign, picture)
    if not (stored and (scale := stored.scale) and one in places and other in places):
        return None
    (x, y), (other_x, other_y) = places[one], places[other]
    return hypot((x - other_x) * scale.width, (y - other_y) * scale.height), scale.unit


def view_map(campaign: Campaign, picture: str) -> MapView:
    one, scene = map_of(campaign, picture) or Map(0, picture), campaign.scene
    title, caption = (scene.title, scene.caption) if scene and scene.picture == picture else (one.title, one.caption)
    width, height = (one.scale.width, one.scale.height) if one.scale else (None, None)
    unit: Unit = one.scale.unit if one.scale else "yards"
    return MapView(picture, title, caption, picture == picture_up(campaign), width, height, unit)


def view_maps(campaign: Campaign) -> list[MapView]:
    """Every map that players have been shown."""
    known = [one.picture for one in sorted(campaign.all(Map).values(), key=lambda one: one.known) if one.known]
    return [view_map(campaign, picture) for picture in dict.fromkeys([*known, picture_up(campaign)]) if picture]
