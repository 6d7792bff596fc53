"""Who is asked what, and how a waiting command looks from each seat."""

from collections.abc import Sequence
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.seats import Seat, Waiting, holder_of
from risuskit.dice.ask import Choice, Roll
from risuskit.dice.questions import Asking, Question
from risuskit.events import for_the_gm
from risuskit.secrecy.events import SOMEONE
from risuskit.table.session import Session
from risuskit.text.names import shortened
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


def asking(session: Session, seat: Seat, *, secret: bool) -> Asking:
    """A secret command never asks a player, since the question would give it away."""
    seats = [other for other in session.seats.values() if not secret or other.is_gm or other.id == seat.id]
    gm_rolls = seat.real_dice if seat.is_gm else any(other.is_gm and other.real_dice for other in seats)

    def is_bare(roll: Roll) -> bool:
        return roll.who is None and roll.purpose.startswith("dice")

    def roll(roll: Roll) -> bool:
        holder = holder_of(seats, roll.who.id) if roll.who else seat if is_bare(roll) else None
        return holder.real_dice if holder else gm_rolls

    def is_a_players(id: int) -> bool:
        character = session.campaign.characters.get(id)
        return bool(holder_of(seats, id) or (character and character.hero))

    def choice(choice: Choice) -> bool:
        is_routine = choice.purpose in _ROUTINE and not any(map(is_a_players, _owners(choice)))
        return not (is_routine or choice.afterwards)

    def typed(roll: Roll) -> bool:
        return seat.is_gm or (roll.who.id in seat.characters if roll.who else is_bare(roll))

    return Asking(choice, roll, typed)


def _owners(choice: Choice) -> Sequence[int]:
    """For each option, the character whose player may pick it, or 0 for the GM."""
    return choice.owners or [choice.who.id if choice.who else 0] * len(choice.options)


def id_of(waiting: Waiting, question: Question) -> str:
    return f"{waiting.id}-{crc32(repr(question.key).encode()) % 0x10000:04x}"


def may_cancel(waiting: Waiting, seat: Seat) -> bool:
    """A player who could cancel after any dice were down could roll until they liked them."""
    if waiting.cancelled:
        return waiting.seat == seat.id
    return seat.is_gm or (waiting.seat == seat.id and not waiting.has_dice)


def notice_of(waiting: Waiting) -> str:
    return f"`{shortened(waiting.line)}` is cancelled: {waiting.cancelled}."


def prompts_for(session: Session, seat: Seat) -> list[Prompt]:
    return [prompt for waiting in session.waiting.values() for prompt in prompts_of(session, waiting, seat)]


def prompts_of(session: Session, waiting: Waiting, seat: Seat) -> list[Prompt]:
    is_own = waiting.seat == seat.id
    if waiting.cancelled:
        return [Prompt(f"{waiting.id}-", notice_of(waiting), [], None, True, [seat.id], [], True)] if is_own else []
    if waiting.secret and not (seat.is_gm or is_own):
        return []
    story = word(
        for_the_gm(waiting.events) if seat.is_gm else session.sight(seat).story(waiting.events, waiting.hidden)
    )
    seen = [prompt for question in waiting.questions if (prompt := _prompt(session, waiting, question, seat, story))]
    can_cancel = may_cancel(waiting, seat) and not waiting.follows
    return list({prompt.text: replace(prompt, may_cancel=can_cancel) for prompt in seen}.values())


def _answerers(session: Session, waiting: Waiting, question: Question) -> list[Seat | None]:
    """For a roll, its roller; for a choice, whoever may pick each option. None is the GM."""
    seats = [seat for seat in session.seats.values() if not waiting.secret or seat.id == waiting.seat]
    if question.choice:
        return [holder_of(seats, id) for id in _owners(question.choice)]
    if question.who:
        return [holder_of(seats, question.who.id)]
    return [session.seats.get(waiting.seat) if question.key[1].startswith("dice") else None]


def _prompt(session: Session, waiting: Waiting, question: Question, seat: Seat, story: list[Line]) -> Prompt | None:
    answerers, choice = _answerers(session, waiting, question), question.choice
    gms = [other.id for other in session.seats.values() if other.is_gm]
    asked = list(dict.fromkeys(id for one in answerers for id in ([one.id] if one else gms)))
    unseen = session.sight(seat).hidden.unseen
    if not (seat.is_gm or seat.id in asked):
        is_known = any(answerers) and not (question.who and question.who.id in unseen)
        if waiting.seat in gms and not (story or is_known):
            return None  # even that the GM is busy could give something away
        names = dict.fromkeys(one.name if one else "the GM" for one in answerers)
        return Prompt(f"{waiting.id}-", f"Waiting for {' or '.join(names)}.", [], None, False, asked, story)
    if choice is None:
        text = f"Roll {question.pool}{f' for {question.who.name}' if question.who else ''}: {question.key[1]}."
        return Prompt(id_of(waiting, question), text, [], str(question.pool), seat.id in asked, asked, story)
    options = [
        option
        for option, answerer, named in zip(choice.options, answerers, choice.named or [0] * len(answerers), strict=True)
        if seat.is_gm or (answerer and answerer.id == seat.id and named not in unseen)
    ]
    if choice.who and choice.who.id in unseen:
        choice = choice._replace(who=SOMEONE)
    return Prompt(id_of(waiting, question), word_choice(choice), options, None, seat.id in asked, asked, story)
