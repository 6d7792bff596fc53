"""Who can work magic, who can be reached by it, and who can answer it."""

from collections.abc import Collection, Iterable
from typing import Protocol

from msgspec.structs import replace

from risuskit.parts.wizardry import Spirit
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import lose_in_or_out


class Ranked(Protocol):
    @property
    def rank(self) -> int: ...


class Target(Protocol):
    """A character, or the view of one that a form has."""

    @property
    def wizardry(self) -> Ranked | None: ...

    @property
    def helpless(self) -> str | None: ...


def check_magician(character: Character) -> None:
    character.check_standing()
    if not character.wizardry.rank:
        raise Refusal(f"{character.name} is Rank 0, and knows no magic.")


def can_contest(target: Target) -> bool:
    return bool(target.wizardry and target.wizardry.rank) and not target.helpless


def is_beyond_harm(target: Character) -> bool:
    return target.helpless in ("dead", "away") or bool(target.wizardry.spirit and target.helpless)


def check_harmable(target: Character) -> None:
    target.check_present()
    if is_beyond_harm(target):
        raise Refusal(f"{target.name} is {target.helpless}.")


def check_target(attacker: Character, target: Character) -> None:
    if target.id == attacker.id:
        raise Refusal(f"{attacker.name} needs someone else for a target.")
    check_harmable(target)


def around(present: Iterable[Character], caster: Character, absent: Collection[int]) -> list[Character]:
    """All on the caster's ground but the caster, allies included."""
    here = [one for one in present if one.devotion.footing == caster.devotion.footing and one.id != caster.id]
    return [one for one in here if one.id not in absent and not is_beyond_harm(one)]


def free_shadow(everyone: Iterable[Character], master: Character) -> Character | None:
    """Returns a magician's freed shadow, if any. They have only the one."""
    for other in everyone:
        spirit = other.wizardry.spirit
        if spirit and spirit.daimon and spirit.daimon.master == master.id and not other.helpless:
            return other
    return None


def energy_of(character: Character) -> int | None:
    """Returns a spirit's Energy, or None for anyone who is no spirit."""
    if character.wizardry.spirit:
        return character.wizardry.spirit.energy
    return character.level(character.first_with_dice()) or None if character.summoned else None


def as_a_spirit(character: Character) -> Character:
    if character.wizardry.spirit or not (energy := energy_of(character)):
        return character
    return character.with_wizardry(spirit=Spirit(energy))


def as_they_were(spirit: Character, being: Character) -> Character:
    """What befell a being as a spirit, in its own terms: a die for each Down, and as many again if it is mighty."""
    if being.wizardry.spirit or not (nature := spirit.wizardry.spirit):
        return spirit
    being = replace(being, wizardry=replace(spirit.wizardry, spirit=None, injuries=being.wizardry.injuries))
    if nature.mighty:
        being = being.with_stance(edge=max(being.stance.edge, nature.energy))
    return lose_in_or_out(being, being.first_with_dice().id, nature.downs, "spiritual")
