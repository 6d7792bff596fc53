"""What comes back from a command."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import msgspec

from risuskit.campaign.journal import Entry
from risuskit.events import Event
from risuskit.text.report import Line, Report


class Reply:
    """`str(reply)` is what the command line prints, and `reply.data` is what `--json` does."""

    def __init__(self, lines: list[Line], data: Callable[[], object], entry: int | None = None) -> None:
        self.lines = lines
        self.entry = entry
        """The journal entry that it made, if any."""
        self._data = data

    @classmethod
    def of(cls, report: Report) -> "Reply":
        return cls(report.lines, lambda: report.data)

    @classmethod
    def saying(cls, text: str) -> "Reply":
        return cls([Line("headline", text)], lambda: {"text": text})

    @cached_property
    def data(self) -> Any:
        return msgspec.json.decode(msgspec.json.encode(self._data()))

    def __str__(self) -> str:
        return "\n".join(map(str, self.lines))

    def __repr__(self) -> str:
        return f"<Reply {str(self)!r}>"


class LogEntry(msgspec.Struct, frozen=True):
    number: int
    time: float
    command: str
    """As typed. Players see only their own."""
    lines: list[Line]
    by: str
    secret: bool
    """Players cannot see it. Only the GM is told so."""
    events: list[Event]

    @property
    def data(self) -> dict[str, object]:
        return entry_data(Entry(self.number, self.time, self.command, self.events), self.lines)


def entry_data(entry: Entry, lines: list[Line]) -> dict[str, object]:
    text = "\n".join(map(str, lines))
    return {"entry": entry.number, "time": entry.time, "command": entry.line, "text": text, "events": entry.events}
