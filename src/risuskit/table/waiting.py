"""Keeping a waiting command, taking it up again, and finding out whom it is against."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from risuskit.campaign.seats import RollContext, Waiting
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import side_of, team_of
from risuskit.commands.parsing.catalogue import read_action
from risuskit.commands.parsing.declare import Action
from risuskit.commands.parsing.lines import split
from risuskit.commands.parsing.meanings import remembering
from risuskit.commands.parsing.names import all_named
from risuskit.commands.parsing.parser import values_of
from risuskit.dice.questions import Answer
from risuskit.events import Event, Happened, Who
from risuskit.events.fights import ROUND_BEGINS
from risuskit.refusal import Refusal
from risuskit.table.prompts import prompts_of
from risuskit.table.referee import Move, Outcome
from risuskit.table.session import Session

_AGAINST = ("defender", "second", "target", "on")
"""The arguments by which commands name them."""


def resumed(session: Session, waiting: Waiting, *more: Answer, campaign: Campaign | None = None) -> Move:
    """The move to play again with the answers so far, on the present campaign unless another is given."""
    campaign = campaign or session.campaign
    answers = campaign.renumbered([*waiting.answers, *more], waiting.serial)
    amends = session.file.recall(waiting.amends) if waiting.amends else None
    seat = session.seats[waiting.seat]
    seat = replace(seat, characters=tuple(dict.fromkeys([*seat.characters, *waiting.held])))
    rounds = [one.facts["round"] for one in ROUND_BEGINS.among(waiting.events)]
    ends_round = bool(campaign.fight and rounds[:1] == [campaign.fight.round + 1])
    action = read_action(split(waiting.line), campaign)
    return Move(action, seat, waiting.meanings, answers, amends, resumed=True, ends_round=ends_round)


def keep(session: Session, waiting: Waiting) -> Waiting:
    """Stores a waiting command, and gives it an id if it is new."""
    was = session.waiting.get(waiting.id)
    noticed = _is_noticed(session, waiting) or bool(was and _is_noticed(session, was))
    if not was:
        # An id that players see comes from the revision that they see, so that its gaps say nothing.
        position = session.position
        waiting = replace(waiting, id=str(position.noticed + 1) if noticed else f"g{position.revision + 1}")
    session.keep(waiting, noticed=noticed)
    return waiting


def discard(session: Session, waiting: Waiting) -> None:
    session.discard(waiting, noticed=_is_noticed(session, waiting))


def _is_noticed(session: Session, waiting: Waiting) -> bool:
    return any(prompts_of(session, waiting, seat) for seat in session.seats.values() if not seat.is_gm)


def occasion_of(action: Action, whole: Outcome) -> RollContext:
    """Who acts, and against whom. `whole` is the command played to its end, in which even a walk-on exists."""
    values = values_of(action)
    argument = next((name for name in _AGAINST if values.get(name)), "")
    actors, others = (_named(whole, values.get(name)) for name in (action.player or "", argument))
    if not others and (met := _first_meeting(whole.events)):
        other_way = any(one.id == met[1].id for one in actors)
        actors, others = ((one,) for one in (met[::-1] if other_way else met))
    return RollContext(actors, others, is_spell=argument == "on", tn=values.get("tn"))


def _named(whole: Outcome, typed: str | tuple[str, ...] | None) -> tuple[Who, ...]:
    """The characters that an argument names, with the rest of their team."""
    campaign, names = whole.campaign, [typed] if isinstance(typed, str) else typed or ()
    with suppress(Refusal), remembering(whole.meanings):
        found = all_named(campaign, names)
        team = team_of(campaign, found[0]) if found else None
        return tuple(one.who for one in (side_of(campaign, team).members if team else found))
    return ()


def _first_meeting(events: Iterable[Event]) -> tuple[Who, Who] | None:
    return next(((one.who, one.whom) for one in events if isinstance(one, Happened) and one.who and one.whom), None)
