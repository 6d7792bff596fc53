"""Starting a scene, and the buttons of a scene and a fight."""

from risuskit.commands.core.combat import Begin, End, Finish, Next
from risuskit.commands.core.upkeep import Heal, Night
from risuskit.commands.evening.talk import Say
from risuskit.commands.keeping.history import Again
from risuskit.commands.parsing.catalogue import checked
from risuskit.commands.parsing.declare import Command, name_of
from risuskit.commands.scenes.staging import Prep, StageScene
from risuskit.readers.names import untagged
from risuskit.refusal import Refusal
from risuskit.web.frame.replies import button, run_checked
from risuskit.web.play.cast.rows import is_with_the_heroes
from risuskit.web.play.scene.writing import edited_scene, editor, menu
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.tags import tag


def run_quietly(request: SeatRequest, command: Command) -> str:
    """Runs a command whose outcome is plain from the page, and renders only its warnings."""
    lines = request.run(checked(command), for_page=True).lines
    return request.render("play/scene/remarks", warnings=[line for line in lines if line.kind == "warning"])


def title_of(request: SeatRequest) -> str:
    if not request.get("title").strip():
        raise Refusal("Give the scene a title.")
    return request.get("title")


def change_scene(request: SeatRequest, title: str = "") -> str:
    """Starts a scene, or only ends this one. If a fight ends too, there may be dice to show."""
    run = run_checked if request.snapshot.view.fight else run_quietly
    return run(request, StageScene(title))


def new_scene(request: SeatRequest) -> str:
    """Writing and starting are two entries, so that undoing the start keeps what was written."""
    title = untagged(title_of(request))
    request.run(checked(Prep(title, text=request.get("text").strip(), new=True)), for_page=True)
    if not request.get("start"):
        return request.render("play/scene/remarks", kept=title)
    request.id, request.seen = request.id and f"{request.id}-start", None
    return change_scene(request, title)


def heal_heroes(request: SeatRequest) -> str:
    party = [who for who in request.snapshot.view.characters if is_with_the_heroes(request.snapshot, who)]
    if not (living := [tag(who) for who in party if not who.dead]):
        raise Refusal("No hero is left alive to heal.")
    return run_checked(request, Heal(tuple(living)))


QUESTIONS: Handlers = {"scenes": menu, "scene-editor": editor}
ACTIONS: Handlers = {
    "new-scene": new_scene,
    "edit-scene": lambda request: run_quietly(request, edited_scene(request)),
    "stage": lambda request: change_scene(request, title_of(request)),
    "scene": change_scene,
    "narrate": lambda request: run_quietly(request, Say((request.get("text"),))),
    "fight": lambda request: run_quietly(request, Begin()),
    "heal": button(Heal(all=True)),
    "heal-heroes": heal_heroes,
    **{name_of(kind): button(kind()) for kind in (Again, Next, Finish, End, Night)},
}
