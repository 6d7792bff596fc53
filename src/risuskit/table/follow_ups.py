"""Questions that an entry leaves for the GM, such as whether a wound bleeds. They hold nothing up.

One that has lost its point is put aside and not dropped, since an undo or a redo may bring the point back.
"""

from msgspec.structs import replace

from risuskit.campaign.hooks import hooks_in
from risuskit.campaign.journal import Entry, ResolvedName
from risuskit.campaign.seats import HOST, Seat, Waiting
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.lines import join
from risuskit.dice.ask import Choice
from risuskit.dice.questions import NOTHING, Question
from risuskit.events import Rolled
from risuskit.readers.names import either
from risuskit.refusal import Refusal
from risuskit.table.referee import Move, Outcome, throwaway_die, try_out
from risuskit.table.session import Session
from risuskit.table.waiting import discard, keep, resumed
from risuskit.wording.questions import word_choice
from risuskit.wording.report import Line

_MOST_PUT_ASIDE = 50


def left_by(move: Move, outcome: Outcome) -> list[Question]:
    """The questions that supplements have about how a move went. One that is played unattended leaves none."""
    every = [] if move.action.unattended else hooks_in(outcome.campaign)
    return [
        Question((choice.about.id, choice.purpose, 0), None, choice=choice)
        for hooks in every
        for choice in hooks.follow_ups(outcome.campaign, outcome.events)
        if choice.about and choice.options[1:]
    ]


def as_commands(move: Move, outcome: Outcome) -> list[Line]:
    """Those questions with the command for each answer, for a GM at a terminal, where no question is kept."""
    lines = []
    for choice in [one.choice for one in left_by(move, outcome) if one.choice and move.seat.is_gm]:
        command = join([choice.afterwards.split()[0], *[one.name for one in choice.parties]])
        ways = either([f"`{choice.afterwards.partition(' ')[2].format(option)}`" for option in choice.options[1:]])
        lines.append(Line("aside", f"{word_choice(choice)} `{command}` takes your own words, or {ways}."))
    return lines


def raise_questions(session: Session, seat: Seat, questions: list[Question]) -> None:
    """Puts to the GM the questions that the newest entry has left."""
    gm, number = seat if seat.is_gm else HOST, session.position.entries
    for question in questions:
        if (choice := question.choice) and (about := choice.about) and _is_alive(session.campaign, about.id):
            line = _line(choice, choice.options[1])
            meanings = [ResolvedName("character", 0, one.name, (one.id,)) for one in choice.parties]
            keep(session, Waiting("", gm.id, line, [question], [], [], [], True, meanings=meanings, follows=number))


def _line(choice: Choice, option: str) -> str:
    return join([*choice.afterwards.format(option).split(), "--", *[one.name for one in choice.parties]])


def _choice(waiting: Waiting) -> Choice:
    [choice] = [question.choice for question in waiting.questions if question.choice]
    return choice


def answered(waiting: Waiting, option: str) -> Waiting:
    """The follow-up as the command that carries out that answer."""
    return replace(waiting, line=_line(_choice(waiting), option))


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
        if (
            not has_lapsed
            and newest > entries
            and was.follows != newest
            and _is_overtaken(session, was, before, entries)
        ):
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


def _is_overtaken(session: Session, waiting: Waiting, before: Campaign, entries: int) -> bool:
    """Whether the fight has ended or, outside one, the time or scene has moved on, or no answer has a point left."""
    now = session.campaign
    if not now.fight and (before.fight or before.clock != now.clock or before.staged != now.staged):
        return True
    choice, numbers = _choice(waiting), range(max(entries, waiting.follows or 0) + 1, session.position.entries + 1)
    later = [record.entry for number in numbers if (record := session.file.recall(number))]
    if choice.is_open_ended and any(_closes(entry, choice) for entry in later):
        return True
    return not any(_can_be_played(session, answered(waiting, option)) for option in choice.options[1:])


def _closes(entry: Entry, choice: Choice) -> bool:
    """Whether an entry answers the question, by any means, or has whoever it is about rolling a cliché again."""
    is_answer = entry.line.split()[:1] == choice.afterwards.split()[:1]
    events = entry.events[:1] if is_answer else [one for one in entry.events if isinstance(one, Rolled) and one.terms]
    return any(one.who and choice.about and one.who.id == choice.about.id for one in events)


def _can_be_played(session: Session, waiting: Waiting) -> bool:
    try:
        try_out(session, resumed(session, waiting), NOTHING, throwaway_die())
    except Refusal:
        return False
    return True
