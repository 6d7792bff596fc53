"""Agents and summoned beings, which are spirits to Banishing and to commands, with their dice as Energy."""

from msgspec.structs import replace

from risuskit.parts.wizardry import Spirit
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import lose_in_or_out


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
