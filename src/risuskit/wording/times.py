"""Durations and dates, as we say them."""

from datetime import datetime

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
