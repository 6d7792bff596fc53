"""Reading a whole journal through a `Sight`, quickly."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec.msgpack import Encoder
from msgspec.structs import replace

from risuskit.campaign.journal import Entry
from risuskit.events import Event, Happened
from risuskit.events.evening import NARRATES, REMARKS, SAYS, WHISPERS
from risuskit.events.scenes import PURPOSE
from risuskit.readers.privacy import has_hint
from risuskit.secrecy.sight import Sight

T = TypeVar("T")

BLANK = "\0"
"""Stands for the words that were lifted out of an entry."""
_ONLY_WORDS = {kind.key for kind in (NARRATES, SAYS, REMARKS, WHISPERS, PURPOSE)}
"""What these say has no bearing on who sees them, unless part of it is private."""


class Skimmer(Generic[T]):
    """Asks the sight once for all the entries that differ only in their number, time, line and spoken words.

    It decides nothing itself: whatever else an entry holds is part of what makes two alike.
    """

    def __init__(self, sight: Sight, tell: Callable[[Sequence[Event]], T]) -> None:
        self._sight, self._tell = sight, tell
        self._hidden_or_revealed, self._encode = sight.hidden_or_revealed, Encoder().encode
        self._told: dict[bytes, T] = {}

    def read(self, entry: Entry, events: list[Event]) -> tuple[T, str]:
        """What `tell` makes of those of an entry's events that the seat sees, and the words for its `BLANK`, if any."""
        words, first = "", events[0]
        if type(first) is Happened and first.what in _ONLY_WORDS:
            text = first.facts.get("text")
            if type(text) is str and text and not has_hint(text):
                words, events = text, [replace(first, facts=first.facts | {"text": BLANK}), *events[1:]]
        number = entry.number if entry.number in self._hidden_or_revealed else 0
        outline = replace(entry, number=number, time=0, line="", events=events, altered=())
        key = self._encode(outline)
        if key not in self._told:
            self._told[key] = self._tell(self._sight.events(outline))
        return self._told[key], words
