"""Where Candles takes a hand: a candle gutters shortly before it goes out."""

from candles.events import GUTTERS
from candles.manifest import SOURCE
from risuskit.campaign.hooks import Hooks, Timer
from risuskit.dice.ask import Ask
from risuskit.parts.time import MINUTE, Span
from risuskit.rules.character import Character

_WARNING = 10 * MINUTE


def _gutterings(character: Character) -> list[int]:
    return [effect.ends - _WARNING for effect in character.effects if effect.source == SOURCE and effect.ends]


def _due(character: Character, now: int, span: Span) -> int | None:
    return min((moment for moment in _gutterings(character) if moment > now), default=None)


def _lapse(ask: Ask, character: Character, start: int, end: int, span: Span) -> Character:
    for moment in _gutterings(character):
        if start < moment <= end:
            ask.tell(GUTTERS, character.who)
    return character


HOOKS = Hooks(timers=[Timer(_due, _lapse)])
