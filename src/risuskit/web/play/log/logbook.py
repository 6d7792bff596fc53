"""The log as HTML: a page of it when asked, and its newest entries with each update, so that a page need not ask."""

from functools import lru_cache
from typing import Any, NamedTuple

from risuskit.campaign.seats import Seat
from risuskit.commands.parsing.lines import join, split
from risuskit.events import EventKind, Happened, Rolled
from risuskit.events.evening import DRAWN, NARRATES, REMARKS, SAYS, WHISPERS
from risuskit.events.scenes import WALKS_ON
from risuskit.refusal import Refusal
from risuskit.secrecy.events import DRAWN_STAT_BLOCK
from risuskit.table.reply import LogEntry
from risuskit.table.seat_session import SeatSession, SeatSnapshot
from risuskit.table.table import Table
from risuskit.web.server.rendering import render
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.wording.events import word_roller
from risuskit.wording.report import Line


class LastEntry(NamedTuple):
    """What is behind the GM's Undo and Amend buttons."""

    revision: int
    line: str
    rolls: tuple[tuple[str, str], ...]
    """Each that dice can be typed for: whose it is, and its faces."""

    @classmethod
    def of(cls, entry: LogEntry, revision: int) -> "LastEntry":
        rolled = [one for one in entry.events if isinstance(one, Rolled) and not one.aside]
        if len(rolled) > _MOST_AMENDED:
            return cls(revision, entry.command, ())
        words = split(entry.command)
        at = words.index("--dice") if "--dice" in words else len(words)
        rolls = [(word_roller(one), " ".join(map(str, one.faces)) or f"={one.value}") for one in rolled]
        return cls(revision, join(words[:at] + words[at + 2 :]), tuple(rolls))


_CURTAINS: dict[str | None, str] = {"open": "reveal", "wide open": "reveal in full", None: ""}
PAGE = 30
_MOST_AMENDED = 20
"""Rolls whose faces the Amend dialog shows."""
_MOST_NEW_ENTRIES = 8
_MOST_KEPT = 500
"""Of the entries that a page has open, when it reads them again."""
_ROUTINE = frozenset(
    {
        "attack",
        "contest",
        "roll",
        "shoot",
        "use",
        "set",
        "heal",
        "next",
        "pass",
        "sit-out",
        "end",
        "team",
        "leave",
        "call",
        "finish",
        "scene",
        "draw",
        "ask",
        "pay",
    }
)
"""Commands that change neither the rules nor what may be seen of earlier entries. Any other is assumed to."""


class _EntryData(NamedTuple):
    """All that an entry is drawn from. Seats that read it alike share one drawing."""

    stamp: str
    number: int | None
    lines: tuple[Line, ...]
    by: str
    last: bool
    undo: LastEntry | None
    secret: bool
    curtain: str
    """What the GM can do about whether players see it."""
    said: str | None = None
    """Its words, if it is the seat's own talk."""
    may_withdraw: bool = False
    passer_by: str = ""
    """A stat block that was drawn, for the GM to put on stage."""


@lru_cache(_MOST_KEPT)
def _entry(face: _EntryData) -> str:
    return render("play/log/entry", **face._asdict())


def _drawn(
    seat_session: SeatSession, entries: list[LogEntry], snapshot: SeatSnapshot, *, newest: bool
) -> dict[str, str]:
    """Renders entries, newest first. Take the snapshot before them, so that undo never takes back an unseen entry."""
    unseen, drawn = seat_session.to_reveal([one.number for one in entries if one.number]), {}
    is_gm, played = (
        snapshot.seat.role == "gm",
        seat_session.last_played() if snapshot.seat.role == "gm" and newest else None,
    )
    for one in reversed(entries):
        last, lines = newest and one is entries[-1], tuple(one.lines) or (Line("plain", one.command[:120]),)
        undo = LastEntry.of(one, snapshot.revision) if played and one.number == played.number else None
        curtain = "" if not one.number else _CURTAINS[unseen[one.number]] if one.number in unseen else "hide"
        face = _EntryData(one.stamp, one.number, lines, one.by, last, undo, one.number in unseen, curtain)
        if one.talk:
            said = _text_of(one, NARRATES, SAYS, REMARKS, WHISPERS) if one.own else None
            face = face._replace(secret=False, curtain="", said=said, may_withdraw=one.own or is_gm)
        elif is_gm and (text := _passer_by(one)):
            face = face._replace(passer_by=text)
        drawn[one.stamp] = _entry(face)
    return drawn


def _passer_by(entry: LogEntry) -> str:
    has_come = any(isinstance(one, Happened) and one.what == WALKS_ON.key for one in entry.events)
    return text if not has_come and DRAWN_STAT_BLOCK.fullmatch(text := _text_of(entry, DRAWN)) else ""


def _text_of(entry: LogEntry, *kinds: EventKind[Any, Any]) -> str:
    keys = [kind.key for kind in kinds]
    return next((str(one.facts["text"]) for one in entry.events if isinstance(one, Happened) and one.what in keys), "")


def reach_for(revisions: int) -> int:
    """How far back to look for the entry that was last, so many revisions ago."""
    return 1 + min(abs(revisions), _MOST_NEW_ENTRIES)


def newest_entries(seat_session: SeatSession, snapshot: SeatSnapshot, count: int) -> dict[str, str]:
    return _drawn(seat_session, seat_session.log(last=count), snapshot, newest=True)


class LogVersions:
    """Counts the changes after which a page must read its log again, such as an undo or a secret told."""

    def __init__(self, table: Table) -> None:
        self.for_gms = self.for_players = 0
        """The players' moves only with their own revision, so that it tells them of no secret."""
        self._table = table
        self._state = (0, 0, 0)
        self._last: LogEntry | None = None
        self._seats: list[Seat] = []

    def catch_up(self) -> None:
        """Counts what has changed, even if no page is told, or a secret would count with the next open entry."""
        table, (old_revision, old_noticed, _) = self._table, self._state
        state = (*table.revisions, table.outside_changes)
        if state == self._state:
            return
        entries, seats = table.seat_session().log(last=reach_for(state[0] - old_revision)), table.seats()
        added = entries[entries.index(self._last) + 1 :] if self._last in entries else None
        is_routine = added is not None and all(one.talk or one.command.partition(" ")[0] in _ROUTINE for one in added)
        if not is_routine or seats != self._seats or table.rewritten > old_revision:
            self.for_gms += 1
            if table.revisions[1] != old_noticed:  # read again, since the entries may be newer than `state`
                self.for_players += 1
        self._state, self._last, self._seats = state, entries[-1] if entries else None, seats


def _number(request: SeatRequest, field: str) -> int | None:
    text = request.get(field)
    if text and not (text.isdecimal() and len(text) < 10):
        raise Refusal("That is not a number of entries.")
    return int(text) if text else None


def page(request: SeatRequest) -> str:
    search, skip, snapshot = request.get("search"), _number(request, "skip") or 0, request.snapshot
    wanted = min(max(PAGE, _number(request, "keep") or 0), _MOST_KEPT)
    entries = request.seat_session.log(*search.split(), last=wanted + 1, skip=skip)
    drawn = _drawn(request.seat_session, entries[-wanted:], snapshot, newest=not (search.strip() or skip))
    return request.render("play/log/log", entries=drawn, more=len(entries) > wanted, search=search)


PAGES: Handlers = {}
QUESTIONS: Handlers = {"log": page}
ACTIONS: Handlers = {}
