"""A name is looked up once. What it meant is kept with the command, and serves every later run of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from risuskit import limits
from risuskit.campaign.journal import ResolvedName
from risuskit.readers.names import TAG, match, untagged
from risuskit.refusal import Unknown

T = TypeVar("T")
Key = int | str
Meanings = dict[tuple[str, int, str], ResolvedName]

MEASURE = "distance"
"""It is kept as a meaning is, except that `again` takes it afresh."""

_known: ContextVar[Meanings | None] = ContextVar("meanings", default=None)


def is_settled(what: str, typed: str) -> bool:
    return TAG.search(typed) is not None or (what, 0, typed) in (_known.get() or ())


@contextmanager
def remembering(meanings: Iterable[ResolvedName] = ()) -> Iterator[Meanings]:
    """A context in which a name keeps the meaning that it has here, or the first that it is given."""
    known = {(one.what, one.owner, one.typed): one for one in meanings}
    token = _known.set(known)
    try:
        yield known
    finally:
        _known.reset(token)


def meaning(what: str, typed: str, look_up: Callable[[], Sequence[Key]], owner: int = 0) -> Sequence[Key]:
    known, name = _known.get(), untagged(typed)
    if tag := TAG.search(typed):
        keys: Sequence[Key] = [int(id) for id in tag[1].split(",")]
    elif known and (what, owner, name) in known:
        return known[what, owner, name].keys
    else:
        keys = look_up()
    if known is not None:
        known[what, owner, name] = ResolvedName(what, owner, name, tuple(keys))
    return keys


def measured(one: int, other: int, measure: Callable[[], int]) -> int:
    """How far apart two characters were when the command was given, wherever their figures have gone since."""
    return int(meaning(MEASURE, str(other), lambda: [measure()], owner=one)[0])


def gone(what: str, typed: str) -> Unknown:
    return Unknown(f'The {what} that "{untagged(typed)[: limits.NAME]}" meant is no longer there.')


def pick(typed: str, things: Sequence[tuple[str, Key, T]], what: str, owner: tuple[int, str] = (0, "There")) -> T:
    """Returns the thing that a typed name means, of some that each have a name and a key."""
    id, whose = owner
    keys = meaning(what, typed, lambda: [match(typed, [(name, key) for name, key, _ in things], what, whose)], id)
    for _, key, thing in things:
        if key in keys:
            return thing
    raise gone(what, typed)


def settled(what: str, typed: str) -> Sequence[Key]:
    """What a name has meant so far, if anything."""
    return meaning(what, typed, tuple) if is_settled(what, typed) else ()


def settle(what: str, typed: str, keys: Sequence[Key]) -> None:
    """Records what a name means, for a command that makes the thing itself."""
    if (known := _known.get()) is not None:
        known[what, 0, typed] = ResolvedName(what, 0, typed, tuple(keys))
