"""Ironsides §14: when age begins to tell."""

FIRST_CHECK = 35
YEARS_BETWEEN_CHECKS = 5
CERTAIN = 6
UNSTATED_AGE = 25
"""Ours: the age of someone whose years were never given, should magic add to them."""


def chance_in_six(years: int) -> int:
    """Returns the highest d6 that brings the first Age level at this age."""
    return min(CERTAIN, (years - FIRST_CHECK) // YEARS_BETWEEN_CHECKS + 1)


def next_check(years: int) -> int:
    return max(FIRST_CHECK, years + YEARS_BETWEEN_CHECKS - (years - FIRST_CHECK) % YEARS_BETWEEN_CHECKS)


def is_fatal(level: int, highest_rating: int) -> bool:
    return level >= highest_rating
