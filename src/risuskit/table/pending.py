"""Commands that wait for a player's dice or choice. They are kept in the file, so they outlast a restart."""

from collections.abc import Sequence
from itertools import islice
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.journal import Entry
from risuskit.campaign.seats import Seat, Waiting, holder_of
from risuskit.commands.declare import Action
from risuskit.commands.lines import split
from risuskit.commands.parser import line_of
from risuskit.dice.ask import Choice, Roll
from risuskit.dice.questions import Answer, Asking, Question, Undecided
from risuskit.events import Who, concerned
from risuskit.refusal import Refusal, WrongDice
from risuskit.table.history import action_of, entries
from risuskit.table.ledger import Ledger
from risuskit.table.referee import Turn, act, check_fresh
from risuskit.table.reply import Reply
from risuskit.text.names import match
from risuskit.text.questions import word_choice
from risuskit.text.report import Line
from risuskit.text.wording import word

_ROUTINE = frozenset({"loss", "takes"})
"""Choices that the GM is not stopped for on behalf of an NPC. They follow plain tactics, and can be amended."""


class Prompt(Struct, frozen=True):
    """A waiting question as one seat sees it."""

    id: str
    """For `answer --to`. The part before the dash is for `cancel`."""
    text: str
    options: list[str]
    """Those that this seat may pick."""
    pool: str | None
    """The dice to roll, if this seat may answer with them."""
    mine: bool
    """It is put to this seat. The GM may also answer those that are not."""
    asked: list[str]
    """The ids of the seats that it is put to."""
    story: list[Line]
    """What has happened so far."""
    cancelled: bool = False
    """It is only a notice, and `text` says why."""
    may_cancel: bool = True


def asking(ledger: Ledger, seat: Seat, *, secret: bool) -> Asking:
    """A secret command never asks a player, since the question would give it away."""
    seats = [other for other in ledger.seats.values() if not secret or other.is_gm or other.id == seat.id]
    gm_rolls = seat.real_dice if seat.is_gm else any(other.is_gm and other.real_dice for other in seats)

    def roll(roll: Roll) -> bool:
        holder = holder_of(seats, roll.who.id) if roll.who else None if roll.purpose != "dice" else seat
        return holder.real_dice if holder else gm_rolls

    def choice(choice: Choice) -> bool:
        return choice.purpose not in _ROUTINE or any(holder_of(seats, id) for id in _owners(choice))

    def typed(roll: Roll) -> bool:
        return seat.is_gm or (roll.who.id in seat.characters if roll.who else roll.purpose == "dice")

    return Asking(choice, roll, typed)


def _owners(choice: Choice) -> Sequence[int]:
    """For each option, the character whose player may pick it, or 0 for the GM."""
    return choice.owners or [choice.who.id if choice.who else 0] * len(choice.options)


def act_or_wait(
    ledger: Ledger, action: Action, turn: Turn, *, amends: bool = False, was: Waiting | None = None
) -> Reply:
    try:
        return act(
            ledger, action, turn._replace(asking=asking(ledger, turn.seat, secret=action.is_secret())), amends=amends
        )
    except Undecided as undecided:
        waiting = _parked(ledger, action, turn, undecided, amends, was)
    prompts = [prompt for prompt in prompts_for(ledger, turn.seat) if prompt.id.startswith(f"{waiting.id}-")]
    lines = [*(prompts[0].story if prompts else []), *[Line("warning", prompt.text) for prompt in prompts]]
    return Reply(lines, lambda: {"waiting": prompts})


def _parked(
    ledger: Ledger, action: Action, turn: Turn, undecided: Undecided, amends: bool, was: Waiting | None
) -> Waiting:
    ids = concerned(undecided.events) | {question.key[0] for question in undecided.questions}
    read = [one for id in sorted(ids) if (one := ledger.campaign.characters.get(id))]
    if not was:
        check_fresh(ledger, turn, ids)
        mine = [one for one in ledger.waiting.values() if one.seat == turn.seat.id and not one.cancelled]
        if any(one.line == line_of(action) for one in mine):
            raise Refusal("That is waiting for an answer already.")
        limits.check(len(mine) + 1, limits.WAITING, "waiting commands for one seat")
    waiting = Waiting(
        was.id if was else str(ledger.revision + 1),
        turn.seat.id,
        line_of(action),
        undecided.questions,
        undecided.answers,
        undecided.events,
        read,
        action.is_secret(),
        ledger.head if amends else None,
    )
    ledger.keep(waiting)
    return waiting


def why_cancelled(ledger: Ledger, waiting: Waiting, seat: Seat) -> str:
    """Worked out when asked, so it holds whichever process or undo made the change."""
    if waiting.cancelled or waiting.seat not in ledger.seats:
        return waiting.cancelled or "its seat was removed"
    if waiting.amends not in (None, ledger.head):
        return "the entry that it amends is no longer the last"
    for old in waiting.read:
        if ledger.campaign.characters.get(old.id) != old:
            known = ledger.alike(seat).campaign.characters.get(old.id)
            return f"{known.name if known else 'someone in it'} has changed since it began"
    return ""


def tidy(ledger: Ledger, seat: Seat) -> None:
    """A seat that acts again has seen why its earlier commands were cancelled."""
    for waiting in list(ledger.waiting.values()):
        if (waiting.seat == seat.id or waiting.seat not in ledger.seats) and why_cancelled(ledger, waiting, seat):
            ledger.discard(waiting)


def _id(waiting: Waiting, question: Question) -> str:
    return f"{waiting.id}-{crc32(repr(question.key).encode()) % 0x10000:04x}"


