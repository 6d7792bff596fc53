"""Finding a command by its name."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib import import_module
from itertools import takewhile

from risuskit.commands.declare import Command, name_of
from risuskit.commands.parser import parse
from risuskit.refusal import Refusal, Unknown
from risuskit.text.names import either

# Modules are imported in turn until the command is found, so a roll does not wait for the magic to load.
SECTIONS = {
    "Rolls and fights": ("core.rolls", "core.combat", "core.teams"),
    "The journal": ("history",),
    "Characters": ("showing", "roster", "editing", "gear", "core.upkeep"),
    "Time": ("clock",),
    "Ironsides": ("ironsides.shooting", "ironsides.wounds", "ironsides.recovery"),
    "Faith": ("faith.invoking", "faith.pricing", "faith.dispelling", "faith.sites", "faith.ingredients"),
    "Affront": ("affront",),
    "Casting Call": ("casting_call.casting", "casting_call.pricing"),
    "Wizard Violence": ("wizardry.spells", "wizardry.grimoire", "wizardry.magicians"),
    "All magic": ("effects", "spellbook", "lookups"),
    "Seats and secrets": ("secrets", "seating"),
    "The campaign": ("notes", "settings", "files", "helping", "explaining"),
    "Odds": ("odds.rolls", "odds.fights", "odds.advice", "odds.tables", "odds.ironsides", "odds.wizardry"),
}

_MODULES = [module for modules in SECTIONS.values() for module in modules]
_ODDS_FIRST = [*SECTIONS["Odds"], *_MODULES]


@cache
def _declared_in(module_name: str) -> dict[str, type[Command]]:
    module = import_module(f"risuskit.commands.{module_name}")
    return {
        name_of(kind): kind
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Command) and kind.__module__ == module.__name__
        if kind.__struct_config__.tag
    }


def sections() -> Iterator[tuple[str, list[type[Command]]]]:
    for title, modules in SECTIONS.items():
        yield title, [kind for module in modules for kind in _declared_in(module).values()]


def every_command() -> dict[str, type[Command]]:
    return {name_of(kind): kind for _, kinds in sections() for kind in kinds}


def find(words: Sequence[str]) -> tuple[type[Command], Sequence[str]]:
    """The command that the words begin with, and the words after its name."""
    if not words:
        raise Refusal("Type a command. `help` lists them.")
    first, both = words[0].lower(), " ".join(words[:2]).lower()
    for module in _ODDS_FIRST if first == "odds" else _MODULES:
        declared = _declared_in(module)
        if first in declared:
            return declared[first], words[1:]
        if both in declared:
            return declared[both], words[2:]
    raise _unknown(first[:40])


def _unknown(first: str) -> Unknown:
    from difflib import get_close_matches

    names = every_command()
    if family := [name.split()[1] for name in names if name.startswith(f"{first} ")]:
        return Unknown(f"`{first}` is followed by {either(family)}.")
    near = get_close_matches(first, {name.split()[0] for name in names}, n=1)
    return Unknown(
        f'There is no command "{first}". ' + (f"Did you mean `{near[0]}`?" if near else "`help` lists them.")
    )


def read_command(words: Sequence[str]) -> Command:
    options = words[: words.index("--")] if "--" in words else words
    if "--help" in options or "-h" in options:
        words = ["help", *takewhile(lambda word: not word.startswith("-"), words[:2])]
    return parse(*find(words))
