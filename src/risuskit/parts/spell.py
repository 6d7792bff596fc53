"""Stored spells: those saved under a name with the options of any magic, and those declared for the round's end."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from risuskit.dice.questions import Answer
from risuskit.parts.effects import Effect
from risuskit.viewer import Viewer

Defence = Literal["none", "counter", "clash"]
SigilEffect = Literal["lightning", "hail", "stars", "earthquake", "hurricane", "waterspout", "destroy", "elements"]
Element = Literal["earth", "air", "fire", "water"]
Deed = Literal["strike", "grab", "block"]
Kind = Literal["hex", "command", "banishing", "malqu"] | SigilEffect

_ON_EVERYONE: tuple[Kind, ...] = ("banishing", "earthquake", "hurricane", "waterspout")

LIGHTNING_ROLLS = 8
STAR_TARGETS = 8
STAR_ROLLS = 2


class SavedCliche(Struct, frozen=True, array_like=True):
    """The cliché that one of a spell's options meant for one character, when the spell was learnt."""

    option: str
    whose: int
    id: int


class Spell(Struct, frozen=True, omit_defaults=True, tag="spell"):
    id: int
    name: str
    system: str
    options: tuple[str, ...] = ()
    targets: dict[str, tuple[int, ...]] = {}
    """The ids behind each name in its options, from when it was learnt."""
    secret: bool = False
    known_by: tuple[int, ...] = ()
    """With nobody here, it is anyone's to cast. Otherwise only the players of those who know it see it."""
    cliches: tuple[SavedCliche, ...] = ()
    owner: int | None = None
    """The hero whose player may change it."""

    def seen_by(self, viewer: Viewer) -> "Spell | None":
        names_the_unseen = any(id in viewer.unseen for ids in self.targets.values() for id in ids)
        known_by = tuple(id for id in self.known_by if id in viewer.held)
        if self.secret or names_the_unseen or (self.known_by and not known_by):
            return None
        cliches = tuple(one for one in self.cliches if one.whose in viewer.held | viewer.heroes)
        return replace(self, known_by=known_by, cliches=cliches, owner=self.owner if self.owner in known_by else None)


class DeclaredSpell(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    name: str
    caster: int
    targets: tuple[int, ...] = ()
    defence: Defence | None = None
    """None leaves it to the defender."""
    answers: int | None = None
    """To the Counter's three questions. None has them asked."""
    wards: tuple[str, ...] = ()
    """Those that their owners have put forward."""
    mark: Effect | None = None
    """What it leaves on those that it reaches."""
    thing: str = ""
    """The object to destroy, or the element to command."""
    deed: Deed = "strike"
    result: str = ""
    """The GM's, in place of a roll on a stand-in table."""
    rolled: tuple[Answer, ...] = ()
    """Real dice that were typed as it was declared."""

    def seen_by(self, viewer: Viewer) -> "DeclaredSpell | None":
        """One that falls on everyone is seen whoever it catches, or its absence would tell of someone hidden."""
        targets = tuple(id for id in self.targets if id not in viewer.unseen)
        if self.caster in viewer.unseen or (targets != self.targets and self.kind not in _ON_EVERYONE):
            return None
        return replace(self, targets=targets, rolled=())
