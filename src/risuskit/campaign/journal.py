"""One command as it was played. An entry holds its own outcome, so fixing a rule never rewrites history."""

from msgspec import Struct

from risuskit.campaign.entities import Change
from risuskit.campaign.secret_events import Hidden
from risuskit.dice.questions import Answer
from risuskit.events import Event


class Entry(Struct, frozen=True, omit_defaults=True):
    number: int
    time: float
    """Seconds since 1970, in the real world."""
    line: str
    events: list[Event]
    seat: str = "gm"
    secret: bool = False
    hidden: Hidden = Hidden()
    """What the players could not see of it at the time."""


class Trace(Struct, frozen=True, array_like=True):
    """What undoing or amending an entry needs, and reading the log does not."""

    answers: list[Answer]
    changes: list[Change]
