"""Showing a map, sharing it between scenes, giving it a scale and measuring on it."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign import maps
from risuskit.campaign.entities import Scene
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.commands.parsing.names import one_character, scene_named
from risuskit.dice.dealer import Dealer
from risuskit.events.scenes import MAP_DOWN, MAP_SCALED, MAP_SHARED, MAP_UNSCALED, MAP_UP
from risuskit.parts.maps import WIDEST, Scale, Unit, range_of
from risuskit.refusal import Refusal, Remedy
from risuskit.wording.report import Line, Report


class SetMap(Action, tag="map"):
    """Show a map to the players, take it down, give it a scale, or use it for another scene too.

    A map is a scene's picture. Once shown it stays up, from scene to scene, until another is shown or it is taken down.

    risus map --show
    risus map --width 120 --unit metres
    risus map --scene Cellar --same-as Quay
    """

    scene: Annotated[str, Opt("The scene whose map is meant, if not the present one.", "scene")] = ""
    show: Annotated[bool, Opt("Put it up now, in place of any other.")] = False
    down: Annotated[bool, Opt("Take down the map that is up.")] = False
    width: Annotated[float | None, Opt("How far it is from side to side. 0 takes its scale off.", high=WIDEST)] = None
    unit: Annotated[Unit | None, Opt("What the width is in.", blank="what it was in before, or yards")] = None
    same_as: Annotated[str, Opt("Give the scene this other scene's map, figures and all.", "scene")] = ""

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if self.unit and not self.width:
            raise Refusal("Give the --width too.")
        if (self.show and self.down) or not (self.show or self.down or self.same_as or self.width is not None):
            raise Refusal("Give --show or --down, or --width or --same-as.")
        if self.same_as:
            self._share(campaign, ask)
        if self.show:
            maps.show(campaign, scene := _with_a_map(self._scene(campaign)))
            ask.tell(MAP_UP, title=scene.title)
        if self.width is not None:
            self._scale(campaign, ask, self.width)
        if self.down:
            if not maps.picture_up(campaign):
                raise Refusal("No map is up.")
            maps.take_down(campaign)
            ask.tell(MAP_DOWN)

    def _scene(self, campaign: Campaign) -> Scene:
        scene = scene_named(campaign, self.scene) if self.scene else campaign.scene
        if scene is None:
            raise Refusal("No scene is staged. Name one with --scene.")
        return scene

    def _share(self, campaign: Campaign, ask: Dealer) -> None:
        scene, other = self._scene(campaign), _with_a_map(scene_named(campaign, self.same_as))
        if scene.picture != other.picture:
            if scene.id == campaign.staged:
                maps.outlast_scene(campaign)
            campaign.put(replace(scene, picture=other.picture, caption=other.caption, shown=False))
        ask.tell(MAP_SHARED, title=scene.title, other=other.title)

    def _scale(self, campaign: Campaign, ask: Dealer, width: float) -> None:
        is_named = self.scene or self.same_as
        picture = ("" if is_named else maps.picture_up(campaign)) or _with_a_map(self._scene(campaign)).picture
        if not width:
            maps.set_scale(campaign, picture, None)
            ask.tell(MAP_UNSCALED)
            return
        if not (size := campaign.picture_size(picture)):
            raise Refusal("That map's picture was lost to damage. Give the scene its picture again.")
        unit = self.unit or maps.view_map(campaign, picture).unit
        maps.set_scale(campaign, picture, Scale(width, width * size[1] / size[0], unit))
        ask.tell(MAP_SCALED, width=f"{width:,g}", unit=unit)


def _with_a_map(scene: Scene) -> Scene:
    if not scene.picture:
        raise Refusal(f"{scene.title} has no map.", Remedy("Give it one with {}.", "picture"))
    return scene


class DistanceResult(Struct, frozen=True):
    distance: float
    unit: Unit
    range: int | None
    """What a shot between them would take. It takes none from a map that is not up."""


class Distance(Query[DistanceResult], tag="distance"):
    """How far apart two characters stand on the map.

    risus distance Odile Thatcher
    """

    one: Annotated[str, arg("A character.", "character", hint="")]
    other: Annotated[str, arg("Another.", "character", hint="")]

    def answer(self, campaign: Campaign) -> Report[DistanceResult]:
        one, other = (one_character(campaign, name) for name in (self.one, self.other))
        if not (pictures := maps.pictures_in_view(campaign)):
            raise Refusal("No map is up.")
        for picture in pictures:
            if found := maps.distance_on(campaign, picture, one.id, other.id):
                far, unit = round(found[0], 1), found[1]
                text = f"{one.name} and {other.name} are {far:,g} {unit} apart."
                shot = range_of(*found) if picture == maps.picture_up(campaign) else None
                return Report(DistanceResult(far, unit, shot), [Line("headline", text)])
        if missing := [who for who in (one, other) if who.id not in maps.places_on(campaign, pictures[0])]:
            raise Refusal(f"{missing[0].name} has no place on the map.")
        raise Refusal("The map has no scale.", Remedy("The GM can give it one with {} --width.", "map"))
