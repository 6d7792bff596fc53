"""The events of ending a game night, and of opening the next. Pages have cards for most, so those are silent."""

from risuskit.events import EventKind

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
