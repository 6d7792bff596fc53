"""When someone will be whole, found by letting a copy of them wait."""

from typing import NamedTuple

from risuskit.dice.ask import Ask, Roll
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.dice.readings import Result
from risuskit.parts.time import Clock, Span
from risuskit.rules.character import Character
from risuskit.rules.effects import expire, next_expiry
from risuskit.supplements.ironsides.rules.healing import hurts, next_recovery, recover, roll_rests, settle_down


class Forecast(NamedTuple):
    """The fewest and most seconds from now until a hurt heals. They differ until a Calling at 0 rolls its rest."""

    soonest: int
    latest: int


class _Always(DefaultsAsk):
    def __init__(self, face: int) -> None:
        self._face = face

    def _next(self, roll: Roll) -> Result:
        return Result(self._face)


def forecast(character: Character, clock: Clock, *, resting: bool) -> dict[int, Forecast | None]:
    """Returns when each hurt will be healed, or None for one that never will be as things are."""
    if character.body is None:  # only the GM's word heals them
        return {cliche.id: None for cliche in character.healing_callings if cliche.lost}
    for effect in character.effects:
        if effect.scene and not effect.embodied:  # no healing is quicker than the end of the scene
            character = character.without_effect(effect)
    soonest, latest = (_healed_at(_Always(face), character, clock, resting) for face in (1, 6))
    return {hurt: Forecast(soonest[hurt], latest[hurt]) if hurt in latest else None for hurt in hurts(character)}


def _healed_at(ask: Ask, character: Character, clock: Clock, resting: bool) -> dict[int, int]:
    character, span, now = settle_down(ask, character), Span(clock, clock.now, resting), clock.now
    healed: dict[int, int] = {}
    while (due := next_recovery(character, now, span)) is not None:
        before, due = hurts(character), min(due, next_expiry(character, now, span) or due)
        character, now = roll_rests(ask, expire(ask, recover(ask, character, now, due, span), now, due, span)), due
        healed |= dict.fromkeys(before.keys() - hurts(character).keys(), now - clock.now)
    return healed
