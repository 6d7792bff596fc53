"""Whose turn it is. The fight says who has yet to act, and the seats say which of them are worth waiting for."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from risuskit.campaign.entities import Fight
from risuskit.campaign.seats import Seat, holder_of
from risuskit.campaign.standing import heroes_in, heroes_to_act, involved_in
from risuskit.campaign.state import Campaign
from risuskit.campaign.views import listed
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.table.session import Session


class Turn(Struct, frozen=True):
    """Whose turn it is, as one seat sees it. All is empty while it knows of no fight."""

    yours: list[int] = []
    """The ids of its own heroes who have yet to act."""
    waiting_for: list[int] = []
    """Those of the other heroes who must act before it can begin a new round. The GM is told all who have yet to."""
    text: str = ""
    """Whose turn it is or, once a side is beaten, who has won."""


def turn_for(session: Session, seat: Seat) -> Turn:
    sight = session.alike(seat)
    seen = sight.campaign
    if seen.fight is None:
        return Turn()
    to_act = heroes_to_act(seen)
    yours = [one for one in to_act if one.id in seat.characters]
    others = [one for one in to_act if one not in yours] if seat.is_gm else _waited_for(session, seat, seen, to_act)
    text = sight.victory.text if sight.victory else _worded(seat, seen, seen.fight, yours, others)
    return Turn([one.id for one in yours], [one.id for one in others], text)


def check_turn(session: Session, seat: Seat, after: Campaign) -> None:
    """Refuses a player's command that has cost another hero their turn, by beginning a new round."""
    before = session.campaign.fight
    rounds = after.fight.round - before.round if before and after.fight else 0
    if rounds < 1:
        return
    seen = session.alike(seat).campaign
    if others := _waited_for(session, seat, seen, heroes_to_act(seen)):
        have = "has" if len(others) == 1 else "have"
        raise Refusal(f"{_listed(others)} {have} yet to act in this round. The GM can also end it.")
    if rounds > 1 and (others := _waited_for(session, seat, seen, heroes_in(seen))):
        raise Refusal(
            f"That takes two rounds, and {_listed(others)} would miss one.",
            Remedy("{} in the next round, and do it in the one after.", "pass"),
        )


def _waited_for(session: Session, seat: Seat, seen: Campaign, heroes: Iterable[Character]) -> list[Character]:
    """The other heroes whose players are there. One whom nobody plays is the GM's once they have taken part."""
    seats = session.seats.values()
    is_gm_there = any(one.is_gm and _is_there(session, one) for one in seats)
    taking_part = {one.id for one in involved_in(seen, seen.fight)} if seen.fight and is_gm_there else set()

    def is_played(hero: Character) -> bool:
        holder = holder_of(seats, hero.id)
        return _is_there(session, holder) if holder else hero.id in taking_part

    return [one for one in heroes if one.id not in seat.characters and is_played(one)]


def _is_there(session: Session, seat: Seat) -> bool:
    """Whether a seat's turn is waited for. Chat has no page, so whoever plays there counts until they say otherwise."""
    return session.is_waited_for(seat) or bool(seat.account and not seat.away)


def _worded(seat: Seat, seen: Campaign, fight: Fight, yours: Sequence[Character], others: Sequence[Character]) -> str:
    own = [one for id in seat.characters if (one := seen.characters.get(id))]
    if yours:
        return f"Your turn: {_listed(yours)}." if own[1:] else "Your turn."
    aside = [one for one in (own or seen.present()) if one.id in fight.sitting_out and not one.out]
    if others:
        text = f"{'Yet to act:' if seat.is_gm else 'Waiting for'} {_listed(others)}."
    elif any(one.id in fight.attacked and not one.out for one in own):
        text = f"Act again to begin round {fight.round + 1}."
    else:
        text = "No hero is waited for." if heroes_in(seen) else ""
    return f"{text} Sitting out: {_listed(aside)}.".lstrip() if aside else text


def _listed(characters: Sequence[Character]) -> str:
    return listed([one.name for one in characters])
