"""The values on a sheet that can be set by hand, other than clichés and effects."""

import re
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.hooks import all_hooks
from risuskit.commands.core.tactics import quest_named
from risuskit.commands.parsing.lines import amount, read_switch
from risuskit.parts.character import TEXTS, Quest
from risuskit.readers.names import either
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import set_edge


def _lucky_shots(character: Character, word: str) -> Character:
    left = amount("Lucky Shots", word, character.lucky_shots, limits.POOL)
    return replace(character, lucky_shots=left, full_lucky_shots=max(left, character.full_lucky_shots))


def _full_lucky_shots(character: Character, word: str) -> Character:
    full = amount("Lucky Shots", word, character.full_lucky_shots, limits.POOL)
    left = full if character.fresh else min(full, character.lucky_shots)
    return replace(character, lucky_shots=left, full_lucky_shots=full)


def _questing_dice(character: Character, word: str) -> Character:
    if len(character.quests) > 1:
        raise Refusal(f"Name the quest instead: {either([quest.name for quest in character.quests])}.")
    return set_quest(character, character.quests[quest_named(character, "")], word)


def set_quest(character: Character, quest: Quest, word: str) -> Character:
    dice = amount("Questing Dice", word, quest.dice, limits.POOL)
    changed = replace(quest, dice=dice, full_dice=max(dice, quest.full_dice))
    return replace(character, quests=tuple(changed if one is quest else one for one in character.quests))


def _spare_dice(character: Character, word: str) -> Character:
    """Sets their spare dice. Lent dice are kept as far as they go, and the rest are for the situation."""
    spare = amount("Spare dice", word, character.stance.spare, limits.POOL)
    lent = min(spare, character.stance.lent)
    return set_edge(character.with_stance(lent=lent), spare - lent)


def _out(character: Character, word: str) -> Character:
    out, active = read_switch(word), character.active
    using = active if out or character.level(active) or character.stance.spare else character.first_without_faith()
    return character.with_stance(out=out, using=using.id)


def _text(name: str, character: Character, text: str) -> Character:
    return replace(character, **{name: text})


def _hooks(character: Character, text: str) -> Character:
    hooks = [one.strip().replace("\\;", ";") for one in re.split(r"(?<!\\);", text)]
    return replace(character, hooks=tuple(filter(None, hooks)))


TEXT_FIELDS = {name: partial(_text, name) for name in TEXTS}
_FIELDS: dict[str, Callable[[Character, str], Character]] = {
    "lucky-shots": _lucky_shots,
    "full-lucky-shots": _full_lucky_shots,
    "out": _out,
    "dead": lambda character, word: replace(character, dead=read_switch(word)),
    **TEXT_FIELDS,
    "hooks": _hooks,
}
_DICE_FIELDS = {"questing-dice": _questing_dice, "spare-dice": _spare_dice}
ALIASES = {"lp": "life", "lucky": "lucky-shots", "armor": "armour", "hook": "hooks", "shillings": "purse"}


def fields() -> dict[str, Callable[[Character, str], Character]]:
    return (
        _FIELDS
        | {name: setter for hooks in reversed(all_hooks()) for name, setter in hooks.fields.items()}
        | _DICE_FIELDS
    )
