"""The events of game nights, recaps, the people met and threads."""

from risuskit.events import EventKind

# Pages have cards for most of a night's, so those are silent.
NIGHT_BEGINS = EventKind("night", seen="table").headline("A new session begins, and Lucky Shots return.", "lucky-shots")
NIGHT_ENDS = EventKind("night-ends", seen="table", plain=("number",)).headline("Session {number} is over.")
NIGHT_GOES_ON = EventKind("night-goes-on", seen="table", part="silent", plain=("number",)).headline(
    "Session {number} goes on."
)
NIGHT_REOPENS = EventKind("night-reopens", seen="gm").warning(
    "Session {number} had ended, and now goes on. If this belongs to a new session, undo it and begin one."
)
NIGHT_TITLED = EventKind("night-titled", seen="gm", part="silent").headline("Session {number} is called {title}.")
NIGHT_UNTITLED = EventKind("night-untitled", seen="gm", part="silent").headline("Session {number} has no title.")
NIGHT_DATED = EventKind("night-dated", seen="gm", part="silent").headline("Session {number} is dated {day}.")
PREVIOUSLY = EventKind("previously", seen="table", part="silent", plain=("text",)).worded(
    "narration", "Previously… {text}"
)
STOOD_IN = EventKind("stood-in", seen="table", part="silent", plain=("title",)).working("The scene is {title}.")
STILL_HURT = EventKind("still-hurt", seen="known", part="silent").working("{who} is still hurt.")
FIGHT_LEFT_OPEN = EventKind("fight-left-open", seen="gm", part="silent").working(
    "The fight is still on. To take it up next time, begin with `night --keep-fight`."
)

# None holds a recap's text, so that one which is taken back is gone from the log too.
RECAP_SAVED = EventKind("recap-saved", seen="gm").headline("The recap of session {night} is saved, and not shared.")
RECAP_CHANGED = EventKind("recap-changed", seen="gm").headline("The recap of session {night} is saved, and is shared.")
RECAP_REMOVED = EventKind("recap-removed", seen="gm").headline("The recap of session {night} is removed.")
RECAP_SHARED = EventKind("recap-shared", seen="table", part="receipt", plain=("night",)).headline(
    "The GM shares the recap of session {night}."
)
RECAP_TAKEN_BACK = EventKind("recap-taken-back", seen="table", part="receipt", plain=("night",)).headline(
    "The recap of session {night} is taken back."
)

KNOWN_WRITTEN = EventKind("known-written", seen="gm").headline("What is known of {name} is written.")
PERSON_STRUCK = EventKind("person-struck", seen="gm").headline("{name} is struck off the people met.")
PERSON_LISTED = EventKind("person-listed", seen="gm").headline("{name} is among the people met.")
RETURNS_RENAMED = EventKind("returns-renamed", seen="gm").warning("The name {old} is taken, so they are now {new}.")
THREAD_REMOVED = EventKind("thread-removed", seen="gm").headline("The thread is removed: {text}")
PRIVATE_THREAD = EventKind("private-thread", seen="gm").headline("A private thread is {state}: {text}")
SHARED_THREAD = EventKind("shared-thread", seen="table", part="receipt", plain=("state", "text")).headline(
    "A shared thread is {state}: {text}"
)
