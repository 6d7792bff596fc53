"""Ironsides §11 and §12: hitting from afar, and what armour does about it."""

from risuskit.rules.combat.blows import margin_dice
from risuskit.rules.core.rolls import half


def damage_dice(wound: int, total: int, target_number: int) -> int:
    return wound + margin_dice(total - target_number)


def strikes_plate(face: int, initial_armour: int) -> bool:
    return face <= initial_armour


def through_plate(damage: int, plate: bool) -> int:
    return half(damage) if plate else damage
