"""How much one command may write out, when a count or a group multiplies what was typed."""

from collections.abc import Iterable
from itertools import accumulate

from msgspec import json

from risuskit import limits
from risuskit.campaign.entities import Change
from risuskit.refusal import Refusal


def letters_in(thing: object) -> int:
    """As it would be stored, so that no field is overlooked."""
    return len(json.encode(thing).decode())


def check_expansion(letters: Iterable[int]) -> None:
    """It stops adding up at the limit, since measuring the rest could take long."""
    if any(total > limits.EXPANSION for total in accumulate(letters)):
        raise Refusal(
            f"Written out for every character, that would pass the limit of {limits.EXPANSION:,} letters. "
            "Use fewer characters, or less text."
        )


def check_growth(changes: Iterable[Change]) -> None:
    """For every command. One that could do much work before it gets here calls `check_expansion` first."""
    check_expansion(max(0, letters_in(change.after) - letters_in(change.before)) for change in changes)
