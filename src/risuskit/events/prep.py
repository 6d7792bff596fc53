"""The events of adventures, the shelf, handouts and pictures."""

from typing import Literal

from risuskit.events import EventKind, Style

LOADED = EventKind("loaded", seen="gm").headline("{title} is loaded.", "adventures")
LOAD_BRINGS = EventKind("load-brings", seen="known", part="silent", numbers=("sheet",)).headline(
    "{who} joins[: {sheet}]."
)
LOAD_ADDS = EventKind("load-adds", seen="gm").working("New: {things}.")
LOAD_UPDATES = EventKind("load-updates", seen="gm").working("Brought up to date: {things}.")
LOAD_LEAVES_OUT = EventKind("load-leaves-out", seen="gm").working(
    "Left out, since they were loaded before and removed: {things}."
)
LOAD_REMOVES = EventKind("load-removes", seen="gm").working("Removed: {things}.")
LOAD_WAITS = EventKind("load-waits", seen="gm").headline(
    "{title} has questions for you, and nothing has been changed.", "adventures"
)
PREVIEWED = EventKind("previewed", seen="gm").headline(
    "{title} is not loaded yet. This is what loading it would do.", "adventures"
)
_STEPS: dict[str, tuple[Style, str]] = {
    "add": ("working", "Add the {thing}[ ×{in_file}]."),
    "change": ("working", "The {thing}, {part}: “{in_campaign}” becomes “{in_file}”."),
    "removed": ("working", "The {thing} was removed, and stays out unless you accept this."),
    "conflict": ("warning", "The {thing}, {part}: you have “{in_campaign}”. Take the file's “{in_file}”?"),
    "show": ("warning", "The {thing}, {part}: the players would see more. Change “{in_campaign}” to “{in_file}”?"),
    "drop": ("warning", "The file no longer has the {thing}[ as a {part}]. Do likewise here?"),
    "same": ("warning", "The {thing}[, {part}]: is “{in_file}” a new name for “{in_campaign}”?"),
    "restore": ("warning", "You removed the {thing}, which the file has since changed. Bring it back?"),
}
_StepKind = EventKind[Literal["code", "thing", "part", "in_file", "in_campaign"], Literal["code", "thing"]]
PLAN_STEPS: dict[str, _StepKind] = {
    step: EventKind(f"plan-{step}", seen="gm", private=("code", "thing", "part", "in_file", "in_campaign")).worded(
        style, "{code}: " + template
    )
    for step, (style, template) in _STEPS.items()
}
HOW_TO_ANSWER = EventKind("how-to-answer", seen="gm").aside(
    "These are left alone until you load it again and answer them: by tick, or with --accept and --reject."
)
NOTHING_NEW = EventKind("nothing-new", seen="gm").working("Nothing in it is new.")
# The next two are only in the logs of campaigns from format 3.
SET_ASIDE = EventKind("set-aside", seen="gm").warning(
    "Your own words were in the way, and are kept in the note “{title}”."
)
HANDOUT_WITHDRAWN = EventKind("handout-withdrawn", seen="gm").warning(
    "{title} has changed, so players do not see it until you show it again."
)
RULES_KEPT = EventKind("rules-kept", seen="gm").warning(
    "It is written for {wanted}, and this campaign keeps to {preset}."
)
PICTURE_MISSING = EventKind("picture-missing", seen="gm").warning(
    "The picture {path} did not come with it, and is left out."
)
DOUBTED = EventKind("doubted", seen="gm").warning("Not taken for a character: {text}")
SHELVED = EventKind("shelved", seen="gm").headline("{name} is in the Bestiary.", "shelf")
UNSHELVED = EventKind("unshelved", seen="gm").headline("{name} is out of the Bestiary.", "shelf")
COUNT_ROLLED = EventKind("count-rolled", seen="gm").working("{name} ×{dice} comes to {count}.", "shelf")
SCENE_WRITTEN = EventKind("scene-written", seen="gm", part="silent").headline("The text of {title} is saved.")
SCENE_SITED = EventKind("scene-sited", seen="gm", part="silent").headline("{title} is at {site}[, {new}].", "scenes")
SCENE_UNSITED = EventKind("scene-unsited", seen="gm", part="silent").headline("{title} is at no site.", "scenes")
FOES_COUNTED = EventKind("foes-counted", seen="gm", part="silent").headline("{title} now has {cast}.")
FOE_TUNED = EventKind("foe-tuned", seen="gm", part="silent").headline("{cast}: now {sheet}.")
REORDERED = EventKind("reordered", seen="gm", part="silent").headline("{name} is now number {position} in its list.")
PICTURED = EventKind("pictured", seen="gm", part="silent").headline("{name} has a new picture.")
UNPICTURED = EventKind("unpictured", seen="gm", part="silent").headline("{name} has no picture now.")
PICTURE_SHOWN = EventKind("picture-shown", seen="gm", part="silent").headline(
    "The players see the picture of {name} while it is being played."
)
PICTURE_HIDDEN = EventKind("picture-hidden", seen="gm", part="silent").headline(
    "The players do not see the picture of {name}."
)
NOTE_CHANGED = EventKind("note-changed", seen="gm", part="silent").headline("Note {number} is saved.")
NOTE_DUE = EventKind("note-due", seen="gm", part="story", private=("due",)).warning("Note {number} falls due: {text}")
HANDED_OUT = EventKind("handed-out", seen="known", plain=("title",)).headline("A handout[ for {to}][: {title}]")
HANDOUT_READS = EventKind("handout-reads", seen="known", plain=("text",)).worded("narration", "{text}")
BOOK_KEPT = EventKind("book-kept", seen="gm", part="silent").headline("The book {title} is kept.", "adventures")
BOOK_KNOWN = EventKind("book-known", seen="gm", part="silent").working("You have this book already, as {title}.")
BOOK_RENAMED = EventKind("book-renamed", seen="gm", part="silent").headline("The book {old} is now called {title}.")
BOOK_REMOVED = EventKind("book-removed", seen="gm", part="silent").headline(
    "The book {title} is removed. What was taken from it stays."
)
TAKEN = EventKind("taken", seen="gm", part="silent").working("From {title}, page {page}.")
TAKEN_HIDDEN = EventKind("taken-hidden", seen="gm", part="silent").working(
    "This scene is being played, so they are hidden until you reveal them."
)
ALOUD_ADDED = EventKind("aloud-added", seen="gm", part="silent").headline("{title} has more text to read aloud.")
HANDOUT_MADE = EventKind("handout-made", seen="gm", part="silent").headline("The handout {title} is ready to show.")
DISMISSED = EventKind("dismissed", seen="gm", part="silent").headline(
    "A suggestion on page {page} of {title} is dismissed."
)
REOPENED = EventKind("reopened", seen="gm", part="silent").headline("A suggestion on page {page} of {title} is back.")
LEFT_IN_THE_BOOK = EventKind("left-in-the-book", seen="gm", part="silent").aside(
    "Still marked in the book, on the Prep page: {suggestions}."
)
NOTHING_FOUND = EventKind("nothing-found", seen="gm", part="silent").aside(
    "No character or scene was found in it. On the Prep page you can read it, and drag a box to take something."
)
PARTLY_READ = EventKind("partly-read", seen="gm", part="silent").warning("{text}")
