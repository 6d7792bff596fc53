"""Who is asked what, and how a waiting command looks from each seat."""

from collections.abc import Sequence
from functools import partial
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.seats import RollContext, Seat, Waiting, holder_of
from risuskit.campaign.views import listed
from risuskit.commands.core.asking_players import AS_USUAL, DEFENCE, SKIP, STOP_ASKING
from risuskit.dice.ask import Choice, Roll
from risuskit.dice.questions import AskPolicy, Key, Question
from risuskit.events import Event, Happened, Rolled, Who, for_the_gm
from risuskit.events.scenes import CALLED, PURPOSE
from risuskit.secrecy.events import SOMEONE
from risuskit.table.referee import Move
from risuskit.table.session import Session
from risuskit.wording.events import word
from risuskit.wording.questions import (
    purpose_of,
    word_answers,
    word_choice,
    word_roll_asked,
    word_roll_heading,
    word_roller,
    word_tactic_asked,
    word_tactic_heading,
    word_typed,
)
from risuskit.wording.report import Line

_ROUTINE = frozenset({"loss", "takes"})
"""Choices that the GM is not stopped for on behalf of an NPC. They follow plain tactics, and can be amended."""


class EnteredDice(Struct, frozen=True):
    """Real dice that are in, and that this seat may give again while their command waits."""

    id: str
    """For `answer --to`."""
    roller: str
    pool: str
    faces: str
    """As they would be typed."""
    is_second: bool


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
    tactic: str = ""
    """Where it asks for a cliché: `defence` or `call`. The answer may then pump, and spend Lucky Shots."""
    who: int | None = None
    """The id of the character who is to roll."""
    labels: dict[str, str] = {}
    """What a button says for an option, where that is not the option itself."""
    purpose: str = ""
    between: list[int] = []
    """Where it answers someone's deed: the ids of whoever answers, and of them."""
    usual: str = ""
    """Where it asks for a cliché: the one in use in a defence, or the one that the GM suggests in a call."""
    needs: dict[str, int | None] = {}
    """In a call: the target number of each cliché that has one, or None for a cliché that cannot try."""
    heading: str = ""
    """A short `text`, for a page that shows the rest in its own way."""
    words: str = ""
    """What the command is for, as whoever gave it put it."""
    so_far: list[Event] = []
    """The events of the `story`, less those words and the announcing of a call."""
    roller: str = ""
    """Where it asks for dice: whose they are, or what they are for."""
    is_second: bool = False
    """They are the dice of the side that is acted against."""
    entered: list[EnteredDice] = []
    own: bool = False
    """This seat gave the command."""
    optional: bool = False
    """It holds nothing up."""
    follows: int | None = None
    """If so, the number of the entry that left it."""
    in_words: str = ""
    """The command with which the GM may answer it in their own words, on those whom it is `about`."""
    about: list[Who] = []


def asking(session: Session, move: Move) -> AskPolicy:
    """Which rolls and choices a move stops to ask for. A secret one asks no other player, which would give it away."""
    seat, action, owner = move.seat, move.action, session.seats.get(move.owner, move.seat)
    secret = action.is_secret()
    seats = [other for other in session.seats.values() if not secret or other.is_gm or other.id in (seat.id, owner.id)]
    gm_rolls = seat.real_dice if seat.is_gm else any(other.is_gm and other.real_dice for other in seats)
    gm_rolls = gm_rolls and not action.unattended

    def is_bare(roll: Roll) -> bool:
        return roll.who is None and roll.purpose.startswith("dice")

    def roll(roll: Roll) -> bool:
        if action.builds and roll.who and roll.who.id not in session.campaign.characters and not move.amends:
            return gm_rolls if seat.is_gm else seat.real_dice
        holder = holder_of(seats, roll.who.id) if roll.who else owner if is_bare(roll) else None
        return holder.real_dice if holder else gm_rolls

    def is_a_players(id: int) -> bool:
        character = session.campaign.characters.get(id)
        return bool(holder_of(seats, id) or (character and character.hero))

    def choice(choice: Choice) -> bool:
        is_routine = choice.purpose in _ROUTINE and not any(map(is_a_players, _owners(choice)))
        return not (is_routine or choice.afterwards or action.unattended)

    def typed(roll: Roll) -> bool:
        return seat.is_gm or (roll.who.id in seat.characters if roll.who else is_bare(roll))

    def tactic(choice: Choice) -> bool:
        holder = holder_of(seats, choice.who.id) if choice.who else None
        return bool(holder and holder.id != seat.id and not move.amends and _is_there(session, holder, choice.purpose))

    return AskPolicy(choice, roll, typed, tactic)


