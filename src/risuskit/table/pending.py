"""Commands that wait for someone's dice or choice. They are kept in the file, so they outlast a restart.

One that has no dice down is cancelled by a change that bears on it. One that has is never lost: it lands first.
"""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.journal import Hidden
from risuskit.campaign.seats import Seat, Waiting
from risuskit.campaign.state import Campaign
from risuskit.commands.core.asking_players import AS_USUAL, CALL, DEFENCE, STOP_ASKING
from risuskit.commands.keeping.seating import GiveAnswer
from risuskit.dice.questions import NOTHING, Answer, Undecided
from risuskit.dice.typed_rolls import checked_roll
from risuskit.events import concerned
from risuskit.events.scenes import PURPOSE
from risuskit.readers.names import folded, match
from risuskit.refusal import Refusal, WrongAnswer
from risuskit.rules.character import Character
from risuskit.table import follow_ups
from risuskit.table.interference import bears_on, has_anyone_left, has_slow_contest_ended
from risuskit.table.precedence import held_up, in_the_way, touched_by
from risuskit.table.prompts import Prompt, asking, id_of, may_cancel, notice_of, prompts_for, prompts_of
from risuskit.table.referee import Move, Outcome, record, throwaway_die, try_out
from risuskit.table.reply import Reply
from risuskit.table.session import Session
from risuskit.table.waiting import discard, keep, occasion_of, resumed
from risuskit.wording.report import Line


def settle(session: Session, waiting: Waiting, seat: Seat) -> list[Line]:
    """Lands a waiting command with the usual answers. Refuses if it waits for real dice, or a player who is there."""
    for player in session.seats.values():
        is_asked = not player.is_gm and any(prompt.mine for prompt in prompts_of(session, waiting, player))
        if is_asked and session.is_waited_for(player):
            raise held_up(session, waiting, seat)
    move = resumed(session, waiting)
    only_dice = asking(session, move)._replace(choice=NOTHING.choice, tactic=NOTHING.tactic)
    try:
        outcome = try_out(session, move, only_dice)
    except Refusal as refusal:
        _cancel(session, waiting, str(refusal))
        return []
    if outcome.undecided:
        raise held_up(session, waiting, seat)
    discard(session, waiting)
    lines = land(session, move, outcome, seat).lines
    return [*lines, Line("aside", "Nobody had answered its question, so it took the usual answer.")] if lines else []


def land(session: Session, move: Move, outcome: Outcome, told: Seat) -> Reply:
    """Records a move, and then puts its follow-up questions to the GM."""
    reply = record(session, move, outcome, told)
    follow_ups.raise_questions(session, move.seat, [*outcome.deferred, *follow_ups.left_by(move, outcome)])
    return reply


def park(session: Session, move: Move, outcome: Outcome, undecided: Undecided, was: Waiting | None = None) -> Waiting:
    if not was:
        mine = [
            one for one in session.waiting.values() if one.seat == move.seat.id and not (one.cancelled or one.follows)
        ]
        if any(one.line == move.line for one in mine):
            raise Refusal("That is waiting for an answer already.")
        limits.check(len(mine) + 1, limits.WAITING, "waiting commands for one seat")
    # Played to an end with throwaway dice, it looks up every name and shows everyone whom it concerns.
    whole = outcome
    with suppress(Refusal):
        ahead = move._replace(meanings=outcome.meanings, answers=undecided.answers)
        whole = try_out(session, ahead, NOTHING._replace(typed=asking(session, move).typed), throwaway_die())
    named = {key for one in whole.meanings if not one.owner for key in one.keys}
    ids = {*touched_by(outcome), *concerned(whole.events), *named}
    so_far, then = outcome.hidden, whole.hidden
    purpose = PURPOSE.among(whole.events[:1])
    waiting = Waiting(
        id=was.id if was else "",
        seat=move.seat.id,
        line=move.line,
        questions=undecided.questions,
        answers=undecided.answers,
        events=[*purpose, *undecided.events],
        read=[Character(id, "") for id in session.campaign.characters if id in ids],
        secret=move.action.is_secret(),
        amends=move.amends.entry.number if move.amends else None,
        meanings=whole.meanings,
        hidden=Hidden(
            so_far.unseen | then.unseen,
            so_far.veiled | then.veiled,
            so_far.screened | then.screened,
            then.fight,
            then.open_rolls,
        ),
        serial=session.campaign.serial.last,
        held=move.seat.characters,
        decided=undecided.decided,
        occasion=occasion_of(move.action, whole),
        scene=session.campaign.staged,
        builds=move.action.builds and not move.seat.is_gm,
        owner=move.owner,
    )
    session.use_up(outcome.campaign.serial)  # its questions and its story hold them
    return keep(session, waiting)


def reply_of(session: Session, waiting: Waiting, seat: Seat, for_page: bool) -> Reply:
    prompts = prompts_of(session, waiting, seat)
    lines = [*(prompts[0].story if prompts else []), *[Line("warning", prompt.text) for prompt in prompts]]
    return Reply([] if for_page else lines, lambda: {"waiting": prompts})


