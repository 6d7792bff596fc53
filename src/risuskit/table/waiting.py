"""Keeping a waiting command, taking it up again, and finding out whom it is against."""

from msgspec.structs import replace

from risuskit.campaign.seats import Waiting
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.catalogue import read_action
from risuskit.commands.parsing.lines import split
from risuskit.dice.questions import Answer
from risuskit.events import Happened
from risuskit.events.fights import ROUND_BEGINS
from risuskit.table.prompts import prompts_of
from risuskit.table.referee import Move
from risuskit.table.session import Session


def resumed(session: Session, waiting: Waiting, *more: Answer, campaign: Campaign | None = None) -> Move:
    """The move to play again with the answers so far, on the present campaign unless another is given."""
    campaign = campaign or session.campaign
    answers = campaign.renumbered([*waiting.answers, *more], waiting.serial)
    amends = session.file.recall(waiting.amends) if waiting.amends else None
    seat = session.seats[waiting.seat]
    seat = replace(seat, characters=tuple(dict.fromkeys([*seat.characters, *waiting.held])))
    rounds = [
        one.facts["round"] for one in waiting.events if isinstance(one, Happened) and one.what == ROUND_BEGINS.key
    ]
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
