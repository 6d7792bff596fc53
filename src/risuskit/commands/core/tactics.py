"""The options that say how someone rolls, shared by every command that rolls a cliché."""

from typing import Annotated, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.commands.parsing.declare import Opt
from risuskit.commands.parsing.meanings import pick
from risuskit.commands.parsing.names import cliche_named
from risuskit.readers.names import either
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.tactic import Tactic


class Rolling(Struct, frozen=True):
    using: Annotated[str, Opt('The cliché to roll, or "none" to stand on lent dice.', "cliche", hint="")] = ""
    pump: Annotated[int, Opt("Add so many dice (twice that for a [double pump]), then lose so many.")] = 0
    lucky: Annotated[int, Opt("Spend so many Lucky Shots, for a die each.")] = 0
    questing: Annotated[int, Opt("Spend so many Questing Dice, for a die each.")] = 0
    quest: Annotated[str, Opt("The quest that they are for, if there are several.")] = ""
    bonus: Annotated[
        int, Opt("Dice to add or take away, for this roll only.", low=-limits.POOL, high=limits.POOL, gm=True)
    ] = 0
    plus: Annotated[int, Opt("A flat number to add to the total, or take from it.", low=-1000, high=1000, gm=True)] = 0
    boost: Annotated[
        tuple[str, ...], Opt("a lower Calling that adds a die.", "cliche", preset="ironsides", repeatable=True)
    ] = ()

    def tactic(self, character: Character) -> Tactic:
        return Tactic(
            using=cliche_named(character, self.using).id if self.using else None,
            pump=self.pump,
            lucky=self.lucky,
            bonus=self.bonus,
            plus=self.plus,
            questing=self.questing,
            quest=quest_named(character, self.quest) if self.questing else 0,
            boost=tuple(dict.fromkeys(cliche_named(character, name).id for name in self.boost)),
        )


R = TypeVar("R", bound=Rolling)
_FOR_ONE_ROLL = ("pump", "lucky", "questing", "bonus", "plus", "shock")


def unspent(options: R) -> R:
    """Returns the options without what was paid for or granted, which lasts one roll and so is not for `again`."""
    return replace(options, **{name: 0 for name in _FOR_ONE_ROLL if name in options.__struct_fields__})


def quest_named(character: Character, typed: str) -> int:
    if not character.quests:
        raise Refusal(f"{character.name} has no Questing Dice.")
    if typed:
        return pick(
            typed, [(one.name, one.name, at) for at, one in enumerate(character.quests)], "quest", character.who
        )
    if len(character.quests) > 1:
        raise Refusal(f"Say which with --quest: {either([quest.name for quest in character.quests])}.")
    return 0
