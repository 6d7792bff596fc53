"""The wording of adventures, the shelf, handouts and pictures."""

from risuskit.events import prep as events
from risuskit.wording.phrases.phrase import Phrase, Phrases
from risuskit.wording.report import Kind

_STEPS: dict[str, tuple[Kind, str]] = {
    "add": ("working", "Add the {thing}[ ×{in_file}]."),
    "change": ("working", "The {thing}, {part}: “{in_campaign}” becomes “{in_file}”."),
    "removed": ("working", "The {thing} was removed, and stays out unless you accept this."),
    "conflict": ("warning", "The {thing}, {part}: you have “{in_campaign}”. Take the file's “{in_file}”?"),
    "show": ("warning", "The {thing}, {part}: the players would see more. Change “{in_campaign}” to “{in_file}”?"),
    "drop": ("warning", "The file no longer has the {thing}[ as a {part}]. Do likewise here?"),
    "same": ("warning", "The {thing}[, {part}]: is “{in_file}” a new name for “{in_campaign}”?"),
    "restore": ("warning", "You removed the {thing}, which the file has since changed. Bring it back?"),
}

PHRASES: Phrases = {
    events.LOADED: Phrase("headline", "{title} is loaded.", "adventures"),
    events.LOAD_ADDS: Phrase("working", "New: {things}."),
    events.LOAD_UPDATES: Phrase("working", "Brought up to date: {things}."),
    events.LOAD_LEAVES_OUT: Phrase("working", "Left out, since they were loaded before and removed: {things}."),
    events.LOAD_REMOVES: Phrase("working", "Removed: {things}."),
    events.LOAD_WAITS: Phrase("headline", "{title} has questions for you, and nothing has been changed.", "adventures"),
    events.PREVIEWED: Phrase("headline", "{title} is not loaded yet. This is what loading it would do.", "adventures"),
    **{events.PLAN_STEPS[step]: Phrase(kind, f"{{code}}: {words}") for step, (kind, words) in _STEPS.items()},
    events.HOW_TO_ANSWER: Phrase(
        "aside", "These are left alone until you load it again and answer them: by tick, or with --accept and --reject."
    ),
    events.NOTHING_NEW: Phrase("working", "Nothing in it is new."),
    events.SET_ASIDE: Phrase("warning", "Your own words were in the way, and are kept in the note “{title}”."),
    events.HANDOUT_WITHDRAWN: Phrase(
        "warning", "{title} has changed, so players do not see it until you show it again."
    ),
    events.RULES_KEPT: Phrase("warning", "It is written for {wanted}, and this campaign keeps to {preset}."),
    events.PICTURE_MISSING: Phrase("warning", "The picture {path} did not come with it, and is left out."),
    events.DOUBTED: Phrase("warning", "Not taken for a character: {text}"),
    events.SHELVED: Phrase("headline", "{name} is on the shelf.", "shelf"),
    events.UNSHELVED: Phrase("headline", "{name} is off the shelf.", "shelf"),
    events.COUNT_ROLLED: Phrase("working", "{name} ×{dice} comes to {count}.", "shelf"),
    events.SCENE_SITED: Phrase("headline", "{title} is at {site}[, {new}].", "scenes"),
    events.SCENE_UNSITED: Phrase("headline", "{title} is at no site.", "scenes"),
    events.SCENE_WRITTEN: Phrase("headline", "The text of {title} is saved."),
    events.FOES_COUNTED: Phrase("headline", "{title} now has {cast}."),
    events.REORDERED: Phrase("headline", "{name} is now number {position} in its list."),
    events.PICTURED: Phrase("headline", "{name} has a new picture."),
    events.UNPICTURED: Phrase("headline", "{name} has no picture now."),
    events.PICTURE_SHOWN: Phrase("headline", "The players see the picture of {name} while it is staged."),
    events.PICTURE_HIDDEN: Phrase("headline", "The players do not see the picture of {name}."),
    events.NOTE_CHANGED: Phrase("headline", "Note {number} is saved."),
    events.NOTE_DUE: Phrase("warning", "Note {number} falls due: {text}"),
    events.HANDED_OUT: Phrase("headline", "A handout[ for {to}][: {title}]"),
    events.HANDOUT_READS: Phrase("narration", "{text}"),
}
