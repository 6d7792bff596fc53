"""The numbers on a sheet besides its clichés, Lucky Shots and counters, and what `set` calls each."""

from collections.abc import Iterator
from typing import NamedTuple

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.part_views import WizardView


class Number(NamedTuple):
    name: str
    now: int
    full: int | None
    what: str
    """What `set` calls it, if it can be set."""
    what_full: str = ""
    """The same for its full value."""


def numbers_of(who: CharacterView) -> Iterator[Number]:
    if who.veiled:
        return
    if who.life is not None:
        yield Number("Life Points", who.life, who.full_life, "life", "full-life")
    if who.initial_armour or who.armour:
        yield Number("Armour", who.armour or 0, who.initial_armour, "armour")
    if who.soft_armour:
        yield Number("Soft armour", who.soft_armour, None, "soft-armour")
    if who.spare_dice:
        yield Number("Spare dice", who.spare_dice, None, "spare-dice")
    for quest in who.quests:
        what = quest.name if who.quests[1:] else "questing-dice"
        yield Number(f"Quest: {quest.name}", quest.dice, quest.full_dice, what)
    if who.wizardry:
        yield from _of_wizard(who.wizardry)


def _of_wizard(wizard: WizardView) -> Iterator[Number]:
    if wizard.rank:
        yield Number(f"Rank: {wizard.title}", wizard.rank, None, "rank")
    if wizard.injuries:
        yield Number("Injuries", wizard.injuries, None, "injuries")
    if spirit := wizard.spirit:
        yield Number("Energy", spirit.energy, None, "energy")
        if spirit.dice_lost:
            yield Number("Stand-in cliché", spirit.energy - spirit.dice_lost, spirit.energy, "")
    if wizard.wards:
        yield Number("Wards", len(wizard.wards), None, "wards")
