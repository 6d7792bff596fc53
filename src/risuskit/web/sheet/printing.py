"""Character sheets for paper, with only what the seat may see, and on a hero's only what their player may."""

from risuskit.campaign.character_views import CharacterView
from risuskit.paper.sheets import takes_a_page
from risuskit.web.server.seat_request import Handlers, SeatRequest


def page(request: SeatRequest) -> str:
    everyone, wanted = request.snapshot.view.characters, request.all("who")
    shown = request.seat_session.sheets({one.id for one in everyone if not wanted or str(one.id) in wanted})
    # Each lot starts a new page, so that no player is handed a secret with their own sheet.
    lots = [[one for one in shown if _lot(one) == lot] for lot in ("heroes", "in view", "hidden")]
    return request.render(
        "sheet/printing",
        everyone=everyone,
        shown=shown,
        groups=[sorted(lot, key=takes_a_page) for lot in lots if lot],
        wanted=wanted,
        holders=request.snapshot.holders,
    )


def _lot(one: CharacterView) -> str:
    return "hidden" if one.secret or one.off_stage else "heroes" if one.hero else "in view"


PAGES: Handlers = {"sheets": page}
