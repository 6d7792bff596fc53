"""A game night's deeds as a few paragraphs of Markdown.

Names are other people's words, so none is made plural, given an article or taken for a place.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from risuskit.campaign.recap.deeds import (
    Beat,
    Company,
    Deed,
    Died,
    Got,
    Growth,
    Handouts,
    Joined,
    Met,
    Named,
    NightFacts,
    Passage,
    Unsettled,
)
from risuskit.campaign.views import listed
from risuskit.readers.names import shortened
from risuskit.readers.privacy import all_open
from risuskit.wording.journal import for_markdown

MOST_DEEDS, MOST_PASSAGES, MOST_NAMES = 12, 6, 4
"""What a draft has room for. The death of a hero is told whatever the room."""

_SLIGHT, _GRAVE = 2, 9
"""Weights. Of a slight sort of deed only the last two of the night are told."""
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_TURNS = {
    "met": ("{0} met {1}", "{0} came across {1}", "{1} came into the story", "{0} ran into {1}"),
    "fight": ("{0} beat {1}", "{0} defeated {1}", "{0} overcame {1}"),
    "lost": ("{1} fell to {0}", "{1} went down against {0}"),
    "single action": ("{0} got the better of {1}", "{0} outdid {1}", "{0} came out ahead of {1}"),
    "slow contest": ("{0} won a long contest against {1}", "{0} wore down {1} in the end"),
    "killed": ("{0} killed {1}",),
    "unsettled": ("{0} took on {1}, and nothing was settled", "{0} clashed with {1}, with no winner"),
    "handouts": ("{0} received {1}", "{0} got hold of {1}"),
    "got": ("{0} came away with {1}", "{0} gained {1}"),
    "joined": ("{0} joined the party",),
    "died": ("{0} died", "{0} did not survive"),
    "onward": ("From there the story moved on to {0}", "Then came {0}", "After that came {0}"),
}
"""The ways to say each thing, which are taken in turn. No verb in them changes with the number of its subject."""


def write_recap(facts: NightFacts) -> str:
    writer, paragraphs, quiet = _Writer(facts.heroes), list[str](), list[str]()

    def pass_through() -> None:
        titles = _some_of([_bold(one) for one in dict.fromkeys(quiet)], "scene", keeps_last=True)
        if quiet and paragraphs:
            paragraphs[-1] += f" {writer.turn('onward', titles)}."
        elif quiet:
            paragraphs.append(f"The session {'took in' if len(set(quiet)) > 1 else 'opened with'} {titles}.")
        quiet.clear()

    for passage in _abridged(facts.passages):
        if passage.deeds:
            pass_through()
            paragraphs.append(writer.paragraph(passage))
        elif passage.title:
            quiet.append(passage.title)
    pass_through()
    return all_open("\n\n".join([*paragraphs, *_growth(facts.growth)]))


def _weight(deed: Deed) -> int:
    """How much it would be missed."""
    match deed:
        case Died(who=who):
            return _GRAVE if _has_hero(who) else 5
        case Beat(how="single action"):
            return _SLIGHT
        case Beat(losers=losers, killed=killed):
            return _GRAVE if killed and _has_hero(losers) else 6 if any(one.many == 1 for one in losers) else 4
    return {Joined: 7, Handouts: 4, Met: 3, Unsettled: _SLIGHT, Got: _SLIGHT}[type(deed)]


def _abridged(passages: Sequence[Passage]) -> list[Passage]:
    """The passages with only their weightiest deeds. Each counts for less the more of its sort come after it."""
    weights: dict[tuple[int, int], float] = {}
    in_the_night: Counter[object] = Counter()
    for at, passage in reversed(list(enumerate(passages))):
        in_the_scene: Counter[object] = Counter()
        for place, deed in reversed(list(enumerate(passage.deeds))):
            weight = _weight(deed)
            sort, alike = (type(deed), weight), in_the_night if weight <= _SLIGHT else in_the_scene
            alike[sort] += 1
            weights[at, place] = weight if weight == _GRAVE else weight / alike[sort]
    kept: set[tuple[int, int]] = set()
    for key in sorted(weights, key=lambda key: (-weights[key], -key[0])):
        has_room = len(kept) < MOST_DEEDS and len({key[0], *[at for at, _ in kept]}) <= MOST_PASSAGES
        if weights[key] == _GRAVE or (has_room and weights[key] >= 1):
            kept.add(key)
    return [
        Passage(one.title, tuple(deed for place, deed in enumerate(one.deeds) if (at, place) in kept))
        for at, one in enumerate(passages)
    ]


class _Writer:
    def __init__(self, heroes: Company) -> None:
        self._heroes = heroes
        self._party = _names(heroes) if len(heroes) == 1 else "the heroes"
        self._used: Counter[str] = Counter()

    def turn(self, key: str, *parts: str) -> str:
        self._used[key] += 1
        return _TURNS[key][(self._used[key] - 1) % len(_TURNS[key])].format(*parts)

    def paragraph(self, passage: Passage) -> str:
        """A deed with the same subject as the one before shares its sentence, if neither is long."""
        sentences, last, is_open = list[str](), "", False
        for deed in passage.deeds:
            subject, clause = self._clause(deed)
            subject = subject if clause.startswith(subject) else ""
            rest, is_simple = clause.removeprefix(subject), bool(subject) and ", " not in clause
            if subject == last and is_open and is_simple:
                sentences[-1] += f", and{rest}"
            else:
                sentences.append(_opening(f"they{rest}" if subject == last == "the heroes" else clause))
            last, is_open = subject, is_simple and not (subject == last and is_open)
        heading = [_bold(passage.title, "." if passage.title[-1].isalnum() else "")] if passage.title else []
        return " ".join([*heading, *[f"{one}." for one in sentences]])

    def _clause(self, deed: Deed) -> tuple[str, str]:
        """The subject, and the clause that tells the deed."""
        match deed:
            case Beat():
                return self._beating(deed)
            case Met():
                key, subject, rest = "met", self._party, _names(deed.whom)
            case Handouts():
                key, subject, rest = "handouts", self._party, _handouts(deed.titles)
            case Got():
                key, subject = "got", self._side(deed.who)
                rest = _some_of([f"*{_text(one)}*" for one in deed.items], "thing")
            case Unsettled():
                key, subject, rest = "unsettled", self._side(deed.first), _names(deed.second)
            case Joined() | Died():
                key, subject, rest = "joined" if isinstance(deed, Joined) else "died", _names(deed.who), ""
        return subject, self.turn(key, subject, rest)

    def _beating(self, deed: Beat) -> tuple[str, str]:
        is_rout = deed.how == "fight" and not deed.killed and _has_hero(deed.losers) and not _has_hero(deed.winners)
        winners, losers = self._side(deed.winners), self._side(deed.losers)
        clause = self.turn("killed" if deed.killed else "lost" if is_rout else deed.how, winners, losers)
        if deed.fallen:
            clause += f", though {_names(deed.fallen)} went down"
        if deed.name:
            return "", f"In “{_text(deed.name)}”, {clause}"
        return losers if is_rout else winners, clause

    def _side(self, company: Company) -> str:
        heroes = [one for one in company if one.hero]
        if len(heroes) < 3 or not set(heroes) >= set(self._heroes):
            return _names(company)
        return _some_of(["the heroes", *[_name(one) for one in company if not one.hero]])


def _opening(clause: str) -> str:
    """The clause as the start of a sentence. A name keeps the case that it was given."""
    is_ours = clause.startswith(("the heroes", "they ", "someone unseen"))
    return clause[0].upper() + clause[1:] if is_ours else clause


def _growth(growth: Sequence[Growth]) -> Iterator[str]:
    def cliches(names: Sequence[str]) -> str:
        return _some_of([f"*{_text(one)}*" for one in dict.fromkeys(names)])

    if len(growth) > MOST_NAMES:
        yield f"By the end, {_names(tuple(one.who for one in growth))} had grown."
    elif growth:
        raised = [one for one in growth if one.raised]
        grew = [f"{_name(one.who)} {'in' if at else 'grew in'} {cliches(one.raised)}" for at, one in enumerate(raised)]
        began = [f"{_name(one.who)} took up {cliches(one.started)}" for one in growth if one.started]
        parts = [", ".join(some[:-1]) + ", and " + some[-1] if some[1:] else some[0] for some in (grew, began) if some]
        yield f"Along the way, {'. '.join(parts)}."


def _handouts(titles: Sequence[str]) -> str:
    titled = [f"“{_text(one)}”" for one in titles if one]
    if titled:
        return _some_of(titled, "handout", unnamed=len(titles) - len(titled))
    return f"{_number(len(titles))} handouts" if titles[1:] else "a handout"


def _has_hero(company: Company) -> bool:
    return any(one.hero for one in company)


def _names(company: Company) -> str:
    shown = company if len(company) <= MOST_NAMES else company[: MOST_NAMES - 1]
    return _some_of([_name(one) for one in shown], unnamed=sum(one.many for one in company[len(shown) :]))


def _name(one: Named) -> str:
    return f"{_text(one.name)} ({_number(one.many)} of them)" if one.many > 1 else _text(one.name) or "someone unseen"


def _some_of(items: Sequence[str], noun: str = "", *, unnamed: int = 0, keeps_last: bool = False) -> str:
    """A list that is cut short. The rest are counted, as so many others."""
    end: Sequence[str] = ()
    if len(items) > MOST_NAMES:
        unnamed += len(items) - MOST_NAMES + 1
        items, end = (items[: MOST_NAMES - 2], items[-1:]) if keeps_last else (items[: MOST_NAMES - 1], ())
    others = f"{_number(unnamed)} other {noun}".strip() + ("s" if unnamed > 1 else "")
    return listed([*items, *([others] if unnamed else []), *end] or [""], most=None)


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def _bold(title: str, ending: str = "") -> str:
    # It begins no line, so a room's number needs no backslash, which the GM would see in the draft.
    return f"**{for_markdown(f' {shortened(title)}')[1:]}{ending}**"


def _text(typed: str) -> str:
    return for_markdown(shortened(typed))
