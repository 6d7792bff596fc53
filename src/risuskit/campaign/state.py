"""The present state of a game, which remembers what has changed until that is kept or put back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, TypeVar

from risuskit.campaign.entities import Change, Entity, Fight, Serial, id_of
from risuskit.rules.character import Character
from risuskit.rules.faith.sites import Site
from risuskit.rules.settings import Settings
from risuskit.rules.time import Clock

E = TypeVar("E", bound=Entity)


class Campaign:
    def __init__(self, entities: Iterable[Entity] = ()) -> None:
        """Entities of one kind come in order of id."""
        self._shelves: defaultdict[type, dict[int, Any]] = defaultdict(dict)
        self.entries = 0
        """How many stand in the journal."""
        self.unseen: frozenset[int] = frozenset()
        """Characters, sites and effects that whoever is acting does not know of, and so cannot name."""
        self._before: dict[tuple[type, int], Entity | None] = {}
        for entity in entities:
            self._shelves[type(entity)][id_of(entity)] = entity

    def entities(self) -> list[Entity]:
        return [entity for shelf in self._shelves.values() for entity in shelf.values()]

    def all(self, kind: type[E]) -> Mapping[int, E]:
        return self._shelves[kind]

    def only(self, kind: type[E]) -> E | None:
        return self._shelves[kind].get(0)

    @property
    def characters(self) -> Mapping[int, Character]:
        return self._shelves[Character]

    def bearers(self) -> list[Character | Site]:
        """Everything that an effect can lie on."""
        return [*self.characters.values(), *self.all(Site).values()]

    def bearer(self, id: int) -> Character | Site:
        return self.characters.get(id) or self.all(Site)[id]

    @property
    def settings(self) -> Settings:
        return self.only(Settings) or Settings()

    @property
    def fight(self) -> Fight | None:
        return self.only(Fight)

    @property
    def clock(self) -> Clock:
        return self.only(Clock) or Clock(datetime(1648 if self.settings.ironsides else 2000, 5, 1, 8))

    def new_id(self) -> int:
        serial = Serial((self.only(Serial) or Serial()).last + 1)
        self.put(serial)
        return serial.last

    def put(self, *entities: Entity) -> None:
        for entity in entities:
            self._set(type(entity), id_of(entity), entity)

    def drop(self, *entities: Entity) -> None:
        for entity in entities:
            self._set(type(entity), id_of(entity), None)

    def apply(self, changes: Iterable[Change]) -> None:
        for change in changes:
            if change.after is not None:
                self.put(change.after)
            elif change.before is not None:
                self.drop(change.before)

    def changes(self) -> list[Change]:
        """What differs since they were last taken."""
        changes = [Change(old, self._shelves[kind].get(id)) for (kind, id), old in self._before.items()]
        return [change for change in changes if change.before != change.after]

    def take_changes(self) -> list[Change]:
        changes, self._before = self.changes(), {}
        return changes

    def copy(self) -> "Campaign":
        """Entities are frozen, so this is a snapshot that a slow question can read at leisure."""
        twin = Campaign()
        twin._shelves.update({kind: dict(shelf) for kind, shelf in self._shelves.items()})
        twin.entries = self.entries
        return twin

    def _set(self, kind: type, id: int, entity: Entity | None) -> None:
        shelf = self._shelves[kind]
        self._before.setdefault((kind, id), shelf.get(id))
        if entity is None:
            shelf.pop(id, None)
        elif id in shelf or not shelf or id > next(reversed(shelf)):
            shelf[id] = entity
        else:  # brought back by an undo, to its old place
            self._shelves[kind] = dict(sorted({**shelf, id: entity}.items()))
