"""The events of the people met and of the story's threads. All are bookkeeping."""

from risuskit.events import EventKind

KNOWN_WRITTEN = EventKind("known-written", seen="gm").headline("What is known of {name} is written.")
PERSON_STRUCK = EventKind("person-struck", seen="gm").headline("{name} is struck off the people met.")
PERSON_LISTED = EventKind("person-listed", seen="gm").headline("{name} is among the people met.")
RETURNS_RENAMED = EventKind("returns-renamed", seen="gm").warning("The name {old} is taken, so they are now {new}.")
THREAD_REMOVED = EventKind("thread-removed", seen="gm").headline("The thread is removed: {text}")
PRIVATE_THREAD = EventKind("private-thread", seen="gm").headline("Thread, {state}, for the GM alone: {text}")
SHARED_THREAD = EventKind("shared-thread", seen="table", part="receipt", plain=("state", "text")).headline(
    "Thread, {state}, shared with everyone: {text}"
)
