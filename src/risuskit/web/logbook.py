"""The log as HTML: a page of it when asked, and its newest entries with each update, so that a page need not ask."""

from functools import lru_cache
from typing import NamedTuple

from risuskit.campaign.seats import Seat
from risuskit.refusal import Refusal
from risuskit.table.reply import LogEntry
from risuskit.table.sitting import Glance, Sitting
from risuskit.text.report import Line
from risuskit.web.pages import render
from risuskit.web.visit import Handlers, Visit

Undo = tuple[int, str] | None
"""The revision and the command behind the GM's Undo and Amend buttons."""

_CURTAINS: dict[str | None, str] = {"open": "reveal", "wide open": "reveal in full", None: ""}
PAGE = 30
_MOST_KEPT = 500
"""Of the entries that a page has open, when it reads them again."""
_ROUTINE = frozenset({"attack", "contest", "roll", "shoot", "use", "set", "heal", "next", "end", "team", "leave"})
"""Commands that change neither the rules nor what may be seen of earlier entries. Any other is assumed to."""


class _Face(NamedTuple):
    """All that an entry is drawn from. Seats that read it alike share one drawing."""

    stamp: str
    number: int | None
    lines: tuple[Line, ...]
    by: str
    last: bool
    undo: Undo
    secret: bool
    curtain: str
    """What the GM can do about whether players see it."""


@lru_cache(_MOST_KEPT)
def _entry(face: _Face) -> str:
    return render("entry", **face._asdict())


def _drawn(sitting: Sitting, entries: list[LogEntry], glance: Glance, *, newest: bool) -> dict[str, str]:
    """Newest first. The glance must be the older: then a late undo is refused, and never takes back an entry unseen."""
    unseen, drawn = sitting.to_reveal([one.number for one in entries if one.number]), {}
    for one in reversed(entries):
        last, lines = newest and one is entries[-1], tuple(one.lines) or (Line("plain", one.command[:120]),)
        undo = (glance.revision, one.command) if one.number and last else None
        curtain = "" if not one.number else _CURTAINS[unseen[one.number]] if one.number in unseen else "hide"
        drawn[one.stamp] = _entry(
            _Face(one.stamp, one.number, lines, one.by, last, undo, one.number in unseen, curtain)
        )
    return drawn


def newest_entries(sitting: Sitting, glance: Glance, count: int) -> dict[str, str]:
    return _drawn(sitting, sitting.log(last=count), glance, newest=True)


class Editions:
    """Counts the changes after which a page must read its log again, such as an undo or a secret told."""

    def __init__(self, host: Sitting) -> None:
        self._host, self._edition = host, 0
        self._last: LogEntry | None = None
        self._seats: list[Seat] = []

    def current(self, seats: list[Seat], reach: int) -> int:
        """It looks `reach` entries back for the one that was last."""
        entries = self._host.log(last=reach)
        added = entries[entries.index(self._last) + 1 :] if self._last in entries else None
        if added is None or seats != self._seats or any(one.command.partition(" ")[0] not in _ROUTINE for one in added):
            self._edition += 1
        self._last, self._seats = entries[-1] if entries else None, seats
        return self._edition


def _number(visit: Visit, field: str) -> int | None:
    text = visit.get(field)
    if text and not (text.isdecimal() and len(text) < 10):
        raise Refusal("That is not a number of entries.")
    return int(text) if text else None


def page(visit: Visit) -> str:
    search, skip, glance = visit.get("search"), _number(visit, "skip") or 0, visit.glance
    wanted = min(max(PAGE, _number(visit, "keep") or 0), _MOST_KEPT)
    entries = visit.sitting.log(*search.split(), last=wanted + 1, skip=skip)
    drawn = _drawn(visit.sitting, entries[-wanted:], glance, newest=not (search.strip() or skip))
    return visit.render("log", entries=drawn, more=len(entries) > wanted, search=search)


QUESTIONS: Handlers = {"log": page}
