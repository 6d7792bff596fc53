"""A change as the journal keeps it: only the values that moved, so that long notes are stored once."""

from functools import cache
from itertools import compress, count
from operator import is_not, ne
from typing import Any, get_args

from msgspec import Struct, ValidationError, convert, json
from msgspec.structs import astuple

from risuskit.campaign.entities import Change, Entity, id_of, kind_of

_KINDS: dict[str, type[Entity]] = {kind.__struct_config__.tag: kind for kind in get_args(Entity)}

_Values = dict[str, Any]
_ABSENT = object()


class PatchConflict(Exception):
    """Raised when an entity is not as a patch expects."""


class Patch(Struct, frozen=True, array_like=True):
    """A change to one entity, kept whole if it comes or goes. A list that keeps its length is keyed by position."""

    kind: str
    id: int
    before: _Values | None
    after: _Values | None

    @classmethod
    def of(cls, change: Change) -> "Patch":
        return cls(kind_of(change.latest), id_of(change.latest), *_apart(change.before, change.after))

    @property
    def entity_type(self) -> type[Entity]:
        if self.kind not in _KINDS:
            raise PatchConflict
        return _KINDS[self.kind]

    def reversed(self) -> "Patch":
        return Patch(self.kind, self.id, self.after, self.before)

    def applied_to(self, entity: Entity | None) -> Change:
        try:
            if entity is None or self.before is None or self.after is None:
                if entity != self._entity(self.before):
                    raise PatchConflict
                values = self.after
            else:
                values = _patched(_plain(entity), self.before, self.after)
            change = Change(entity, self._entity(values))
        except (ValidationError, LookupError) as error:
            raise PatchConflict from error
        if not (change.before or change.after) or id_of(change.latest) != self.id:
            raise PatchConflict
        return change

    def _entity(self, values: _Values | None) -> Entity | None:
        return None if values is None else convert(values, self.entity_type)


def _plain(value: Any) -> Any:
    """Returns a value as JSON data, less every default. The encoder keeps some, so equals need not encode alike."""
    if value is None or isinstance(value, (int, str)):
        return value
    if isinstance(value, tuple):
        return list(map(_plain, value))
    kind: type = type(value)
    if (defaults := _defaults(kind)) is not None:
        items = astuple(value)
        given = compress(zip(defaults, items, strict=True), map(ne, items, defaults.values()))
        return {name: _plain(item) for name, item in given}
    return json.decode(json.encode(value))


@cache
def _defaults(kind: type) -> _Values | None:
    """The default of each field, if the type is a struct that is stored by the names of its fields."""
    if not issubclass(kind, Struct) or kind.__struct_config__.array_like:
        return None
    required = len(kind.__struct_fields__) - len(kind.__struct_defaults__)
    return dict(zip(kind.__struct_fields__, [*[_ABSENT] * required, *kind.__struct_defaults__], strict=True))


def _apart(before: Any, after: Any) -> tuple[Any, Any]:
    """Returns what differs in two values, as JSON data. Most of a sheet is the same, and is never converted."""
    kind: type = type(before)
    defaults = _defaults(kind) if type(after) is type(before) else None
    if defaults is not None:
        old, new, names = astuple(before), astuple(after), list(defaults)
    elif isinstance(before, tuple) and isinstance(after, tuple) and len(before) == len(after):
        old, new, names, defaults = before, after, list(map(str, range(len(before)))), {}
    else:
        return _moved(_plain(before), _plain(after))
    was, now = {}, {}
    for at in compress(count(), map(is_not, old, new)):
        name, default = names[at], defaults.get(names[at], _ABSENT)
        if old[at] == new[at]:
            continue
        if old[at] == default:
            now[name] = _plain(new[at])
        elif new[at] == default:
            was[name] = _plain(old[at])
        elif ne(*(pair := _apart(old[at], new[at]))):
            was[name], now[name] = pair
    return was, now


def _keyed(value: _Values | list[Any]) -> _Values:
    return value if isinstance(value, dict) else {str(at): item for at, item in enumerate(value)}


def _moved(before: Any, after: Any) -> tuple[Any, Any]:
    both_lists = isinstance(before, list) and isinstance(after, list) and len(before) == len(after)
    if not (both_lists or (isinstance(before, dict) and isinstance(after, dict))):
        return before, after
    old, new = _keyed(before), _keyed(after)
    was = {key: value for key, value in old.items() if key not in new}
    now = {key: value for key, value in new.items() if key not in old}
    for key in old:
        if key in new and old[key] != new[key]:
            was[key], now[key] = _moved(old[key], new[key])
    return was, now


def _patched(value: Any, before: Any, after: Any) -> Any:
    if not (isinstance(before, dict) and isinstance(after, dict) and isinstance(value, dict | list)):
        if value != before:
            raise PatchConflict
        return after
    values = dict(_keyed(value))
    for key in before | after:
        values[key] = _patched(values.get(key, _ABSENT), before.get(key, _ABSENT), after.get(key, _ABSENT))
    kept = {key: item for key, item in values.items() if item is not _ABSENT}
    return kept if isinstance(value, dict) else list(kept.values())
