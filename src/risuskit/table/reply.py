"""What comes back from a command, and from the log."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from typing import Any

import msgspec

from risuskit.campaign.character_views import view_character
from risuskit.campaign.journal import Entry
from risuskit.events import Event, Happened
from risuskit.events.keeping import NOTED
from risuskit.events.prep import HANDED_OUT
from risuskit.rules.character import Character
from risuskit.secrecy.sight import Sight
from risuskit.store.records import Receipt, Record
from risuskit.wording.events import word
from risuskit.wording.report import Line, Report


class LogEntry(msgspec.Struct, frozen=True):
    number: int | None
    """Players are told none, since the gaps would mark what is secret."""
    time: float
    """No two entries share one."""
    command: str
    """As typed. Players see only their own."""
    lines: list[Line]
    by: str
    secret: bool
    """It was played in secret, or has been hidden. Only the GM is told so."""
    events: list[Event]
    talk: bool = False
    own: bool = False
    """It is this seat's."""

    @classmethod
    def of(cls, entry: Entry, sight: Sight, lines: list[Line] | None = None) -> "LogEntry":
        """The entry as a seat sees it. It has no lines if there is nothing in it that the seat may see."""
        events, is_gm = list(sight.events(entry)), sight.seat.is_gm
        typed_it = entry.seat == sight.seat.id and not entry.amends
        return cls(
            number=entry.number if is_gm else None,
            time=entry.time,
            command=entry.line if is_gm or typed_it else "",
            lines=word(events) if lines is None else lines,
            by=entry.by,
            secret=is_gm and sight.visibility(entry) == "shut",
            events=events,
            talk=entry.talk,
            own=entry.seat == sight.seat.id,
        )

    @property
    def verb(self) -> str:
        """The first word of its command, such as `ask`, if the seat sees that."""
        return self.command.partition(" ")[0]

    @property
    def stamp(self) -> str:
        """The entry's id for a page or a button: its time in microseconds."""
        return str(round(self.time * 1e6))

    @property
    def handout(self) -> Hashable | None:
        """A key for the handout that it shows, if any. Showing one again also brings back the entry that first did."""
        first = self.events[0] if self.events and not self.secret else None
        is_handout = isinstance(first, Happened) and first.what in (HANDED_OUT.key, NOTED.key)
        return (first.about, tuple(self.lines)) if first and is_handout else None

    @property
    def data(self) -> dict[str, object]:
        text = "\n".join(map(str, self.lines))
        return {"entry": self.number, "time": self.time, "command": self.command, "text": text, "events": self.events}


class Reply:
    """A command's result. `str(reply)` is what the command line prints, and `reply.data` is what `--json` does."""

    def __init__(self, lines: list[Line], data: Callable[[], object], logged: LogEntry | None = None) -> None:
        self.lines = lines
        self.logged = logged
        """The entry that it made, if any, as the seat may read it."""
        self._data = data
        self._receipt: Receipt | None = None

    @classmethod
    def of(cls, report: Report[object]) -> "Reply":
        return cls(report.lines, lambda: report.data)

    @classmethod
    def saying(cls, text: str) -> "Reply":
        return cls([Line("headline", text)], lambda: {"text": text})

    @property
    def entry(self) -> int | None:
        """The number of the entry that it made, for the GM."""
        return self.logged.number if self.logged else None

    @property
    def events(self) -> list[Event]:
        """What happened, in order, as facts. A command that makes no entry has none."""
        return self.logged.events if self.logged else []

    @cached_property
    def data(self) -> Any:
        return msgspec.json.decode(msgspec.json.encode(self._data()))

    def receipt(self) -> Receipt:
        return self._receipt or Receipt(None, self.lines, self.data)

    def __str__(self) -> str:
        return "\n".join(map(str, self.lines))

    def __repr__(self) -> str:
        return f"<Reply {str(self)!r}>"


def reply_to(sight: Sight, record: Record, extra: Mapping[str, object], lines: list[Line] | None = None) -> Reply:
    """The reply for an entry. Only the GM gets `extra`, which may hold hidden numbers. `lines` saves rewording."""
    logged, extra = LogEntry.of(record.entry, sight, lines), extra if sight.seat.is_gm else {}

    def data() -> object:
        changed = sight.changed_by(record.trace.patches)
        views = [view_character(one, sight.campaign) for one in changed if isinstance(one, Character)]
        return {**logged.data, "characters": views, **extra}

    reply = Reply(list(logged.lines), data, logged)
    reply._receipt = Receipt(record.entry.number, data=extra or None)
    return reply