def _is_there(session: Session, seat: Seat, purpose: str) -> bool:
    """Whether to ask this seat how it rolls. A call also goes to those who roll real dice, or play in chat."""
    if purpose == DEFENCE:
        return session.is_waited_for(seat) and seat.defence != "usual"
    return session.is_waited_for(seat) or (not seat.away and (seat.real_dice or bool(seat.account)))


def _owners(choice: Choice) -> Sequence[int]:
    """For each option, the character whose player may pick it, or 0 for the GM."""
    return choice.owners or [choice.who.id if choice.who else 0] * len(choice.options)


def id_of(waiting: Waiting, key: Key) -> str:
    return f"{waiting.id}-{crc32(repr(key).encode()) % 0x10000:04x}"


def may_cancel(waiting: Waiting, seat: Seat) -> bool:
    """Whether the seat may cancel it. A player may not once dice are down, or they could roll until they liked them."""
    if waiting.cancelled:
        return waiting.seat == seat.id
    return not waiting.put_aside and (seat.is_gm or (waiting.seat == seat.id and not waiting.has_dice))


def notice_of(waiting: Waiting, whose: str = "Your") -> str:
    """Says whose roll is cancelled, and why. Of a player's side it names only their own, since others may be hidden."""
    names = [one.name for one in waiting.occasion.actors if one.id in waiting.held or not waiting.held]
    is_roll = waiting.has_dice or any(not one.choice or one.choice.tactic for one in waiting.questions)
    what = ("roll" if is_roll else "move") + (f" for {listed(names)}" if names else "")
    return f"{whose} {what} is cancelled: {waiting.cancelled}"


def prompts_for(session: Session, seat: Seat) -> list[Prompt]:
    return [prompt for waiting in session.waiting.values() for prompt in prompts_of(session, waiting, seat)]


def prompts_of(session: Session, waiting: Waiting, seat: Seat) -> list[Prompt]:
    is_own = waiting.seat == seat.id
    if waiting.cancelled:
        return [Prompt(f"{waiting.id}-", notice_of(waiting), [], None, True, [seat.id], [], True)] if is_own else []
    if waiting.put_aside or (waiting.secret and not (seat.is_gm or is_own or waiting.owner == seat.id)):
        return []
    events = for_the_gm(waiting.events) if seat.is_gm else session.sight(seat).story(waiting.events, waiting.hidden)
    seen = [prompt for question in waiting.questions if (prompt := _prompt(session, waiting, question, seat, events))]
    rest = [one for one in events if not _is_a(one, PURPOSE.key, CALLED.key)]
    shared = partial(
        replace,
        may_cancel=may_cancel(waiting, seat) and not waiting.follows,
        words=purpose_of(events),
        so_far=rest,
        entered=_entered(session, waiting, seat, events),
        own=is_own,
        optional=bool(waiting.follows),
        follows=waiting.follows,
    )
    # Questions that are not this seat's share an id, so it hears once of each seat that is waited for.
    return list({(one.id, *one.asked): shared(one) for one in seen}.values())


def _is_a(event: Event, *kinds: str) -> bool:
    return isinstance(event, Happened) and event.what in kinds


def _entered(session: Session, waiting: Waiting, seat: Seat, seen: list[Event]) -> list[EnteredDice]:
    """The real dice that a seat may change. A player may change their own, until they have learnt what would win."""
    shown = {(one.who.id, one.purpose) for one in seen if isinstance(one, Rolled) and one.who}
    # An amendment keeps the dice of an entry whose outcome has been seen.
    own = set() if waiting.amends else {(id, purpose) for id, purpose in shown if id in seat.characters}
    if not seat.is_gm:
        if not (seat.real_dice or waiting.seat == seat.id):
            return []  # any faces for their hero were the GM's to give
        sides = waiting.occasion.actors, waiting.occasion.others
        foes = {one.id for side in sides if not any(one.id in seat.characters for one in side) for one in side}
        is_call = any(_is_a(one, CALLED.key) for one in waiting.events)  # whose numbers were told beforehand
        if any(id in foes for id, _ in shown) or (waiting.decided and not is_call):
            return []
    return [
        EnteredDice(
            id_of(waiting, one.key),
            word_roller(one.who, one.key[1]),
            str(one.pool),
            word_typed(one.dice),
            _is_second(waiting, one.who),
        )
        for one in waiting.answers
        if one.real and one.dice and (seat.is_gm or one.key[:2] in own)
        if all(question.key != one.key for question in waiting.questions)
    ]


