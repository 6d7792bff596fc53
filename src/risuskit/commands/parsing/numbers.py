"""Numbers and switches, as people type them."""

import math
from typing import TypeVar

from risuskit import limits
from risuskit.refusal import Refusal

N = TypeVar("N", int, float)


def read_number(word: str, label: str, low: int, high: int, kind: type[N]) -> N:
    try:
        number = kind(word)
        if isinstance(number, float) and math.isnan(number):
            raise ValueError(word)
    except ValueError:
        wanted = "a whole number" if kind is int else "a number"
        raise Refusal(f'{label} takes {wanted}, not "{word[:40]}".') from None
    if number < low:
        raise Refusal(f"{label} cannot be negative." if low == 0 else f"{label} must be at least {low:,}.")
    if number > high:
        raise Refusal(f"{label} can be at most {high:,}.")
    return number


def read_switch(word: str) -> bool:
    if word.lower() not in ("on", "yes", "true", "off", "no", "false"):
        raise Refusal(f'That is on or off, not "{word[:40]}".')
    return word.lower() in ("on", "yes", "true")


def amount(what: str, word: str, now: int, high: int, low: int = 0) -> int:
    """A number, or with a sign the change to make."""
    if word.startswith("="):
        return read_number(word[1:], what, low, high, int)
    number = read_number(word, what, -limits.NUMBER, limits.NUMBER, int)
    return read_number(str(now + number if word[0] in "+-" else number), what, low, high, int)
