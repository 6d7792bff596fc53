"""Events with everything hidden taken out. It works on facts, before there are sentences to mix them."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from risuskit.campaign.journal import Hidden
from risuskit.events import Changed, Event, Happened, Rolled, Who
from risuskit.events.evening import DRAWN
from risuskit.events.keeping import DATED, WAITED
from risuskit.events.scenes import WALKS_ON
from risuskit.wording.phrases import can_be_said, event_kind

SOMEONE = Who(0, "Someone")
DRAWN_STAT_BLOCK = re.compile(r"(?P<name>[^:.]{1,60}): .{1,400}[(\[][0-9][0-9d]*[)\]]")


def filtered(events: Iterable[Event], hidden: Hidden, held: frozenset[int] = frozenset()) -> list[Event]:
    """The events as they are seen by someone who plays the `held`, and from whom so much is `hidden`."""
    seen: list[Event] = []
    date: Event | None = None
    for event in events:
        if not hidden.unseen.isdisjoint(event.about):
            continue
        if isinstance(event, Happened) and event.what == DATED.key:
            date = event  # a date with nothing under it would say that something happened then
        elif shown := _happened(event, hidden, held) if isinstance(event, Happened) else _numbers(event, hidden):
            under_date = isinstance(shown, Rolled) or (isinstance(shown, Happened) and shown.what != WAITED.key)
            seen += [date, shown] if date and under_date else [shown]
            date = None
    return seen


def without_drawn_numbers(events: Sequence[Event]) -> Sequence[Event]:
    """Hides all but the name of someone drawn from a table. The dice go too, since they pick out the rows."""
    told = {event.what: event for event in events if isinstance(event, Happened)}
    if not (drawn := told.get(DRAWN.key)):
        return events
    rest = [event for event in events if event is not drawn and not (isinstance(event, Rolled) and event.who is None)]
    if WALKS_ON.key in told:
        return rest
    if found := DRAWN_STAT_BLOCK.fullmatch(str(drawn.facts["text"])):
        return [*rest, replace(drawn, facts=drawn.facts | {"text": found["name"]})]
    return events


def _numbers(event: Rolled | Changed, hidden: Hidden) -> Event | None:
    if event.who is None:
        return event if isinstance(event, Rolled) and event.public else None
    if event.who.id in hidden.unseen:
        return None
    if event.who.id in hidden.veiled:
        if isinstance(event, Rolled) and event.overt and _rolls_openly({event.who.id}, hidden):
            return replace(event, terms=())
        return None
    if isinstance(event, Changed):
        return None if event.audience == "gm" else replace(event, audience="all")
    return event


def _rolls_openly(veiled: set[int], hidden: Hidden) -> bool:
    return hidden.open_rolls and hidden.screened.isdisjoint(veiled)


def _happened(event: Happened, hidden: Hidden, held: frozenset[int]) -> Happened | None:
    """The event as its kind lets a player see it, or None if it is hidden or its sentence needs a hidden fact."""
    kind, ids = event_kind(event.what), {one.id for one in (event.who, event.whom) if one}
    unseen, veiled = ids & hidden.unseen, ids & hidden.veiled
    others = tuple(one for one in event.others if one.id not in hidden.unseen)
    match kind.seen:
        case "target" if unseen and unseen != ids:
            who, whom = (SOMEONE if one and one.id in unseen else one for one in (event.who, event.whom))
            return Happened(
                event.what, who, whom, {name: fact for name, fact in event.facts.items() if name == "contest"}
            )
        case "heard":
            event, is_seen = replace(event, who=SOMEONE) if unseen else event, True
        case "known" | "target":
            is_seen = bool(ids or event.about) and not unseen
        case "holder":
            is_seen = bool(ids) and ids <= held
        case "sheet":
            is_seen = bool(ids) and not (unseen or veiled)
        case "fight":
            is_seen = not (hidden.fight or unseen)
        case "table":
            is_seen = not unseen
        case "onlookers":
            is_seen = bool(veiled) and not unseen
        case "gm":
            is_seen = False
    allowed = kind.plain if veiled else kind.plain + kind.numbers
    if not veiled or _rolls_openly(veiled, hidden):
        allowed += kind.totals
    if kind.borrowed and not (
        veiled or any(one.id in hidden.veiled or one.id in hidden.unseen for one in event.others)
    ):
        allowed += kind.borrowed
    facts = {name: fact for name, fact in event.facts.items() if name in allowed}
    if not (is_seen and can_be_said(kind.phrase, {*facts, "who", "whom"})):
        return None
    return replace(event, facts=facts, others=others)
