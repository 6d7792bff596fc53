"""Which headline each change belongs under. Changes are found after a command has run, so they are stored last."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from risuskit.events import Changed, Event, Happened, Rolled, Who, named_in
from risuskit.events.fights import BECOMES, EARNS_NOTHING, IS_BACK, TIES
from risuskit.events.keeping import DATED, WAITED
from risuskit.events.scenes import FINISHED, FINISHED_BY_ALL
from risuskit.wording.phrases import event_kind

_CONDITIONS = {IS_BACK.key, *[kind.key for kind in BECOMES.values()]}
_SUMS_UP = {WAITED.key, FINISHED.key, FINISHED_BY_ALL.key}
_CHANGES_NOTHING = {EARNS_NOTHING.key, TIES.key}


class Day(NamedTuple):
    date: str
    """In ISO form."""
    events: list[Event]


def filed(events: Sequence[Event]) -> Sequence[Event]:
    """The events, with each closing change moved up to the headline that brought it about."""
    end = len(events)
    while end and _is_change(events[end - 1]):
        end -= 1
    story, changes = events[:end], events[end:]
    heads = [at for at, one in enumerate(story) if _style(one) in ("headline", "heading")] if changes else []
    if not heads[1:] or any(_is_a(story[at], _SUMS_UP) for at in heads):
        return events
    ends = [*[_end_before(story, at) for at in heads[1:]], end]
    sections: dict[int, dict[int, Sequence[Event]]] = {}
    for head, stop in zip(heads, ends, strict=True):
        for who in {who.id for event in story[head:stop] for who in named_in(event)}:
            sections.setdefault(who, {})[stop] = story[head:stop]
    # What befalls someone whom no headline names is the doing of one that names nobody, such as a new session.
    general = next((stop for head, stop in zip(heads[::-1], ends[::-1], strict=True) if not story[head].who), end)
    under: dict[int, list[Event]] = {}
    for change in changes:
        assert change.who
        fits = {stop: _fit(change, change.who, one) for stop, one in sections.get(change.who.id, {}).items()}
        under.setdefault(max(fits, key=lambda stop: (fits[stop], stop), default=general), []).append(change)
    return [one for at, event in enumerate(story, 1) for one in (event, *under.get(at, ()))]


def _fit(change: Event, who: Who, section: Sequence[Event]) -> tuple[bool, ...]:
    """How well a headline and its working account for a change. Of equals the last is taken, as changes add up."""
    head = section[0]
    assert isinstance(head, Happened)
    told = [one for one in section if isinstance(one, Happened) and who.id in {it.id for it in named_in(one)}]
    what = change.what.removesuffix(" rating") if isinstance(change, Changed) else None
    return (
        head.what not in _CHANGES_NOTHING,
        any(one.facts.get("cliche") == what for one in told if "cliche" in one.facts),
        bool(head.whom and not (head.who and head.who.id == who.id)),  # it was done to them, and not by them
    )


def _end_before(story: Sequence[Event], head: int) -> int:
    """Where the section before a headline ends, since the rolls that lead to a headline are its own."""
    start = at = head
    while at and (isinstance(story[at - 1], Rolled) or _style(story[at - 1]) == "warning"):
        at -= 1
        start = at if isinstance(story[at], Rolled) else start
    return start


def outcome_and_course(events: Sequence[Event]) -> tuple[Sequence[Event], Sequence[Event]]:
    """Splits a wait, or a fight that was played out, into what it came to and the long way there."""
    for at, one in enumerate(events):
        if type(one) is Happened and one.what in _SUMS_UP:
            return events[at:], events[:at]
    return events, []


def by_day(course: Iterable[Event]) -> list[Day]:
    """The course of a wait, under each moment at which something happened. What came as it began has no date."""
    days = [Day("", [])]
    for event in course:
        if isinstance(event, Happened) and event.what == DATED.key:
            days.append(Day(str(event.facts["date"]), []))
        else:
            days[-1].events.append(event)
    return [day for day in days if day.events]


def _is_a(event: Event, kinds: set[str]) -> bool:
    return isinstance(event, Happened) and event.what in kinds


def _is_change(event: Event) -> bool:
    return isinstance(event, Changed) or _is_a(event, _CONDITIONS)


def _style(event: Event) -> str:
    return event_kind(event.what).phrase.style if isinstance(event, Happened) else ""
