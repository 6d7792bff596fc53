"""Ironsides §7 and §8: Life Points, and what losing them does."""

BASE_LIFE = 12
HARDY_RATING = 3
"""A physical Calling adds Life Points from this rating up."""
SERIOUS = 5
SWOON = 0
DEATH = -6
BLEEDING_BLOW = 7
BLOOD_A_ROUND = 1


def is_seriously_wounded(life: int) -> bool:
    return life <= SERIOUS


def is_unconscious(life: int) -> bool:
    return life <= SWOON


def is_dead(life: int) -> bool:
    return life <= DEATH


def may_bleed(damage: int, life: int) -> bool:
    return damage >= BLEEDING_BLOW and is_seriously_wounded(life) and not is_dead(life)
