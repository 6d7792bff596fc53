"""Making, changing and listing seats."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from secrets import token_hex, token_urlsafe

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.entities import Change
from risuskit.campaign.seats import HOST, PUBLIC, Defence, Role, Seat, Waiting, holder_of
from risuskit.campaign.state import Campaign
from risuskit.commands.keeping.seating import Away, ChangeSeat, Claim, MyDefence, MyDice, SeatCommand, ShowWaiting
from risuskit.commands.keeping.secrets import Hero, is_the_gms
from risuskit.commands.parsing.lines import printable
from risuskit.commands.parsing.names import all_named, one_character
from risuskit.dice.questions import NOTHING
from risuskit.readers.names import either, fold, match, numbered, tagged, tidy_name
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.store.records import Record
from risuskit.table.precedence import held_up
from risuskit.table.prompts import prompts_for
from risuskit.table.referee import Move, record, try_out
from risuskit.table.reply import Reply
from risuskit.table.session import Session
from risuskit.wording.report import Line

STANDING = {seat.id: seat for seat in (HOST, PUBLIC, Seat("invite", "invite", "Invitation"))}
"""Every table has these, each made when its link is first wanted."""
_SECRET_BYTES = 24
_DEFENCES = {
    "page": "is asked how to defend while a page is open",
    "ask": "is always asked how to defend",
    "usual": "defends with the cliché in use, without being asked",
}


class SeatView(Struct, frozen=True):
    id: str
    name: str
    role: Role
    characters: list[str]
    real_dice: bool
    defence: Defence
    away: bool

    @classmethod
    def of(cls, seat: Seat, known: Mapping[int, Character]) -> "SeatView":
        names = [known[id].name for id in seat.characters if id in known]
        return cls(seat.id, seat.name, seat.role, names, seat.real_dice, seat.defence, seat.away)


def carry_out(session: Session, seat: Seat, command: SeatCommand) -> Reply:
    match command:
        case ChangeSeat():
            return _change(session, seat, command)
        case Claim():
            return _claim(session, seat, command)
        case MyDice():
            session.keep(replace(seat, real_dice=command.kind == "real"))
            return Reply.saying(f"{seat.name}'s dice are {'real' if command.kind == 'real' else 'rolled for them'}.")
        case MyDefence():
            session.keep(replace(seat, defence=command.when))
            return Reply.saying(f"{seat.name} {_DEFENCES[command.when]}.")
        case Away():
            return _away(session, seat, command)
        case ShowWaiting():
            prompts = prompts_for(session, seat)
            texts = [" ".join([one.id.rstrip("-"), one.text, " | ".join(one.options)]).rstrip() for one in prompts]
            lines = [Line("plain", text) for text in texts] or [Line("aside", "Nothing is waiting.")]
            return Reply(lines, lambda: prompts)
    return _list_seats(session, seat)


def linked(session: Session, id: str) -> Seat:
    seat = session.seats.get(id) or STANDING.get(id) or session.seat(id)
    if not seat.secret:
        session.keep(seat := replace(seat, secret=token_urlsafe(_SECRET_BYTES)))
    return seat


def join(session: Session, name: str, account: str, role: Role) -> Seat:
    """Makes a seat, or returns the one that the account has. A name that is taken gets the next number."""
    if known := [seat for seat in session.seats.values() if account and seat.account == account]:
        return known[0]
    limits.check(len(session.seats.keys() - STANDING.keys()) + 1, limits.SEATS, "seats at a table")
    name = tidy_name(printable(name))
    taken = {fold(one) for seat in (*session.seats.values(), *STANDING.values()) for one in (seat.name, seat.id)}
    name = next(free for free in numbered(name) if fold(free) not in taken)
    seat = Seat(token_hex(6), role, name, "" if account else token_urlsafe(_SECRET_BYTES), account)
    session.keep(seat)
    return seat


def view_seats(session: Session, viewer: Seat) -> list[SeatView]:
    known = session.alike(viewer).campaign.characters
    return [SeatView.of(seat, known) for seat in session.seats.values() if seat.role in ("gm", "player")]


def _list_seats(session: Session, viewer: Seat) -> Reply:
    views = view_seats(session, viewer)
    lines = [Line("plain", _worded(one)) for one in views]
    return Reply(lines, lambda: views)


def _change(session: Session, gm: Seat, command: ChangeSeat) -> Reply:
    seats = STANDING | session.seats
    seat = seats.get(command.name.lower()) or match(command.name, [(one.name, one) for one in seats.values()], "seat")
    giving = all_named(session.campaign, command.give)
    taking = all_named(session.campaign, command.take)
    given, taken = [one.id for one in giving], [one.id for one in taking]
    if seat.id in STANDING and (command.remove or command.role or given or taken):
        raise Refusal(f"The {seat.id} link can only be renewed.")
    if command.remove:
        for waiting in session.waiting.values():
            if waiting.seat == seat.id and waiting.decided and not waiting.cancelled:
                raise held_up(session, waiting, gm)
        session.discard(seat)
        return Reply.saying(f"{seat.name} has left the table.")
    if not (given or taken or command.role or command.renew):
        raise Refusal("Say what to change: --give, --take, --role, --renew or --remove.")
    if set(given) & set(taken):
        raise Refusal("A character is either given or taken back, not both.")
    if not command.make_hero and (foes := [one.name for one in giving if is_the_gms(one)]):
        raise Refusal(
            f"Giving {either(foes)} to a player makes a hero, whose sheet every player can read: numbers, description, "
            "Hooks and notes. If you mean that, add --make-hero. Taking them back hides it all again."
        )
    promoted = [one for one in giving if not one.hero]
    elsewhere = {id for other in session.seats.values() if other.id != seat.id for id in other.characters}
    returned = [one for one in taking if one.lent and one.id not in elsewhere]
    lines = [*_play_hero(session, gm, promoted, lent=True), *_play_hero(session, gm, returned, off=True)]
    for other in list(session.seats.values()):
        if other.id != seat.id and set(given) & set(other.characters):
            session.keep(replace(other, characters=tuple(id for id in other.characters if id not in given)))
    held = tuple(id for id in dict.fromkeys([*seat.characters, *given]) if id not in taken)
    secret = token_urlsafe(_SECRET_BYTES) if command.renew else seat.secret
    session.keep(replace(seat, characters=held, role=command.role or seat.role, secret=secret))
    reply = Reply.saying(
        f"{seat.name}'s link is renewed, and the old one no longer works."
        if command.renew
        else f"{seat.name}'s seat is changed."
    )
    reply.lines += lines
    return reply


def _play_hero(
    session: Session, gm: Seat, characters: Sequence[Character], *, lent: bool = False, off: bool = False
) -> list[Line]:
    if not characters:
        return []
    move = Move(Hero(tuple(tagged(one.name, one.id) for one in characters), off=off, lent=lent), gm)
    return record(session, move, try_out(session, move, NOTHING), gm).lines


def take_back_lent(session: Session, changes: Iterable[Change]) -> list[Line]:
    """Takes from their seats those whose lending an undo or a redo has ended, and says so."""
    ended = {
        one.after.id: one.after.name
        for one in changes
        if isinstance(one.before, Character) and isinstance(one.after, Character)
        if one.before.lent and not one.after.hero
    }
    lines = []
    for seat in list(session.seats.values()):
        if names := [ended[id] for id in seat.characters if id in ended]:
            session.keep(replace(seat, characters=tuple(id for id in seat.characters if id not in ended)))
            lines.append(Line("plain", f"{seat.name} no longer plays {either(names)}."))
    return lines


def left_to_heroes(
    journal: Iterable[Record], company: Iterable[Seat | Waiting], campaign: Campaign
) -> Iterator[Record]:
    """The journal for an export, which has no seats: what was confided to a seat alone goes to its heroes."""
    heroes: dict[str, tuple[int, ...]] = {}
    for seat in company:
        if isinstance(seat, Seat) and not seat.is_gm:
            held = [one for id in seat.characters if (one := campaign.characters.get(id)) and one.hero]
            own = [one for one in held if not (one.dead or (one.lent and not one.offered))]
            heroes[seat.id] = tuple(one.id for one in own or held)
    for played in journal:
        entry = played.entry
        if entry.confidant in heroes and not entry.confidant_heroes:
            entry = replace(entry, confidant_heroes=heroes[entry.confidant])
        if entry.hearer in heroes and entry.hero is None:
            entry = replace(entry, hearer_heroes=heroes[entry.hearer])
        yield replace(played, entry=entry)


def _away(session: Session, seat: Seat, command: Away) -> Reply:
    seated = [(one.name, one) for one in session.seats.values() if one.role in ("gm", "player")]
    meant = match(command.name, seated, "seat") if command.name else seat
    if meant.id != seat.id and not seat.is_gm:
        raise Refusal("Only the GM can say that of someone else.")
    session.keep(replace(meant, away=not command.back))
    return Reply.saying(f"{meant.name} is {'back' if command.back else 'away, and nobody waits for them'}.")


def _claim(session: Session, seat: Seat, command: Claim) -> Reply:
    character = one_character(session.alike(seat).campaign, command.who)
    held = [id for id in seat.characters if id != character.id]
    holder = holder_of(session.seats.values(), character.id)
    if command.release:
        if character.id not in seat.characters:
            raise Refusal(f"{character.name} is not yours.")
        session.keep(replace(seat, characters=tuple(held)))
        return Reply.saying(f"{seat.name} gives up {character.name}.")
    if seat.is_gm:
        raise Refusal(
            "The GM plays everyone already.", Remedy("{} hands a character to a player.", "seat", ("NAME", "--give"))
        )
    if holder and holder.id != seat.id:
        raise Refusal(f"{holder.name} plays {character.name}.")
    if not (holder or character.offered):
        raise Refusal(f"The GM has not offered {character.name}.")
    limits.check(len(session.campaign.characters.keys() & held) + 1, limits.HELD, "characters for one player")
    session.keep(replace(seat, characters=(*held, character.id)))
    return Reply.saying(f"{seat.name} plays {character.name}.")


def _worded(seat: SeatView) -> str:
    who = f"{seat.name} ({seat.role}{', real dice' if seat.real_dice else ''}{', away' if seat.away else ''})"
    return f"{who}: {', '.join(seat.characters)}" if seat.characters else who
