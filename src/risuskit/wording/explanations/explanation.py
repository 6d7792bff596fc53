"""A rule, in a few sentences of our own."""

from typing import NamedTuple

from msgspec import Struct


class Explanation(Struct, frozen=True):
    key: str
    """What a line of a result names as its `rule`."""
    title: str
    section: str
    text: str
    commands: list[str]
    """Those that play it."""


class Section(NamedTuple):
    title: str
    credit: str
    rules: dict[str, tuple[str, str, str]]
    """By key: the title, the text, and the commands with commas between."""

    def explanations(self) -> list[Explanation]:
        return [
            Explanation(key, title, self.title, text, list(filter(None, commands.split(", "))))
            for key, (title, text, commands) in self.rules.items()
        ]
