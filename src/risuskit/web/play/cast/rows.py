"""The list of who is here: who goes under which heading, and what each row says."""

from collections.abc import Iterator

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import CampaignView
from risuskit.table.seat_session import SeatSnapshot
from risuskit.web.server.rendering import render, render_shared
from risuskit.web.sheet.standing import Standing, standing_of
from risuskit.wording.events import word

_GM_HEADINGS = {"hero": "Heroes", "ally": "Allies", "foe": "Foes", "bystander": "Also here"}
_PLAYER_HEADINGS = {"foe": "Foes", "bystander": "Others here", "hero": "Heroes", "ally": "Allies"}
_FEW = 4


def is_in_the_party(snapshot: SeatSnapshot, who: CharacterView) -> bool:
    return who.hero or who.id in snapshot.holders


def is_here(view: CampaignView, who: CharacterView) -> bool:
    return not who.off_stage or (view.fight is not None and who.id in view.fight.fighters)


def draw_cast(snapshot: SeatSnapshot) -> dict[str, str]:
    """Each heading, lone character and group, by element id and in order."""
    sides: dict[str, list[Standing]] = {}
    for who in snapshot.view.characters:
        if is_here(snapshot.view, who):
            side: str = "hero" if is_in_the_party(snapshot, who) else who.side or "bystander"
            sides.setdefault(side, []).append(standing_of(snapshot, who))
    drawn = {}
    for side, title in (_GM_HEADINGS if snapshot.seat.role == "gm" else _PLAYER_HEADINGS).items():
        if side in sides:
            drawn[f"side-{side}"] = render_shared("play/cast/heading", side=side, title=title)
        for rows in cards_of(sides.get(side, [])):
            id = f"{'group' if rows[1:] else 'card'}-{rows[0].who.id}"
            drawn[id] = render_shared("play/cast/group" if rows[1:] else "play/cast/row", rows=rows)
            if rows[0].who.awaits_gm and (rows[0].mine or snapshot.seat.role == "gm"):
                drawn[f"awaits-{rows[0].who.id}"] = _objections(rows[0])
    return drawn or {"nobody": render("play/cast/nobody", role=snapshot.seat.role, has_scene=bool(snapshot.view.scene))}


def _objections(row: Standing) -> str:
    """Why a hero waits, under their row, with the button that ends the wait."""
    reasons = [line.text for line in word(row.who.objections)]
    return render("play/cast/awaiting", who=row.who, reasons=reasons, gm=row.role == "gm")


def cards_of(side: list[Standing]) -> Iterator[list[Standing]]:
    """The rows of each card, with the seat's own first. A few with no dice to show read better by their names."""
    together: dict[object, list[Standing]] = {}
    for row in sorted(side, key=lambda row: not row.mine):
        is_grouped = row.who.group and not (row.who.hero or row.holder)
        together.setdefault(row.who.group if is_grouped else row.who.id, []).append(row)
    for rows in together.values():
        if len(rows) <= _FEW and all(row.who.veiled for row in rows):
            yield from [[row] for row in rows]
        else:
            yield rows
