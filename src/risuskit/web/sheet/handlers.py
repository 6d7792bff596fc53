"""A character's sheet on the Play page: drawing it, and doing what its buttons say."""

from risuskit.campaign.character_views import CharacterView
from risuskit.commands.parsing.catalogue import read_command
from risuskit.paper.sheets import gear_of
from risuskit.parts.character import PLAIN_TEXTS
from risuskit.table.seat_session import SeatSession, SeatSnapshot
from risuskit.web.forms.declared import Sitter, parts_of_sheet
from risuskit.web.frame.replies import run_and_render
from risuskit.web.server.rendering import render, render_shared
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.sheet.editing import edit, for_editing
from risuskit.web.sheet.numbers import numbers_of
from risuskit.web.sheet.offers import offers_for
from risuskit.web.sheet.standing import standing_of
from risuskit.web.tags import tag


def draw_me(snapshot: SeatSnapshot, seat_session: SeatSession) -> str:
    """The sheets of the characters that a player holds."""
    return "".join(
        _at_rest(_values(snapshot, seat_session, who, "me"))
        for who in snapshot.view.characters
        if who.id in snapshot.mine
    )


def sheet(request: SeatRequest) -> str:
    """One character's sheet, or nothing if the seat no longer knows of them."""
    snapshot = request.snapshot
    who = next((one for one in snapshot.view.characters if str(one.id) == request.get("who")), None)
    if who is None:
        return ""
    values = _values(snapshot, request.seat_session, who, "sheet")
    values["has_pad"] = not request.get("padless")
    people = [] if who.hero else request.seat_session.story(only="people").people
    values["met"] = next((one for one in people if one.id == who.id and one.known), None)
    if request.get("editing") and (snapshot.seat.role == "gm" or who.id in snapshot.mine):
        return render("sheet/sheet", **values, **for_editing(request, who))
    return _at_rest(values)


def _at_rest(values: dict[str, object]) -> str:
    return render_shared("sheet/sheet", **values, editing=False, may=None)


def _values(snapshot: SeatSnapshot, seat_session: SeatSession, who: CharacterView, place: str) -> dict[str, object]:
    row, view = standing_of(snapshot, who), snapshot.view
    return {
        "row": row,
        "place": place,
        "has_pad": True,
        "met": None,
        "numbers": list(numbers_of(who)),
        "offers": offers_for(view, row),
        "gear": gear_of(who),
        "plain_texts": PLAIN_TEXTS,
        "supplements": parts_of_sheet(Sitter(who, snapshot, seat_session)),
        "scenes": [scene.title for scene in view.scenes if scene.id in (who.scenes or ())],
        "site": next((site.name for site in view.sites if site.id == who.site), ""),
    }


def card(request: SeatRequest) -> str:
    """Runs a sheet's button, which holds a command with the name left out, such as `hide --numbers`."""
    return run_and_render(request, read_command([*request.get("verb").split(), "--", tag(request.character("who"))]))


QUESTIONS: Handlers = {"sheet": sheet}
ACTIONS: Handlers = {"card": card, "edit": edit}
