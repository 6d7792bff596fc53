"""Gathering a game night's deeds from its events. It is given only what every player saw."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from risuskit.campaign.people import is_remembered
from risuskit.campaign.recap.clashes import FALLS, Clashes, Ids, Result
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
from risuskit.campaign.state import Campaign
from risuskit.campaign.story import Acquaintance
from risuskit.events import Event, EventKind, Happened, Rolled, named_in
from risuskit.events.evening import NARRATES, PAYS, SAYS
from risuskit.events.fights import (
    ALL_HEALED,
    AT_PEAK,
    BECOMES,
    EARNS_DIE,
    FAILS,
    FIGHT_ENDS,
    NAMED_FIGHT_ENDS,
    ROLLS,
    SLOW_CONTEST_WON,
    SUCCEEDS,
    WINS,
)
from risuskit.events.keeping import (
    ADDED,
    DIE_RAISES,
    DIE_STARTS,
    GIVEN,
    HANDED,
    MADE_HERO,
    NEW_CLICHE,
    NOTED,
    REMOVED,
    REVEALED,
)
from risuskit.events.magic import SCENE_ENDS
from risuskit.events.prep import HANDED_OUT
from risuskit.events.scenes import COMES_ON, SCENE_BEGINS
from risuskit.parts.sites import Site

KindOf = Callable[[str], EventKind[Any, Any]]

_MEETINGS = {kind.key for kind in (COMES_ON, FAILS, HANDED, PAYS, REVEALED, ROLLS, SAYS, SUCCEEDS)}
_ENDINGS = {kind.key for kind in (FIGHT_ENDS, NAMED_FIGHT_ENDS, SCENE_BEGINS, SCENE_ENDS, SLOW_CONTEST_WON)}
_PLAY = {kind.key for kind in (SCENE_BEGINS, NARRATES, SAYS)}


@dataclass
class _Stretch:
    """A passage as it is gathered. Each sort of deed but a result is told once, where it first came."""

    title: str = ""
    order: list[str | Result] = field(default_factory=list)
    ids: dict[str, Ids] = field(default_factory=dict)
    handouts: dict[tuple[int, ...], str] = field(default_factory=dict)
    items: dict[str, None] = field(default_factory=dict)
    last_blow: int = 0
    """Where a fight belongs in the order, since the GM may not end it until long after."""

    def note(self, sort: str, *ids: int) -> None:
        if sort not in self.ids:
            self.order.append(sort)
        self.ids.setdefault(sort, {}).update(dict.fromkeys(ids))


def facts_of(
    night: int,
    entries: Iterable[Sequence[Event]],
    seen: Campaign,
    heroes: Collection[int],
    kind_of: KindOf,
    struck: Collection[int] = (),
) -> NightFacts:
    """The deeds in the events of a night's entries. `seen` is the players' campaign, and `heroes` has past ones too."""
    gatherer = _Gatherer(night, seen, heroes, kind_of, struck)
    for events in entries:
        gatherer.read(events)
    return gatherer.facts()


class _Gatherer:
    def __init__(
        self, night: int, seen: Campaign, heroes: Collection[int], kind_of: KindOf, struck: Collection[int]
    ) -> None:
        self._night, self._seen, self._heroes, self._kind_of = night, seen, heroes, kind_of
        allies = [one.id for one in seen.characters.values() if seen.side_of(one) == "ally"]
        self._clashes = Clashes({*heroes, *allies}, self._group_of)
        self._stretches = [_Stretch()]
        self._names: dict[int, str] = {}
        self._active: set[int] = set()
        """Those who have rolled, spoken or fought."""
        self._newcomers: set[int] = set()
        self._never_met = set(struck)
        """Those whom the GM has struck off the people met, or added by mistake."""
        self._is_under_way = False
        """Until then, the table is making heroes and fitting them out."""
        self._growth: dict[int, list[tuple[str, bool]]] = {}
        """For each character: a cliché, and whether it is new."""

    def read(self, events: Sequence[Event]) -> None:
        """Takes in one entry."""
        self._clashes.begin_entry()
        is_making = bool(ADDED.among(events))
        for event in _with_falls_first(events):
            self._names.update(named_in(event))
            if isinstance(event, Happened):
                self._is_under_way |= event.what in _PLAY
                self._clashes.read(event, self._kind_of(event.what).deed)
                self._read(event)
            elif isinstance(event, Rolled) and not is_making:
                self._is_under_way = True
                if event.who and event.overt:
                    self._active.add(event.who.id)
                    self._clashes.rolled(event.who.id)
        self._clashes.end_entry()

    def _read(self, event: Happened) -> None:
        here, facts, who = self._stretches[-1], event.facts, event.who.id if event.who else 0
        # With no scene staged, whoever is added may only be getting prepared.
        is_meeting = event.what in _MEETINGS or (event.what == ADDED.key and here.title)
        if is_meeting and (strangers := [one.id for one in named_in(event) if self._is_stranger(one.id)]):
            here.note("met", *strangers)
        if self._kind_of(event.what).deed in ("attack", "spell") and event.what != WINS.key:
            here.last_blow = len(here.order)
        match event.what:
            case SCENE_BEGINS.key | SCENE_ENDS.key:
                self._begin(str(facts.get("title", "")))
            case _ if self._kind_of(event.what).deed == "journey":
                self._begin(self._names[who])
            case FIGHT_ENDS.key | NAMED_FIGHT_ENDS.key | ALL_HEALED.key:
                self._settle(str(facts.get("name", "")))
            case WINS.key if event.whom:
                here.order.append(Result({who: None}, {event.whom.id: None}, "single action"))
            case SLOW_CONTEST_WON.key:
                here.order += self._clashes.settle_slow(who, event.whom.id if event.whom else None)
            case SAYS.key:
                self._active.add(who)
            case ADDED.key | MADE_HERO.key if who in self._heroes:
                self._newcomers.add(who)
                if self._is_under_way or self._night > 1:
                    here.note("joined", who)
            case REMOVED.key if who not in self._active:  # it was added by mistake
                for one in self._stretches:
                    for ids in [ids for ids in one.ids.values() if who in ids]:
                        del ids[who]
                        self._never_met.add(who)
            case HANDED_OUT.key | NOTED.key if all(event.about not in one.handouts for one in self._stretches):
                here.note("handouts")
                here.handouts[event.about] = str(facts.get("title", ""))
            case GIVEN.key if who in self._heroes and self._is_under_way and who not in self._newcomers - self._active:
                self._give(who, event)
            case HANDED.key if event.whom and event.whom.id in self._heroes and who not in self._heroes:
                self._give(event.whom.id, event)
            case key if key == BECOMES["dead"].key:
                here.note("died", who)
            case _:
                self._read_growth(who, event)

    def _is_stranger(self, id: int) -> bool:
        known = self._seen.all(Acquaintance).get(id)
        is_old_friend = known is not None and known.night is not None and known.night < self._night
        return bool(id) and not (
            is_old_friend or id in self._never_met or id in self._heroes or id in self._seen.all(Site)
        )

    def _settle(self, name: str = "") -> None:
        here = self._stretches[-1]
        here.order[here.last_blow : here.last_blow] = self._clashes.settle(name)

    def _begin(self, title: str) -> None:
        self._settle()
        self._stretches.append(_Stretch(title))

    def _give(self, who: int, event: Happened) -> None:
        self._stretches[-1].note("got", who)
        self._stretches[-1].items[_bare(event.facts["item"])] = None

    def _read_growth(self, who: int, event: Happened) -> None:
        """An earned die is taken to raise its cliché, until it is seen to go elsewhere."""
        if "cliche" not in event.facts:
            return
        cliche, steps = str(event.facts["cliche"]), self._growth.setdefault(who, [])
        raises = [step for step in steps if not step[1]]
        if event.what == EARNS_DIE.key or (event.what == DIE_RAISES.key and (cliche, False) not in steps):
            steps.append((cliche, False))
        elif event.what in (AT_PEAK.key, NEW_CLICHE.key, DIE_STARTS.key) and raises:
            steps.remove(raises[-1])
        if event.what == DIE_STARTS.key or (event.what == NEW_CLICHE.key and raises):
            steps.append((_bare(cliche), True))

    def facts(self) -> NightFacts:
        self._settle()
        self._add_silent_casts()
        beaten = {id for stretch in self._stretches for id in _decided_in(stretch)}
        told: set[int] = set()
        passages = []
        for stretch in self._stretches:
            told |= _decided_in(stretch)
            deeds = tuple(dict.fromkeys(self._deeds(stretch, told, beaten)))
            told.update(stretch.ids.get("met", ()))
            passages += [Passage(stretch.title, deeds)] if stretch.title or deeds else []
        growth = [
            Growth(self._company([id])[0], *(tuple(name for name, is_new in steps if is_new == new) for new in (0, 1)))
            for id, steps in self._growth.items()
            if steps and id in self._heroes
        ]
        party = self._company(id for id in self._names if id in self._heroes and id in self._active)
        if len(party) < 3:  # too few to be sure that the rest were away
            party = tuple(Named(one.name, hero=True) for one in self._seen.characters.values() if one.hero)
        return NightFacts(party, tuple(passages), tuple(growth))

    def _add_silent_casts(self) -> None:
        """No event names those who are on stage when a scene begins, but the campaign remembers meeting them."""
        first = {one.title: one for one in reversed(self._stretches) if one.title}
        for one in self._seen.all(Acquaintance).values():
            if one.night == self._night and one.id not in self._never_met and is_remembered(self._seen, one):
                stretch = first.get(one.where, self._stretches[0])
                self._names.setdefault(one.id, one.name)
                if one.id not in stretch.ids.get("met", ()):
                    stretch.note("met", one.id)
                    stretch.order.insert(0, stretch.order.pop(stretch.order.index("met")))

    def _deeds(self, stretch: _Stretch, told: set[int], beaten: set[int]) -> Iterable[Deed]:
        dead, company = stretch.ids.get("died", {}), self._company
        wiped_out = [one for one in stretch.order if isinstance(one, Result) and one.is_fatal(dead)]
        # A death is told after the fight that it came in, which is noted only when it ends.
        for one in sorted(stretch.order, key=lambda one: one == "died"):
            match one:
                case Result(how=None):
                    if not beaten.issuperset([*one.winners, *one.losers]):
                        yield Unsettled(company(one.winners), company(one.losers))
                case Result(how=str(how)):
                    fallen = company(id for id in one.fallen if id not in dead)
                    yield Beat(company(one.winners), company(one.losers), how, fallen, one in wiped_out, one.name)
                case "met" if met := company(id for id in stretch.ids["met"] if id not in told):
                    yield Met(met)
                case "joined" if stretch.ids["joined"]:
                    yield Joined(company(stretch.ids["joined"]))
                case "died" if rest := company(id for id in dead if all(id not in won.losers for won in wiped_out)):
                    yield Died(rest)
                case "handouts":
                    yield Handouts(tuple(stretch.handouts.values()))
                case "got" if stretch.ids["got"]:
                    yield Got(company(stretch.ids["got"]), tuple(stretch.items))

    def _company(self, ids: Iterable[int]) -> Company:
        """Their last names, with those of one group as one. A name is blank for someone who was not seen."""
        groups = {id: self._group_of(id) for id in ids}
        sizes = Counter(groups.values())
        named = [
            Named(group, sizes[group]) if group and sizes[group] > 1 else self._named(id)
            for id, group in groups.items()
        ]
        return tuple(sorted(dict.fromkeys(named), key=lambda one: (not one.hero, one.many > 1 or not one.name)))

    def _named(self, id: int) -> Named:
        return Named(self._names[id] if id else "", hero=id in self._heroes)

    def _group_of(self, id: int) -> str:
        if id in self._heroes:
            return ""
        if one := self._seen.characters.get(id) or self._seen.all(Acquaintance).get(id):
            return one.group
        # Older campaigns did not remember their walk-ons, but the players saw them numbered.
        stem, _, number = self._names[id].rpartition(" ")
        return stem if number.isdecimal() else ""


def _decided_in(stretch: _Stretch) -> set[int]:
    """Those who won or lost there, of whom it need not also be said that they were met."""
    return {
        id
        for one in stretch.order
        if isinstance(one, Result) and one.how
        for id in (*one.winners, *one.losers, *one.fallen)
    }


def _with_falls_first(events: Sequence[Event]) -> Sequence[Event]:
    """An entry tells of its falls last, though they belong to any fight or scene that it ends."""
    keys = [one.what if isinstance(one, Happened) else "" for one in events]
    end = next((at for at, key in enumerate(keys) if key in _ENDINGS), len(keys))
    return [events[at] for at in sorted(range(len(keys)), key=lambda at: at >= end and keys[at] not in FALLS)]


def _bare(name: object) -> str:
    """The name of some gear or of a cliché, without the numbers in brackets that a stat block has after it."""
    return str(name).partition(" (")[0]
