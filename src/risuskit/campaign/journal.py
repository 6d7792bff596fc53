"""One command as it was played. An entry holds its own outcome, so fixing a rule never rewrites history."""

from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.patches import Patch
from risuskit.dice.questions import Answer
from risuskit.events import Event

State = Literal["stands", "amended", "undone", "said", "withdrawn"]
"""No entry is ever deleted. An amended one still lies under its amendment, which can be undone.

Talk is said or withdrawn, and so is out of the reach of undo.
"""
IN_THE_LOG: tuple[State, ...] = ("stands", "said")


class Alteration(NamedTuple):
    """A change to an entry after it was made. A correction of talk leaves its state as it was."""

    time: float
    was: State
    now: State


class Hidden(Struct, frozen=True, omit_defaults=True):
    """What is kept from someone, by id."""

    unseen: frozenset[int] = frozenset()
    """Whatever is not known to exist: characters, sites, effects, teams, spells and notes."""
    veiled: frozenset[int] = frozenset()
    """Characters whose numbers are hidden."""
    screened: frozenset[int] = frozenset()
    """Of those, the ones that the GM chose to hide, and that are not merely no heroes."""
    fight: bool = False
    open_rolls: bool = False
    """The dice of the veiled are seen, unless they are screened."""


class Entry(Struct, frozen=True, omit_defaults=True):
    number: int
    time: float
    """Seconds since 1970, in the real world. No two entries share one, so it serves those who may see no numbers."""
    line: str
    events: list[Event]
    seat: str = "gm"
    """Whose command it is, whoever has amended it."""
    by: str = "GM"
    """That seat's name, which outlasts the seat."""
    secret: bool = False
    confidant: str = ""
    """The seat that sees it, though it is secret."""
    hidden: Hidden = Hidden()
    """What the players could not see of it at the time."""
    amends: int | None = None
    talk: bool = False
    gm_talk: bool = False
    """It was said from a GM's seat, so it may have private parts."""
    hearer: str = ""
    """The seat that it is whispered to."""
    hero: int | None = None
    """The hero that it is whispered to. Whoever comes to play them sees it too."""
    confidant_heroes: tuple[int, ...] = ()
    hearer_heroes: tuple[int, ...] = ()
    """Those that stand for each of the two seats, which an export leaves out. Whoever plays them all sees it too."""
    altered: tuple[Alteration, ...] = ()
    """Each time that it has been undone, redone, amended, corrected or withdrawn, oldest first."""

    @property
    def begins_night(self) -> bool:
        return self.line.partition(" ")[0] == "night"

    def after(self, alteration: Alteration) -> "Entry":
        return replace(self, altered=(*self.altered, alteration))

    def is_confided_to(self, seat: str, held: frozenset[int]) -> bool:
        heirs = (self.confidant_heroes, self.hearer_heroes)
        follows_a_hero = self.hero in held or any(heroes and held.issuperset(heroes) for heroes in heirs)
        return follows_a_hero or seat in (self.confidant, self.hearer)


class ResolvedName(Struct, frozen=True, array_like=True):
    """What a name meant when it was typed."""

    what: str
    owner: int
    """For a cliché or gear, the character who has it. Otherwise 0."""
    typed: str
    keys: tuple[int | str, ...]
    """Ids or, for things that have none and cannot be renamed, full names."""


class Trace(Struct, frozen=True, omit_defaults=True):
    """What undoing, amending or repeating an entry needs, and reading the log does not."""

    patches: list[Patch] = []
    answers: list[Answer] = []
    meanings: list[ResolvedName] = []
    serial: int = 0
    """The last id given out before it."""
