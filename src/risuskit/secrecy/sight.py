"""What a seat may know. Everything that a player receives is made from a `Sight`.

Questions are answered from its campaign, in which the hidden things do not exist, and events pass through it before
they are worded.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from typing import Any

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.aftermath import effects_of, secret_effects_ended
from risuskit.campaign.entities import (
    Entity,
    EntryVisibility,
    Fight,
    Note,
    OwnTable,
    Serial,
    Shelved,
    Tombstone,
    Visibility,
    id_of,
)
from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.journal import Entry, Hidden
from risuskit.campaign.maps import picture_up, pictures_in_view, places_on
from risuskit.campaign.meetings import was_staged
from risuskit.campaign.patches import Patch, PatchConflict
from risuskit.campaign.people import is_remembered
from risuskit.campaign.seats import PUBLIC, Seat
from risuskit.campaign.state import Campaign
from risuskit.campaign.story import STORY_KINDS, Acquaintance, GameNight, Thread
from risuskit.campaign.views import CampaignView, VictoryView, view_campaign, view_victory
from risuskit.events import Event, Happened, concerned, for_the_gm
from risuskit.events.scenes import PURPOSE
from risuskit.events.story import SHARED_THREAD
from risuskit.parts.character import HELD_TEXTS
from risuskit.parts.cliche import Cliche
from risuskit.parts.counter import Counter
from risuskit.parts.maps import Figures, Point
from risuskit.parts.random_table import UsedRows
from risuskit.parts.sites import Site
from risuskit.parts.spell import Spell
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team
from risuskit.secrecy.characters import character_seen_by
from risuskit.secrecy.events import filtered, without_drawn_numbers
from risuskit.secrecy.words import entity_for_players, events_for_players, is_players_talk
from risuskit.viewer import Viewer

_SEEN_OR_NOT = Team | Spell | Note | Counter | OwnTable | UsedRows | Shelved


@lru_cache(maxsize=4096)
def _night_for_players(night: GameNight) -> Entity | None:
    """A game night as every player sees it. Each view asks for the nights, and they seldom change."""
    return entity_for_players(night.seen_by(Viewer()))


class Sight:
    def __init__(self, seat: Seat, campaign: Campaign) -> None:
        """The campaign must not change afterwards."""
        self.seat, self._whole = seat, campaign
        self._hidden_by_cast: dict[frozenset[int], Hidden] = {}
        self._story: dict[type[Entity], dict[int, Entity]] = {}

    @cached_property
    def _screen(self) -> Viewer:
        """A viewer who misses only those whom the GM has hidden. One who merely left the stage is in the story."""
        whole, held = self._whole, frozenset(self.seat.characters)
        secret = [one.id for one in whole.bearers() if one.secret]
        removed = [one.id for one in whole.all(Tombstone).values() if one.hidden == "wholly"]
        unseen = frozenset(secret + removed) - held
        heroes = frozenset([one.id for one in whole.characters.values() if one.hero])
        on_stage = frozenset([one.id for one in whole.present()])
        return Viewer(held, unseen, whole.staged, heroes - unseen, picture_up(whole), on_stage)

    @cached_property
    def _viewer(self) -> Viewer:
        return self._without(self._whole.off_stage())

    def _without(self, off_stage: frozenset[int]) -> Viewer:
        screen = self._screen
        return screen._replace(unseen=screen.unseen | (off_stage - screen.held)) if off_stage else screen

    def entity(self, entity: Entity) -> Entity | None:
        if self.seat.is_gm:
            return entity
        if isinstance(entity, Acquaintance) and not is_remembered(self._whole, entity):
            return None
        viewer = self._viewer
        seen = character_seen_by(entity, viewer) if isinstance(entity, Character) else entity.seen_by(viewer)
        return seen and entity_for_players(seen)

    @cached_property
    def hidden(self) -> Hidden:
        return Hidden() if self.seat.is_gm else self.hidden_among(self._whole.in_play(), self._viewer.unseen)

    @cached_property
    def outlook(self) -> tuple[Hidden, frozenset[int]]:
        """What is hidden, and whose notes it reads. Players' seats with the same outlook see the same campaign."""
        own = (self._whole.characters.get(id) for id in self.seat.characters)
        return self.hidden, frozenset(one.id for one in own if one and any(getattr(one, name) for name in HELD_TEXTS))

    @cached_property
    def _hidden_in_the_past(self) -> Hidden:
        is_all = self._viewer == self._screen
        return self.hidden if is_all else self.hidden_among(self._whole.in_play(), frozenset())

    def _hidden_of(self, ids: frozenset[int]) -> Hidden:
        """What is hidden of these things, at least. Most entries name only a few characters, out of perhaps hundreds."""
        characters, removed = self._whole.characters, self._whole.all(Tombstone)
        if not ids <= characters.keys() or not removed.keys().isdisjoint(ids):
            return self._hidden_in_the_past
        if ids not in self._hidden_by_cast:
            self._hidden_by_cast[ids] = self.hidden_among([characters[id] for id in ids], frozenset())
        return self._hidden_by_cast[ids]

    def hidden_among(self, entities: Iterable[Entity], off_stage: frozenset[int]) -> Hidden:
        viewer, fight = self._without(off_stage), False
        unseen, veiled, screened = set(viewer.unseen), set(), set()
        for one in entities:
            if effects := effects_of(one):
                unseen.update([effect.id for effect in effects if effect.secret])
            if isinstance(one, Character):
                if one.counters:
                    unseen.update([counter.id for counter in one.counters if counter.secret])
                if one.id not in unseen and not one.shows_numbers_to(viewer):
                    veiled.add(one.id)
                    if one.shown is False:
                        screened.add(one.id)
            elif isinstance(one, Tombstone) and one.hidden == "numbers" and one.id not in viewer.held:
                veiled.add(one.id)
                screened.add(one.id)
            elif isinstance(one, Fight):
                fight = one.secret
            elif isinstance(one, _SEEN_OR_NOT) and not one.seen_by(viewer):
                unseen.add(one.id)
        return Hidden(frozenset(unseen), frozenset(veiled), frozenset(screened), fight)

    @cached_property
    def campaign(self) -> Campaign:
        """The campaign as the seat sees it. Copy it before changing it."""
        if self.seat.is_gm:
            return self._whole
        seen = [seen for entity in self._whole.in_play() if (seen := self.entity(entity))]
        campaign = Campaign([*seen, Serial(limits.NUMBER, key=self._whole.serial.key)])
        campaign.night = self._whole.night
        twin = Sight(self.seat, self._whole)  # for the campaign to hold, since this one would make a cycle
        for kind in STORY_KINDS:
            campaign.defer(kind, partial(twin._all_seen, kind))
        return campaign

    def _all_seen(self, kind: type[Entity]) -> dict[int, Entity]:
        if kind not in self._story:
            see: Callable[[Any], Entity | None] = _night_for_players if kind is GameNight else self.entity
            self._story[kind] = {id: seen for id, entity in self._whole.all(kind).items() if (seen := see(entity))}
        return self._story[kind]

    @cached_property
    def victory(self) -> VictoryView | None:
        if view := vars(self).get("view"):  # which has worked it out already
            return view.fight.victory if view.fight else None
        return view_victory(self.campaign)

    @cached_property
    def view(self) -> CampaignView:
        return view_campaign(self.campaign, shared=True)

    @cached_property
    def places(self) -> dict[str, dict[int, Point]]:
        """For each map that the seat has before it, where the figures that it sees stand."""
        if self.seat.is_gm:
            return {picture: places_on(self._whole, picture) for picture in pictures_in_view(self._whole)}
        if not (picture := picture_up(self._whole)):
            return {}
        seen = (self._whole.only(Figures) or Figures()).seen_by(self._viewer)
        return {picture: {who: (x, y) for who, x, y in (seen.maps[picture] if seen else ())}}

    def changed_by(self, patches: Iterable[Patch]) -> list[Entity]:
        """Returns the entities that an entry changed in a way that the seat can see, as they are now."""
        found = []
        for patch in patches:
            now = self._whole.all(patch.entity_type).get(patch.id)
            if now and (seen := self.entity(now)) and (self.seat.is_gm or seen != self._before(patch, now)):
                found.append(seen)
        return found

    def _before(self, patch: Patch, now: Entity) -> Entity | None:
        with suppress(PatchConflict):
            if before := patch.reversed().applied_to(now).after:
                return self.entity(before)
        return None

    def rehearsal(self) -> Campaign:
        """A copy with made-up numbers for the hidden ones, on which a player's command can be tried in safety."""
        campaign = self.campaign.copy()
        for id in self.hidden.veiled & campaign.characters.keys():
            real = self._whole.characters[id]
            dummy = replace(campaign.characters[id], cliches=(Cliche(1, "a cliché", 1),))
            for hooks in hooks_of(real):
                dummy = hooks.stand_in(dummy, real)
            campaign.put(dummy)
        return campaign

    @property
    def hidden_or_revealed(self) -> frozenset[int]:
        """The entries that the GM has since hidden or revealed. Of any other, the number has no bearing on `events`."""
        return frozenset(self._whole.all(EntryVisibility))

    def visibility(self, entry: Entry) -> Visibility:
        changed = self._whole.all(EntryVisibility).get(entry.number)
        return changed.drawn if changed else "shut" if entry.secret else "open"

    def events(self, entry: Entry, supposing: Visibility | None = None) -> Sequence[Event]:
        if self.seat.is_gm:
            return for_the_gm(entry.events)
        visibility = supposing or self.visibility(entry)
        if visibility == "wide open":
            whole = entry.events if is_players_talk(entry) else events_for_players(entry.events)
            return filtered(whole, Hidden(), self._screen.held)
        confided = entry.is_confided_to(self.seat.id, self._screen.held) and entry.number not in self._whole.all(
            EntryVisibility
        )
        events = entry.events if entry.seat == self.seat.id else without_drawn_numbers(entry.events)
        if visibility != "open" and not confided:
            return []
        story = self.story(events, entry.hidden, by_a_player=is_players_talk(entry))
        return [] if all(isinstance(one, Happened) and one.what == PURPOSE.key for one in story) else story

    def to_reveal(self, entry: Entry) -> Visibility | None:
        """How far an entry must be opened before the seat sees any of it. A note is shown with its entry."""
        is_note = any(id in self._whole.all(Note) for event in entry.events for id in event.about)
        return (
            "open"
            if is_note or self.events(entry, "open")
            else "wide open"
            if self.events(entry, "wide open")
            else None
        )

    def story(self, events: Sequence[Event], then: Hidden, *, by_a_player: bool = False) -> list[Event]:
        """Returns the events that the seat sees: nothing hidden now, nor hidden then but for a hero's rolls."""
        ids = _mentioned(events, concerned(events))
        now, held = self._hidden_of(ids), self._screen.held
        heroes = {id for id in then.veiled - then.screened if self._is_hero(id)}
        unseen = (then.unseen - held) | (now.unseen & ids) | self._threads_taken_back(events)
        veiled = (then.veiled - held - heroes) | (now.veiled & ids)
        hidden = Hidden(unseen, veiled, then.screened | (now.screened & ids), then.fight, then.open_rolls)
        return filtered(events if by_a_player else events_for_players(events), hidden, held)

    def _threads_taken_back(self, events: Sequence[Event]) -> set[int]:
        """Those that the events tell of, which have since been removed or made private."""
        threads, ids = self._whole.all(Thread), [id for one in SHARED_THREAD.among(events) for id in one.about]
        return {id for id in ids if not (id in threads and threads[id].public)}

    def _is_hero(self, id: int) -> bool:
        character = self._whole.characters.get(id)
        return character.hero if character else self._whole.all(Tombstone).get(id) == Tombstone(id, "nothing")


