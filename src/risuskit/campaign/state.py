"""The present state of a game, which remembers what has changed in it. A command is played on a copy."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, TypeVar

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign import ids
from risuskit.campaign.entities import Change, Entity, Fight, Scene, Serial, Stage, id_of
from risuskit.campaign.journal import Entry
from risuskit.campaign.patches import Patch
from risuskit.campaign.story import STORY_KINDS
from risuskit.dice.questions import Answer
from risuskit.parts.character import Allegiance, AskedName, are_opposed
from risuskit.parts.sites import Site
from risuskit.parts.time import Clock
from risuskit.rules.character import Character
from risuskit.rules.settings import Settings

E = TypeVar("E", bound=Entity)


class Campaign:
    def __init__(self, entities: Iterable[Entity] = ()) -> None:
        """Entities of one kind are kept in the order in which they were made."""
        self._shelves: defaultdict[type, dict[int, Any]] = defaultdict(dict)
        self.characters: Mapping[int, Character] = self._shelves[Character]
        self.recall: Callable[[int], Entry | None] = lambda number: None
        """The entry of the journal that stands with a number."""
        self.speakers: Callable[[Collection[int]], set[int]] = lambda ids: set()
        """Which of some characters have said anything that stands in the players' log."""
        self.has_picture: Callable[[str], bool] = lambda name: False
        self.picture_size: Callable[[str], tuple[int, int] | None] = lambda name: None
        """Its width and height in pixels, if the file holds it."""
        self.has_part: Callable[[str], bool] = lambda name: False
        """Whether the file holds a part of a book."""
        self.night = 1
        """The number of the present game night, which the journal decides."""
        self.spare_key = b""
        """For its ids, if it has no key yet."""
        self.unseen: frozenset[int] = frozenset()
        """The things that whoever is acting does not know of, and so cannot name."""
        self.asked_names: dict[str, AskedName] = {}
        """For each name that this command has handed out, the one that was asked for."""
        self._deferred: dict[type, Callable[[], Mapping[int, Any]]] = {}
        self._before: dict[tuple[type, int], Entity | None] = {}
        self._changes: dict[type | None, list[Change]] | None = None
        self._disordered: set[type] = set()
        for entity in entities:
            self._shelves[type(entity)][id_of(entity)] = entity
        if entities:
            self._disordered.update(self._shelves)
            self._restore_order()

    def entities(self) -> list[Entity]:
        return [*self.in_play(), *[entity for kind in STORY_KINDS for entity in self.all(kind).values()]]

    def in_play(self) -> list[Entity]:
        """Everything but the story's records, which grow with a campaign and which no rule reads."""
        return [one for kind, shelf in list(self._shelves.items()) if kind not in STORY_KINDS for one in shelf.values()]

    def defer(self, kind: type[Entity], make: Callable[[], Mapping[int, Entity]]) -> None:
        """Says how to make the entities of one kind, by id and in order, if it or a copy is ever asked for them."""
        self._deferred[kind] = make

    def all(self, kind: type[E]) -> Mapping[int, E]:
        return self._shelf(kind) if self._deferred else self._shelves[kind]

    def _shelf(self, kind: type) -> dict[int, Any]:
        if make := self._deferred.get(kind):
            self._shelves[kind] = dict(make())
            self._deferred.pop(kind, None)
        return self._shelves[kind]

    def only(self, kind: type[E]) -> E | None:
        return self._shelves[kind].get(0)

    def bearers(self) -> list[Character | Site]:
        """Everything that an effect can lie on."""
        return [*self.characters.values(), *self.all(Site).values()]

    def bearer(self, id: int) -> Character | Site:
        return self.characters.get(id) or self.all(Site)[id]

    @property
    def settings(self) -> Settings:
        return self._shelves[Settings].get(0) or Settings()

    @property
    def fight(self) -> Fight | None:
        return self._shelves[Fight].get(0)

    @property
    def staged(self) -> int | None:
        """The id of the scene that is on stage, if any."""
        stage: Stage | None = self._shelves[Stage].get(0)
        return stage.scene if stage else None

    @property
    def scene(self) -> Scene | None:
        """The scene that is on stage, if any."""
        return self.all(Scene).get(self.staged or 0)

    def is_present(self, character: Character) -> bool:
        """Whether they are on stage, which is what every rule means by "here". They may be secret, fallen or dead."""
        return character.is_in(self.staged)

    def present(self) -> list[Character]:
        """Everyone who is on stage, in the campaign's order."""
        staged = self.staged
        return [one for one in self.characters.values() if one.is_in(staged)]

    def side_of(self, character: Character) -> Allegiance:
        """Returns their side. By default it is their master's, as an ally for a hero's, or else they are a foe."""
        if character.hero:
            return "hero"
        followers = set()
        while not (character.hero or character.allegiance) and character.id not in followers:
            followers.add(character.id)
            character = self.characters.get(character.master or 0, character)
        return "ally" if character.hero else character.allegiance or "foe"

    def shown_side_of(self, character: Character) -> Allegiance | None:
        """The side that players are shown once they can see the character, if any."""
        master = self.characters.get(character.master or 0)
        serves_a_hero = master is not None and master.hero and not master.secret
        return "hero" if character.hero else character.shown_side(serves_a_hero=serves_a_hero)

    def are_opposed(self, one: Character, other: Character) -> bool:
        """Whether two characters are enemies by their sides alone. Anyone may still attack anyone."""
        return are_opposed(self.side_of(one), self.side_of(other))

    def is_hidden(self, character: Character) -> bool:
        """Whether the character is hidden from the players, by the GM's word or by being off stage."""
        return character.secret or not self.is_present(character)

    def off_stage(self) -> frozenset[int]:
        staged = self.staged
        return frozenset([one.id for one in self.characters.values() if not one.is_in(staged)])

    @property
    def clock(self) -> Clock:
        return self.only(Clock) or Clock(datetime(1648 if self.settings.ironsides else 2000, 5, 1, 8))

    @property
    def serial(self) -> Serial:
        return self.only(Serial) or Serial()

    def check_room(self, more: int) -> None:
        limits.check(len(self.characters) + more, limits.CHARACTERS, "characters in a campaign")

    def new_id(self) -> int:
        """Gives out the next id. To learn which of two came first, compare their `rank`, never the ids."""
        serial = replace(self.serial, last=self.serial.last + 1, key=self._key)
        self.put(serial)
        return ids.id_at(serial.last, serial.key)

    def rank(self, id: int) -> int:
        """1 for the first id that was given out, and so on. It counts hidden things, so it is never sent to a player."""
        return ids.rank_of(id, self._key)

    @property
    def _key(self) -> bytes:
        serial = self.only(Serial)
        return (serial and serial.key) or self.spare_key

    def renumbered(self, answers: Iterable[Answer], was: int) -> list[Answer]:
        """Returns answers with new ids for what a command makes, if it first ran when the last rank was `was`."""

        def moved(id: int) -> int:
            rank = self.rank(id)
            return ids.id_at(rank - was + self.serial.last, self._key) if rank > was else id

        return [replace(one, key=(moved(one.key[0]), *one.key[1:])) for one in answers]

    def new_note_number(self) -> int:
        self.put(replace(self.serial, notes=self.serial.notes + 1))
        return self.serial.notes

    def put(self, *entities: Entity) -> None:
        for entity in entities:
            self._set(type(entity), id_of(entity), entity)
        if self._disordered:
            self._restore_order()

    def drop(self, *entities: Entity) -> None:
        for entity in entities:
            self._set(type(entity), id_of(entity), None)

    def apply(self, changes: Iterable[Change]) -> None:
        for change in changes:
            if change.after is not None:
                self._set(type(change.after), id_of(change.after), change.after)
            elif change.before is not None:
                self.drop(change.before)
        self._restore_order()

    def patch(self, patches: Iterable[Patch]) -> None:
        """Applies patches, and raises `PatchConflict` if they were not made for the campaign as it is."""
        self.apply(patch.applied_to(self.all(patch.entity_type).get(patch.id)) for patch in patches)

    def changes(self, of: type[Entity] | None = None) -> Sequence[Change]:
        """What differs since it was made or copied, in all or `of` one kind."""
        if self._changes is None:  # every step after a command asks, and few of them change anything
            found: dict[type | None, list[Change]] = {None: []}
            for (kind, id), old in self._before.items():
                if old != (new := self._shelves[kind].get(id)):
                    found[None].append(change := Change(old, new))
                    found.setdefault(kind, []).append(change)
            self._changes = found
        return self._changes.get(of, ())

    def copy(self) -> "Campaign":
        """Returns a snapshot, which a slow question can read at leisure, since entities are frozen."""
        duplicate = Campaign()
        duplicate._deferred, duplicate.speakers = dict(self._deferred), self.speakers
        duplicate._shelves.update({kind: shelf.copy() for kind, shelf in list(self._shelves.items()) if shelf})
        duplicate.characters = duplicate._shelves[Character]
        duplicate.recall, duplicate.has_picture, duplicate.spare_key = self.recall, self.has_picture, self.spare_key
        duplicate.has_part, duplicate.night = self.has_part, self.night
        duplicate.picture_size = self.picture_size
        return duplicate

    def _set(self, kind: type, id: int, entity: Entity | None) -> None:
        shelf = self._shelf(kind) if self._deferred else self._shelves[kind]
        self._before.setdefault((kind, id), old := shelf.get(id))
        if entity is old:
            return
        self._changes = None
        if entity is None:
            shelf.pop(id, None)
            return
        if shelf and id not in shelf and self.rank(id) < self.rank(next(reversed(shelf))):
            self._disordered.add(kind)
        shelf[id] = entity

    def _restore_order(self) -> None:
        """Puts whatever an undo has brought back in its old place, in one sort however many they are."""
        while self._disordered:
            kind = self._disordered.pop()
            shelf, key = self._shelves[kind], self._key
            self._shelves[kind] = {id: shelf[id] for id in sorted(shelf, key=lambda id: ids.rank_of(id, key))}
        self.characters = self._shelves[Character]
