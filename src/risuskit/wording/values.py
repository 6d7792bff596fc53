"""Durations, dates and effects, as we say them."""

from datetime import date, datetime

from risuskit.campaign.part_views import EffectView
from risuskit.parts.time import DAY, HOUR, MINUTE, Duration
from risuskit.readers.times import MONTHS
from risuskit.wording.phrases import counted


def word_duration(duration: Duration) -> str:
    parts, seconds = [(duration.years, "year")], duration.seconds
    for unit, name in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (1, "second")):
        amount, seconds = divmod(seconds, unit)
        parts.append((amount, name))
    return " ".join([counted(amount, name) for amount, name in parts if amount]) or "no time"


def word_date(date: datetime) -> str:
    return f"{date.day} {MONTHS.split()[date.month - 1]} {date.year}, {date.hour:02}:{date.minute:02}"


def word_day(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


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
    if effect.hampers:
        details.append(f"{counted(effect.hampers, 'die')} off physical rolls")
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
