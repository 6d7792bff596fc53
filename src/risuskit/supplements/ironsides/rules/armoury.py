"""The weapons and armour that Ironsides describes. Where it gives no number, ours is marked as ours."""

from typing import NamedTuple

from risuskit.parts.gear import Item


class Ware(NamedTuple):
    item: Item
    source: str
    ours: str = ""
    """What we made up."""


ARMOURY = (
    Ware(Item("Claymore", weapon="melee", wound=1, shock=1), "§12"),
    Ware(Item("Weighted baton", weapon="melee", wound=1), "§9"),
    Ware(Item("Half-pike", weapon="melee", shock=1), "§10"),
    Ware(Item("Fine rapier", weapon="melee", bonus=1), "§5"),
    Ware(Item("Envenomed poniard", weapon="melee", wound=2), "§9", "2 of the 1 or 2 Wound Dice allowed"),
    Ware(Item("Scimitar", weapon="melee", wound=1), "§9", "1 of the 1 or 2 Wound Dice allowed"),
    Ware(Item("Double-bladed axe", weapon="melee", shock=2), "§10", "2 of the 1 or 2 Shock Dice allowed"),
    Ware(Item("Lance", weapon="melee", shock=2), "§10", "the lance, as a weapon of the charge, and its 2 Shock Dice"),
    Ware(Item("Sword", weapon="melee"), "§5"),
    Ware(Item("Spear", weapon="melee"), "§5"),
    Ware(Item("Blunderbuss", weapon="missile", bonus=1, wound=1, shock=1), "§11"),
    Ware(Item("Pistol", weapon="missile", wound=1, shock=1), "§9, §10", "the pistol and its dice"),
    Ware(Item("Musket", weapon="missile", wound=2, shock=1, long_arm=True), "§11", "its dice"),
    Ware(Item("Rifled musket", weapon="missile", wound=2, shock=1, long_arm=True, rifled=True), "§11", "its dice"),
    Ware(Item("Crossbow", weapon="missile", wound=1, long_arm=True), "§11", "its Wound Die"),
    Ware(Item("Longbow", weapon="missile", wound=1, long_arm=True), "§11", "its Wound Die"),
    Ware(Item("Leather jerkin", soft=1), "§12", "1 of the 1 or 2 points allowed"),
    Ware(Item("Studded jerkin", soft=2), "§12", "2 of the 1 or 2 points allowed"),
    Ware(Item("Helmet", piece="helmet"), "§12"),
    Ware(Item("Breastplate", piece="breastplate"), "§12"),
    Ware(Item("Mail shirt", piece="breastplate"), "§12"),
    Ware(Item("Gauntlets", piece="gauntlets"), "§12"),
    Ware(Item("Greaves", piece="greaves"), "§12"),
    Ware(Item("Shield", piece="shield"), "§12"),
)
