"""Durations and dates, as people type them."""

import re
from datetime import datetime

from risuskit.parts.time import DAY, HOUR, MINUTE, MONTH, WEEK, YEAR, Duration
from risuskit.refusal import Refusal, Remedy

_UNITS = {
    **dict.fromkeys(("s", "sec", "second"), 1),
    **dict.fromkeys(("m", "min", "minute"), MINUTE),
    **dict.fromkeys(("h", "hr", "hour"), HOUR),
    **dict.fromkeys(("d", "day"), DAY),
    **dict.fromkeys(("w", "wk", "week"), WEEK),
    "fortnight": 2 * WEEK,
    **dict.fromkeys(("mo", "month"), MONTH),
    **dict.fromkeys(("y", "yr", "year"), YEAR),
    "generation": 25 * YEAR,
    "lifetime": 75 * YEAR,
}
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBERS += " sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_IDIOMS = {
    r"\bday and (a )?night\b": "day",
    r"\b(a )?few\b": "3",
    **{rf"\b{word}\b": str(number) for number, word in enumerate(_NUMBERS.split())},
    **{rf"\b{word}[ -]([1-9])\b": rf"{tens}\1" for tens, word in enumerate(_TENS.split(), 2)},
    **{rf"\b{word}\b": f"{tens}0" for tens, word in enumerate(_TENS.split(), 2)},
    r"(?<=[0-9]) and a half\b": ".5",
    r"\b([a-z]+) and a half$": r"\1 0.5 \1",
    r"\b(a )?half( an?\b|\b)": "0.5",
    r"(?<=[0-9]),(?=[0-9]{3}\b)": "",
    r"\b(lunar|and)\b|,(?=\s)": " ",
    r"\ban?\b": "1",
}
"""In order: each may rely on those before it."""
_PART = re.compile(r"\s*+([0-9]{1,12}(?:\.[0-9]{1,6})?)?\s*+([a-z]++)\s*+")
MONTHS = "January February March April May June July August September October November December"
# `re` compiles these two on first use.
_DATE = (
    r"(?:(?P<year>[0-9]{1,4})(?:-(?P<month>[0-9]{1,2})-(?P<day>[0-9]{1,2}))?"
    r"|(?:[a-z]+day,? )?(?P<first>[0-9]{1,2})(?:st|nd|rd|th)? (?P<name>[a-z]{3,9}),? (?P<last>[0-9]{1,4}))"
    r"(?:[ t,]+(?P<hour>[0-9]{1,2}):(?P<minute>[0-9]{2})(?::(?P<second>[0-9]{2}))?)?"
)
_MONTH_FIRST = r"\b([a-z]{3,9}) ([0-9]{1,2}(?:st|nd|rd|th)?)(?=,? [0-9]{1,4}(?![0-9:]))"
_LONGEST = 200
MORNING = 8


def read_duration(text: str) -> Duration:
    """Reads a duration such as `90 minutes`, `1h 30m` or `a week and a day`."""
    words = " ".join(text[: _LONGEST + 1].lower().split())
    if words.startswith(("-", "−")):
        raise Refusal("A duration cannot be negative.", Remedy("{} takes time back.", "undo"))
    for idiom, plain in _IDIOMS.items():
        words = re.sub(idiom, plain, words)
    from fractions import Fraction  # a roll need not wait for it

    seconds, years, at = Fraction(0), 0, 0
    while (part := _PART.match(words, at)) and (unit := _UNITS.get(part[2]) or _UNITS.get(part[2].removesuffix("s"))):
        whole, rest = (
            divmod(Fraction(part[1] or 1) * unit, YEAR) if unit >= YEAR else (0, Fraction(part[1] or 1) * unit)
        )
        seconds, years, at = seconds + rest, years + int(whole), part.end()
    if not at or at < len(words) or len(text) > _LONGEST:
        raise Refusal(f'"{text[:40]}" is not a duration. Write one like "90 minutes", "2 days" or "1 year 3 months".')
    if not (round(seconds) or years):
        raise Refusal("A duration must be longer than nothing.")
    return Duration(round(seconds), years)


def read_date(text: str) -> datetime:
    """Reads a date such as `1648-05-01`, `1 May 1648 14:30`, `May 1, 1648`, or just a year."""
    written = re.fullmatch(_DATE, re.sub(_MONTH_FIRST, r"\2 \1", " ".join(text[:_LONGEST].lower().split())))
    try:
        if not written:
            raise ValueError(text)
        months = [at for at, name in enumerate(MONTHS.lower().split(), 1) if name.startswith(written["name"] or "?")]
        month = int(written["month"] or (sum(months) if written["name"] else 1))
        year, day = int(written["year"] or written["last"]), int(written["day"] or written["first"] or 1)
        hour, minute, second = int(written["hour"] or MORNING), int(written["minute"] or 0), int(written["second"] or 0)
        return datetime(year, month, day, hour, minute, second)
    except ValueError:
        raise Refusal(f'"{text[:40]}" is not a date. Write one like "1648-05-01" or "1 May 1648 14:30".') from None
