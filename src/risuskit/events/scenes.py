"""What is told of scenes, of called rolls and of why a roll was made, and who may see it."""

from risuskit.events import EventKind

SCENE_BEGINS = EventKind("scene-begins", seen="table", plain=("title",))
SCENE_MADE = EventKind("scene-made", seen="gm", private=("title",))
SCENE_LIKE_ANOTHER = EventKind("scene-like-another", seen="gm", private=("title", "other"))
SCENE_RENAMED = EventKind("scene-renamed", seen="gm", private=("old", "title"))
SCENE_REMOVED = EventKind("scene-removed", seen="gm", private=("title",))
PLACED = EventKind("placed", seen="gm", private=("scenes",))
COMES_ON = EventKind("comes-on", seen="known")
GOES_OFF = EventKind("goes-off", seen="known")
WALKS_ON = EventKind("walks-on", seen="known", numbers=("sheet",))
KEPT = EventKind("kept", seen="gm")
IS_OFF_STAGE = EventKind("is-off-stage", seen="gm")
CALLED = EventKind("called", seen="known", plain=("tn",))
SKIPPED = EventKind("skipped", seen="known")
CANNOT_ROLL = EventKind("cannot-roll", seen="known")
FINISHED = EventKind("finished", seen="fight")
STOOD_BY = EventKind("stood-by", seen="gm")
LEFT_OUT = {
    why: EventKind(f"left-out-{why}", seen="gm")
    for why in (
        *("bystander", "sits-out", "hidden", "disguised", "no-quarrel", "off-stage"),
        *("no-dice", "no-tools", "aloft", "untouchable", "no-reach"),
    )
}
UNDECIDED = EventKind("undecided", seen="gm")
FINISHED_BY_ALL = EventKind("finished-by-all", seen="fight")
PURPOSE = EventKind("purpose", seen="table", plain=("text",))
