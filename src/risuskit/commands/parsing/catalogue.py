"""Finding a command by its name."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from itertools import takewhile
from typing import Any

from risuskit import supplements
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Command, Shorthand, name_of
from risuskit.commands.parsing.lines import split
from risuskit.commands.parsing.parser import DASHES, C, option_named, parse, values_of, words_of
from risuskit.readers.names import either
from risuskit.refusal import Refusal, Remedy, Unknown

# Which module declares which commands. With this, a roll does not wait for the magic to load.
_BEFORE_SUPPLEMENTS = {
    "Rolls and fights": {
        "core.rolls": "roll, contest",
        "core.calls": "call",
        "core.combat": "attack, use, next, fight, finish, end",
        "core.turns": "pass, sit-out",
        "core.teams": "team, team-up, disband, leave",
    },
    "Scenes": {
        "scenes.staging": "scene, prep, move, keep, played",
        "scenes.maps": "map, distance",
        "odds.scenes": "scenes, odds scene, foes",
    },
    "Adventures": {
        "adventures.files": "load, adventure",
        "adventures.shelf": "shelve, shelf",
        "adventures.arranging": "picture, reorder",
        "books.keeping": "book, books",
        "books.taking": "take",
        "books.taking_all": "take-all",
    },
    "Talk, tables and counters": {
        "evening.talk": "say, whisper, correct, withdraw",
        "evening.drawing": "draw",
        "evening.oracle": "ask",
        "evening.random_tables": "tables, table",
        "evening.counters": "counter, pay",
    },
    "People and threads": {
        "story.people": "people, person, bring-back",
        "story.threads": "thread, threads",
    },
    "The journal": {
        "story.nights": "night, session, sessions",
        "story.reading": "story",
        "story.recap": "recap",
        "keeping.history": "undo, redo, amend, again, log, journal, stats",
    },
    "Characters": {
        "characters.showing": "show, sheet, budget",
        "characters.ideas": "ideas, surprise",
        "characters.roster": "add, rename, copy, remove",
        "characters.editing": "set, cliche",
        "characters.rights": "approve",
        "characters.gear": "give, gear, wield, stow, drop, hand",
        "core.upkeep": "tools, heal",
        "core.advancing": "advance, improve",
    },
    "Time": {
        "scenes.clock": "wait, date, clock",
    },
}
_AFTER_SUPPLEMENTS = {
    "All magic": {
        "magic.effects": "effect, lift, trigger, effects",
        "magic.learning": "learn, forget",
        "magic.spellbook": "spellbook, cast, spell book",
    },
    "Seats and secrets": {
        "keeping.secrets": "hide, reveal, offer, hero",
        "characters.sides": "side",
        "keeping.seating": "seats, seat, claim, dice, defence, away, waiting, answer, cancel",
    },
    "The campaign": {
        "evening.notes": "note, notes",
        "keeping.settings": "rules, rule",
        "keeping.title": "title",
        "keeping.files": "new, backup, export, chronicle, restore, salvage, play, serve, discord",
        "parsing.help": "help",
        "core.explaining": "explain",
    },
    "Odds": {
        "odds.rolls": "odds roll, odds contest",
        "odds.fights": "odds fight, odds attack",
        "odds.advice": "odds advise",
        "odds.balance": "odds balance",
        "odds.tables": "odds table",
    },
}


def index() -> dict[str, dict[str, str]]:
    """Under each title of `help`: each module, by its full name, and the commands that it declares."""

    def within(package: str, modules: Mapping[str, str]) -> dict[str, str]:
        return {f"{package}.{module}": names for module, names in modules.items()}

    listed = {title: within("risuskit.commands", modules) for title, modules in _BEFORE_SUPPLEMENTS.items()}
    listed |= {one.title: within(one.package, one.commands) for one in supplements.installed()}
    listed |= {title: within("risuskit.commands", modules) for title, modules in _AFTER_SUPPLEMENTS.items()}
    for one in supplements.installed():
        listed["Odds"] |= within(one.package, one.odds_commands)
    return listed


@cache
def module_of() -> dict[str, str]:
    return {
        name: module for modules in index().values() for module, names in modules.items() for name in names.split(", ")
    }


@cache
def _declared_in(module_name: str) -> dict[str, type[Command]]:
    module = import_module(module_name)
    return {
        name_of(kind): kind
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Command) and kind.__module__ == module.__name__
        if kind.__struct_config__.tag
    }


def sections() -> Iterator[tuple[str, list[type[Command]]]]:
    for title, modules in index().items():
        yield title, [kind for module in modules for kind in _declared_in(module).values()]


def every_command() -> dict[str, type[Command]]:
    return {name_of(kind): kind for _, kinds in sections() for kind in kinds}


def find(words: Sequence[str]) -> tuple[type[Command], Sequence[str]]:
    """The command that the words begin with, and the words after its name."""
    if not words:
        raise Refusal("Type a command.", Remedy("{} lists them.", "help"))
    first, both = words[0].lower(), " ".join(words[:2]).lower()
    for name in (first, both):
        if name in module_of():
            return _declared_in(module_of()[name])[name], words[len(name.split()) :]
    raise _unknown(first[:40])


def _unknown(first: str) -> Unknown:
    from difflib import get_close_matches

    names = module_of()
    if family := [name.split()[1] for name in names if name.startswith(f"{first} ")]:
        return Unknown(f"`{first}` is followed by {either(family)}.")
    near = get_close_matches(first, {name.split()[0] for name in names}, n=1)
    remedy = Remedy("Did you mean {}?", near[0]) if near else Remedy("{} lists them.", "help")
    return Unknown(f'There is no command "{first}".', remedy)


def read_command(words: Sequence[str]) -> Command:
    """Parses words into a command. They may begin with `risus`, as in the manual, or with a slash, as in a chat."""
    words = [*[word.removeprefix("/") for word in words[:1]], *words[1:]]
    if words and words[0].lower() == "risus":
        words = words[1:] or ["help"]
    options = words[: words.index("--")] if "--" in words else words
    if "-h" in options or "help" in map(option_named, options):
        words = ["help", *takewhile(lambda word: not word.startswith(DASHES), words[:2])]
    return parse(*find(words))


def as_command(command: str | Command) -> Command:
    return read_command(split(command)) if isinstance(command, str) else command


def checked(command: C, more: Sequence[str] = ()) -> C:
    """A command that holds a user's values, checked just as a typed line is. `more` is typed after it."""
    kind = type(command)
    return parse(kind, [*words_of(kind, values_of(command))[len(name_of(kind).split()) :], *more])


def unparsed(word: str) -> Any:
    """A number or a choice that is still a user's word, for `checked` to read. A blank leaves the default."""
    return word or None


def read_action(words: Sequence[str], campaign: Campaign) -> Action:
    command = read_command(words)
    if isinstance(command, Shorthand):
        command = command.expand(campaign)
    if not isinstance(command, Action):
        raise Refusal("Only a command that changes the campaign can stand in the journal.")
    return command
