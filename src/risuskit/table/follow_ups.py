"""Questions that an entry leaves for the GM, such as whether a wound bleeds. They hold nothing up.

One that has lost its point is put aside and not dropped, since an undo or a redo may bring the point back.
"""

from msgspec.structs import replace

from risuskit.campaign.journal import ResolvedName
from risuskit.campaign.seats import HOST, Seat, Waiting
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.lines import join
from risuskit.dice.questions import NOTHING, Question
from risuskit.refusal import Refusal
from risuskit.table.referee import throwaway_die, try_out
from risuskit.table.session import Session
from risuskit.table.waiting import discard, keep, resumed

_MOST_PUT_ASIDE = 50


def raise_questions(session: Session, seat: Seat, questions: list[Question]) -> None:
    """Puts to the GM the questions that the newest entry has left."""
    gm, number = seat if seat.is_gm else HOST, session.position.entries
    for question in questions:
        if (choice := question.choice) and (about := choice.about) and _is_alive(session.campaign, about.id):
            line, meanings = (
                join([choice.afterwards, "--", about.name]),
                [ResolvedName("character", 0, about.name, (about.id,))],
            )
            keep(session, Waiting("", gm.id, line, [question], [], [], [], True, meanings=meanings, follows=number))


def _is_alive(campaign: Campaign, id: int) -> bool:
    """Whether they still exist and live. The blow that raised the question may have killed or banished them."""
    return id in campaign.characters and not campaign.characters[id].dead


def decline(session: Session, waiting: Waiting) -> None:
    """Answers no to a follow-up, and to the same question from earlier entries."""
    for other in list(session.waiting.values()):
        if other.follows and _subject(other) == _subject(waiting) and not _has_lapsed(session, other):
            discard(session, other)


def review(session: Session, before: Campaign, entries: int) -> None:
    """Puts aside or brings back each follow-up after a change. `entries` is how many the journal had before."""
    asked, put_aside, newest = set(), 0, session.position.entries
    for was in [one for one in reversed(session.waiting.values()) if one.follows]:
        waiting, has_lapsed = was, _has_lapsed(session, was)
        if not has_lapsed and newest > entries and was.follows != newest and _is_overtaken(session, was, before):
            waiting, has_lapsed = replace(was, closed_by=newest), True
        waiting = replace(waiting, put_aside=has_lapsed or _subject(waiting) in asked)
        if not has_lapsed:
            asked.add(_subject(waiting))
        put_aside += waiting.put_aside
        if waiting.put_aside and put_aside > _MOST_PUT_ASIDE:
            discard(session, was)
        elif waiting != was:
            keep(session, waiting)


def _subject(waiting: Waiting) -> object:
    return waiting.questions[0].key[:2]


def _has_lapsed(session: Session, waiting: Waiting) -> bool:
    """Whether its own entry is out of the log, or the one that closed it has not been undone."""
    closer = session.file.recall(waiting.closed_by) if waiting.closed_by else None
    return bool(closer and closer.state != "undone") or not session.campaign.recall(waiting.follows or 0)


def _is_overtaken(session: Session, waiting: Waiting, before: Campaign) -> bool:
    """Whether the fight has ended or, outside one, the time or scene has moved on, or a yes would be refused."""
    now = session.campaign
    if not now.fight and (before.fight or before.clock != now.clock or before.staged != now.staged):
        return True
    try:
        try_out(session, resumed(session, waiting), NOTHING, throwaway_die())
    except Refusal:
        return True
    return False
