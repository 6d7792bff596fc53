"""Finds an event's kind by its key, and fills in its sentence."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from types import ModuleType
from typing import Any

from risuskit import supplements
from risuskit.events import EventKind, Fact, Phrase, documents, evening, fights, keeping, magic, prep, scenes, story


def kinds_in(*modules: ModuleType) -> list[EventKind[Any, Any]]:
    """The kinds of event that the modules declare, singly or in dictionaries."""
    values = [value for module in modules for name, value in vars(module).items() if name.isupper()]
    values += [one for value in values if isinstance(value, dict) for one in value.values()]
    return [value for value in values if isinstance(value, EventKind)]


_CORE = {kind.key: kind for kind in kinds_in(documents, evening, fights, keeping, magic, prep, scenes, story)}


@cache
def event_kind(key: str) -> EventKind[Any, Any]:
    """The kind that has this key, or a `KeyError`. A supplement's are loaded only when the core has no such kind."""
    if key in _CORE:
        return _CORE[key]
    for one in supplements.installed():
        for kind in kinds_in(one.load("events")):
            if kind.key == key:
                return kind
    raise KeyError(key)


def can_be_said(phrase: Phrase, facts: Collection[str]) -> bool:
    """Whether these facts fill every hole that is outside brackets."""
    needed = (name for optional, _, pieces in _stretches(phrase.template) if not optional for _, name, _ in pieces)
    return all(name in facts for name in needed if name)


def filled(phrase: Phrase, facts: Mapping[str, Fact]) -> str:
    """The sentence. A missing fact reads "?", so that a journal which lacks one still opens."""
    return "".join([text + fact for text, _, fact in filled_pieces(phrase, facts)])


def filled_pieces(phrase: Phrase, facts: Mapping[str, Fact]) -> list[tuple[str, str, str]]:
    """The sentence in pieces: some of its own words, the name of the fact that follows them, and that fact in words."""
    words = []
    template = (
        phrase.by_contest.get(str(facts.get("contest")), phrase.template) if phrase.by_contest else phrase.template
    )
    for optional, names, pieces in _stretches(template):
        if not optional or names <= facts.keys():
            for text, name, noun in pieces:
                fact = facts.get(name, "?") if name else ""
                words.append((text, name, counted(fact, noun) if noun else str(fact)))
    return words


def counted(amount: Fact, noun: str) -> str:
    if amount != 1:
        noun = noun[:-1] + "ce" if noun.lower().endswith("die") else noun + ("es" if noun == "hero" else "s")
    return f"{amount} {noun}"


@cache
def _stretches(template: str) -> list[tuple[bool, set[str], list[tuple[str, str, str]]]]:
    """The template cut at its brackets: whether each stretch is optional, its facts, and its (text, fact, noun)s."""
    cut = [re.findall(r"([^{]*)(?:\{(\w+):?([^}]*)\}|$)", stretch) for stretch in re.split(r"[\[\]]", template)]
    return [
        (at % 2 == 1, {name for _, name, _ in pieces if name}, [piece for piece in pieces if any(piece)])
        for at, pieces in enumerate(cut)
    ]
