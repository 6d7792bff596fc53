"""How much one command may write out, when a count or a group multiplies what was typed."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from msgspec import json

from risuskit import limits
from risuskit.campaign.entities import Change
from risuskit.refusal import Refusal

_FEW = 10


def letters_in(thing: object) -> int:
    """Returns the size of a thing as it would be stored, so that no field is overlooked."""
    return len(json.encode(thing).decode())


def check_expansion(letters: Iterable[int]) -> None:
    """Refuses sizes that add up to more than the limit. It stops there, since measuring could take long."""
    if any(total > limits.EXPANSION for total in accumulate(letters)):
        raise Refusal(
            f"Written out for every character, that would pass the limit of {limits.EXPANSION:,} letters. "
            "Use fewer characters, or less text."
        )


def check_growth(changes: Sequence[Change]) -> None:
    """Refuses any command that writes too much. One that could work long first calls `check_expansion`."""
    # A few entities are quickly measured together, and if they are small then nothing has grown much.
    if len(changes) > _FEW or len(json.encode([change.after for change in changes])) > limits.EXPANSION:
        check_expansion(max(0, letters_in(change.after) - letters_in(change.before)) for change in changes)
