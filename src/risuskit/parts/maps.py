"""What is stored of a map besides its picture: its scale, whether it has been shown, and where figures stand."""

from typing import Literal, NamedTuple

from msgspec import Struct

from risuskit.viewer import Viewer

Unit = Literal["yards", "metres", "paces", "feet", "miles", "kilometres"]
Point = tuple[float, float]
"""Fractions of a picture's width and height, from its top left corner."""

_PACES_IN: dict[Unit, float] = {"yards": 1, "metres": 1, "paces": 1, "feet": 1 / 3, "miles": 1760, "kilometres": 1000}
"""The rules take a yard, a metre and a pace to be the same."""
WIDEST = 100_000


def range_of(distance: float, unit: Unit) -> int:
    """A distance as the range of a shot: the nearest whole number of yards, metres or paces, and at least 1."""
    return min(max(1, round(distance * _PACES_IN[unit])), WIDEST)


def is_on_the_map(point: Point) -> bool:
    return all(0 <= share <= 1 for share in point)


class Scale(Struct, frozen=True):
    width: float
    height: float
    unit: Unit


class Map(Struct, frozen=True, omit_defaults=True, tag="map"):
    """It is stored once its picture has been given a scale, or has been put up."""

    id: int
    picture: str
    scale: Scale | None = None
    title: str = ""
    caption: str = ""
    known: int = 0
    """Its order among the maps that players have been shown, or 0 if they have not."""
    left_up: bool = False
    """It is up, unless the staged scene's own is shown."""

    def seen_by(self, viewer: Viewer) -> "Map | None":
        if self.picture == viewer.map:
            return self
        return Map(self.id, self.picture, None, self.title, self.caption, self.known) if self.known else None


class Figure(NamedTuple):
    who: int
    x: float
    y: float


class Figures(Struct, frozen=True, omit_defaults=True, tag="figures"):
    """Where everyone stands on each map. No command changes it, so undo leaves it alone.

    A removed character's places are kept, since undo may bring them back.
    """

    maps: dict[str, tuple[Figure, ...]] = {}
    """By picture."""

    def moved(self, picture: str, who: int, to: Point | None) -> "Figures":
        others = [one for one in self.maps.get(picture, ()) if one.who != who]
        return Figures(self.maps | {picture: tuple(sorted([*others, *([Figure(who, *to)] if to else [])]))})

    def seen_by(self, viewer: Viewer) -> "Figures | None":
        in_view = viewer.on_stage - viewer.unseen
        seen = tuple(one for one in self.maps.get(viewer.map, ()) if one.who in in_view)
        return Figures({viewer.map: seen}) if seen else None
