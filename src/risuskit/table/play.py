"""The one path of a command, from whichever seat or front end it comes."""

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from msgspec.structs import replace

from risuskit.campaign.blobs import is_part_of_book, name_of_blob
from risuskit.campaign.seats import Seat
from risuskit.campaign.state import Campaign
from risuskit.commands.evening.talk import TalkCommand
from risuskit.commands.keeping.history import Again, Amend, Redo, Undo
from risuskit.commands.keeping.seating import Cancel, GiveAnswer, SeatCommand, Seats, ShowWaiting
from risuskit.commands.parsing.access import check_access, check_expansion, with_actor
from risuskit.commands.parsing.declare import Action, Command, Query, Shorthand, name_of
from risuskit.commands.scenes.walk_ons import answer_with_walk_ons
from risuskit.dice.questions import CHOICES, NOTHING, Answer
from risuskit.events import concerned
from risuskit.refusal import MovedOn, Refusal
from risuskit.table import follow_ups, pending, precedence, referee
from risuskit.table.prompts import asking
from risuskit.table.referee import Move, Outcome
from risuskit.table.reply import Reply, reply_to
from risuskit.table.session import Session
from risuskit.table.turns import turn_for
from risuskit.wording.events import word
from risuskit.wording.report import Line

_READERS = dict.fromkeys(["log", "journal", "stats", "sessions"], "journal") | {"story": "story", "recap": "recaps"}
"""The module that answers each command that reads the journal, or completes it. A roll need not wait for them."""


class RunOptions(NamedTuple):
    """How a front end wants a command played."""

    waits: bool = False
    """A question goes to its seat, and the command is kept until it is answered."""
    asks: bool = False
    """Or else a choice raises `Undecided`, to be run again with the `answers`. With neither, it takes its default."""
    answers: Sequence[Answer] = ()
    seen: int | None = None
    """The revision on which it was chosen."""
    request: str = ""
    """If this id comes again, it gets the first reply and does nothing more."""
    pictures: Sequence[bytes] = ()
    """The pictures that the command names, to be kept if it goes through, and any parts of a book."""
    for_page: bool = False
    """The reply leaves out its questions, any notice that was there at `seen`, and the options of what it quotes."""


def run(session: Session, seat_id: str, typed: Command, options: RunOptions) -> Reply:
    command = typed
    if isinstance(typed, Query | Shorthand):
        command, seen = spelt_out(session, seat_id, typed)
        if isinstance(command, Query):
            report = answer_with_walk_ons(command, seen.copy())  # odds can be slow, so no lock is held
            return Reply.of(report._replace(lines=[*report.lines, *postscript(session, seat_id, command)]))
    if reader := _READERS.get(name_of(type(command))):
        command = import_module(f"risuskit.table.{reader}").read(session, seat_id, command)
        if isinstance(command, Reply):
            return command
    if isinstance(command, Action) and command.reads_ahead:
        command.read_ahead(spelt_out(session, seat_id, command)[1])
    changes = not isinstance(command, Seats | ShowWaiting)
    pictures = _keep_parts(session, seat_id, typed, options.pictures) if options.pictures else []
    with session.transaction(write=changes):
        seat = session.seat(seat_id)
        if reply := _first_reply(session, seat, options.request):
            return reply
        check_access(seat, typed)
        for picture in pictures:
            session.file.keep_blob(picture)
        if not seat.is_gm and command.player is not None:
            command = with_actor(seat, command, session.alike(seat).campaign)
        if seat.away and isinstance(command, Action | Again):
            session.keep(seat := replace(seat, away=False))
        before = pending.StateBefore.of(session)
        is_current = options.for_page and session.waiting and options.seen == session.revision_for(seat)
        shown = [one.id for one in session.waiting.values() if one.cancelled and is_current]
        reply = _carry_out(session, seat, command, options)
        if changes:
            reply.lines += pending.review(session, seat, before, shown)
        if changes and options.request:
            session.file.keep_receipt(seat.id, options.request, reply.receipt())
        return reply


def _keep_parts(session: Session, seat_id: str, command: Command, sent: Sequence[bytes]) -> list[bytes]:
    """Writes each part of a book in a transaction of its own, so that play goes on meanwhile. Returns the pictures."""
    pictures = []
    for data in sent:
        if not is_part_of_book(name_of_blob(data)):
            pictures.append(data)
            continue
        with session.transaction(write=True):
            check_access(session.seat(seat_id), command)
            session.file.keep_blob(data)
    return pictures


def spelt_out(session: Session, seat_id: str, command: Command) -> tuple[Command, Campaign]:
    """The command in full, and the campaign as the seat sees it."""
    with session.transaction(write=False):
        seat = session.seat(seat_id)
        seen = session.alike(seat).campaign
    check_access(seat, command)
    if not isinstance(command, Shorthand):
        return command, seen
    expanded = command.expand(seen)
    check_expansion(seat, command, expanded)
    return expanded, seen


