"""Doses coming into someone's stores, and leaving them."""

from msgspec.structs import replace

from risuskit.parts.devotion import Potion
from risuskit.rules.character import Character


def with_potion(holder: Character, potion: Potion) -> Character:
    """Adds a potion to someone's stores. Doses of one brewing are kept together."""
    held = holder.devotion.potions
    doses = potion.doses + sum(one.doses for one in held if one.effect.id == potion.effect.id)
    others = [one for one in held if one.effect.id != potion.effect.id]
    return holder.with_devotion(potions=(*others, replace(potion, doses=doses)))


def less_doses(holder: Character, potion: Potion, doses: int) -> Character:
    left = [replace(one, doses=one.doses - doses) if one is potion else one for one in holder.devotion.potions]
    return holder.with_devotion(potions=tuple(one for one in left if one.doses))
