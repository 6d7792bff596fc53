"""Undoing an Effect with another: who must borrow, how long it has to last, and how far it reaches."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.events import Term
from risuskit.parts.effects import Effect, Relief
from risuskit.parts.time import Clock, Duration
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.effects import Bearer, outlasts, weaken
from risuskit.supplements.faith.rules.casting import OWN_FAITH_BONUS, Casting
from risuskit.supplements.faith.rules.faiths import faiths_of
from risuskit.supplements.faith.rules.invoking import Rite
from risuskit.supplements.faith.rules.performing import head_count, perform
from risuskit.supplements.faith.rules.tables import A_LIFETIME, duration_to_outlast

Borne = Sequence[tuple[Bearer, Effect]]
"""One Effect, on each of those who are to be freed of it."""


def must_borrow(caster: Character) -> bool:
    return not (faiths_of(caster) or caster.summoned)


def check_borrower_alone(caster: Character, against: Borne, targets: int) -> None:
    if [bearer.id for bearer, _ in against] != [caster.id] or targets > 1:
        raise Refusal("Borrowed Faith helps only the borrower.")


def outlasting(clock: Clock, against: Borne) -> Duration:
    ends = [effect.ends for _, effect in against]
    return duration_to_outlast(clock, None if None in ends else max(filter(None, ends)))


def aimed_at(casting: Casting, effect: Effect) -> Casting:
    bonus = OWN_FAITH_BONUS if effect.source == casting.faith else 0
    return replace(casting, extra=(Term("one's own Faith", bonus),))


def people_reached(targets: int, bearers: Sequence[Bearer]) -> list[int]:
    """Returns the people reached for each bearer: one target each, and those left over to each site in turn."""
    spare, reached = targets - len(bearers), []
    for bearer in bearers:
        reached.append(min(head_count([bearer]), spare + 1))
        spare -= reached[-1] - 1
    return reached


def reliefs(clock: Clock, casting: Casting, bearers: Sequence[Bearer], dice: int) -> list[Relief]:
    """What so many surviving dice give to each bearer."""
    ends = None if casting.duration.length >= A_LIFETIME.length else clock.after(casting.duration)
    return [
        Relief(dice, ends, None if people == head_count([bearer]) else people)
        for bearer, people in zip(bearers, people_reached(casting.targets, bearers), strict=True)
    ]


class Aim(NamedTuple):
    """The most that a dispelling can do."""

    dice: int
    """So many must survive to leave nothing of the Effect on those whom it reaches."""
    for_good: bool
    for_all: bool


def aim_of(clock: Clock, casting: Casting, against: Borne) -> Aim:
    given = reliefs(clock, casting, [bearer for bearer, _ in against], 0)
    for_good = all(outlasts(relief, effect) for relief, (_, effect) in zip(given, against, strict=True))
    for_all = all(relief.people is None for relief in given)
    dice = max(effect.dice if for_good and for_all else effect.strength for _, effect in against)
    return Aim(max(1, dice), for_good, for_all)


def _is_hidden(campaign: Campaign, bearer: Bearer) -> bool:
    return campaign.is_hidden(bearer) if isinstance(bearer, Character) else bearer.secret


def dispel(campaign: Campaign, ask: Ask, rite: Rite, against: Borne) -> int:
    """The dice that survive, each of which takes one off the Effect."""
    casting, first = rite.casting, against[0][1]
    ends = campaign.clock.after(casting.duration)
    is_known = any(not (effect.secret or _is_hidden(campaign, bearer)) for bearer, effect in against)
    name = f"Dispel {first.name}" if is_known else "a dispelling"
    intended = Effect(campaign.new_id(), name, rite.price.total, source=casting.faith, ends=ends, secret=first.secret)
    dice = perform(campaign, ask, rite, intended)
    if not dice:
        return 0
    bearers = [campaign.bearer(bearer.id) for bearer, _ in against]
    for bearer, relief in zip(bearers, reliefs(campaign.clock, casting, bearers, dice), strict=True):
        for borne in [one for one in bearer.effects if one.id == first.id]:
            campaign.put(weaken(ask, bearer, borne, relief))
    return dice
