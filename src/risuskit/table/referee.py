"""Playing one action for one seat, and putting it in the journal."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.aftermath import aftermath
from risuskit.campaign.differences import differences
from risuskit.campaign.entities import Change
from risuskit.campaign.journal import Entry, Trace
from risuskit.campaign.seats import HOST, PUBLIC, Seat
from risuskit.campaign.secret_events import Hidden
from risuskit.campaign.secrets import view_for
from risuskit.campaign.views import view_character
from risuskit.commands.declare import Action
from risuskit.commands.parser import line_of
from risuskit.dice.dealer import Dealer
from risuskit.dice.questions import NOTHING, Answer, Asking
from risuskit.events import Event, concerned, for_the_gm
from risuskit.refusal import Ambiguous, Refusal, Unknown, WrongDice
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team
from risuskit.rules.faith.sites import Site
from risuskit.table.ledger import Ledger
from risuskit.table.reply import Reply, entry_data
from risuskit.text.names import folded
from risuskit.text.report import Line
from risuskit.text.wording import word

_NOT_NOW = "That cannot be done just now, for a reason that is the GM's to tell."


class Turn(NamedTuple):
    """Who is acting, and what they bring."""

    seat: Seat = HOST
    answers: Sequence[Answer] = ()
    asking: Asking = NOTHING
    seen: int | None = None
    """The revision that they were looking at when they chose."""


def act(ledger: Ledger, action: Action, turn: Turn, *, amends: bool = False) -> Reply:
    """If it `amends`, it takes the place of the last entry. A refusal leaves the file and the campaign as they were."""
    last = ledger.file.recall(ledger.head) if amends else None
    undone = last[1].changes if last else []
    campaign, ask = ledger.campaign, Dealer(ledger.die, action.dice, turn.answers, turn.asking)
    safe_refusal = None if turn.seat.is_gm else _rehearse(ledger, action, turn)
    campaign.apply(change.reversed() for change in undone)
    undoing = campaign.take_changes()
    try:
        extra = _play(ledger, action, ask, turn.seat, safe_refusal)
        check_fresh(ledger, turn, concerned(ask.events))
        newcomers = [one.after.id for one in campaign.changes() if isinstance(one.after, Character) and not one.before]
        if newcomers and action.builds and not turn.seat.is_gm:
            limits.check(len(_alive(ledger, turn.seat)) + len(newcomers), limits.HELD, "characters for one player")
    except BaseException:
        campaign.apply([*[change.reversed() for change in campaign.take_changes()], *undone])
        campaign.take_changes()
        raise
    changes = campaign.take_changes()
    if last:
        ledger.move(ledger.head - 1, undoing)
    elif newcomers:
        _seat_newcomers(ledger, newcomers, turn.seat if action.builds and not turn.seat.is_gm else None)
    events = [*ask.events, *differences(changes, campaign.fight)]
    hidden = _hidden_then(ledger, changes, events)
    entry = Entry(ledger.head + 1, time.time(), line_of(action), events, turn.seat.id, action.is_secret(), hidden)
    lines = word(for_the_gm(events))
    ledger.append(entry, Trace(ask.answers, changes), searchable(entry, lines), repeatable=action.repeatable)
    return _reply(ledger, entry, changes, turn.seat, extra or {}, lines)


def searchable(entry: Entry, lines: Sequence[Line]) -> str:
    return folded(" ".join([entry.line, *[line.text for line in lines]]))


def _play(
    ledger: Ledger, action: Action, ask: Dealer, seat: Seat, safe_refusal: Refusal | None
) -> Mapping[str, object] | None:
    campaign = ledger.campaign
    campaign.unseen = frozenset() if seat.is_gm else ledger.sight(seat).hidden.unseen
    try:
        extra = action.run(campaign, ask)
        with ask.aside():
            aftermath(campaign, ask)
        ask.finish()
    except Refusal as refusal:
        if seat.is_gm or isinstance(refusal, WrongDice):
            raise
        raise safe_refusal or Refusal(_NOT_NOW) from None
    finally:
        campaign.unseen = frozenset()
    return extra


def _rehearse(ledger: Ledger, action: Action, turn: Turn) -> Refusal | None:
    """A real refusal may quote hidden numbers. A player gets the one that their own view of the game would give."""
    throwaway = Random(0)
    try:
        action.run(ledger.alike(turn.seat).rehearsal(), Dealer(lambda sides: throwaway.randint(1, sides)))
    except (Unknown, Ambiguous):
        raise
    except Refusal as refusal:
        return refusal
    return None


def check_fresh(ledger: Ledger, turn: Turn, ids: set[int]) -> None:
    """Two people may act at once, but not on a character that one of them has not seen change."""
    if turn.seen is None or turn.seen >= ledger.revision:
        return
    sight = ledger.sight(turn.seat)
    for id in ledger.file.changed_since(turn.seen) & ids:
        known = sight.campaign.characters.get(id)
        raise Refusal(f"{known.name if known else 'Something'} has changed since you chose that. Look, and try again.")


def _alive(ledger: Ledger, seat: Seat) -> list[int]:
    return [id for id in seat.characters if id in ledger.campaign.characters]


def _seat_newcomers(ledger: Ledger, newcomers: list[int], builder: Seat | None) -> None:
    """Undo frees an id but leaves seats alone, so a seat may still hold one that is now someone else's."""
    for seat in list(ledger.seats.values()):
        held = tuple(id for id in seat.characters if id not in newcomers)
        held += tuple(newcomers) if builder and builder.id == seat.id else ()
        if held != seat.characters:
            ledger.keep(replace(seat, characters=held))


def _hidden_then(ledger: Ledger, changes: Sequence[Change], events: Sequence[Event]) -> Hidden:
    """Kept with the entry, so that removing or revealing someone later does not open their past."""
    campaign = ledger.campaign
    before = [change.before for change in changes if isinstance(change.before, Character | Site)]
    latest = {one.id: one for one in before}
    for id in concerned(events) | latest.keys():
        with suppress(KeyError):
            latest[id] = campaign.bearer(id)
    for team in campaign.all(Team).values():  # a team's events name its members in passing
        latest |= {id: campaign.characters[id] for id in team.members if team.members[0] in latest}
    return view_for(PUBLIC, campaign, ledger.seats.values()).hidden_among(latest.values(), before)


def _reply(
    ledger: Ledger, entry: Entry, changes: Sequence[Change], seat: Seat, extra: Mapping[str, object], lines: list[Line]
) -> Reply:
    after, clock = [change.after for change in changes], ledger.campaign.clock
    if seat.is_gm:
        entry = replace(entry, events=for_the_gm(entry.events))
    else:
        sight = ledger.sight(ledger.seat(seat.id))
        entry, extra = replace(entry, events=list(sight.events(entry))), {}
        lines, after = word(entry.events, whole=False), [one and sight.entity(one) for one in after]

    def data() -> object:
        characters = [view_character(one, clock) for one in after if isinstance(one, Character)]
        return {**entry_data(entry, lines), "characters": characters, **extra}

    return Reply(lines, data, entry.number)
