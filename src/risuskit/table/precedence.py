"""Which waiting commands must land before something else may change those who are in them."""

from collections.abc import Iterable, Iterator

from risuskit.campaign.entities import Entity, Fight, Stage
from risuskit.campaign.seats import Seat, Waiting
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.lines import gist
from risuskit.events import concerned
from risuskit.parts.time import Clock
from risuskit.readers.names import either
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team
from risuskit.rules.settings import Settings
from risuskit.table.interference import bears_on
from risuskit.table.prompts import prompts_of
from risuskit.table.referee import NOT_NOW, Outcome
from risuskit.table.session import Session


class RollPending(Refusal):
    """A refusal because a waiting command has its dice down, and must land first."""


def in_the_way(session: Session, seat: Seat, outcome: Outcome, besides: str = "") -> list[Waiting]:
    """The commands that must land first: any with someone in this roll or, if it is no roll, any that it bears on."""
    if not is_a_roll(outcome):
        return _borne_on(session, seat, outcome.campaign, besides)
    return _with_dice_down(session, seat, touched_by(outcome), besides)


def is_a_roll(outcome: Outcome) -> bool:
    return bool(outcome.undecided or any(answer.pool for answer in outcome.answers))


def _borne_on(session: Session, seat: Seat, campaign: Campaign, besides: str = "") -> list[Waiting]:
    near = _with_dice_down(session, seat, _disturbed(campaign), besides)
    return [one for one in near if bears_on(session, one, session.campaign, campaign)]


def _with_dice_down(session: Session, seat: Seat, ids: Iterable[int], besides: str) -> list[Waiting]:
    """The waiting commands with dice down for these characters. The GM may cut short a half-made roll."""
    ids = set(ids)
    return [
        one
        for one in session.waiting.values()
        if one.id != besides and not one.cancelled and one.has_dice and (one.decided or not seat.is_gm)
        if any(character.id in ids for character in one.read)
    ]


def _disturbed(campaign: Campaign) -> Iterator[int]:
    """The characters whose rolls the changes in this copy of the campaign could bear on."""
    for change in campaign.changes():
        old, new = change.before, change.after
        if isinstance(old, Character):
            yield old.id
        elif isinstance(change.latest, Team) and _line_up(old) != _line_up(new):
            yield from (id for team in (old, new) if isinstance(team, Team) for id in team.members)
        elif isinstance(change.latest, Settings | Clock | Stage) or _fight_terms(old) != _fight_terms(new):
            yield from campaign.characters


def _line_up(entity: Entity | None) -> object:
    return (entity.members, entity.vengeance) if isinstance(entity, Team) else None


def _fight_terms(entity: Entity | None) -> object:
    fight = entity if isinstance(entity, Fight) else Fight()
    return fight.contest, fight.lent


def touched_by(outcome: Outcome) -> set[int]:
    if outcome.undecided:
        return concerned(outcome.events) | {question.key[0] for question in outcome.undecided.questions}
    return set(_disturbed(outcome.campaign))


def check_clear(session: Session, seat: Seat, campaign: Campaign) -> None:
    for waiting in _borne_on(session, seat, campaign) if session.waiting else ():
        raise held_up(session, waiting, seat)


def held_up(session: Session, waiting: Waiting, seat: Seat) -> RollPending:
    asked = {id for prompt in prompts_of(session, waiting, seat) for id in prompt.asked}
    names = list(
        dict.fromkeys("the GM" if one.is_gm else one.name for one in session.seats.values() if one.id in asked)
    )
    if seat.is_gm:
        actors = waiting.occasion.actors
        roll = f"{actors[0].name}’s roll" if actors else gist(waiting.line)
        return RollPending(f"Dice are down for {roll}, which must land first. Answer it, or call it off.")
    if seat.id in asked:
        return RollPending("Another roll must land first. Answer its question, and then try again.")
    return RollPending(f"Another roll must land first, and it is waiting for {either(names)}." if names else NOT_NOW)
