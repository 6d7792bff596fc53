"""Commands that wait for someone's dice or choice. They are kept in the file, so they outlast a restart.

One that has no dice down is cancelled if anyone in it changes. One that has is never lost: it lands first.
"""

from contextlib import suppress

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.journal import Hidden, Meaning
from risuskit.campaign.seats import HOST, Seat, Waiting
from risuskit.commands.catalogue import read_action
from risuskit.commands.lines import join, split
from risuskit.commands.picking import AS_USUAL, CALL, DEFENCE, STOP_ASKING
from risuskit.commands.seating import GiveAnswer
from risuskit.dice.questions import NOTHING, Answer, Asking, Undecided, renumbered
from risuskit.events import Happened, concerned
from risuskit.events.scenes import PURPOSE
from risuskit.refusal import Refusal, WrongAnswer
from risuskit.rules.character import Character
from risuskit.table.occasions import occasion_of
from risuskit.table.precedence import held_up, in_the_way, touched_by
from risuskit.table.prompts import Prompt, asking, id_of, may_cancel, notice_of, prompts_for, prompts_of
from risuskit.table.referee import Move, Outcome, record, throwaway_die, try_out
from risuskit.table.reply import Reply
from risuskit.table.session import Session
from risuskit.text.names import match
from risuskit.text.report import Line


def _asking(session: Session, move: Move) -> Asking:
    return asking(session, move.seat, move.action, amending=bool(move.amends))


def settle(session: Session, waiting: Waiting, seat: Seat) -> list[Line]:
    """Land it with the usual answer to each open choice. Nobody's real dice are rolled for them."""
    move = _resumed(session, waiting)
    only_dice = _asking(session, move)._replace(choice=NOTHING.choice, tactic=NOTHING.tactic)
    try:
        outcome = try_out(session, move, only_dice)
    except Refusal as refusal:
        _cancel(session, waiting, str(refusal).rstrip("."))
        return []
    if outcome.undecided:
        raise held_up(session, waiting, seat)
    _discard(session, waiting)
    return land(session, move, outcome, seat).lines


def land(session: Session, move: Move, outcome: Outcome, told: Seat) -> Reply:
    """Record it, and then put to the GM whatever it left for afterwards."""
    reply = record(session, move, outcome, told)
    number = session.position.entries
    for question in outcome.deferred:
        if (choice := question.choice) and (about := choice.about) and not session.campaign.characters[about.id].dead:
            meanings = [Meaning("character", 0, about.name, (about.id,))]
            for same in [one for one in session.waiting.values() if one.follows and one.meanings == meanings]:
                _discard(session, same)
            gm, line = move.seat if move.seat.is_gm else HOST, join([choice.afterwards, "--", about.name])
            _keep(session, Waiting("", gm.id, line, [question], [], [], [], True, meanings=meanings, follows=number))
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
        whole = try_out(session, ahead, NOTHING._replace(typed=_asking(session, move).typed), throwaway_die())
    named = {key for one in whole.meanings if not one.owner for key in one.keys}
    ids = {*touched_by(outcome), *concerned(whole.events), *named}
    so_far, then = outcome.hidden, whole.hidden
    purpose = [one for one in whole.events[:1] if isinstance(one, Happened) and one.what == PURPOSE.key]
    waiting = Waiting(
        id=was.id if was else "",
        seat=move.seat.id,
        line=move.line,
        questions=undecided.questions,
        answers=undecided.answers,
        events=[*purpose, *undecided.events],
        read=[one.in_play() for one in session.campaign.characters.values() if one.id in ids],
        secret=move.action.is_secret(),
        amends=move.amends.entry.number if move.amends else None,
        meanings=whole.meanings,
        hidden=Hidden(
            so_far.unseen | then.unseen, so_far.veiled | then.veiled, so_far.screened | then.screened, then.fight
        ),
        serial=session.campaign.serial.last,
        held=move.seat.characters,
        decided=undecided.decided,
        occasion=occasion_of(move.action, whole),
        scene=session.campaign.staged,
    )
    session.use_up(outcome.campaign.serial)  # its questions and its story hold them
    return _keep(session, waiting)


def reply_of(session: Session, waiting: Waiting, seat: Seat) -> Reply:
    prompts = prompts_of(session, waiting, seat)
    lines = [*(prompts[0].story if prompts else []), *[Line("warning", prompt.text) for prompt in prompts]]
    return Reply(lines, lambda: {"waiting": prompts})


