"""A rule, in a few sentences of our own."""

from typing import NamedTuple

from msgspec import Struct


class Explanation(Struct, frozen=True):
    key: str
    """What a line of a result names as its `rule`."""
    title: str
    section: str
    text: str
    """Commands and their options stand in `backticks`."""


class Section(NamedTuple):
    title: str
    credit: str
    rules: dict[str, tuple[str, str]]
    """The title and the text, by key."""

    def explanations(self) -> list[Explanation]:
        return [Explanation(key, title, self.title, text) for key, (title, text) in self.rules.items()]
