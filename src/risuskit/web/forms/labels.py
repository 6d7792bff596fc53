"""Plain words for what was written for a command line."""

import re
from collections.abc import Mapping
from functools import cache

from risuskit.commands.parsing.catalogue import every_command
from risuskit.commands.parsing.declare import Param, params_of
from risuskit.web.forms.layout import Layout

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
    "takes": "Who takes the loss",
    "targets": "People reached",
    "die": "Sides of the dice",
    "rule": "House rules",
    "me": "First side",
    "harm": "Dice of harm",
    "rename": "New name",
    "count": "How many",
    "all": "Everyone",
    "win": "Chance wanted",
    "up-to": "Most dice",
    "as": "Speaker",
    "as-mob": "As a mob",
    "aside": "Out of character",
    "result": "The GM’s result",
    "lasts": "Exactly how long",
    "modifies": "Cliché that it changes",
    "foe-plus": "Add to their total",
    "foe-boost": "They boost with",
    "foe-inappropriate": "Theirs is inappropriate",
    "foe-appropriate": "Theirs is appropriate again",
    "foe-die": "Sides of their dice",
    "appropriate": "Appropriate again",
    "night": "Session",
    "walk-on": "As extras",
    "shelved": "From the bestiary",
    "stage": "Bring them in",
    "release": "Release this hero",
    "steps": "How many",
}
_BLANKS = {
    "result": "Roll for it",
    "contest": "As it stands",
    "leader": "Whoever has the most dice",
    "takes": "Ask when it happens",
    "volunteer": "Nobody",
    "with": "The one in hand",
    "as": "Yourself",
    "role": "As they are",
    "only": "All of them",
    "calling": "Their first",
    "foe-using": "The one in use",
}
_FOE = "foe-"
_KEEP_THEIR_CAPITALS = ("lucky", "questing")


def label_of(name: str, own: Mapping[str, str]) -> str:
    if label := own.get(name) or _LABELS.get(name):
        return label
    if name.startswith(_FOE):
        mirrored = name.removeprefix(_FOE)
        label = label_of(mirrored, {})
        return f"Their {label if mirrored in _KEEP_THEIR_CAPITALS else label.lower()}"
    return spoken(name)


def spoken(word: str) -> str:
    return _capitalised(word.replace("-", " "))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_labels(text: str, own: Mapping[str, str]) -> str:
    """Replaces each `--option` with its label, except within a quoted command."""
    if "--" not in text:
        return text
    return _options().sub(lambda found: f"“{label_of(found[1], own)}”" if found[1] else found[0], text)


@cache
def _options() -> re.Pattern[str]:
    """Matches any command's option, since a form can run another command for its price."""
    names = {param.name for kind in every_command().values() for param in params_of(kind)}
    return re.compile(rf"`[^`]+`|--({'|'.join(sorted(names))})(?![a-z-])")


def hint_of(param: Param, layout: Layout, *, with_default: bool) -> str:
    """The words beside a field. A layout's hint is the whole of them."""
    opt = param.opt
    own = f"{opt.about if opt.hint is None else opt.hint} {opt.default_sentence if with_default else ''}".strip()
    return with_labels(_capitalised(layout.hints.get(param.name, own)), layout.labels)


def blank_of(param: Param, layout: Layout) -> str:
    """What leaving a field empty means, or "" if it only means none."""
    return layout.blanks.get(param.name) or _capitalised(param.opt.blank) or _BLANKS.get(param.name, "")
