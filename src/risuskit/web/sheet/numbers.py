"""The numbers on a sheet that are neither a supplement's nor drawn on their own, and what `set` calls each."""

from collections.abc import Iterator
from typing import NamedTuple

from risuskit.campaign.character_views import CharacterView


class Number(NamedTuple):
    name: str
    now: int
    full: int | None
    what: str
    """What `set` calls it, if it can be set."""


def numbers_of(who: CharacterView) -> Iterator[Number]:
    if who.veiled:
        return
    if who.spare_dice:
        yield Number("Spare dice", who.spare_dice, None, "spare-dice")
    for quest in who.quests:
        what = quest.name if who.quests[1:] else "questing-dice"
        yield Number(f"Quest: {quest.name}", quest.dice, quest.full_dice, what)
