"""Adding someone to the table: from the Bestiary, from another scene, or from among the people met."""

from risuskit.campaign.views import SceneView
from risuskit.commands.adventures.shelf import ShowShelf
from risuskit.commands.characters.roster import Add
from risuskit.commands.story.people import People
from risuskit.readers.names import folded, holds_words, tagged
from risuskit.refusal import Refusal
from risuskit.web.frame.replies import run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest

_MOST_FOUND = 20


def _scene_of(request: SeatRequest) -> SceneView | None:
    """The scene that is being added to: the one that is open in Prep, or else the one in play."""
    view = request.snapshot.view
    scene = next((one for one in view.scenes if str(one.id) == request.get("scene")), None)
    if request.get("scene") and not scene:
        raise Refusal("That scene is no longer there.")
    return scene or view.scene


def from_bestiary(request: SeatRequest) -> str:
    name, count, scene = request.get("name"), request.get("count").strip(), _scene_of(request)
    here = (tagged(scene.title, scene.id),) if scene else ()
    return run_checked(request, Add(name if count in ("", "1") else f"{name} x{count}", npc=True, scene=here))


def elsewhere(request: SeatRequest) -> str:
    """Those in other scenes, among the people met and in the Bestiary, who match every word typed."""
    view, words = request.snapshot.view, folded(request.get("words")).split()
    titles = {scene.id: scene.title for scene in view.scenes}
    scene = _scene_of(request)
    absent = [who for who in view.characters if who.scenes is not None and (scene and scene.id) not in who.scenes]
    away = [(who, ", ".join(titles[id] for id in who.scenes or ())) for who in absent]

    others = [(who, at) for who, at in away if holds_words(words, who.name, at, *[one.name for one in who.cliches])]
    # Someone comes back to the stage, so none is offered for a scene that is only being prepared.
    people = request.ask(People()) if scene is None or scene.staged else []
    ids, off_stage = {who.id for who, _ in others}, {who.id for who in absent}
    met = [one for one in reversed(people) if one.can_return and one.id not in (ids if scene else off_stage)]
    return request.render(
        "play/cast/found",
        met=[one for one in met if holds_words(words, one.name, one.where, one.known)],
        elsewhere=others,
        bestiary=[one for one in request.ask(ShowShelf()) if holds_words(words, one.name, one.summary)],
        scene=scene,
        words=words,
        most=_MOST_FOUND,
    )


QUESTIONS: Handlers = {"elsewhere": elsewhere}
ACTIONS: Handlers = {"from-bestiary": from_bestiary}
