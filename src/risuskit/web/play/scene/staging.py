"""Starting a scene, and the buttons of a scene and a fight."""

from risuskit.commands.core.combat import End, Finish, Next
from risuskit.commands.core.upkeep import Heal, Night
from risuskit.commands.keeping.history import Again
from risuskit.commands.parsing.declare import name_of
from risuskit.commands.scenes.staging import Prep, StageScene
from risuskit.refusal import Refusal
from risuskit.web.frame.replies import button, run_checked
from risuskit.web.play.cast.rows import is_with_the_heroes
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.tags import tag


def stage(request: SeatRequest) -> str:
    return run_checked(request, StageScene(_title(request)))


def prep(request: SeatRequest) -> str:
    return run_checked(request, Prep(_title(request)))


def _title(request: SeatRequest) -> str:
    if not request.get("title").strip():
        raise Refusal("Give the scene a title.")
    return request.get("title")


def heal_heroes(request: SeatRequest) -> str:
    party = [who for who in request.snapshot.view.characters if is_with_the_heroes(request.snapshot, who)]
    if not (living := [tag(who) for who in party if "dead" not in who.conditions]):
        raise Refusal("No hero is left alive to heal.")
    return run_checked(request, Heal(tuple(living)))


ACTIONS: Handlers = {
    "stage": stage,
    "prep": prep,
    "heal": button(Heal(all=True)),
    "heal-heroes": heal_heroes,
    **{name_of(kind): button(kind()) for kind in (Again, Next, Finish, End, StageScene, Night)},
}
