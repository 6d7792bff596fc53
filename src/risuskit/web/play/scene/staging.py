"""Starting a scene, and the buttons of a scene and a fight."""

from risuskit.commands.core.combat import Begin, End, Finish, Next
from risuskit.commands.core.upkeep import Heal
from risuskit.commands.evening.counters import SetCounter
from risuskit.commands.parsing.catalogue import unparsed
from risuskit.commands.parsing.declare import name_of
from risuskit.commands.scenes.staging import Prep, StageScene
from risuskit.readers.names import fold, untagged
from risuskit.refusal import Refusal
from risuskit.web.frame.replies import button, run_checked
from risuskit.web.play.cast.rows import is_in_the_party
from risuskit.web.play.scene.writing import edited_scene, editor, menu
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.tags import tag


def title_of(request: SeatRequest) -> str:
    if not request.get("title").strip():
        raise Refusal("Give the scene a title.")
    return request.get("title")


def new_scene(request: SeatRequest) -> str:
    """Writing and starting are two entries, so that undoing the start keeps what was written."""
    title = untagged(title_of(request))
    run_checked(request, Prep(title, text=request.get("text").strip(), new=True))
    if not request.get("start"):
        return request.render("play/scene/kept", title=title)
    request.id, request.seen = request.id and f"{request.id}-start", None
    return run_checked(request, StageScene(title))


def heal_heroes(request: SeatRequest) -> str:
    party = [who for who in request.snapshot.view.characters if is_in_the_party(request.snapshot, who)]
    if not (living := [tag(who) for who in party if not who.dead]):
        raise Refusal("No hero is left alive to heal.")
    return run_checked(request, Heal(tuple(living)))


def add_clock(request: SeatRequest) -> str:
    name = request.get("name").strip()
    if any(fold(one.name) == fold(name) for one in request.snapshot.view.tracks):
        raise Refusal(f"{name} is there already. Give this clock another name.")
    segments, is_secret = unparsed(request.get("segments")), bool(request.get("secret"))
    return run_checked(request, SetCounter(name, max=segments, secret=is_secret))


QUESTIONS: Handlers = {"scenes": menu, "scene-editor": editor}
ACTIONS: Handlers = {
    "new-scene": new_scene,
    "edit-scene": lambda request: run_checked(request, edited_scene(request)),
    "stage": lambda request: run_checked(request, StageScene(title_of(request))),
    "heal": button(Heal(all=True)),
    "clock": add_clock,
    "heal-heroes": heal_heroes,
    **{name_of(kind): button(kind()) for kind in (Begin, Next, Finish, End, StageScene)},
}