def _resumed(session: Session, waiting: Waiting, *more: Answer) -> Move:
    answers = renumbered([*waiting.answers, *more], waiting.serial, session.campaign.serial.last)
    amends = session.file.recall(waiting.amends) if waiting.amends else None
    seat = session.seats[waiting.seat]
    seat = replace(seat, characters=tuple({*seat.characters, *waiting.held}))
    return Move(
        read_action(split(waiting.line), session.campaign), seat, waiting.meanings, answers, amends, resumed=True
    )


def _named(session: Session, id: str) -> list[Waiting]:
    """By its own id or by that of one of its questions. With none, all of them."""
    return [one for one in session.waiting.values() if id.partition("-")[0] in ("", one.id)]


def answer(session: Session, seat: Seat, given: GiveAnswer) -> Reply:
    """The command runs again for the seat that made it. The reply is as this seat may see it."""
    typed, to = " ".join(given.answer), given.to
    prompts = [one for one in prompts_for(session, seat) if (one.options or one.pool) and to in ("", one.id)]
    if not prompts:
        for stale in _named(session, to):
            if stale.cancelled and (stale.seat == seat.id or (seat.is_gm and to)):
                raise Refusal(f"That command is cancelled: {stale.cancelled}.")
        raise Refusal("No such question is waiting for you.")
    prompt = max(prompts, key=lambda one: _urgency(one, _named(session, one.id)[0]))
    [waiting] = _named(session, prompt.id)
    question = next(one for one in waiting.questions if id_of(waiting, one) == prompt.id)
    chosen = match(typed, [(option, option) for option in prompt.options], "option") if prompt.options else typed or "?"
    if (given.pump or given.lucky) and not prompt.tactic:
        raise Refusal("That question does not ask for a cliché, so there is nothing to pump or spend on.")
    if prompt.tactic and chosen == STOP_ASKING:
        reply = answer(session, seat, GiveAnswer((AS_USUAL,), prompt.id))
        session.keep(replace(seat, defence="usual"))
        reply.lines.append(Line("aside", "From now on you defend as usual, without being asked."))
        return reply
    if waiting.follows and chosen == prompt.options[0]:
        _discard(session, waiting)
        return Reply.saying("Answered.")
    try:
        if reason := _why_stale(session, waiting):
            raise Refusal(reason)
        move = _resumed(session, waiting, Answer(question.key, chosen=chosen, pump=given.pump, lucky=given.lucky))
        outcome = try_out(session, move, _asking(session, move))
    except WrongAnswer:
        raise
    except Refusal as refusal:
        _cancel(session, waiting, str(refusal).rstrip("."))
        return Reply.saying("That command can no longer be played, and is cancelled.")
    for other in in_the_way(session, seat, touched_by(outcome), besides=waiting.id):
        raise held_up(session, other, seat)
    if outcome.undecided:
        parked = park(session, move, outcome, outcome.undecided, waiting)
        return reply_of(session, parked, seat) if seat.id == waiting.seat else Reply.saying("Answered.")
    _discard(session, waiting)
    reply = land(session, move, outcome, seat)
    reply.lines = reply.lines or [Line("headline", "Answered.")]
    return reply


def _urgency(prompt: Prompt, waiting: Waiting) -> tuple[bool, ...]:
    """A command whose dice are down must land before any other."""
    return not waiting.follows, prompt.mine, waiting.has_dice


def cancel(session: Session, seat: Seat, which: str) -> Reply:
    dropped = [one for one in _named(session, which) if may_cancel(one, seat)]
    if not dropped:
        raise Refusal("Nothing is waiting that you can cancel.")
    for waiting in dropped:
        if waiting.seat == seat.id or waiting.follows:
            _discard(session, waiting)
        else:
            _cancel(session, waiting, "the GM called it off")
    return Reply.saying("Cancelled.")


