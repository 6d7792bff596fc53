"""Finding the names of a campaign's things in a text."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from risuskit.readers.names import fold, folded, matches

_WORD = re.compile(r"[\w\u0300-\u036f]+(?:-[\w\u0300-\u036f]+)*")
_AFTER_AN_APOSTROPHE = re.compile(r"(?<=\w['’])")
"""No name begins there, as the Neil of O'Neil would."""
_ARTICLES = ("the", "a", "an")


class Nameable(NamedTuple):
    """Something that a text may name."""

    name: str
    kind: Literal["here", "elsewhere", "note", "scene", "table"]
    """The first two are characters."""
    id: int = 0
    """A note's is its number, and a table has none."""
    needs_brackets: bool = False


class Names:
    """Where two things have one name, it means the first."""

    def __init__(self, things: Sequence[Nameable]) -> None:
        self._things = things
        self._by_name: dict[str, Nameable] = {}
        self._lengths: dict[str, set[int]] = {}
        """How many words the names have that begin with each word."""
        for thing in things:
            if not thing.needs_brackets and (words := list(_WORD.finditer(thing.name))):
                self._by_name.setdefault(fold(thing.name[words[0].start() : words[-1].end()]), thing)
                self._lengths.setdefault(fold(words[0][0]), set()).add(len(words))

    def linked(self, name: str) -> Nameable | None:
        """What `[[name]]` means. Part of a name will do, if it fits only one thing."""
        found = [thing for _, thing in matches(name, [(thing.name, thing) for thing in self._things])]
        return found[0] if len(found) == 1 else None

    def find(self, text: str) -> Iterator[tuple[int, int, Nameable]]:
        """The start and end of every name that stands as whole words. They may overlap."""
        words = list(_WORD.finditer(text))
        for at, first in enumerate(words):
            for length in self._lengths.get(fold(first[0]), ()):
                last = words[min(at + length, len(words)) - 1]
                written = text[first.start() : last.end()]
                thing = self._by_name.get(folded(written))
                if thing and not (
                    _is_common_word(written, thing.name) or _AFTER_AN_APOSTROPHE.match(text, first.start())
                ):
                    yield first.start(), last.end(), thing


def _is_common_word(written: str, name: str) -> bool:
    """Whether a name of one word has lost its capital, as "cook" and "the mill" have."""
    *before, last = written.split()
    is_one_word = all(word.lower() in _ARTICLES for word in before)
    return is_one_word and last.islower() and not name.split()[-1].islower()
