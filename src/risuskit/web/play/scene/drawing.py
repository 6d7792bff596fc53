"""The GM's scene and the bar of a fight, as HTML."""

from collections.abc import Iterator
from functools import cache

from risuskit.campaign.views import CampaignView, SceneView, listed
from risuskit.commands.evening.drawing import stand_ins
from risuskit.readers.characters import word_cast
from risuskit.readers.tables.shipped import shipped_tables
from risuskit.table.seat_session import SeatSnapshot
from risuskit.web.mentions import Nameable
from risuskit.web.prose import tappable
from risuskit.web.server.rendering import render

_CONTESTS = {
    "physical": "Blows",
    "mental": "A battle of wits",
    "spiritual": "Spiritual Combat",
    "other": "A bloodless contest",
}


def cast_of(view: CampaignView, scenes: list[SceneView] | None = None) -> dict[int, str]:
    """Who is in each scene, or each of these, in words, by its id."""
    groups = {one.name: one.group for one in view.characters}
    return {
        scene.id: word_cast((name, groups[name]) for name in scene.cast)
        for scene in (view.scenes if scenes is None else scenes)
    }


def draw_scene(snapshot: SeatSnapshot) -> dict[str, str]:
    """By element id. The card is in three parts, so that its text stays scrolled while the others change."""
    view, scene = snapshot.view, snapshot.view.scene
    texts = [scene.text] if scene else [note.text for note in view.notes if note.kind == "introduction"]
    things = tuple(_nameable(view))
    passages = [tappable(text, things) for text in texts]
    named = {(thing.kind, thing.id) for passage in passages for thing in passage.named}
    scenes = [one for one in view.scenes if ("scene", one.id) in named]
    for_later = {id for one in view.scenes if not one.staged for id in one.counters}
    return {
        "turn": _draw_bar(snapshot),
        "scene-head": render("play/scene/head", view=view),
        "scene-text": render(
            "play/scene/text",
            snapshot=snapshot,
            passages=passages,
            counters=[one for one in view.tracks if not (one.secret and one.id in for_later)],
            named_notes=[note for note in view.notes if ("note", note.number) in named],
            named_scenes=scenes,
            cast_of=cast_of(view, scenes),
            listed=listed,
        ),
        "scene-foot": render("play/scene/foot", view=view, following=view.next_scene),
    }


def _nameable(view: CampaignView) -> Iterator[Nameable]:
    yield from (Nameable(name, "table") for name in view.tables)
    # A group's name means the first of it who is here and standing.
    for one in sorted(view.characters, key=lambda one: (one.off_stage, one.out)):
        for name in filter(None, (one.name, one.group)):
            yield Nameable(name, "elsewhere" if one.off_stage else "here", one.id)
    yield from (Nameable(note.title, "note", note.number) for note in view.notes if note.title and note.number)
    yield from (Nameable(scene.title, "scene", scene.id) for scene in view.scenes if not scene.staged)
    yield from _stock_tables()


@cache
def _stock_tables() -> list[Nameable]:
    """Their names are everyday words, such as Trade."""
    return [Nameable(table.name, "table", needs_brackets=True) for table in (*shipped_tables("village"), *stand_ins())]


def _draw_bar(snapshot: SeatSnapshot) -> str:
    view = snapshot.view
    if not (fight := view.fight):
        return ""
    here = [one for one in view.characters if not (one.off_stage or one.out)]
    waited_for = [one.name for one in here if one.id in (*snapshot.turn.yours, *snapshot.turn.waiting_for)]
    # Only under Ironsides does it matter that a contest cannot wound.
    usual = (["physical"],) if view.rules == "ironsides" else (["physical"], ["other"])
    return render(
        "play/scene/turn",
        fight=fight,
        waited_for=waited_for,
        is_held_up=any(not one.cancelled for one in snapshot.prompts),
        have_acted=any(one.hero and one.id in fight.acted for one in here),
        sitting_out=[one.name for one in here if one.id in fight.sitting_out],
        contests=[] if fight.contests in usual else [_CONTESTS[kind] for kind in fight.contests],
        listed=listed,
    )