def _named(session: Session, id: str) -> list[Waiting]:
    """The waiting commands with this id, or with a question that has it. With no id, all of them."""
    return [one for one in session.waiting.values() if id.partition("-")[0] in ("", one.id)]


def answer(session: Session, seat: Seat, given: GiveAnswer, for_page: bool) -> Reply:
    """Answers a prompt, and runs its command again for the seat that gave it. The reply is as this seat may see it."""
    typed, to, every = " ".join(given.answer), given.to, prompts_for(session, seat)
    if any(one.id == to for prompt in every for one in prompt.entered):
        return _enter_again(session, seat, to, typed, for_page)
    prompts = [one for one in every if (one.options or one.pool) and to in ("", one.id)]
    if not prompts:
        for stale in _named(session, to):
            if stale.cancelled and (stale.seat == seat.id or (seat.is_gm and to)):
                raise Refusal(f"That command is cancelled: {stale.cancelled}")
        raise Refusal("No such question is waiting for you.")
    prompt = max(prompts, key=lambda one: _urgency(one, _named(session, one.id)[0], typed))
    [waiting] = _named(session, prompt.id)
    question = next(one for one in waiting.questions if id_of(waiting, one.key) == prompt.id)
    chosen = _option(prompt, typed) if prompt.options else typed or "?"
    if (given.pump or given.lucky) and not prompt.tactic:
        raise Refusal("That question does not ask for a cliché, so there is nothing to pump or spend on.")
    if prompt.tactic and chosen == STOP_ASKING:
        reply = answer(session, seat, GiveAnswer((AS_USUAL,), prompt.id), for_page)
        session.keep(replace(seat, defence="usual"))
        reply.lines.append(Line("aside", "From now on you defend with the cliché in use, without being asked."))
        return reply
    if waiting.follows and chosen == prompt.options[0]:
        follow_ups.decline(session, waiting)
        return Reply.saying("Answered.")
    if waiting.follows:
        return _follow_up(session, seat, waiting, chosen, for_page)
    taken = Answer(question.key, chosen=chosen, pump=given.pump, lucky=given.lucky)
    return _go_on(session, seat, waiting, taken, for_page)


def _follow_up(session: Session, seat: Seat, waiting: Waiting, chosen: str, for_page: bool) -> Reply:
    """Carries out an answer to a follow-up. The question is left to be put aside, in case that is undone."""
    move = resumed(session, follow_ups.answered(waiting, chosen))
    outcome = try_out(session, move, asking(session, move))
    for other in in_the_way(session, seat, outcome, besides=waiting.id):
        raise held_up(session, other, seat)
    if outcome.undecided:
        return reply_of(session, park(session, move, outcome, outcome.undecided), seat, for_page)
    return land(session, move, outcome, seat)


def _option(prompt: Prompt, typed: str) -> str:
    if prompt.tactic and folded(typed) in ("usual", folded(AS_USUAL)):
        return AS_USUAL
    for name in [name for name, tn in prompt.needs.items() if tn is None and folded(name) == folded(typed)]:
        raise WrongAnswer(f"The GM has ruled that {name} cannot try this.")
    return match(typed, [(option, option) for option in prompt.options], "option")


def _enter_again(session: Session, seat: Seat, to: str, typed: str, for_page: bool) -> Reply:
    """Replaces real dice that were given to a command that still waits."""
    if not checked_roll(typed):
        raise Refusal("Those dice have been rolled. Give the faces that they show.")
    [waiting] = _named(session, to)
    key = next(one.key for one in waiting.answers if id_of(waiting, one.key) == to)
    return _go_on(session, seat, waiting, Answer(key, chosen=typed), for_page)


def _go_on(session: Session, seat: Seat, waiting: Waiting, given: Answer, for_page: bool) -> Reply:
    """Runs a waiting command with one more answer, until it lands or must wait again."""
    try:
        move = resumed(session, waiting, given)
        outcome = try_out(session, move, asking(session, move))
    except WrongAnswer:
        raise
    except Refusal as refusal:
        _cancel(session, waiting, str(refusal))
        return Reply.saying("That command can no longer be played, and is cancelled.")
    for other in in_the_way(session, seat, outcome, besides=waiting.id):
        raise held_up(session, other, seat)
    if outcome.undecided:
        parked = park(session, move, outcome, outcome.undecided, waiting)
        is_told = for_page or seat.id == waiting.seat  # a page shows what is still waited for
        return reply_of(session, parked, seat, for_page) if is_told else Reply.saying("Answered.")
    discard(session, waiting)
    reply = land(session, move, outcome, seat)
    reply.lines = reply.lines or [Line("headline", "Answered.")]
    return reply


def _urgency(prompt: Prompt, waiting: Waiting, typed: str) -> tuple[bool, ...]:
    """A sort key for which prompt to answer first. A command whose dice are down must land before any other."""
    return not waiting.follows, prompt.mine, waiting.has_dice, prompt.optional and folded(typed) in prompt.options


