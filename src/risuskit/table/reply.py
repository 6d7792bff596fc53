"""What comes back from a command."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import msgspec

from risuskit.campaign.journal import Entry
from risuskit.text.report import Line, Report
from risuskit.text.wording import word


class Reply:
    """`str(reply)` is what the command line prints, and `reply.data` is what `--json` does."""

    def __init__(self, lines: list[Line], data: Callable[[], object]) -> None:
        self.lines = lines
        self._data = data

    @classmethod
    def of(cls, report: Report) -> "Reply":
        return cls(report.lines, lambda: report.data)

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
    lines: list[Line]

    @classmethod
    def of(cls, entry: Entry) -> "LogEntry":
        return cls(entry.number, entry.time, entry.line, word(entry.events))


def entry_data(entry: Entry, lines: list[Line]) -> dict[str, object]:
    text = "\n".join(map(str, lines))
    return {"entry": entry.number, "time": entry.time, "command": entry.line, "text": text, "events": entry.events}
