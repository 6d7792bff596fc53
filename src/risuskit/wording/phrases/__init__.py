"""The wording of every event. A supplement's is loaded only when one of its events is met."""

from functools import cache
from typing import Any

from risuskit import supplements
from risuskit.events import EventKind
from risuskit.wording.phrases import evening, fights, keeping, magic, prep, scenes, wounds
from risuskit.wording.phrases.phrase import Phrase, Phrases

_CORE = (
    fights.PHRASES | keeping.PHRASES | wounds.PHRASES | magic.PHRASES | scenes.PHRASES | evening.PHRASES | prep.PHRASES
)


def _by_key(phrases: Phrases) -> dict[str, tuple[EventKind[Any], Phrase]]:
    return {kind.key: (kind, phrase) for kind, phrase in phrases.items()}


_CORE_BY_KEY = _by_key(_CORE)


def described(key: str) -> tuple[EventKind[Any], Phrase]:
    """It raises `KeyError` for an event that nothing declares."""
    return _CORE_BY_KEY.get(key) or _of_a_supplement(key)


@cache
def _of_a_supplement(key: str) -> tuple[EventKind[Any], Phrase]:
    for one in supplements.installed():
        if found := _by_key(one.load("phrases").PHRASES).get(key):
            return found
    raise KeyError(key)


def every_phrase() -> Phrases:
    return _CORE | {
        kind: phrase for one in supplements.installed() for kind, phrase in one.load("phrases").PHRASES.items()
    }