def cancel(session: Session, seat: Seat, which: str) -> Reply:
    dropped = [one for one in _named(session, which) if may_cancel(one, seat)]
    if not dropped:
        raise Refusal("Nothing is waiting that you can cancel.")
    for waiting in dropped:
        if waiting.follows:
            follow_ups.decline(session, waiting)
        elif waiting.seat == seat.id:
            discard(session, waiting)
        else:
            _cancel(session, waiting, "the GM called it off.")
    return Reply.saying("Cancelled.")


class StateBefore(NamedTuple):
    """The game as it was before a change."""

    campaign: Campaign
    entries: int
    waiting: frozenset[str]

    @classmethod
    def of(cls, session: Session) -> "StateBefore":
        return cls(session.campaign, session.position.entries, frozenset(session.waiting))


def review(session: Session, seat: Seat, before: StateBefore, shown: list[str]) -> list[Line]:
    """After any change: cancel what it has made stale, and tell this seat of its own notices that are not `shown`."""
    told: list[Line] = []
    while session.waiting:
        start = StateBefore.of(session)
        told += _review_once(session, seat, before, shown)
        follow_ups.review(session, before.campaign, before.entries)
        if session.position.entries == start.entries:
            break
        before = start  # one has landed, which is a change to the others in its turn
    return told


def _review_once(session: Session, seat: Seat, before: StateBefore, shown: list[str]) -> list[Line]:
    told = []
    for waiting in list(session.waiting.values()):
        if waiting.seat not in session.seats:
            discard(session, waiting)
            continue
        was_open = waiting.id in before.waiting and not (waiting.cancelled or waiting.follows)
        reason = _why_stale(session, waiting, before.campaign) if was_open else ""
        if reason and _may_begin_again(session, waiting, before.campaign):
            told += _begin_again(session, waiting, seat)
            if (renewed := session.waiting.get(waiting.id)) is None:
                continue
            waiting = renewed
        elif reason:
            waiting = _cancel(session, waiting, reason)
            if seat.is_gm and waiting.seat != seat.id:
                told.append(Line("warning", notice_of(waiting, f"{session.seats[waiting.seat].name}'s")))
        if waiting.cancelled and waiting.seat == seat.id:
            discard(session, waiting)
            told += [] if waiting.id in shown else [Line("warning", notice_of(waiting))]
    return told


def _may_begin_again(session: Session, waiting: Waiting, before: Campaign) -> bool:
    """Whether a stale command is asked afresh, so that a defender cannot slip a blow by acting first."""
    purposes = {one.key[1] for one in waiting.questions} | {one.key[1] for one in waiting.answers}
    if waiting.has_dice or purposes.isdisjoint((DEFENCE, CALL)) or waiting.scene != session.campaign.staged:
        return False
    now = session.campaign
    return not (has_anyone_left(waiting, before, now) or has_slow_contest_ended(waiting, before, now))


def _begin_again(session: Session, waiting: Waiting, seat: Seat) -> list[Line]:
    move = resumed(session, waiting)
    try:
        outcome = try_out(session, move, asking(session, move))
    except Refusal as refusal:
        if isinstance(refusal, WrongAnswer) and waiting.answers:  # such as a Lucky Shot that has been spent since
            return _begin_again(session, replace(waiting, answers=[]), seat)
        _cancel(session, waiting, str(refusal))
        return []
    if outcome.undecided:
        park(session, move, outcome, outcome.undecided, waiting)
        return []
    if in_the_way(session, move.seat, outcome, besides=waiting.id):
        _cancel(session, waiting, "another roll must land first.")
        return []
    discard(session, waiting)
    return land(session, move, outcome, seat).lines


def _why_stale(session: Session, waiting: Waiting, before: Campaign) -> str:
    """Why a change cancels the command, in words for the seat that gave it, or a blank if it does not."""
    if waiting.amends and ((last := session.file.last()) is None or last.entry.number != waiting.amends):
        return "the entry that it amends is no longer the last."
    if waiting.scene != session.campaign.staged:
        return "the scene has changed."
    if has_slow_contest_ended(waiting, before, session.campaign):
        return "the slow contest has ended."
    pairs = [(before.characters.get(one.id), session.campaign.characters.get(one.id)) for one in waiting.read]
    changed = [(old, new) for old, new in pairs if old and old != new]
    if not (changed and bears_on(session, waiting, before, session.campaign)):
        return ""
    old, new = changed[0]
    unseen = session.sight(session.seats[waiting.seat]).hidden.unseen
    if old.id in unseen or (new and new.without_secret_effects() == old.without_secret_effects()):
        return "something in it has changed since it began."
    if new:
        return f"{new.name} has changed since it began."
    typed = [one.typed for one in waiting.meanings if not one.owner and one.keys == (old.id,)]
    return f"{typed[0] if typed else 'someone in it'} has been removed."


def _cancel(session: Session, waiting: Waiting, reason: str) -> Waiting:
    return keep(session, replace(waiting, cancelled=reason))
