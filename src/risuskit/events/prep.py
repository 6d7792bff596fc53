"""What is told of adventures, the shelf, handouts and pictures, and who may see it."""

from risuskit.events import EventKind

LOADED = EventKind("loaded", seen="gm", private=("title",))
LOAD_ADDS = EventKind("load-adds", seen="gm", private=("things",))
LOAD_UPDATES = EventKind("load-updates", seen="gm", private=("things",))
LOAD_LEAVES_OUT = EventKind("load-leaves-out", seen="gm", private=("things",))
LOAD_REMOVES = EventKind("load-removes", seen="gm", private=("things",))
LOAD_WAITS = EventKind("load-waits", seen="gm", private=("title",))
PREVIEWED = EventKind("previewed", seen="gm", private=("title",))
PLAN_STEPS = {
    step: EventKind(f"plan-{step}", seen="gm", private=("code", "thing", "part", "in_file", "in_campaign"))
    for step in ("add", "change", "conflict", "show", "drop", "same", "restore", "removed")
}
HOW_TO_ANSWER = EventKind("how-to-answer", seen="gm")
NOTHING_NEW = EventKind("nothing-new", seen="gm")
# The next two are only in the logs of campaigns from format 3.
SET_ASIDE = EventKind("set-aside", seen="gm", private=("title",))
HANDOUT_WITHDRAWN = EventKind("handout-withdrawn", seen="gm", private=("title",))
RULES_KEPT = EventKind("rules-kept", seen="gm", private=("wanted", "preset"))
PICTURE_MISSING = EventKind("picture-missing", seen="gm", private=("path",))
DOUBTED = EventKind("doubted", seen="gm", private=("text",))
SHELVED = EventKind("shelved", seen="gm", private=("name",))
UNSHELVED = EventKind("unshelved", seen="gm", private=("name",))
COUNT_ROLLED = EventKind("count-rolled", seen="gm", private=("name", "dice", "count"))
SCENE_WRITTEN = EventKind("scene-written", seen="gm", private=("title",))
SCENE_SITED = EventKind("scene-sited", seen="gm", private=("title", "site", "new"))
SCENE_UNSITED = EventKind("scene-unsited", seen="gm", private=("title",))
FOES_COUNTED = EventKind("foes-counted", seen="gm", private=("title", "cast"))
REORDERED = EventKind("reordered", seen="gm", private=("name", "position"))
PICTURED = EventKind("pictured", seen="gm", private=("name",))
UNPICTURED = EventKind("unpictured", seen="gm", private=("name",))
PICTURE_SHOWN = EventKind("picture-shown", seen="gm", private=("name",))
PICTURE_HIDDEN = EventKind("picture-hidden", seen="gm", private=("name",))
NOTE_CHANGED = EventKind("note-changed", seen="gm", private=("number",))
NOTE_DUE = EventKind("note-due", seen="gm", private=("number", "text"))
HANDED_OUT = EventKind("handed-out", seen="known", plain=("title",), private=("to",))
HANDOUT_READS = EventKind("handout-reads", seen="known", plain=("text",))