def postscript(session: Session, seat_id: str, query: Query[object]) -> list[Line]:
    """What the table adds to a query's answer."""
    if not query.tells_turn():
        return []
    with session.transaction(write=False):
        text = turn_for(session, session.seat(seat_id)).text
    return [Line("headline", text)] if text else []


def _first_reply(session: Session, seat: Seat, request: str) -> Reply | None:
    receipt = session.file.receipt(seat.id, request) if request else None
    if receipt is None:
        return None
    if receipt.entry and (record := session.file.recall(receipt.entry)):
        return reply_to(session.sight(seat), record, receipt.data or {})
    return Reply(receipt.lines, lambda: receipt.data)


def _carry_out(session: Session, seat: Seat, command: Command, options: RunOptions) -> Reply:
    match command:
        case Action():
            return _act(session, Move(command, seat, answers=options.answers), options)
        case Again() | Amend() | Undo() | Redo():
            return _go_back(session, seat, command, options)
        case GiveAnswer():
            return pending.answer(session, seat, command, options.for_page)
        case Cancel():
            return pending.cancel(session, seat, command.which)
        case TalkCommand():
            from risuskit.table import talk

            return talk.carry_out(session, seat, command)
        case SeatCommand():
            from risuskit.table import seats

            return seats.carry_out(session, seat, command)
    raise Refusal("That touches files on the host, so it only works on the command line.")


def _go_back(session: Session, seat: Seat, command: Again | Amend | Undo | Redo, options: RunOptions) -> Reply:
    from risuskit.table import history

    if isinstance(command, Again):
        move = history.repetition(session, seat, command.changes)
        check_expansion(seat, command, move.action)
    elif options.seen is not None and session.position.played > options.seen:
        raise MovedOn("The game has moved on since you chose that. Look at the log, and try again.")
    elif isinstance(command, Amend):
        move = history.amendment(session, seat, command.changes)
    else:
        travel = history.undo if isinstance(command, Undo) else history.redo
        return travel(session, seat, command.steps, brief=options.for_page)
    return _act(session, move._replace(answers=options.answers or move.answers), options)


def _act(session: Session, move: Move, options: RunOptions) -> Reply:
    seat, questions = move.seat, CHOICES if options.asks and not move.action.unattended else NOTHING
    if options.waits:
        questions = asking(session, move)
    outcome = referee.try_out(session, move, questions)
    _check_fresh(session, seat, options.seen, outcome)
    earlier = precedence.in_the_way(session, seat, outcome) if session.waiting else []
    if not earlier:
        return _conclude(session, move, outcome, options)
    if move.amends or not precedence.is_a_roll(outcome):
        raise precedence.held_up(session, earlier[0], seat)
    landed: list[Line] = []
    revision = session.position.revision
    try:
        for waiting in earlier:
            landed += pending.settle(session, waiting, seat)
        move = move._replace(meanings=outcome.meanings)
        reply = _conclude(session, move, referee.try_out(session, move, questions), options)
    except Refusal as refusal:
        if session.position.revision == revision:
            raise
        reply = Reply.saying(f"Another blow landed first, so that is not played. {refusal}")
    reply.lines[:0] = landed
    return reply


def _conclude(session: Session, move: Move, outcome: Outcome, options: RunOptions) -> Reply:
    if move.action.may_be_idle and not (outcome.undecided or move.amends or outcome.campaign.changes()):
        lines, extra = word(outcome.events), outcome.extra if move.seat.is_gm else {}
        return Reply(lines, lambda: {"text": "\n".join(map(str, lines)), **extra})
    if not outcome.undecided:
        if options.waits:
            return pending.land(session, move, outcome, move.seat)
        reply = referee.record(session, move, outcome, move.seat)
        reply.lines += follow_ups.as_commands(move, outcome)
        return reply
    if not options.waits:
        raise outcome.undecided
    parked = pending.park(session, move, outcome, outcome.undecided)
    return pending.reply_of(session, parked, move.seat, options.for_page)


def _check_fresh(session: Session, seat: Seat, seen: int | None, outcome: Outcome) -> None:
    """Refuses a command on a character or a text that has changed since the revision `seen`."""
    if seen is None or seen >= session.revision_for(seat):
        return
    if seat.is_gm:
        from risuskit.table.edit_conflicts import check_texts, only_writes_texts

        check_texts(session, seen, outcome)
        if only_writes_texts(outcome):
            return
    known, ids = session.alike(seat).campaign.characters, concerned(outcome.events)
    ids |= {question.key[0] for question in outcome.undecided.questions} if outcome.undecided else set()
    for id in sorted(session.file.changed_since(seen, noticed=not seat.is_gm) & ids & known.keys()):
        raise Refusal(f"{known[id].name} has changed since you chose that. Look, and try again.")
