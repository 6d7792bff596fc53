"""What the rules report. The journal stores an event's key and facts for good, and never its wording."""

from collections.abc import Iterable, Mapping
from typing import Generic, Literal, NamedTuple, Self, TypeVar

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
    """A roll of dice, with its faces and what it came to."""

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
    aside: bool = False
    """It came up on the way to the roll that was asked for, so dice typed with the command pass it by."""
    plus: int = 0
    """A flat bonus or penalty, which `value` does not include."""
    overt: bool = False
    """It is a try at something, which the rule for open rolls shows. Damage and upkeep are not."""


Fact = int | str


Seen = Literal["gm", "holder", "sheet", "known", "target", "heard", "fight", "table", "onlookers"]
"""Who may see an event, besides the GM.

- holder: whoever now plays the one that it is about
- sheet: those who see the numbers of everyone that it is about
- known: those who know of everyone and everything that it is about
- target: likewise, but a blow is felt even from someone unseen
- heard: everyone, though whoever is unseen is only "Someone"
- fight: those who know of the fight
- table: as known, but it may be about nothing at all
- onlookers: those who know of whom it is about but not their numbers, in place of the numbers. The GM is not told.
"""


Style = Literal[
    "heading", "headline", "working", "change", "warning", "plain", "aside", "narration", "speech", "whisper"
]
"""The part that a line plays in a reply, by which front ends colour and indent it."""


Part = Literal["story", "receipt", "silent"]
"""What an event is to someone who follows the game. The last two are bookkeeping, which a page's log leaves out.

- story: it happened in the game
- receipt: whoever did it is told that it is done. This is the default for what only the GM sees.
- silent: its effect is in plain view, so nothing need be said
"""


KindOfDeed = Literal["attack", "spell", "victory", "defeat", "journey"]
"""What a recap makes of an event, so that it need know of no supplement.

- attack: `who` and `whom` are opponents. This is the default for what is seen by its target.
- spell: `who` is behind any harm that follows in the entry
- victory, defeat: `who` has beaten, or has lost to, an opponent who has no sheet to show it
- journey: the heroes have gone to `who`
"""


class Phrase(NamedTuple):
    """The sentence for a kind of event."""

    style: Style
    template: str
    """`{n:die}` counts a noun. A stretch in [brackets] is left out when a fact that it needs is missing."""
    rule: str
    """The key of the rule that it cites, if any."""
    by_contest: Mapping[str, str]
    """Other templates, for an event that tells of a kind of contest. They need the same facts."""


Facts = TypeVar("Facts", bound=str)
Needs = TypeVar("Needs", bound=str)


class EventKind(Generic[Facts, Needs]):
    """Something that can happen, who may see it, and its sentence. A fact that no list names is for the GM alone.

    mypy holds each `tell` and `event` to the kind's `Facts`, and to the `Needs` without which its sentence has a hole.
    """

    __slots__ = ("borrowed", "deed", "key", "numbers", "part", "phrase", "plain", "private", "seen", "totals")

    def __init__(
        self,
        key: str,
        *,
        seen: Seen,
        part: Part | None = None,
        deed: KindOfDeed | None = None,
        plain: tuple[Facts, ...] = (),
        numbers: tuple[Facts, ...] = (),
        totals: tuple[Facts, ...] = (),
        borrowed: tuple[Facts, ...] = (),
        private: tuple[Facts, ...] = (),
    ) -> None:
        self.key = key
        """The journal stores it, so once released it is never changed or removed."""
        self.seen = seen
        self.part: Part = part or ("receipt" if seen == "gm" else "story")
        self.deed: KindOfDeed | None = deed or ("attack" if seen == "target" else None)
        self.plain = plain
        """Facts for anyone who sees the event."""
        self.numbers = numbers
        """Facts for those who see the numbers of everyone that it is about."""
        self.totals = totals
        """As `numbers`, but also for those who see everyone's dice, since they add nothing to what the dice show."""
        self.borrowed = borrowed
        """As `numbers`, but worked out from those of the event's `others` too, so they need those to be seen as well."""
        self.private = private
        """Facts that are stored for the GM, though the sentence does not use them."""

    def worded(self, style: Style, template: str, rule: str = "", by_contest: Mapping[str, str] = {}) -> Self:
        """Gives the kind its sentence. The methods below do the same for the common styles."""
        self.phrase = Phrase(style, template, rule, by_contest)
        return self

    def headline(self, template: str, rule: str = "", by_contest: Mapping[str, str] = {}) -> Self:
        return self.worded("headline", template, rule, by_contest)

    def working(self, template: str, rule: str = "") -> Self:
        return self.worded("working", template, rule)

    def change(self, template: str, rule: str = "") -> Self:
        return self.worded("change", template, rule)

    def warning(self, template: str, rule: str = "") -> Self:
        return self.worded("warning", template, rule)

    def aside(self, template: str, rule: str = "") -> Self:
        return self.worded("aside", template, rule)

    def event(self, who: Who | None = None, /, **facts: Fact) -> "Happened":
        """An event of this kind, for code that has no `Ask` to tell."""
        return Happened(self.key, who, facts=facts)

    def among(self, events: Iterable["Event"]) -> list["Happened"]:
        """Those of the events that are of this kind."""
        return [one for one in events if type(one) is Happened and one.what == self.key]


class Happened(Struct, frozen=True, omit_defaults=True, tag="happened"):
    """One occurrence of an `EventKind`."""

    what: str
    """The key of an `EventKind`."""
    who: Who | None = None
    whom: Who | None = None
    facts: dict[str, Fact] = {}
    others: tuple[Who, ...] = ()
    """Anyone named in passing. Those who are hidden are left out for players."""
    about: tuple[int, ...] = ()
    for_onlookers: bool = False
    """It is told in place of hidden numbers, and so never to the GM."""


class Changed(Struct, frozen=True, omit_defaults=True, tag="changed"):
    """A number on a sheet that moved."""

    who: Who
    what: str
    before: Fact | None = None
    after: Fact | None = None
    audience: Literal["all", "gm", "players"] = "all"
    """The two differ for someone under a secret effect."""
    about: tuple[int, ...] = ()


Event = Rolled | Happened | Changed


def concerned(events: Iterable[Event]) -> set[int]:
    """The ids of all the characters that the events name."""
    ids = set()
    for event in events:
        if event.who:
            ids.add(event.who.id)
        if type(event) is Happened and (event.whom or event.others):
            ids.update([one.id for one in named_in(event)])
    return ids


def rollers_in(events: Iterable[Event]) -> set[int]:
    """The ids of the characters who rolled."""
    return {one.who.id for one in events if type(one) is Rolled and one.who}


def named_in(event: Event) -> list[Who]:
    named = (event.who, event.whom, *event.others) if isinstance(event, Happened) else (event.who,)
    return [one for one in named if one]


def for_the_gm(events: Iterable[Event]) -> list[Event]:
    return [
        one
        for one in events
        if not (one.for_onlookers if type(one) is Happened else type(one) is Changed and one.audience == "players")
    ]
