"""Where the core hands over to a supplement. Each fills in a `Hooks`, which is loaded only once it has work to do."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from risuskit import supplements
from risuskit.campaign.entities import Fight
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask, Choice
from risuskit.events import Event, Fact
from risuskit.parts.cliche import Cliche, Contest
from risuskit.parts.gear import Item
from risuskit.parts.random_table import RandomTable
from risuskit.parts.time import Clock, Span
from risuskit.rules.character import Character
from risuskit.rules.settings import Settings

if TYPE_CHECKING:
    from risuskit.campaign.character_views import CharacterView


class Timer(NamedTuple):
    """What one rule does with time."""

    due: Callable[[Character, int, Span], int | None]
    """When it next has something to report, from a given moment."""
    lapse: Callable[[Ask, Character, int, int, Span], Character]
    """Carry a character from one moment to another, with nothing due in between."""


Move = Callable[[Ask], None]
"""Something that a fighter is ready to do. Calling it changes the campaign."""


class CreationOptions(NamedTuple):
    """What `add` was told of a newcomer, beyond the character that their stat block makes."""

    stated: Mapping[str, int]
    """The numbers that the stat block gives in so many words."""
    debilitated: bool
    as_written: bool


class Hooks(NamedTuple):
    """A supplement's callbacks, each optional. Those that return a character give them as they are afterwards."""

    # Characters coming, changing and going
    adapted: Callable[[Character, Settings], Character] = lambda character, settings: character
    """To the rules in force."""
    joins: Callable[[Ask, Character, CreationOptions, Clock], Character] = lambda ask, character, creation, clock: (
        character
    )
    rebuilt: Callable[[Ask, Character], Character] = lambda ask, character: character
    """After an edit to someone who has yet to roll."""
    changed: Callable[[Character | None, Character, Fight | None], Character] = lambda before, after, fight: after
    warn: Callable[[Ask, Character | None, Character], None] = lambda ask, before, after: None
    """Of a change that breaks a rule of taste."""
    healed: Callable[[Character], Character] = lambda character: character
    """Wholly, by the GM's word."""
    advanced: Callable[[Character, Cliche], Character] = lambda character, cliche: character
    helpers: Callable[[Character], Iterable[int]] = lambda character: ()
    unhelped: Callable[[Character, int], Character] = lambda character, helper: character
    """One of those helpers has fallen or left."""

    # Fights
    exerted: Callable[[Character, Contest, int | None, int | None], Character] = (
        lambda character, contest, cliche, unit: character
    )
    """The `unit` is that of a slow contest."""
    attack_again: Callable[[Campaign, Character, Character], Move | None] = lambda campaign, attacker, target: None
    """The attack that their stance notes, if it is this supplement's and they can make it on that target."""
    follow_ups: Callable[[Campaign, Sequence[Event]], Iterable[Choice]] = lambda campaign, events: ()
    """The questions that a command's events leave for the GM, given the campaign as it is afterwards."""
    before_round_ends: Callable[[Campaign, Ask, Fight], None] = lambda campaign, ask, fight: None
    round_ends: Callable[[Ask, Character, Fight], Character] = lambda ask, character, fight: character
    fight_ends: Callable[[Ask, Settings, Character, str], Character] = lambda ask, settings, character, result: (
        character
    )
    scene_ends: Callable[[Ask, Character], Character] = lambda ask, character: character

    # Time
    wait_begins: Callable[[Ask, Character], Character] = lambda ask, character: character
    timers: Sequence[Timer] = ()
    late_timers: Sequence[Timer] = ()
    """These run after effects have expired, and the others before."""
    drifts: Callable[[Character], bool] = lambda character: False
    """Whether time changes them even though nothing is due."""
    wait_ends: Callable[[Ask, Character, Span], None] = lambda ask, character, span: None
    recovering: Callable[[Character], Mapping[int, int]] = lambda character: {}
    """Clichés that come back at a pace of its own, each with the seconds until it is whole."""
    agenda: Callable[[Character, Clock], Iterable[tuple[int, str]]] = lambda character, clock: ()
    """What `clock` foretells: each moment, and what it brings."""

    # The sheet
    numbers: Callable[[Character], Mapping[str, Fact]] = lambda character: {}
    """Those that the log reports when they move, by their labels."""
    fields: Mapping[str, Callable[[Character, str], Character]] = {}
    """Those that `set` changes."""
    title: Callable[[Character], str | None] = lambda character: None
    status: Callable[[Character], Iterable[str]] = lambda character: ()
    footnotes: Callable[[Character, Clock], Iterable[str]] = lambda character, clock: ()
    printed: Mapping[str, Callable[["CharacterView"], Sequence[str]]] = {}
    """Each heading on a paper sheet, and the lines under it."""
    particulars: Callable[["CharacterView"], Sequence[str]] = lambda character: ()
    """What a paper sheet says under the name."""
    soundness: Callable[[Character], Mapping[str, bool]] = lambda character: {}
    """For a campaign from outside: whether each of its parts could be so."""
    stand_in: Callable[[Character, Character], Character] = lambda veiled, real: veiled
    """Made-up numbers for someone whose own are hidden, on which a player's command is rehearsed."""

    # What it brings
    gear: Sequence[Item] = ()
    """Known by name."""
    tables: Sequence[RandomTable] = ()
    """Stand-ins that a campaign may replace."""
    unrolled_tables: Sequence[RandomTable] = ()
    """Those of them that have no die."""


