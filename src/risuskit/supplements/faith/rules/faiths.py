"""Who has a Faith, which ones may go together, and how Faith comes back."""

import re
from typing import get_args

from msgspec.structs import replace

from risuskit.dice.ask import Ask
from risuskit.parts.cliche import Cliche, Faith
from risuskit.parts.time import Span
from risuskit.rules.character import Character
from risuskit.rules.settings import Settings
from risuskit.supplements.faith.events import FAITH_RETURNS, RIVAL_FAITHS, UNEVEN_FAITHS
from risuskit.supplements.faith.rules.tables import recovery_step, time_to_recover

FAITHS: dict[str, Faith] = {faith: faith for faith in get_args(Faith)}
_TRADES: dict[Faith, str] = {
    "religion": "priest priestess parson vicar curate chaplain preacher friar monk nun abbot abbess bishop jesuit exorcist",
    "sorcery": "sorcerer sorceress wizard magician magus alchemist necromancer conjurer",
    "witchcraft": "witch warlock hag",
}
_OPPONENTS = {"hunter", "finder", "pricker", "catcher"}


def with_faiths_marked(character: Character, settings: Settings) -> Character:
    """Marks each Calling as the Faith that the GM has said, else the one in its name, if Faiths are in play."""
    marked = dict(character.devotion.marked)
    for cliche in character.cliches:
        faith = marked.get(cliche.id, _named_in(cliche.name)) if settings.faith else None
        if faith != cliche.faith:
            character = character.with_cliche(replace(cliche, faith=faith, regained=0))
    return character


def _named_in(name: str) -> Faith | None:
    return next((FAITHS[word] for word in re.findall(r"\w+", name.lower()) if word in FAITHS), None)


def likely_faith(name: str) -> Faith | None:
    """The Faith that a Calling's name suggests. It is only ever offered, since a priest need work no wonders."""
    words = set(re.findall(r"\w+", name.lower()))
    if words & _OPPONENTS:
        return None
    return next((faith for faith, trades in _TRADES.items() if words & set(trades.split())), None)


def marked_as(character: Character, cliche: Cliche, faith: Faith | None) -> Character:
    return character.with_devotion(marked=tuple((dict(character.devotion.marked) | {cliche.id: faith}).items()))


def faiths_of(character: Character) -> list[Cliche]:
    return [cliche for cliche in character.shaped if cliche.faith]


def warn_of_faiths(ask: Ask, character: Character) -> None:
    """Warns of a third Faith, of a second in anyone but a Sorcerer, and of a Sorcerer's two that are not level."""
    faiths = faiths_of(character)
    if len(faiths) > 2 or (len(faiths) == 2 and all(cliche.faith != "sorcery" for cliche in faiths)):
        ask.tell(RIVAL_FAITHS, character.who)
    elif len({(cliche.dice, cliche.sides) for cliche in faiths}) > 1:
        ask.tell(UNEVEN_FAITHS, character.who)


def title_of(character: Character) -> str | None:
    faiths = "+".join(sorted(str(cliche.faith) for cliche in faiths_of(character)))
    return {"religion+sorcery": "white wizard", "sorcery+witchcraft": "black magician"}.get(faiths)


def _level(character: Character, cliche: Cliche) -> int:
    """Returns a Faith's level without effects, so that they do not change how fast what is spent comes back."""
    return cliche.dice - character.age_level - len(cliche.lost)


def time_until_whole(character: Character, cliche: Cliche) -> int:
    level = _level(character, cliche)
    return max(0, time_to_recover(level, level + len(cliche.lost)) - cliche.regained)


def _spent(character: Character) -> list[Cliche]:
    return [] if character.dead else [cliche for cliche in faiths_of(character) if cliche.lost]


def recovering(character: Character) -> dict[int, int]:
    return {cliche.id: time_until_whole(character, cliche) for cliche in _spent(character)}


def next_faith(character: Character, now: int, span: Span) -> int | None:
    steps = [recovery_step(_level(character, cliche)) - cliche.regained for cliche in _spent(character)]
    return now + max(0, min(steps)) if steps else None


def regain_faith(ask: Ask, character: Character, start: int, end: int, span: Span) -> Character:
    for cliche in _spent(character):
        cliche = replace(cliche, regained=cliche.regained + end - start)
        if cliche.regained >= recovery_step(_level(character, cliche)):
            cliche = replace(cliche.healed(1), regained=0)
            ask.tell(FAITH_RETURNS, character.who, faith=cliche.name, dice=character.level(cliche))
        character = character.with_cliche(cliche)
    return character
