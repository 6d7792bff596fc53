"""Game time. A moment is whole seconds since the campaign began, so changing the date moves nothing that is due."""

from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec import Struct

from risuskit.refusal import Refusal
from risuskit.viewer import Viewer

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 28 * DAY
"""Ironsides counts lunar months, and so does every duration here."""
YEAR = 365 * DAY


class Duration(NamedTuple):
    seconds: int = 0
    years: int = 0
    """Kept apart, so that a year from today is the same date."""

    @property
    def length(self) -> int:
        """The length in seconds, for comparing with the rules' tables."""
        return self.seconds + self.years * YEAR


class Clock(Struct, frozen=True, tag="clock"):
    began: datetime
    now: int = 0

    def seen_by(self, viewer: Viewer) -> "Clock":
        return self

    def date(self, moment: int) -> datetime:
        try:
            return self.began + timedelta(seconds=moment)
        except OverflowError:
            raise _past_the_end() from None

    def later(self, moment: int, duration: Duration) -> int:
        date = self.date(moment)
        year = date.year + duration.years
        if not datetime.min.year <= year <= datetime.max.year:
            raise _past_the_end()
        # Counted from the first of the month, so that 29 February becomes 1 March.
        shift = date.replace(year=year, day=1) - date.replace(day=1)
        later = moment + int(shift.total_seconds()) + duration.seconds
        self.date(later)
        return later

    def after(self, duration: Duration) -> int:
        return self.later(self.now, duration)


def _past_the_end() -> Refusal:
    return Refusal(f"The calendar runs from the year 1 to {datetime.max.year}.")


class Span(NamedTuple):
    """One wait."""

    clock: Clock
    until: int
    resting: bool = False
    """Everyone rests, whatever their own activity."""
