"""Adding characters, and the buttons of their sheets."""

from msgspec.structs import replace

from risuskit.campaign.character_views import ClicheView
from risuskit.commands.characters.editing import SetValue
from risuskit.commands.characters.roster import Add
from risuskit.commands.characters.showing import Preview
from risuskit.commands.parsing.catalogue import read_command
from risuskit.commands.parsing.lines import printable
from risuskit.refusal import Refusal
from risuskit.web.frame.replies import run_and_render, run_checked
from risuskit.web.play.pad.command import picked_one
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.tags import ids_in, tag

_PASTED_AS = {
    "heroes": Add(hero=True),
    "allies": Add(npc=True, side="ally"),
    "bystanders": Add(npc=True, side="bystander"),
    "foes": Add(npc=True),
    "hidden": Add(npc=True, secret=True),
}


def preview(request: SeatRequest) -> str:
    text = request.get("text")
    if not text.strip():
        return ""
    adding = _PASTED_AS.get(request.get("as"), Add())
    cast = request.ask(Preview(printable(text), sided=bool(adding.side)))
    return request.render("play/cast/preview", cast=cast, has_budget=not adding.npc)


def add(request: SeatRequest) -> str:
    adding = _PASTED_AS.get(request.get("as"), Add())
    if adding == Add() and request.seat_session.seat.is_gm:
        raise Refusal("Say whether these are heroes, allies, bystanders, foes or hidden foes.")
    scene = request.get("scene") if adding.npc else ""
    return run_checked(request, replace(adding, text=request.get("text"), scene=(scene,) if scene else ()))


def card(request: SeatRequest) -> str:
    """Runs a card's button, which holds a command with the name left out, such as `hide --numbers`."""
    return run_and_render(request, read_command([*request.get("verb").split(), "--", tag(picked_one(request, "who"))]))


def edit(request: SeatRequest) -> str:
    """Sets a value from a card. `set` takes a cliché only by name, so it goes by the name that it has now."""
    who, what, value = picked_one(request, "who"), request.get("what"), request.get("step") or request.get("value")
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


def places(request: SeatRequest) -> str:
    return request.render("play/cast/places", scenes=request.snapshot.view.scenes)


QUESTIONS: Handlers = {"preview": preview, "places": places}
ACTIONS: Handlers = {"add": add, "card": card, "edit": edit}