def _answerers(ledger: Ledger, waiting: Waiting, question: Question) -> list[Seat | None]:
    """For a roll, its roller; for a choice, whoever may pick each option. None is the GM."""
    seats = [seat for seat in ledger.seats.values() if not waiting.secret or seat.id == waiting.seat]
    if question.choice:
        return [holder_of(seats, id) for id in _owners(question.choice)]
    if question.who:
        return [holder_of(seats, question.who.id)]
    return [ledger.seats[waiting.seat] if question.key[1] == "dice" else None]


def prompts_for(ledger: Ledger, seat: Seat) -> list[Prompt]:
    prompts, sight = [], ledger.sight(seat)
    for waiting in ledger.waiting.values():
        if reason := why_cancelled(ledger, waiting, seat):
            if waiting.seat == seat.id:
                prompts.append(
                    Prompt(
                        f"{waiting.id}-",
                        f"`{waiting.line[:80]}` is cancelled: {reason}.",
                        [],
                        None,
                        True,
                        [seat.id],
                        [],
                        True,
                    )
                )
        elif seat.is_gm or waiting.seat == seat.id or not waiting.secret:
            story = word(sight.events(Entry(0, 0, "", waiting.events, waiting.seat)), whole=seat.is_gm)
            seen = (_prompt(ledger, waiting, question, seat, story) for question in waiting.questions)
            may_cancel = _may_cancel(ledger, waiting, seat)
            prompts += {prompt.text: replace(prompt, may_cancel=may_cancel) for prompt in seen if prompt}.values()
    return prompts


def _prompt(ledger: Ledger, waiting: Waiting, question: Question, seat: Seat, story: list[Line]) -> Prompt | None:
    answerers, choice = _answerers(ledger, waiting, question), question.choice
    gms = [other.id for other in ledger.seats.values() if other.is_gm]
    asked = list(dict.fromkeys(id for one in answerers for id in ([one.id] if one else gms)))
    if not (seat.is_gm or seat.id in asked):
        if ledger.seats[waiting.seat].is_gm and not (story or any(answerers)):
            return None  # even that the GM is busy could give something away
        names = dict.fromkeys(one.name if one else "the GM" for one in answerers)
        return Prompt(f"{waiting.id}-", f"Waiting for {' or '.join(names)}.", [], None, False, asked, story)
    unseen = ledger.sight(seat).hidden.unseen
    if choice is None:
        text = f"Roll {question.pool}" + (
            f" for {question.who.name}: {question.key[1]}." if question.who else f": {question.key[1]}."
        )
        return Prompt(_id(waiting, question), text, [], str(question.pool), seat.id in asked, asked, story)
    options = [
        option
        for option, answerer, named in zip(choice.options, answerers, choice.named or [0] * len(answerers), strict=True)
        if seat.is_gm or (answerer and answerer.id == seat.id and named not in unseen)
    ]
    if choice.who and choice.who.id in unseen:
        choice = choice._replace(who=Who(0, "Someone"))
    return Prompt(_id(waiting, question), word_choice(choice), options, None, seat.id in asked, asked, story)


def answer(ledger: Ledger, seat: Seat, typed: str, to: str) -> Reply:
    """The command runs again for the seat that made it, and the reply is that seat's only if it is this one."""
    prompts = [one for one in prompts_for(ledger, seat) if (one.options or one.pool) and to in ("", one.id)]
    if not prompts:
        stale = ledger.waiting.get(to.partition("-")[0])
        reason = stale and why_cancelled(ledger, stale, seat)
        raise Refusal(f"That command is cancelled: {reason}." if reason else "No such question is waiting for you.")
    prompt = max(prompts, key=lambda one: one.mine)
    waiting = ledger.waiting[prompt.id.partition("-")[0]]
    [question] = [one for one in waiting.questions if _id(waiting, one) == prompt.id]
    chosen = match(typed, [(option, option) for option in prompt.options], "option") if prompt.options else typed or "?"
    turn = Turn(ledger.seats[waiting.seat], [*waiting.answers, Answer(question.key, chosen=chosen)])
    try:
        reply = act_or_wait(
            ledger, action_of(ledger, split(waiting.line)), turn, amends=waiting.amends is not None, was=waiting
        )
    except WrongDice:
        raise
    except Refusal as refusal:
        ledger.keep(replace(waiting, cancelled=str(refusal).rstrip(".")))
        return Reply.saying("That command can no longer be played, and is cancelled.")
    if reply.entry:
        ledger.discard(waiting)
    return reply if seat.id == waiting.seat else as_seen_by(ledger, seat, reply.entry)


def as_seen_by(ledger: Ledger, seat: Seat, entry: int | None) -> Reply:
    seen = [one for one in islice(entries(ledger, seat), 1) if one.number == entry]
    return Reply(seen[0].lines, lambda: seen[0].data, entry) if seen else Reply.saying("Answered.")


def _may_cancel(ledger: Ledger, waiting: Waiting, seat: Seat) -> bool:
    """A player who could cancel after any dice were down could roll until they liked them."""
    unrolled = not any(answer.pool for answer in waiting.answers)
    return seat.is_gm or (waiting.seat == seat.id and (unrolled or bool(why_cancelled(ledger, waiting, seat))))


def cancel(ledger: Ledger, seat: Seat, which: str) -> Reply:
    named = [one for one in ledger.waiting.values() if which.partition("-")[0] in ("", one.id)]
    dropped = [one for one in named if _may_cancel(ledger, one, seat)]
    if not dropped:
        raise Refusal("Nothing is waiting that you can cancel.")
    for waiting in dropped:
        ledger.discard(waiting)
    return Reply.saying("Cancelled.")
