"""The list of who is here: who goes under which heading, and what each row says."""

from collections.abc import Iterator

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import CampaignView
from risuskit.table.seat_session import SeatSnapshot
from risuskit.web.play.onlookers import once_a_view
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
    """Each heading, lone character and group, by element id and in order. The seat's own lead their side."""
    drawn, sides = {}, _sides(snapshot)
    for side, title in (_GM_HEADINGS if snapshot.seat.role == "gm" else _PLAYER_HEADINGS).items():
        if side in sides:
            drawn[f"side-{side}"] = render_shared("play/cast/heading", side=side, title=title)
            own = [_card([row._replace(mine=True)]) for row, _ in sides[side] if row.who.id in snapshot.mine]
            for card in own + [card for row, card in sides[side] if row.who.id not in snapshot.mine]:
                drawn |= card
    return drawn or {"nobody": render("play/cast/nobody", role=snapshot.seat.role, has_scene=bool(snapshot.view.scene))}


@once_a_view
def _sides(snapshot: SeatSnapshot) -> dict[str, list[tuple[Standing, dict[str, str]]]]:
    """The cards of each side, each with its first row. Whoever is held has a card alone."""
    sides: dict[str, list[Standing]] = {}
    for who in snapshot.view.characters:
        if is_here(snapshot.view, who):
            side: str = "hero" if is_in_the_party(snapshot, who) else who.side or "bystander"
            sides.setdefault(side, []).append(standing_of(snapshot, who))
    return {side: [(rows[0], _card(rows)) for rows in cards_of(all_rows)] for side, all_rows in sides.items()}


def _card(rows: list[Standing]) -> dict[str, str]:
    first, (name, template) = rows[0], ("group", "group") if rows[1:] else ("card", "row")
    drawn = {f"{name}-{first.who.id}": render_shared(f"play/cast/{template}", rows=rows)}
    if first.who.awaits_gm and (first.mine or first.role == "gm"):
        drawn[f"awaits-{first.who.id}"] = _objections(first)
    return drawn


def _objections(row: Standing) -> str:
    """Why a hero waits, under their row, with the button that ends the wait."""
    reasons = [line.text for line in word(row.who.objections)]
    return render("play/cast/awaiting", who=row.who, reasons=reasons, gm=row.role == "gm")


def cards_of(side: list[Standing]) -> Iterator[list[Standing]]:
    """The rows of each card. A few with no dice to show read better by their names."""
    together: dict[object, list[Standing]] = {}
    for row in side:
        is_grouped = row.who.group and not (row.who.hero or row.holder)
        together.setdefault(row.who.group if is_grouped else row.who.id, []).append(row)
    for rows in together.values():
        if len(rows) <= _FEW and all(row.who.veiled for row in rows):
            yield from [[row] for row in rows]
        else:
            yield rows
