"""Whose side a character is on in the story. One side of a single exchange is a `Side`, in `rules/combat`."""

from typing import Literal

NpcAllegiance = Literal["ally", "bystander", "foe"]
Allegiance = Literal["hero", "ally", "bystander", "foe"]


def is_with_heroes(side: Allegiance) -> bool:
    return side in ("hero", "ally")


def are_opposed(one: Allegiance, other: Allegiance) -> bool:
    """Whether two sides are enemies: heroes and allies are against foes, and a bystander against nobody."""
    return "bystander" not in (one, other) and is_with_heroes(one) != is_with_heroes(other)
