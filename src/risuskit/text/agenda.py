"""What is coming, if everyone carries on as they are."""

from datetime import datetime

from msgspec import Struct

from risuskit.campaign.forecast import forecast
from risuskit.campaign.state import Campaign
from risuskit.rules.character import Character
from risuskit.rules.procedures.faith.faiths import faiths_of, time_until_whole
from risuskit.rules.procedures.ironsides.healing import hurt_name
from risuskit.rules.time import Clock

MOST_LISTED = 20


class Due(Struct, frozen=True, order=True):
    date: datetime
    text: str


def agenda(campaign: Campaign) -> list[Due]:
    clock = campaign.clock
    coming = [due for character in campaign.characters.values() for due in _for(character, clock)]
    for bearer in campaign.bearers():
        for effect in bearer.effects:
            ending = f"{bearer.name} vanishes" if effect.embodied else f"{effect.name} ends for {bearer.name}"
            coming += [(effect.ends, ending)] if effect.ends else []
            coming += [(one.ends, f"{effect.name} comes back on {bearer.name}") for one in effect.reliefs if one.ends]
    return [Due(clock.date(moment), text) for moment, text in sorted(coming)[:MOST_LISTED]]


def _for(character: Character, clock: Clock) -> list[tuple[int, str]]:
    """Birthdays are listed, but never what they will bring: that is the GM's secret."""
    coming = []
    for hurt, when in forecast(character, clock, resting=False).items():
        if when:
            latest = " at the latest" * (when.soonest != when.latest)
            coming.append(
                (clock.now + when.latest, f"{character.name}'s {hurt_name(character, hurt)} is whole{latest}")
            )
    for faith in faiths_of(character):
        if faith.lost and not character.dead:
            coming.append((clock.now + time_until_whole(character, faith), f"{character.name}'s {faith.name} is whole"))
    coming += [(work.due, f"{character.name} gains {work.makes.name}") for work in character.devotion.works]
    coming += [(one.spoils, f"{character.name}'s {one.effect.name} spoils") for one in character.devotion.potions]
    age = character.body.age if character.body and not character.dead else None
    if age and age.years is not None:
        coming.append((age.birthday, f"{character.name} turns {age.years + 1}"))
    return coming
