"""Entities and events with the GM's private words taken out of every text in them."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import replace

from risuskit.campaign.entities import Entity, Note
from risuskit.campaign.journal import Entry
from risuskit.campaign.seats import HOST
from risuskit.campaign.state import Campaign
from risuskit.events import Event, Happened
from risuskit.events.evening import NARRATES, NOTES_ADDED, NOTES_ARE
from risuskit.events.keeping import NOTED
from risuskit.events.prep import HANDOUT_READS
from risuskit.parts.character import TEXTS
from risuskit.readers.comments import as_comment
from risuskit.readers.privacy import all_open, has_hint, open_text, private_parts
from risuskit.rules.character import Character

T = TypeVar("T")

NAMELESS = "…"
"""For a name that is private from end to end."""
_ONCE_RUN_TOGETHER = {HANDOUT_READS.key, NOTED.key, NOTES_ADDED.key, NOTES_ARE.key}
"""Formats 1 to 3 stored these with their lines joined."""
_WAS_A_LINE = r"(?<![Tt]op) (?=[*_]*Secret[*_]*:|> ?\[!|#+ |\*\*[GD]M)"


def without_private(value: T) -> T:
    """Removes private words from any text, struct or collection. It names no field, so new ones are safe too."""
    return _mapped(value, open_text) if _may_have_private(value) else value


def entity_for_players(entity: Entity) -> Entity | None:
    return _note_for_players(entity) if isinstance(entity, Note) else without_private(entity)


@lru_cache(maxsize=4096)
def _note_for_players(note: Note) -> Note | None:
    """Each revision asks about every handout again, and they are long and seldom change."""
    seen = without_private(note)
    return None if seen is not note and not (seen.title or seen.text or seen.picture) else seen


def events_for_players(events: Sequence[Event]) -> Sequence[Event]:
    """Removes private words from events. A wholly private fact is dropped, so its sentence goes unsaid."""
    return [_event_for_players(event) for event in events] if _may_have_private(events) else events


def is_players_talk(entry: Entry) -> bool:
    """Whether its words are a player's own, in which nothing is private."""
    is_narration = bool(NARRATES.among(entry.events))
    return entry.talk and not (entry.gm_talk or entry.seat == HOST.id or is_narration)


def in_a_players_words(command: T) -> T:
    """The command, such that nothing that it writes will be taken for the GM's and kept from its own author."""
    return _mapped(command, all_open) if _may_have_private(command) else command


def keep_private_notes(campaign: Campaign) -> None:
    """Puts back the private parts of any text on a sheet that a player has rewritten without being able to see them."""
    for change in campaign.changes():
        old, new = change.before, change.after
        if isinstance(old, Character) and isinstance(new, Character):
            campaign.put(replace(new, **{name: _kept(getattr(old, name), getattr(new, name)) for name in TEXTS}))


def _kept(old: str | tuple[str, ...], new: str | tuple[str, ...]) -> str | tuple[str, ...]:
    if old == new or not (parts := _private_words(old)) or _private_words(new):
        return new
    if isinstance(new, str):
        return "\n".join([new, *parts]).strip()
    return (*new[:-1], " ".join([*new[-1:], *parts]))


def _private_words(text: str | tuple[str, ...]) -> list[str]:
    lines = [text] if isinstance(text, str) else text
    return [as_comment(part.words) for line in lines for part in private_parts(line) if part.words]


def _may_have_private(value: object) -> bool:
    return has_hint(value if isinstance(value, str) else encode(value).decode())


def _event_for_players(event: Event) -> Event:
    if not isinstance(event, Happened):
        return without_private(event)
    facts = event.facts
    if event.what in _ONCE_RUN_TOGETHER and isinstance(text := facts.get("text"), str):
        parted = re.sub(_WAS_A_LINE, "\n", text)
        facts = facts | {"text": parted} if open_text(parted) != parted else facts
    seen = {name: left for name, fact in facts.items() if (left := without_private(fact)) != "" or fact == ""}
    return replace(without_private(replace(event, facts={})), facts=seen)


def _mapped(value: Any, change: Callable[[str], str], field: str = "") -> Any:
    """Returns the value with the change made to every string in it. What is unchanged is not copied."""
    if isinstance(value, str):
        return change(value) or (NAMELESS if value and field == "name" else "")
    if isinstance(value, dict):
        return {key: _mapped(one, change) for key, one in value.items()}
    if names := getattr(value, "__struct_fields__", None) or getattr(value, "_fields", None):
        old = {name: getattr(value, name) for name in names}
        new = {name: made for name, one in old.items() if (made := _mapped(one, change, name)) != one}
        return value if not new else replace(value, **new) if isinstance(value, Struct) else value._replace(**new)
    if isinstance(value, list | tuple):
        return type(value)(made for one in value if (made := _mapped(one, change)) != "" or one == "")
    return value
