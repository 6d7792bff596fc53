"""The bar that offers what a box, some selected words or a suggestion could become."""

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import CampaignView
from risuskit.dice.formula import written
from risuskit.readers.tables.read import laid_out, read_pasted
from risuskit.refusal import Refusal
from risuskit.web.book.picked import Picked, picked
from risuskit.web.server.seat_request import SeatRequest

_SENT_AGAIN = ("book", "at", "first", "last", "suggested", "open")
_MOST_SITTERS = 6


def offer(request: SeatRequest) -> str:
    chosen, view = picked(request), request.snapshot.view
    kind = next((one for one in chosen.kinds if one == request.get("kind")), chosen.kinds[0])
    command = chosen.command(kind)
    return request.render(
        "book/offer",
        picked=chosen,
        command=command,
        view=view,
        sent={name: request.get(name) for name in _SENT_AGAIN if request.get(name)},
        table=_table(command.name, request.get("text") or command.text) if kind == "table" else None,
        sitters=_sitters(chosen, view) if kind == "portrait" else [],
    )


def _table(name: str, text: str) -> dict[str, object]:
    """Returns the die and the rows that some text would make, or why it would make none."""
    try:
        rows, dice = laid_out(*read_pasted(text, name))
    except Refusal as refusal:
        return {"text": text, "rows": [], "why": refusal.reason}
    return {"text": text, "rows": rows, "dice": written(dice)}


def _sitters(chosen: Picked, view: CampaignView) -> list[CharacterView]:
    """Returns those whose portrait it most likely is: whoever was taken nearest to it, and then the scene's cast."""
    box, known = chosen.places[0], {one.id: one for one in view.characters}
    near = sorted(
        (abs(place.top - box.top) + abs(place.left - box.left), mark.things[0])
        for mark in chosen.book.kept.marks
        for place in mark.places
        if mark.kind == "character" and mark.things and place.page == box.page
    )
    cast = [one.id for one in view.characters if chosen.scene and one.name in chosen.scene.cast]
    likely = {known[id].group or id: known[id] for id in [*(id for _, id in near), *cast] if id in known}
    return list(likely.values())[:_MOST_SITTERS]