def _is_second(waiting: Waiting, who: Who | None) -> bool:
    return bool(who and any(one.id == who.id for one in waiting.occasion.others))


def _answerers(session: Session, waiting: Waiting, question: Question) -> list[Seat | None]:
    """The seats that answer: a roll's roller, or whoever may pick each option of a choice. None is the GM."""
    seats = [seat for seat in session.seats.values() if not waiting.secret or seat.id in (waiting.seat, waiting.owner)]
    if question.choice:
        return [holder_of(seats, id) for id in _owners(question.choice)]
    if waiting.builds and question.who and question.who.id not in session.campaign.characters:
        return [session.seats.get(waiting.seat)]
    if question.who:
        return [holder_of(seats, question.who.id)]
    return [session.seats.get(waiting.owner or waiting.seat) if question.key[1].startswith("dice") else None]


def _prompt(session: Session, waiting: Waiting, question: Question, seat: Seat, events: list[Event]) -> Prompt | None:
    answerers, choice, story = _answerers(session, waiting, question), question.choice, word(events)
    gms = [other.id for other in session.seats.values() if other.is_gm]
    asked = list(dict.fromkeys(id for one in answerers for id in ([one.id] if one else gms)))
    unseen = session.sight(seat).hidden.unseen
    if not (seat.is_gm or seat.id in asked):
        is_known = any(answerers) and not (question.who and question.who.id in unseen)
        if waiting.seat in gms and not (story or is_known):
            return None  # even that the GM is busy could give something away
        names = dict.fromkeys(one.name if one else "the GM" for one in answerers)
        return Prompt(f"{waiting.id}-", f"Waiting for {' or '.join(names)}.", [], None, False, asked, story)
    id, mine = id_of(waiting, question.key), seat.id in asked
    occasion = _as_known(
        waiting.occasion, frozenset() if seat.is_gm else (unseen | waiting.hidden.unseen) - {*seat.characters}
    )
    if choice is None:
        prompt = Prompt(id, word_roll_asked(question, occasion, events), [], str(question.pool), mine, asked, story)
        roller, heading = word_roller(question.who, question.key[1]), word_roll_heading(question, occasion)
        return replace(prompt, heading=heading, roller=roller, is_second=_is_second(waiting, question.who))
    if choice.tactic and choice.who:
        options = [option for option in choice.options if seat.is_gm or option != SKIP]
        options += [STOP_ASKING] if mine and choice.purpose == DEFENCE else []
        is_defence, needs = choice.purpose == DEFENCE, dict(choice.needs)
        return replace(
            Prompt(
                id,
                word_tactic_asked(choice.who, is_defence, occasion, events, needs),
                options,
                None,
                mine,
                asked,
                story,
            ),
            tactic=choice.purpose,
            who=choice.who.id,
            usual=choice.usual,
            needs=needs,
            labels={AS_USUAL: "Defend" if is_defence else "Roll"} if AS_USUAL in options else {},
            heading=word_tactic_heading(choice.who, is_defence, occasion, is_you=seat.characters == (choice.who.id,)),
        )
    options = [
        option
        for option, answerer, named in zip(choice.options, answerers, choice.named or [0] * len(answerers), strict=True)
        if seat.is_gm or (answerer and answerer.id == seat.id and named not in unseen)
    ]
    if choice.who and choice.who.id in unseen:
        choice = choice._replace(who=SOMEONE)
    if choice.against and choice.against.id in unseen:
        choice = choice._replace(against=None)
    between = [choice.who.id, choice.against.id] if choice.who and choice.against else []
    prompt = Prompt(id, word_choice(choice), options, None, mine, asked, story)
    if choice.is_open_ended:
        prompt = replace(prompt, in_words=choice.afterwards.split()[0], about=choice.parties)
    return replace(prompt, labels=word_answers(choice), purpose=choice.purpose, between=between)


def _as_known(occasion: RollContext, unseen: frozenset[int]) -> RollContext:
    def known(side: tuple[Who, ...]) -> tuple[Who, ...]:
        return tuple(one for one in side if one.id not in unseen) or ((SOMEONE,) if side else ())

    return replace(occasion, actors=known(occasion.actors), others=known(occasion.others))
