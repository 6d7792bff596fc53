"""The log as HTML: a page of it with the Play page or when asked, and its newest entries with each update."""

from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from risuskit.campaign.seats import Seat
from risuskit.events import Happened, concerned
from risuskit.events.evening import WHISPERS
from risuskit.events.fights import FIGHT_ENDS
from risuskit.events.keeping import NOTED
from risuskit.events.prep import HANDED_OUT
from risuskit.events.scenes import SCENE_BEGINS
from risuskit.events.story import NIGHT_BEGINS
from risuskit.refusal import Refusal
from risuskit.table.reply import LogEntry
from risuskit.table.seat_session import SeatSession, SeatSnapshot
from risuskit.table.table import Table
from risuskit.web.play.log.account import TALK, Account, account_of, text_of
from risuskit.web.play.log.landing import draw_landing
from risuskit.web.play.log.passer_by import drawn_person, suggested
from risuskit.web.server.rendering import render, shared
from risuskit.web.server.seat_request import Handlers, SeatRequest

Kind = Literal["roll", "whisper", "handout", "scene", "talk", "story", "bookkeeping"]
_KINDS: dict[str, Kind] = {
    WHISPERS.key: "whisper",
    HANDED_OUT.key: "handout",
    NOTED.key: "handout",
    SCENE_BEGINS.key: "scene",
    NIGHT_BEGINS.key: "scene",
}
_WAYS_TO_SHOW: dict[str | None, str] = {"open": "reveal", "wide open": "reveal in full", None: ""}
PAGE = 30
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
    account: Account
    kind: Kind
    by: str
    is_own: bool
    ends_fight: bool
    is_secret: bool = False
    is_handed_out: bool = False
    toggle: str = ""
    """The GM's button for whether players see it."""
    may_correct: bool = False
    said: str | None = None
    """Its words, if it is the seat's own talk."""
    may_withdraw: bool = False
    passer_by: str = ""
    """A stat block that was drawn, for the GM to bring on."""


_account_of = shared(account_of, _MOST_KEPT)


@lru_cache(_MOST_KEPT)
def _entry(data: _EntryData) -> str:
    return render("play/log/entry", **data._asdict())


def _result(entry: LogEntry, account: Account, snapshot: SeatSnapshot) -> str:
    if not concerned(entry.events).isdisjoint(snapshot.mine):
        account = account_of(entry, snapshot.mine, is_gm=snapshot.seat.role == "gm")
    return draw_landing(entry, account, snapshot)


def _with_result(html: str, result: str) -> str:
    """Puts in the last roll's entry how it looks in the panel. That differs by seat, and goes with the next roll."""
    return f"{html.removesuffix('</article>')}<template>{result}</template></article>" if result else html


def _drawn(
    seat_session: SeatSession, entries: list[LogEntry], snapshot: SeatSnapshot, *, newest: bool
) -> dict[str, str]:
    """Renders entries, newest first."""
    is_gm, drawn = snapshot.seat.role == "gm", {}
    unseen = seat_session.to_reveal([one.number for one in entries if one.number]) if is_gm else {}
    played = next((one for one in reversed(entries) if newest and not one.talk), None)
    handed_out = set()
    for one in reversed(entries):
        account = _account_of(one, is_gm=is_gm)  # the log says "you" to nobody, so players share it
        if one is not played and one.number in unseen and suggested(one):
            account = account._replace(is_story=False)
        ends_fight = bool(FIGHT_ENDS.among(one.events))
        data = _EntryData(one.stamp, one.number, account, _kind_of(one, account), one.by, one.own, ends_fight)
        if one.handout and one.number not in unseen:
            if one.handout in handed_out:
                continue
            handed_out.add(one.handout)
        if one.talk:
            data = data._replace(said=text_of(one, TALK) if one.own else None, may_withdraw=one.own or is_gm)
        elif is_gm and one.number:
            toggle = _WAYS_TO_SHOW[unseen[one.number]] if one.number in unseen else "hide"
            data = data._replace(toggle=toggle, is_secret=toggle.startswith("reveal"), passer_by=_passer_by(one))
            data = data._replace(is_handed_out=bool(HANDED_OUT.among(one.events)))
        result = _result(one, account, snapshot) if one is played else ""
        drawn[one.stamp] = _with_result(_entry(data._replace(may_correct=is_gm and one is played)), result)
    return drawn


def _kind_of(entry: LogEntry, account: Account) -> Kind:
    if not account.is_story:
        return "bookkeeping"
    usual: Kind = "roll" if account.has_dice else "talk" if entry.talk else "story"
    return next((_KINDS[one.what] for one in entry.events if isinstance(one, Happened) and one.what in _KINDS), usual)


def _passer_by(entry: LogEntry) -> str:
    return str(drawn.facts["text"]) if (drawn := drawn_person(entry)) else ""


def reach_for(revisions: int) -> int:
    """How far back to look for the entry that was last, so many revisions ago."""
    return 1 + min(abs(revisions), _MOST_NEW_ENTRIES)


def newest_entries(seat_session: SeatSession, snapshot: SeatSnapshot, count: int) -> dict[str, str]:
    return _drawn(seat_session, seat_session.log(last=count), snapshot, newest=True)


def added_entries(seat_session: SeatSession, snapshot: SeatSnapshot, count: int, since: int) -> dict[str, str]:
    """Renders the entries since a revision of the GM's, or none unless they are fewer than `count` and not all talk.

    No earlier one need then be drawn again: the page itself takes the result and Correct from the one that was last.
    """
    added = list(islice(seat_session.entries(since), count))
    is_enough = len(added) < count and not all(one.talk for one in added)
    return _drawn(seat_session, added[::-1], snapshot, newest=True) if is_enough else {}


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
        is_routine = added is not None and all(one.talk or one.verb in _ROUTINE for one in added)
        if not is_routine or seats != self._seats or table.rewritten > old_revision:
            self.for_gms += 1
            if table.revisions[1] != old_noticed:  # read again, since the entries may be newer than `state`
                self.for_players += 1
        elif added and self._last and suggested(self._last):  # it leaves the story now that it is not the last
            self.for_gms += 1
        self._state, self._last, self._seats = state, entries[-1] if entries else None, seats


def _number(request: SeatRequest, field: str) -> int | None:
    text = request.get(field)
    if text and not (text.isdecimal() and len(text) < 10):
        raise Refusal("That is not a number of entries.")
    return int(text) if text else None


def page(request: SeatRequest) -> str:
    return draw_log(request, request.get("search"), _number(request, "keep") or 0, _number(request, "skip") or 0)


def draw_log(request: SeatRequest, search: str = "", keep: int = 0, skip: int = 0) -> str:
    """Renders the last entries, and at least `keep` of them. It reads on past bookkeeping until it has some story."""
    snapshot, seat_session = request.snapshot, request.seat_session  # first, so that undo never takes an unseen entry
    wanted = min(max(PAGE, keep), _MOST_KEPT)
    entries = seat_session.log(*search.split(), last=wanted + 1, skip=skip)
    while wanted < min(len(entries), _MOST_KEPT) and not (search or _has_story(entries[-wanted:])):
        wanted *= 2
        entries = seat_session.log(last=wanted + 1, skip=skip)
    drawn = _drawn(seat_session, entries[-wanted:], snapshot, newest=not (search.strip() or skip))
    return render("play/log/log", entries=drawn, more=len(entries) > wanted, search=search).strip()


def _has_story(entries: list[LogEntry]) -> bool:
    return any(account_of(one).is_story for one in reversed(entries))


QUESTIONS: Handlers = {"log": page}
