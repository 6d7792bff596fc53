"""The events of recaps. None holds the text, so that one which is taken back is gone from the log too."""

from risuskit.events import EventKind

RECAP_SAVED = EventKind("recap-saved", seen="gm").headline("The recap of session {night} is saved, and not shared.")
RECAP_CHANGED = EventKind("recap-changed", seen="gm").headline("The recap of session {night} is saved, and is shared.")
RECAP_REMOVED = EventKind("recap-removed", seen="gm").headline("The recap of session {night} is removed.")
RECAP_SHARED = EventKind("recap-shared", seen="table", plain=("night",)).headline(
    "The GM shares the recap of session {night}."
)
RECAP_TAKEN_BACK = EventKind("recap-taken-back", seen="table", part="receipt", plain=("night",)).headline(
    "The recap of session {night} is taken back."
)
