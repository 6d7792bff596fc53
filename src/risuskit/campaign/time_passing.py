"""Letting time pass. The clock jumps from one event to the next, so fifty years cost no more than their events."""

import heapq

from msgspec.structs import replace

from risuskit.campaign.endings import end_for_a_wait
from risuskit.campaign.hooks import Timer, change_everyone, changed, hooks_of
from risuskit.campaign.roster import HelperIndex, has_vanished, remove, unhelped
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.events.keeping import DATED
from risuskit.events.magic import VANISHES
from risuskit.parts.time import Span
from risuskit.rules import effects
from risuskit.rules.character import Character

_EXPIRY = Timer(effects.next_expiry, effects.expire)


def _timers_of(character: Character) -> list[Timer]:
    """Returns a character's timers, always in one order, so that the same dice tell the same story."""
    each = hooks_of(character)
    return [
        *[one for hooks in each for one in hooks.timers],
        _EXPIRY,
        *[one for hooks in each for one in hooks.late_timers],
    ]


def _next_due(bearer: effects.Bearer, now: int, span: Span) -> int | None:
    if not isinstance(bearer, Character):
        return effects.next_expiry(bearer, now, span)
    return min([due for timer in _timers_of(bearer) if (due := timer.due(bearer, now, span)) is not None], default=None)


def is_overdue(campaign: Campaign) -> bool:
    """Whether the clock has passed something that it should have stopped for."""
    now, span = campaign.clock.now, Span(campaign.clock, campaign.clock.now)
    return any((due := _next_due(one, now, span)) is not None and due < now for one in campaign.bearers())


def wait(campaign: Campaign, ask: Ask, until: int, *, resting: bool) -> None:
    end_for_a_wait(campaign, ask, until - campaign.clock.now)
    change_everyone(campaign, lambda hooks, character: hooks.wait_begins(ask, character))
    _Passage(campaign, ask, Span(campaign.clock, until, resting)).run()
    campaign.put(replace(campaign.clock, now=until))


class _Passage:
    def __init__(self, campaign: Campaign, ask: Ask, span: Span) -> None:
        self._campaign, self._ask, self._span = campaign, ask, span
        self._reached = {bearer.id: span.clock.now for bearer in campaign.bearers()}
        self._due: dict[int, int | None] = {}
        self._queue: list[tuple[int, int, int]] = []
        self._helped = HelperIndex(campaign)

    def run(self) -> None:
        for id in self._reached:
            self._schedule(id)
        dated = None
        while self._queue:
            moment, _, id = heapq.heappop(self._queue)
            if self._due[id] != moment:
                continue
            if moment != dated:
                self._ask.tell(DATED, date=self._span.clock.date(moment).isoformat())
                dated = moment
            self._carry(id, moment)
        for id in list(self._reached):
            if id in self._reached and (self._due[id] is not None or self._drifts(id)):
                self._carry(id, self._span.until)

    def _drifts(self, id: int) -> bool:
        character = self._campaign.characters.get(id)
        return character is not None and any(hooks.drifts(character) for hooks in hooks_of(character))

    def _schedule(self, id: int) -> None:
        due = _next_due(self._campaign.bearer(id), self._reached[id], self._span)
        self._due[id] = due
        if due is not None and due <= self._span.until:
            heapq.heappush(self._queue, (due, self._campaign.rank(id), id))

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
        for timer in _timers_of(before):
            character = timer.lapse(self._ask, character, start, moment, self._span)
        self._campaign.put(changed(before, character, None))
        if gone := has_vanished(before, character):
            self._ask.tell(VANISHES, character.who)
            remove(self._campaign, character)
            self._due[character.id] = None
            del self._reached[character.id]
        if gone or (character.helpless and not before.helpless):
            self._release(character.id, moment)

    def _release(self, helper: int, moment: int) -> None:
        """Ends a helper's help. Whoever they helped has it up to this moment, and none from then on."""
        for helped in self._helped.by(helper):
            self._carry(helped.id, moment)
            if helped.id in self._reached:
                self._campaign.put(unhelped(self._campaign.characters[helped.id], helper))
                self._schedule(helped.id)
