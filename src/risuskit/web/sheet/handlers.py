"""A character's sheet on the Play page: drawing it, and doing what its buttons say."""

from risuskit.campaign.character_views import CharacterView, ClicheView
from risuskit.commands.characters.editing import SetValue
from risuskit.commands.parsing.catalogue import read_command
from risuskit.table.seat_session import SeatSession, SeatSnapshot
from risuskit.web.forms.declared import Sitter, parts_of_sheet
from risuskit.web.frame.replies import run_and_render, run_checked
from risuskit.web.server.rendering import render_shared
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.sheet.numbers import numbers_of
from risuskit.web.sheet.offers import offers_for
from risuskit.web.sheet.printing import gear_of
from risuskit.web.sheet.standing import standing_of
from risuskit.web.tags import ids_in, tag


def draw_me(snapshot: SeatSnapshot, seat_session: SeatSession) -> str:
    """The sheets of the characters that a player holds."""
    return "".join(
        _draw(snapshot, seat_session, who, "me") for who in snapshot.view.characters if who.id in snapshot.mine
    )


def sheet(request: SeatRequest) -> str:
    """One character's sheet, or nothing if the seat no longer knows of them."""
    snapshot = request.snapshot
    return "".join(
        _draw(snapshot, request.seat_session, who, "sheet")
        for who in snapshot.view.characters
        if str(who.id) == request.get("who")
    )


def _draw(snapshot: SeatSnapshot, seat_session: SeatSession, who: CharacterView, place: str) -> str:
    row, view = standing_of(snapshot, who), snapshot.view
    return render_shared(
        "sheet/sheet",
        row=row,
        place=place,
        numbers=list(numbers_of(who)),
        offers=offers_for(view, row),
        gear=gear_of(who),
        supplements=parts_of_sheet(Sitter(who, view, seat_session)),
        scenes=[scene.title for scene in view.scenes if scene.id in (who.scenes or ())],
        site=next((site.name for site in view.sites if site.id == who.site), ""),
    )


def card(request: SeatRequest) -> str:
    """Runs a sheet's button, which holds a command with the name left out, such as `hide --numbers`."""
    return run_and_render(request, read_command([*request.get("verb").split(), "--", tag(request.character("who"))]))


def edit(request: SeatRequest) -> str:
    """Sets a value from a sheet. `set` takes a cliché only by name, so it goes by the name that it has now."""
    who, what, value = request.character("who"), request.get("what"), request.get("value")
    if cliche := next((one for one in who.cliches if one.id in ids_in(what)), None):
        what, value = cliche.name, _as_rating(cliche, value) if request.get("full") else value
    return run_checked(request, SetValue(tag(who), what, value))


def _as_rating(cliche: ClicheView, typed: str) -> str:
    """Writes what is typed as a rating. A bare number keeps the cliché's die and brackets."""
    typed = typed.strip()
    if typed.startswith(("(", "[")):
        return typed
    dice = f"{typed}d{cliche.sides}" if typed.isdecimal() else typed
    return f"[{dice}]" if cliche.double_pump else f"({dice})"


QUESTIONS: Handlers = {"sheet": sheet}
ACTIONS: Handlers = {"card": card, "edit": edit}