def review(session: Session, seat: Seat) -> list[Line]:
    """After any change: cancel what it has made stale, and tell this seat of whatever of its own is cancelled."""
    told = []
    for waiting in list(session.waiting.values()):
        if waiting.seat not in session.seats or (waiting.follows and _has_lapsed(session, waiting.follows)):
            _discard(session, waiting)
            continue
        reason = "" if waiting.cancelled else _why_stale(session, waiting)
        if reason and _may_begin_again(session, waiting):
            told += _begin_again(session, waiting, seat)
            if (renewed := session.waiting.get(waiting.id)) is None:
                continue
            waiting = renewed
        elif reason:
            waiting = _cancel(session, waiting, reason)
            if seat.is_gm and waiting.seat != seat.id:
                told.append(Line("warning", f"{session.seats[waiting.seat].name}'s {notice_of(waiting)}"))
        if waiting.cancelled and waiting.seat == seat.id:
            _discard(session, waiting)
            told.append(Line("warning", notice_of(waiting)))
    return told


def _may_begin_again(session: Session, waiting: Waiting) -> bool:
    """A player who is asked how they defend cannot slip the blow by doing something else first."""
    purposes = {one.key[1] for one in waiting.questions} | {one.key[1] for one in waiting.answers}
    if waiting.has_dice or purposes.isdisjoint((DEFENCE, CALL)) or waiting.scene != session.campaign.staged:
        return False
    return not any(_has_left(old, session.campaign.characters.get(old.id), waiting.scene) for old in waiting.read)


def _has_left(old: Character, new: Character | None, scene: int | None) -> bool:
    """The campaign, the stage or the fight."""
    if new is None or (old.is_in(scene) and not new.is_in(scene)):
        return True
    return old.stance.using is not None and new.stance.using is None


def _begin_again(session: Session, waiting: Waiting, seat: Seat) -> list[Line]:
    move = _resumed(session, waiting)
    try:
        outcome = try_out(session, move, _asking(session, move))
    except Refusal as refusal:
        if isinstance(refusal, WrongAnswer) and waiting.answers:  # such as a Lucky Shot that has been spent since
            return _begin_again(session, replace(waiting, answers=[]), seat)
        _cancel(session, waiting, str(refusal).rstrip("."))
        return []
    if outcome.undecided:
        park(session, move, outcome, outcome.undecided, waiting)
        return []
    if in_the_way(session, move.seat, touched_by(outcome), besides=waiting.id):
        _cancel(session, waiting, "another roll must land first")
        return []
    _discard(session, waiting)
    return land(session, move, outcome, seat).lines


def _has_lapsed(session: Session, entry: int) -> bool:
    """An afterthought lasts for the fight or, outside one, until the next entry."""
    last = session.file.last()
    return not session.campaign.recall(entry) or not (session.campaign.fight or (last and last.entry.number == entry))


def _why_stale(session: Session, waiting: Waiting) -> str:
    """In words for the seat that made it."""
    if waiting.amends and ((last := session.file.last()) is None or last.entry.number != waiting.amends):
        return "the entry that it amends is no longer the last"
    if waiting.scene != session.campaign.staged and not waiting.follows:
        return "the scene has changed"
    unseen = session.sight(session.seats[waiting.seat]).hidden.unseen
    for old in waiting.read:
        new = session.campaign.characters.get(old.id)
        if new and new.in_play() == old.in_play():
            continue
        if old.id in unseen or (
            new and new.without_secret_effects().in_play() == old.without_secret_effects().in_play()
        ):
            return "something in it has changed since it began"
        if new:
            return f"{new.name} has changed since it began"
        typed = [one.typed for one in waiting.meanings if not one.owner and one.keys == (old.id,)]
        return f"{typed[0] if typed else 'someone in it'} has been removed"
    return ""


def _is_noticed(session: Session, waiting: Waiting) -> bool:
    return any(prompts_of(session, waiting, seat) for seat in session.seats.values() if not seat.is_gm)


def _keep(session: Session, waiting: Waiting) -> Waiting:
    """An id that players see comes from the revision that they see, so that its gaps say nothing."""
    was = session.waiting.get(waiting.id)
    noticed = _is_noticed(session, waiting) or bool(was and _is_noticed(session, was))
    if not was:
        position = session.position
        waiting = replace(waiting, id=str(position.noticed + 1) if noticed else f"g{position.revision + 1}")
    session.keep(waiting, noticed=noticed)
    return waiting


def _cancel(session: Session, waiting: Waiting, reason: str) -> Waiting:
    return _keep(session, replace(waiting, cancelled=reason))


def _discard(session: Session, waiting: Waiting) -> None:
    session.discard(waiting, noticed=_is_noticed(session, waiting))
