"""How a page names things in a command: by id, so that it means the same thing however long it is left open."""

from collections.abc import Iterable
from typing import Protocol

from risuskit.readers.names import TAG, tagged


class Taggable(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def name(self) -> str: ...


def tag(thing: Taggable) -> str:
    """Tags a name with its id. A stock spell, or a Calling from an effect or age, has none that a tag can hold."""
    return tagged(thing.name, thing.id) if thing.id > 0 else thing.name


def ids_in(value: str) -> set[int]:
    found = TAG.search(value)
    return {int(id) for id in found[1].split(",")} if found else set()


def is_meant(value: str, thing: Taggable) -> bool:
    ids = ids_in(value)
    return thing.id in ids if ids else thing.name == value


def joined(things: Iterable[Taggable]) -> str:
    return " + ".join(map(tag, things))
