"""Ironsides §6, §9, §10 and §12: what a winning roll does, and what armour keeps out."""

from typing import Literal, NamedTuple

Aim = Literal["torso", "limb", "weapon", "head", "bowels", "groin", "chink", "two-handed-weapon"]

AIM_COST: dict[Aim, int] = {
    "torso": 1,
    "limb": 1,
    "weapon": 1,
    "head": 2,
    "bowels": 2,
    "groin": 2,
    "chink": 2,
    "two-handed-weapon": 2,
}
MARGIN_A_DIE = 6
MOST_SHOCK = 2
VITALS: tuple[Aim, ...] = ("head", "bowels")


class Blow(NamedTuple):
    levels: int
    life_dice: int = 0
    sides: int = 6
    through_armour: bool = False


def margin_dice(margin: int) -> int:
    return margin // MARGIN_A_DIE


def weapon_blow(levels: int, margin: int, sides: int, wound: int, shock: int, aim: Aim | None) -> Blow:
    return Blow(levels + shock, margin_dice(margin) + wound + (aim in VITALS), sides, aim == "chink")


def soak(armour: int, blow: Blow) -> tuple[int, Blow]:
    """The hard armour that is left, and what gets past it. Life Point dice are soaked before levels."""
    if not armour or blow.through_armour:
        return armour, blow
    dice = min(armour, blow.life_dice)
    levels = min(armour - dice, blow.levels)
    return armour - dice - levels, Blow(blow.levels - levels, blow.life_dice - dice, blow.sides)


def cushioned(damage: int, soft: int) -> int:
    return max(0, damage - soft)
