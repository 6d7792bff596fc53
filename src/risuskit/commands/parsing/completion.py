"""What could come next in a half-typed line, for the prompt and the page's command box."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from risuskit.campaign.entities import Scene, Shelved
from risuskit.campaign.state import Campaign
from risuskit.commands.evening.drawing import tables_of
from risuskit.commands.magic.spellbook import spellbook
from risuskit.commands.parsing.catalogue import every_command, find
from risuskit.commands.parsing.declare import Command, Param, params_of
from risuskit.commands.parsing.lines import join, split
from risuskit.commands.parsing.names import some_characters
from risuskit.parts.sites import Site
from risuskit.readers.gear import told_apart
from risuskit.readers.names import begins, fold
from risuskit.refusal import Refusal
from risuskit.rules.core.teams import Team

_UNFINISHED = re.compile(r'(?:"[^"]*"|[^\s"])*+(?:"[^"]*)?')


class Completions(NamedTuple):
    start: int
    """Where in the line the word being typed begins."""
    words: list[str]
    """What could replace it, quoted where need be."""


def complete(campaign: Campaign, line: str, offered: Callable[[type[Command]], bool] = bool) -> Completions:
    last = next(word for word in _UNFINISHED.finditer(line) if word.end() == len(line))
    typed = fold(last[0].replace('"', ""))
    try:
        candidates = _candidates(campaign, split(line[: last.start()]), typed, offered)
    except Refusal:
        candidates = ()
    fitting = dict.fromkeys(word for word in candidates if begins(typed, fold(word)))
    return Completions(last.start(), [join([word]) for word in fitting])


def _candidates(
    campaign: Campaign, words: list[str], typed: str, offered: Callable[[type[Command]], bool]
) -> Iterable[str]:
    if words[:1] == ["help"]:
        words = words[1:]
    names = [name.split() for name, kind in every_command().items() if offered(kind)]
    if following := [name[len(words)] for name in names if name[: len(words)] == words and name != words]:
        return following
    kind, rest = find(words)
    options = {f"--{param.name}": param for param in params_of(kind) if not param.opt.positional}
    if typed.startswith("-"):
        return options
    positions, waiting = _positions(rest, options)
    places = [param for param in params_of(kind) if param.opt.positional]
    if not waiting and places and (len(positions) < len(places) or places[-1].arity == 0):
        waiting = places[min(len(positions), len(places) - 1)]
    if not waiting:
        return options
    owner = positions[1:2] if waiting.name.startswith("foe-") else positions[:1]
    if waiting.opt.completes == "casting":
        waiting = waiting._replace(opt=waiting.opt._replace(completes="spell" if positions else "character"))
    return waiting.choices or waiting.opt.suggests or names_for(campaign, waiting, owner)


def _positions(words: Sequence[str], options: dict[str, Param]) -> tuple[list[str], Param | None]:
    """The arguments given by position so far, and any option that still wants its value."""
    positions: list[str] = []
    waiting = None
    for word in words:
        if word in options:
            waiting = None if options[word].type is bool else options[word]
        elif waiting:
            waiting = None
        else:
            positions.append(word)
    return positions, waiting


def names_for(campaign: Campaign, param: Param, owner: list[str]) -> list[str]:
    characters = sorted(campaign.characters.values(), key=lambda one: not campaign.is_present(one))
    if owner and param.opt.completes in ("cliche", "gear"):
        with suppress(Refusal):
            characters = some_characters(campaign, owner[0])
    match param.opt.completes:
        case "character":
            return [character.name for character in characters]
        case "side":
            names = [name for character in characters for name in (character.group, character.name) if name]
            return names + [team.name for team in campaign.all(Team).values()]
        case "cliche":
            return [cliche.name for character in characters for cliche in character.callings]
        case "gear":
            return [name for character in characters for name, _ in told_apart(character.gear)]
        case "spell":
            return [spell.name for spell in spellbook(campaign)]
        case "site":
            return [site.name for site in campaign.all(Site).values()]
        case "table":
            return [table.name for table in tables_of(campaign).values()]
        case "scene":
            return [scene.title for scene in campaign.all(Scene).values()]
        case "shelved":
            return [one.name for one in campaign.all(Shelved).values()]
        case "bearer":
            return [bearer.name for bearer in campaign.bearers()]
        case "effect":
            return [effect.name for bearer in campaign.bearers() for effect in bearer.effects]
    return []