def _mentioned(events: Sequence[Event], named: set[int]) -> frozenset[int]:
    return frozenset(named.union(*[event.about for event in events if event.about]))


def hidden_in(events: Sequence[Event], campaign: Campaign) -> Hidden:
    """Returns what is hidden in events just played. Entries keep it, so revealing someone opens no past."""
    named, changes = concerned(events), campaign.changes()
    ids = _mentioned(events, named)
    shelves = [campaign.all(kind) for kind in (Character, Site, Team, Spell, Tombstone)]
    things: list[Entity] = [shelf[id] for shelf in shelves if shelf for id in ids if id in shelf]
    # A note is left out: it is all that its entry says, so showing the one shows the other.
    things += [one for change in changes if type(one := change.latest) not in (Note, Tombstone)]
    things += filter(None, [campaign.fight])
    hidden = Sight(PUBLIC, campaign).hidden_among(things, _off_stage_throughout(campaign))
    # Someone who was made up for one roll has no card, and their numbers are as hidden as any foe's.
    made_up = _made_up(campaign, named)
    ended = {id for change in changes for id in secret_effects_ended(change)}
    unseen, real = (hidden.unseen | ended) & ids, named - made_up
    if real and real <= unseen:
        unseen |= made_up  # such as the spirit that a hidden Sorcerer angers
    veiled = (hidden.veiled & ids) | made_up
    return Hidden(unseen, veiled, hidden.screened & ids, hidden.fight, campaign.settings.open_rolls)


def _off_stage_throughout(campaign: Campaign) -> frozenset[int]:
    """Returns who was off stage both before and after the last command, so that entrances and exits show."""
    off_stage = campaign.off_stage()
    before: dict[int, Entity | None] = {id: campaign.characters[id] for id in off_stage}
    for change in campaign.changes(Character):
        if (id := id_of(change.latest)) in off_stage or not change.after:
            before[id] = change.before
    if not before:
        return frozenset()
    ended = was_staged(campaign)
    return frozenset(id for id, one in before.items() if not (isinstance(one, Character) and one.is_in(ended)))


def _made_up(campaign: Campaign, ids: set[int]) -> set[int]:
    """Returns those of the ids that the last command gave out, and that belong to no character or site."""
    for change in campaign.changes(Serial):
        if change.after:
            last = change.before.last if isinstance(change.before, Serial) else 0
            return (
                {id for id in ids if campaign.rank(id) > last} - campaign.characters.keys() - campaign.all(Site).keys()
            )
    return set()
