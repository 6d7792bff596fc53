"""How a supplement makes itself known. A manifest is only names and tests, so reading one loads no rules."""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from risuskit.campaign.entities import Fight
from risuskit.rules.character import Character
from risuskit.rules.settings import Settings


class SpellKind(NamedTuple):
    """A kind of casting that the spellbook can keep."""

    command: str
    priced: bool = True
    """`spell KIND` prices it."""
    name_is_argument: bool = False
    """The spell's name follows the caster's, instead of going in `--name`."""
    adjustable: tuple[str, ...] = ()
    """Options that are saved with a spell, and that a form offers again at each casting."""


class Manifest(NamedTuple):
    """A supplement as the core knows it. Its `hooks`, `events`, `explanations` and `forms` are loaded on use."""

    title: str
    package: str
    commands: Mapping[str, str]
    """Which of its modules declares which commands."""
    switch: str = ""
    """With it off, the pages leave the supplement out."""
    preset: str = ""
    """Under any other, the pages leave the supplement out."""
    odds_commands: Mapping[str, str] = {}
    """As `commands`, for those that `help` lists among the odds."""
    spell_kinds: Mapping[str, SpellKind] = {}
    stock_spells: Mapping[str, str] = {}
    """The spells that its text prints, each as a command without its caster."""
    about_spells: Mapping[str, str] = {}
    """What each of those does, in a line."""
    credit: str = ""
    """The text that they are from, and its author."""
    has_people: bool = False
    """Its module `people` has a `BESTIARY` and ideas for `CLICHES`, for campaigns under its preset."""
    concerns: Callable[[Character], bool] = lambda character: False
    """Whether its hooks have anything to do with this character."""
    is_in_play: Callable[[Settings, Fight | None], bool] = lambda settings, fight: False
    """Whether they have to do with everyone."""

    def is_offered(self, preset: str, magic: Collection[str]) -> bool:
        return self.preset in ("", preset) and (not self.switch or self.switch in magic)

    def load(self, module: str) -> ModuleType:
        return _imported(self.package, module)


@cache
def _imported(package: str, module: str) -> ModuleType:
    return import_module(f"{package}.{module}")
