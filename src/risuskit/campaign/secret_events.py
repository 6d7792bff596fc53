"""Events with everything hidden taken out. It works on facts, before there are sentences to mix them."""

from collections.abc import Collection, Iterable

from msgspec import Struct
from msgspec.structs import replace

from risuskit.events import Changed, Event, Happened, Rolled, Who

SOMEONE = Who(0, "Someone")

_BLOWS = frozenset({"hits", "hits-team", "ties", "wins", "shot-hits", "shot-misses", "hexes", "looses"})
"""Those on the receiving end would notice these, even from someone unseen."""
_PLAIN_TO_SEE = frozenset({"effect", "spell", "team", "helpers", "aim", "date", "being", "why", "text", "id"})
"""Facts that give away none of a character's numbers."""
_NAMING = frozenset({"team", "helpers", "by"})
"""Facts that may hold the name of someone other than the two whom the event is about."""
_GM_ONLY = frozenset({
    "reason", "set", "dice-dropped", "spell-lost", "may-bleed", "no-regalia", "outranked", "rival-faiths", "uneven-faiths",
    "entry-hidden", "entry-revealed",
})  # fmt: skip
_OF_THE_SHEET = frozenset({
    "cliche-renamed", "takes-up", "at-peak", "over-dice", "over-points", "over-rating", "bought-gear", "no-funky-dice",
    "no-lucky-shots", "no-questing-dice", "no-sidekicks", "physical", "age", "pace", "earns-die", "earns-nothing",
})  # fmt: skip
"""Without their numbers these say nothing, or still say too much."""
_OPEN_ROLLS = frozenset({"dice", "Affront"})
"""Of the rolls that belong to nobody, these. The rest are the GM's, such as the years until someone ages."""


class Hidden(Struct, frozen=True, omit_defaults=True):
    unseen: frozenset[int] = frozenset()
    """Characters, sites and effects that are not known to exist."""
    veiled: frozenset[int] = frozenset()
    """Characters whose numbers are hidden."""
    names: frozenset[str] = frozenset()
    """Of the unseen effects, which can be rolled as Callings."""

    def joined(self, other: "Hidden", but: Collection[int]) -> "Hidden":
        if other == Hidden():
            return self
        unseen, veiled = (
            (mine | theirs).difference(but)
            for mine, theirs in ((self.unseen, other.unseen), (self.veiled, other.veiled))
        )
        return Hidden(unseen, veiled, self.names | other.names)


def filtered(events: Iterable[Event], hidden: Hidden) -> list[Event]:
    seen: list[Event] = []
    date: Event | None = None
    for event in events:
        if isinstance(event, Happened) and event.what == "dated":
            date = event  # a date with nothing under it would say that something happened then
        elif shown := _happened(event, hidden) if isinstance(event, Happened) else _numbers(event, hidden):
            under_date = isinstance(shown, Rolled) or (isinstance(shown, Happened) and shown.what != "waited")
            seen += [date, shown] if date and under_date else [shown]
            date = None
    return seen


def _numbers(event: Rolled | Changed, hidden: Hidden) -> Event | None:
    if event.who and (event.who.id in hidden.unseen or event.who.id in hidden.veiled):
        return None
    if isinstance(event, Changed):
        return None if event.audience == "gm" or event.what in hidden.names else event
    if (not event.who and event.purpose not in _OPEN_ROLLS) or any(term.label in hidden.names for term in event.terms):
        return None
    return event


def _happened(event: Happened, hidden: Hidden) -> Event | None:
    ids = {one.id for one in (event.who, event.whom) if one}
    if event.what in _GM_ONLY or event.facts.get("id") in hidden.unseen:
        return None
    if unseen := ids & hidden.unseen:
        if event.what not in _BLOWS or unseen == ids:
            return None
        who, whom = (SOMEONE if one and one.id in unseen else one for one in (event.who, event.whom))
        return Happened(event.what, who, whom)
    facts = {name: fact for name, fact in event.facts.items() if fact not in hidden.names}
    if ids & hidden.veiled and event.what != "renamed":
        if event.what in _OF_THE_SHEET:
            return None
        facts = {name: fact for name, fact in facts.items() if name in _PLAIN_TO_SEE}
    if hidden.unseen:
        facts = {name: fact for name, fact in facts.items() if name not in _NAMING}
    return replace(event, facts=facts)
