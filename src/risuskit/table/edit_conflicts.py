"""Refusing a command that would replace a text which was written after the command was chosen."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from risuskit.campaign.entities import Change, Note, OwnTable, Scene, Serial, Shelved
from risuskit.campaign.patches import Patch
from risuskit.campaign.story import GameNight
from risuskit.events import Event, Happened
from risuskit.events.magic import TABLE_REPLACED, TABLE_RESET
from risuskit.parts.character import TEXTS
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.table.referee import Outcome
from risuskit.table.session import Session

_TEXTS = {
    "scene": {"title", "text"},
    "note": {"title", "text", "due", "scene"},
    "shelved": {"text"},
    "table": {"table"},
    "night": {"recap"},
    "character": set(TEXTS),
}
"""For each kind of entity, the fields that a command writes whole."""

Text = tuple[str, int | str, str]
"""A kind of entity, which one of them, and a field."""


def check_texts(session: Session, seen: int, outcome: Outcome) -> None:
    """Refuses an outcome that writes a text which has changed since the GM's revision `seen`."""
    mine = dict(_stand_ins(outcome.events))
    for change in outcome.campaign.changes():
        if change.after and (name := _name_of(change)):
            mine |= dict.fromkeys(_texts_in(Patch.of(change)), name)
    for text in sorted(mine.keys() & _written_since(session, seen) if mine else (), key=str):
        what = mine[text] if text[2] == "table" else f"{mine[text]} ({text[2]})"
        raise Refusal(f"{what} has changed since you chose that. Read it as it is now, and try again.")


def only_writes_texts(outcome: Outcome) -> bool:
    patches = [Patch.of(change) for change in outcome.campaign.changes() if not isinstance(change.latest, Serial)]
    return bool(patches) and all(_fields_of(patch) <= _TEXTS.get(patch.kind, set()) for patch in patches)


def _written_since(session: Session, seen: int) -> set[Text]:
    """The texts of every entry that has been played, undone or redone since a revision."""
    found = set[Text]()
    for record in takewhile(lambda one: one.place > seen, session.file.stack("stands", "amended", "undone")):
        found.update(*map(_texts_in, record.trace.patches), dict(_stand_ins(record.entry.events)))
    return found


def _fields_of(patch: Patch) -> set[str]:
    return {*(patch.before or ()), *(patch.after or ())}


def _texts_in(patch: Patch) -> list[Text]:
    return [(patch.kind, patch.id, field) for field in _fields_of(patch) & _TEXTS.get(patch.kind, set())]


def _stand_ins(events: Iterable[Event]) -> Iterator[tuple[Text, str]]:
    """The stand-in tables that the events write. They share one field of the settings, so patches cannot tell."""
    for event in events:
        if isinstance(event, Happened) and event.what in (TABLE_REPLACED.key, TABLE_RESET.key):
            yield ("stand-in", str(event.facts["table"]), "table"), f"The table {event.facts['table']}"


def _name_of(change: Change) -> str:
    """The changed thing's name, or a blank if it is new or has no texts."""
    match change.before:
        case Scene(title=name) | Shelved(name=name) | Character(name=name):
            return name
        case Note(number=number):
            return f"Note {number}"
        case GameNight(id=number):
            return f"Session {number}"
        case OwnTable(table=table):
            return f"The table {table.name}"
    return ""
