"""Effects, in words."""

from risuskit.campaign.part_views import EffectView
from risuskit.wording.phrases import counted
from risuskit.wording.times import word_date


def word_effect(effect: EffectView) -> str:
    details = []
    if effect.modifies and effect.full_dice:
        details.append(f"{effect.modifies} {'-' if effect.harmful else '+'}{effect.dice}")
    if effect.only:
        details.append(f"for {effect.only} tasks")
    for relief in effect.reliefs:
        some = f" for {relief.people:,} of its people" if relief.people else ""
        details.append(f"eased by {relief.dice}{some}" + (f" until {word_date(relief.ends)}" if relief.ends else ""))
    if effect.negates:
        details.append(f"keeps off {counted(effect.negates, 'die')} of harm")
    if effect.ends:
        details.append(f"until {word_date(effect.ends)}")
    elif effect.scene:
        details.append("for one fight" if effect.melee else "for the scene")
    if effect.note:
        details.append(effect.note)
    if effect.secret:
        details.append("secret")
    dice = f" ({effect.dice})" if effect.full_dice and not effect.modifies else ""
    return ", ".join(["summoned" if effect.embodied else effect.name + dice, *details])
