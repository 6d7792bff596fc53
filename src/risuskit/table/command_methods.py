"""The library's typed methods for everyday commands. Each only spells its arguments out for `Table.do`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TypedDict, Unpack

from risuskit.campaign.character_views import CharacterView, ClicheView
from risuskit.parts.character import Allegiance
from risuskit.parts.cliche import Contest
from risuskit.readers.names import tagged
from risuskit.rules.combat.blows import Aim
from risuskit.table.reply import Reply

Value = str | int | float | bool | Sequence[str] | Sequence[int] | None
Someone = str | CharacterView
"""A view from this table means that very character, whatever they are called by now."""
Side = Someone | Sequence[Someone]
SomeCliche = str | ClicheView
Dice = str | Sequence[int] | Sequence[Sequence[int] | str | None]
"""The faces of one roll or, for several, each one's faces, its total as "=14", or None to have it rolled."""


class _Rolling(TypedDict, total=False):
    using: SomeCliche
    pump: int
    lucky: int
    questing: int
    quest: str
    bonus: int
    plus: int
    boost: Sequence[SomeCliche]
    contest: Contest
    dice: Dice
    for_: str


class _Opposed(_Rolling, total=False):
    foe_using: SomeCliche
    foe_pump: int
    foe_lucky: int
    foe_questing: int
    foe_quest: str
    foe_bonus: int
    foe_plus: int
    foe_boost: Sequence[SomeCliche]
    lend: bool


class AddOptions(TypedDict, total=False):
    npc: bool
    hero: bool
    side: Allegiance
    description: str
    hook: str | Sequence[str]
    tale: str
    faith: str | Sequence[str]
    spell: str | Sequence[str]
    secret: bool
    scene: str | Sequence[str]
    walk_on: bool
    physical: Sequence[str]
    debilitated: bool
    as_written: bool
    dice: Dice


class RollOptions(_Rolling, total=False):
    tn: int
    plain: bool
    secret: bool


class ContestOptions(_Opposed, total=False):
    secret: bool


class AttackOptions(_Opposed, total=False):
    inappropriate: bool
    appropriate: bool
    aim: Aim
    shock: int
    foe_inappropriate: bool
    foe_appropriate: bool
    foe_aim: Aim
    foe_shock: int
    each: str
    member: Sequence[str]
    mob: bool
    leader: Sequence[Someone]
    takes: Someone
    volunteer: Someone


class HealOptions(TypedDict, total=False):
    all: bool
    using: SomeCliche
    by: int
    contest: Contest


class RecapOptions(TypedDict, total=False):
    night: int
    text: str
    draft: bool
    share: bool
    unshare: bool
    markdown: bool


class CommandMethods(ABC):
    @abstractmethod
    def do(self, name: str, /, *arguments: str, **options: Value) -> Reply: ...

    @abstractmethod
    def _gave(self, view: CharacterView) -> bool:
        """Whether the view came from this table. The id in any other means nothing here."""

    def add(self, stat_blocks: str, **options: Unpack[AddOptions]) -> Reply:
        """Add characters."""
        return self.do("add", stat_blocks, **self._spelt(options))

    def roll(self, who: Someone, **options: Unpack[RollOptions]) -> Reply:
        """Roll a character's cliché, or bare dice such as "3d6"."""
        return self.do("roll", self._word(who), **self._spelt(options))

    def contest(self, first: Someone, second: Someone, **options: Unpack[ContestOptions]) -> Reply:
        """Play a single-action contest between two characters."""
        return self.do("contest", self._word(first), self._word(second), **self._spelt(options))

    def attack(self, attacker: Side, defender: Side, **options: Unpack[AttackOptions]) -> Reply:
        """Play one exchange. Several on a side are a team or, with `mob`, a mob."""
        return self.do("attack", self._side(attacker), self._side(defender), **self._spelt(options))

    def heal(self, *who: Someone, **options: Unpack[HealOptions]) -> Reply:
        """Give back lost dice."""
        return self.do("heal", *map(self._word, who), **self._spelt(options))

    def recap(self, **options: Unpack[RecapOptions]) -> Reply:
        """Read a session's recap or its draft, or write it and share it."""
        return self.do("recap", **self._spelt(options))

    def undo(self, steps: int = 1) -> Reply:
        """Take back the last command, or several."""
        return self.do("undo", str(steps))

    def _word(self, value: object) -> str:
        if isinstance(value, CharacterView) and self._gave(value):
            return tagged(value.name, value.id)
        return value.name if isinstance(value, CharacterView | ClicheView) else str(value)

    def _side(self, side: Side) -> str:
        return self._word(side) if isinstance(side, str | CharacterView) else " + ".join(map(self._word, side))

    def _spelt(self, options: Mapping[str, object]) -> dict[str, Value]:
        return {name: _dice(value) if name == "dice" else self._value(value) for name, value in options.items()}

    def _value(self, value: object) -> Value:
        if isinstance(value, list | tuple):
            return [self._word(item) for item in value]
        return value if value is None or isinstance(value, int) else self._word(value)


def _dice(dice: object) -> str:
    if isinstance(dice, str) or not isinstance(dice, Sequence):
        return "?" if dice is None else str(dice)
    return " ".join(map(str, dice)) if all(isinstance(face, int) for face in dice) else " / ".join(map(_dice, dice))
