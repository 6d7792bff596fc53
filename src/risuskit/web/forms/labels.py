"""Plain words for what was written for a command line."""

import re
from collections.abc import Mapping

from risuskit.commands.catalogue import every_command
from risuskit.commands.declare import Param, params_of

_LABELS = {
    "tn": "Target number",
    "using": "Cliché",
    "cliche": "Cliché",
    "for": "What for",
    "lucky": "Lucky Shots",
    "questing": "Questing Dice",
    "bonus": "Bonus dice",
    "plus": "Add to the total",
    "boost": "Boost with",
    "contest": "Kind of contest",
    "dice": "Real dice",
    "on": "On whom",
    "with": "Weapon",
    "item": "Gear",
    "npc": "Not a player’s",
    "lend": "Lend two dice",
    "each": "Slow contest",
    "takes": "Takes",
    "targets": "People reached",
    "die": "Sides of the dice",
    "rules": "Preset",
    "rule": "Switches",
    "me": "First side",
    "harm": "Dice of harm",
    "rename": "New name",
    "count": "How many",
    "all": "Everyone",
    "win": "Chance wanted",
    "up-to": "Most dice",
    "more": "More options",
    "no-checks": "No checks",
}
_FOE = "foe-"
_KEEP_THEIR_CAPITALS = ("lucky", "questing")


def label_of(name: str, own: Mapping[str, str]) -> str:
    if name.startswith(_FOE):
        mirrored = name.removeprefix(_FOE)
        label = label_of(mirrored, {})
        return f"Their {label if mirrored in _KEEP_THEIR_CAPITALS else label.lower()}"
    return own.get(name) or _LABELS.get(name) or spoken(name)


def spoken(word: str) -> str:
    words = word if word[-1:].isdigit() else word.replace("-", " ")
    return words[:1].upper() + words[1:]


def plainly(text: str, own: Mapping[str, str]) -> str:
    """Options are called by their labels."""
    if "--" in text:
        declared = "|".join(_option_names())
        text = re.sub(rf"--((?:no-)?(?:{declared}))(?![a-z-])", lambda found: f"“{label_of(found[1], own)}”", text)
    return text.replace("`", "")


def _option_names() -> list[str]:
    """Every command's, since a form can run another for its price. The other side's are also spoken of as one."""
    return sorted({_FOE, *[param.name for kind in every_command().values() for param in params_of(kind)]})


def hint_of(param: Param, own: Mapping[str, str]) -> str:
    text = param.opt.about if param.opt.hint is None else param.opt.hint
    return plainly(text[:1].upper() + text[1:], own)
