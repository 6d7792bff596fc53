"""The tables of §15. The sizes of a handful, a few hours and a lifetime are ours."""

from bisect import bisect_left

from risuskit.parts.cliche import Faith
from risuskit.parts.time import DAY, HOUR, MONTH, WEEK, Clock, Duration
from risuskit.refusal import Refusal

A_FEW_HOURS = Duration(3 * HOUR)
A_LIFETIME = Duration(years=75)

TARGETS = (1, 5, 50, 100, 1_000, 10_000, 100_000, 1_000_000)
DURATIONS = (
    A_FEW_HOURS,
    *map(Duration, (DAY, WEEK + DAY, MONTH, 6 * MONTH)),
    Duration(DAY, years=1),
    Duration(years=25),
    A_LIFETIME,
)
"""A row's place in either table is its penalty."""

RECOVERY = (MONTH, WEEK, DAY, 12 * HOUR, 6 * HOUR, HOUR)
"""The time to regain a die from each level. The last serves every level above it too."""


def targets_penalty(targets: int) -> int:
    if targets > TARGETS[-1]:
        raise Refusal(f"The table ends at a district of {TARGETS[-1]:,} people.")
    return bisect_left(TARGETS, targets)


def duration_penalty(duration: Duration) -> int:
    if duration.length > A_LIFETIME.length:
        raise Refusal(f"The table ends at a lifetime, which is {A_LIFETIME.years} years.")
    return bisect_left(DURATIONS, duration.length, key=lambda row: row.length)


def duration_to_outlast(clock: Clock, ends: int | None) -> Duration:
    """The cheapest row that lasts until then. It goes by the calendar, so that leap days cost nothing."""
    return next((row for row in DURATIONS[:-1] if ends is not None and clock.after(row) >= ends), A_LIFETIME)


def recovery_step(level: int) -> int:
    return RECOVERY[min(max(level, 0), len(RECOVERY) - 1)]


def time_to_recover(level: int, full: int) -> int:
    return sum(recovery_step(step) for step in range(level, full))


TRAPPING_NAMES: dict[Faith, tuple[str, ...]] = {
    "religion": ("psalms and prayers", "a congregation", "relics or holy water", "holy ground"),
    "sorcery": ("ancient invocations", "an apprentice or homunculus", "alchemical compounds", "a summoning circle"),
    "witchcraft": ("blasphemies", "a coven", "evil herbs", "an evil place"),
}
"""In the order of `TRAPPINGS`."""
