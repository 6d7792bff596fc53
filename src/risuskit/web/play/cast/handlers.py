"""Adding someone to the table: from stat blocks, from the Bestiary, or from another scene."""

from msgspec.structs import replace

from risuskit.commands.adventures.shelf import ShowShelf
from risuskit.commands.characters.roster import Add
from risuskit.commands.characters.showing import Preview
from risuskit.commands.parsing.lines import printable
from risuskit.readers.names import folded, tagged
from risuskit.refusal import Refusal
from risuskit.web.frame.replies import run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.sheet.numbers import numbers_of

_MOST_FOUND = 20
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
    return request.render("play/cast/preview", cast=cast, has_budget=not adding.npc, numbers_of=numbers_of)


def add(request: SeatRequest) -> str:
    adding = _PASTED_AS.get(request.get("as"), Add())
    if adding == Add() and request.seat_session.seat.is_gm:
        raise Refusal("Say whether these are heroes, allies, bystanders, foes or hidden foes.")
    scene = request.get("scene") if adding.npc else ""
    return run_checked(request, replace(adding, text=request.get("text"), scene=(scene,) if scene else ()))


def from_bestiary(request: SeatRequest) -> str:
    name, count, scene = request.get("name"), request.get("count").strip(), request.snapshot.view.scene
    here = (tagged(scene.title, scene.id),) if scene else ()
    return run_checked(request, Add(name if count in ("", "1") else f"{name} x{count}", npc=True, scene=here))


def elsewhere(request: SeatRequest) -> str:
    """Those in other scenes and in the Bestiary whose name, clichés or scenes hold every word typed."""
    view, words = request.snapshot.view, folded(request.get("words")).split()
    titles = {scene.id: scene.title for scene in view.scenes}
    away = [(who, ", ".join(titles[id] for id in who.scenes or ())) for who in view.characters if who.off_stage]

    def holds_words(*texts: str) -> bool:
        return all(word in folded(" ".join(texts)) for word in words)

    return request.render(
        "play/cast/found",
        elsewhere=[(who, at) for who, at in away if holds_words(who.name, at, *[one.name for one in who.cliches])],
        bestiary=[one for one in request.ask(ShowShelf()) if holds_words(one.name, one.summary)],
        scene=view.scene,
        words=words,
        most=_MOST_FOUND,
    )


def places(request: SeatRequest) -> str:
    return request.render("play/cast/places", view=request.snapshot.view)


QUESTIONS: Handlers = {"preview": preview, "places": places, "elsewhere": elsewhere}
ACTIONS: Handlers = {"add": add, "from-bestiary": from_bestiary}
