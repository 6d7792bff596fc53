"""Letting time pass. The clock jumps from one event to the next, so fifty years cost no more than their events."""

import heapq
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from risuskit.campaign.fights import end_fight
from risuskit.campaign.roster import Helped, has_vanished, remove, unhelped
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.rules.character import Character
from risuskit.rules.procedures import effects
from risuskit.rules.procedures.faith import downtime, faiths
from risuskit.rules.procedures.ironsides import ageing, healing
from risuskit.rules.time import Span


class Timer(NamedTuple):
    """What one rule does with time."""

    due: Callable[[Character, int, Span], int | None]
    """When it next has something to report, from a given moment."""
    lapse: Callable[[Ask, Character, int, int, Span], Character]
    """Carry a character from one moment to another, with nothing due in between."""


HEALING = Timer(healing.next_recovery, healing.recover)
TIMERS = (
    HEALING,
    Timer(faiths.next_faith, faiths.regain_faith),
    Timer(downtime.next_delivery, downtime.take_deliveries),
    Timer(effects.next_expiry, effects.expire),
    Timer(ageing.next_birthday, ageing.have_birthdays),
)
"""Always in this order, and characters in theirs, so that the same dice tell the same story."""


def next_due(character: Character, now: int, span: Span, timers: Sequence[Timer] = TIMERS) -> int | None:
    return min([due for timer in timers if (due := timer.due(character, now, span)) is not None], default=None)


def is_overdue(campaign: Campaign) -> bool:
    """Whether the clock has passed something that it should have stopped for."""
    now, span = campaign.clock.now, Span(campaign.clock, campaign.clock.now)
    dues = [
        next_due(one, now, span) if isinstance(one, Character) else effects.next_expiry(one, now, span)
        for one in campaign.bearers()
    ]
    return any(due is not None and due < now for due in dues)


def wait(campaign: Campaign, ask: Ask, until: int, *, resting: bool) -> None:
    end_fight(campaign, ask)
    campaign.put(*[calm for one in campaign.characters.values() if (calm := healing.settle_down(ask, one)) is not one])
    _Passage(campaign, ask, Span(campaign.clock, until, resting)).run()
    campaign.put(replace(campaign.clock, now=until))


def relieve(campaign: Campaign, nurse: int) -> None:
    """Someone stops tending whoever they were."""
    campaign.put(
        *[rest for one in campaign.characters.values() if (rest := healing.without_nurse(one, nurse)) is not one]
    )


class _Passage:
    def __init__(self, campaign: Campaign, ask: Ask, span: Span) -> None:
        self._campaign, self._ask, self._span = campaign, ask, span
        self._reached = {bearer.id: span.clock.now for bearer in campaign.bearers()}
        self._due: dict[int, int | None] = {}
        self._queue: list[tuple[int, int]] = []
        self._helped = Helped(campaign)

    def run(self) -> None:
        for id in self._reached:
            self._schedule(id)
        dated = None
        while self._queue:
            moment, id = heapq.heappop(self._queue)
            if self._due[id] != moment:
                continue
            if moment != dated:
                self._ask.tell("dated", date=self._span.clock.date(moment).isoformat())
                dated = moment
            self._carry(id, moment)
        for id in list(self._reached):
            if id in self._reached and (self._due[id] is not None or self._is_hurt(id)):
                self._carry(id, self._span.until)

    def _is_hurt(self, id: int) -> bool:
        """Even with nothing ever due, their exertion may be costing them progress."""
        character = self._campaign.characters.get(id)
        return bool(character and character.body and character.body.mending)

    def _schedule(self, id: int) -> None:
        bearer = self._campaign.bearer(id)
        if isinstance(bearer, Character):
            due = next_due(bearer, self._reached[id], self._span)
        else:
            due = effects.next_expiry(bearer, self._reached[id], self._span)
        self._due[id] = due
        if due is not None and due <= self._span.until:
            heapq.heappush(self._queue, (due, id))

    def _carry(self, id: int, moment: int) -> None:
        bearer, start = self._campaign.bearer(id), self._reached[id]
        self._reached[id] = moment
        if isinstance(bearer, Character):
            self._live(bearer, start, moment)
        else:
            self._campaign.put(effects.expire(self._ask, bearer, start, moment, self._span))
        if id in self._reached:
            self._schedule(id)

    def _live(self, before: Character, start: int, moment: int) -> None:
        character = before
        for timer in TIMERS:
            character = timer.lapse(self._ask, character, start, moment, self._span)
        self._campaign.put(healing.take_stock(before, character, None))
        if gone := has_vanished(before, character):
            self._ask.tell("vanishes", character.who)
            remove(self._campaign, character)
            self._due[character.id] = None
            del self._reached[character.id]
        if gone or (character.helpless and not before.helpless):
            self._release(character.id, moment)

    def _release(self, helper: int, moment: int) -> None:
        """Whoever they helped has that help up to this moment, and none from then on."""
        for helped in self._helped.by(helper):
            self._carry(helped.id, moment)
            if helped.id in self._reached:
                self._campaign.put(unhelped(self._campaign.characters[helped.id], helper))
                self._schedule(helped.id)
