"""Plain words for what was written for a command line."""

import re
from collections.abc import Mapping

from risuskit.commands.declare import Param

_LABELS = {
    "tn": "Target number",
    "using": "Cliché",
    "cliche": "Cliché",
    "lucky": "Lucky Shots",
    "questing": "Questing Dice",
    "bonus": "Bonus dice",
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
_SAYS_NOTHING = re.compile(
    r"(Likewise|As --.*|(The|Its|A|Who|At|How) [\w’']+( it| has it| to roll)?|Whose|Whom|A character.*(group|site)"
    r"|What (it|the \w+) is called|Dice of Faith to use up|How (far it reaches|long it lasts))?\.?"
)
_OPTION = re.compile(r"--([a-z][a-z-]*)")


def label_of(name: str, own: Mapping[str, str]) -> str:
    if name.startswith("foe-"):
        label = label_of(name.removeprefix("foe-"), {})
        return f"Their {label if label.startswith(('Lucky', 'Questing')) else label.lower()}"
    return own.get(name) or _LABELS.get(name) or spoken(name)


def spoken(word: str) -> str:
    words = word if word[-1:].isdigit() else word.replace("-", " ")
    return words[:1].upper() + words[1:]


def plainly(text: str, own: Mapping[str, str]) -> str:
    """Options are called by their labels."""
    return _OPTION.sub(lambda found: f"“{label_of(found[1], own)}”", text).replace("`", "")


def hint_of(param: Param, own: Mapping[str, str]) -> str:
    text = param.opt.help.removeprefix("Ironsides: ").removesuffix(" Repeatable.")
    text = text.replace(', or "none" to stand on lent dice', "").replace("A character, group or site. ", "")
    return "" if _SAYS_NOTHING.fullmatch(text) else plainly(text[:1].upper() + text[1:], own)
