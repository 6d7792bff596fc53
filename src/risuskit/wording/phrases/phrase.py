"""A sentence with holes in it."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, NamedTuple

from risuskit.events import EventKind, Fact
from risuskit.wording.report import Kind


class Phrase(NamedTuple):
    """`{n:die}` counts a noun. A stretch in [brackets] is left out when a fact that it needs is missing."""

    kind: Kind
    template: str
    rule: str = ""
    by_contest: Mapping[str, str] = {}
    """Other templates, for an event that tells of a kind of contest. They need the same facts."""

    def can_be_said(self, facts: Collection[str]) -> bool:
        needed = (name for optional, pieces in _stretches(self.template) if not optional for _, name, _ in pieces)
        return all(name in facts for name in needed if name)

    def filled(self, facts: Mapping[str, Fact]) -> str:
        words = []
        for optional, pieces in _stretches(self.by_contest.get(str(facts.get("contest")), self.template)):
            if not optional or all(name in facts for _, name, _ in pieces if name):
                words += [text + (_worded(facts.get(name, "?"), noun) if name else "") for text, name, noun in pieces]
        return "".join(words)


Phrases = dict[EventKind[Any], Phrase]


def counted(amount: Fact, noun: str) -> str:
    if amount != 1:
        noun = noun[:-1] + "ce" if noun.lower().endswith("die") else noun + "s"
    return f"{amount} {noun}"


def _worded(fact: Fact, noun: str) -> str:
    return counted(fact, noun) if noun else str(fact)


@cache
def _stretches(template: str) -> list[tuple[bool, list[tuple[str, str, str]]]]:
    return [
        (at % 2 == 1, re.findall(r"([^{]*)(?:\{(\w+):?([^}]*)\}|$)", stretch))
        for at, stretch in enumerate(re.split(r"[\[\]]", template))
    ]
