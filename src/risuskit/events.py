"""What the rules report. The journal stores these for good, so there are few kinds and they hold no wording."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct


class Who(NamedTuple):
    """A character, under the name that they had at the time."""

    id: int
    name: str


class Term(NamedTuple):
    """One line of a working: where some dice, or some points of a target number, came from."""

    label: str
    amount: int


class Rolled(Struct, frozen=True, omit_defaults=True, tag="rolled"):
    who: Who | None
    purpose: str
    count: int
    sides: int
    faces: tuple[int, ...]
    """Empty when only a total was given."""
    value: int
    reading: str = "total"
    mishap: bool = False
    terms: tuple[Term, ...] = ()
    real: bool = False
    """Somebody rolled it by hand."""
    public: bool = False
    """It is nobody's, and yet players may see it."""
    about: tuple[int, ...] = ()
    """The ids of anything else that it would give away, such as an effect that is rolled."""


Fact = int | str


class Happened(Struct, frozen=True, omit_defaults=True, tag="happened"):
    what: str
    """A key in `text.phrases`. Once released, a key is never removed."""
    who: Who | None = None
    whom: Who | None = None
    facts: dict[str, Fact] = {}
    others: tuple[Who, ...] = ()
    """Anyone named in passing. Those who are hidden are left out for players."""
    about: tuple[int, ...] = ()


class Changed(Struct, frozen=True, omit_defaults=True, tag="changed"):
    who: Who
    what: str
    before: Fact | None = None
    after: Fact | None = None
    audience: Literal["all", "gm", "players"] = "all"
    """The two differ for someone under a secret effect."""
    about: tuple[int, ...] = ()


Event = Rolled | Happened | Changed


def concerned(events: Iterable[Event]) -> set[int]:
    """The id of everyone whom they are about."""
    return {one.id for event in events for one in named_in(event)}


def named_in(event: Event) -> list[Who]:
    named = (event.who, event.whom, *event.others) if isinstance(event, Happened) else (event.who,)
    return [one for one in named if one]


def for_the_gm(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if not (isinstance(event, Changed) and event.audience == "players")]
