"""The parts of the map that follow the campaign, as HTML. Where each figure stands comes apart from them."""

from typing import NamedTuple

from risuskit.campaign.character_views import CharacterView
from risuskit.table.seat_session import SeatSnapshot
from risuskit.web.play.cast.rows import is_in_the_party
from risuskit.web.play.onlookers import once_a_view
from risuskit.web.server.rendering import render_shared

_SIDES = ("hero", "ally", "foe", "bystander")


class Figure(NamedTuple):
    """All that the map shows of a character. It has no dice, so that an ordinary roll changes nothing there."""

    id: int
    name: str
    number: str
    """What tells them from the rest of their group."""
    picture: str
    side: str
    out: bool
    secret: bool
    mine: bool = False


@once_a_view
def _figures(snapshot: SeatSnapshot) -> list[Figure]:
    figures = [_figure(snapshot, who) for who in snapshot.view.characters if not who.off_stage]
    return sorted(figures, key=lambda one: _SIDES.index(one.side))


def _figure(snapshot: SeatSnapshot, who: CharacterView) -> Figure:
    number = who.name.removeprefix(who.group).strip() if who.group else ""
    return Figure(
        id=who.id,
        name=who.name,
        number=number if number.isdecimal() else "",
        picture=who.picture,
        side="hero" if is_in_the_party(snapshot, who) else who.side or "bystander",
        out=who.out and not who.awaits_gm,
        secret=who.secret,
    )


def draw_map(snapshot: SeatSnapshot) -> dict[str, str]:
    """Returns the bar, which also tells the page what maps there are, and the figures."""
    view, role = snapshot.view, snapshot.seat.role
    maps = [one for one in (view.staged_map, view.map) if one]
    if not maps:
        return {"map-bar": "", "map-figures": ""}
    everyone = _figures(snapshot)
    figures = [one._replace(mine=True) for one in everyone if one.id in snapshot.mine]
    figures += [one for one in everyone if one.id not in snapshot.mine]
    scene = view.scene if role == "gm" else None
    staged = scene and {"id": scene.id, "title": scene.title, "picture": scene.picture}
    return {
        "map-bar": render_shared("play/map/bar", maps=maps, gm=role == "gm", scene=staged),
        "map-figures": render_shared("play/map/figures", figures=figures, role=role),
    }