@cache
def _hooks(package: str) -> Hooks:
    hooks: Hooks = import_module(f"{package}.hooks").HOOKS
    return hooks


def hooks_of(*characters: Character, settings: Settings | None = None) -> list[Hooks]:
    """Returns the hooks that concern any of the characters or, with `settings`, are in play for everyone."""
    found = []
    for one in supplements.installed():  # plain loops, since every command asks this several times
        for character in characters:
            if one.concerns(character):
                break
        else:
            if not (settings and one.is_in_play(settings, None)):
                continue
        found.append(_hooks(one.package))
    return found


def hooks_in(campaign: Campaign) -> list[Hooks]:
    settings, fight = campaign.settings, campaign.fight
    return [_hooks(one.package) for one in supplements.installed() if one.is_in_play(settings, fight)]


def all_hooks() -> list[Hooks]:
    return [_hooks(one.package) for one in supplements.installed()]


def change_everyone(
    campaign: Campaign, change: Callable[[Hooks, Character], Character], among: Iterable[Character] | None = None
) -> None:
    """Pass each character, on stage or off, through the hooks that concern them. `among` leaves out all others."""
    for character in list(campaign.characters.values() if among is None else among):
        after = character
        for hooks in hooks_of(character):
            after = change(hooks, after)
        if after is not character:
            campaign.put(after)


def adapted(character: Character, settings: Settings) -> Character:
    for hooks in hooks_of(character, settings=settings):
        character = hooks.adapted(character, settings)
    return character


def changed(before: Character | None, after: Character, fight: Fight | None) -> Character:
    for hooks in hooks_of(after):
        after = hooks.changed(before, after, fight)
    return after


def exerted(character: Character, contest: Contest, cliche: int | None = None, unit: int | None = None) -> Character:
    for hooks in hooks_of(character):
        character = hooks.exerted(character, contest, cliche, unit)
    return character


def exchanged(character: Character, fight: Fight) -> Character:
    return exerted(character, fight.contest_of(character), unit=fight.unit)


def attack_again(campaign: Campaign, attacker: Character, target: Character) -> Move | None:
    # Every supplement is asked, since two who have none of its parts can still use its commands.
    return next(filter(None, (hooks.attack_again(campaign, attacker, target) for hooks in all_hooks())), None)
