"""Ironsides §12 and §13: how fast things come back.

Progress is counted in whole numbers, so that many short waits come to exactly one long one.
"""

from msgspec.structs import replace

from risuskit.parts.body import ARMOUR, LIFE, Activity, Mending
from risuskit.parts.time import DAY, HOUR

_USUAL = 200
"""Progress in a second at the usual speed. It divides by a hundred for the GM's pace, and by two for a slowing."""


def unit_of(hurt: int, mending: Mending) -> int:
    """Seconds for one point under mild exertion."""
    return {LIFE: 2 * DAY, ARMOUR: HOUR // 2}.get(hurt) or mending.unit or HOUR


def _rests(mending: Mending, activity: Activity) -> bool:
    return activity == ("mild" if mending.swapped else "rest")


def speed(hurt: int, mending: Mending, activity: Activity) -> int:
    if activity == "strenuous":
        return 0
    usual = _USUAL * mending.pace // 100
    if hurt == ARMOUR:
        return usual * (1 + len(mending.nurses))
    return (
        usual * (2 if _rests(mending, activity) else 1) * (2 if mending.nurses else 1) // (2 if mending.slowed else 1)
    )


def time_to_heal(hurt: int, mending: Mending, activity: Activity, points: int) -> int | None:
    """Seconds until so many points are back, or None if they never will be at this activity."""
    rate = speed(hurt, mending, activity)
    if not rate or (mending.delay != 0 and not _rests(mending, activity)):
        return None
    return max(mending.delay or 0, mending.stalled) + max(
        1, -(-(points * unit_of(hurt, mending) * _USUAL - mending.progress) // rate)
    )


def mend(hurt: int, mending: Mending, activity: Activity, seconds: int) -> tuple[int, Mending]:
    """The points that come back in so long, and the progress toward the next."""
    idle = max(mending.delay or 0, mending.stalled)
    mending = replace(mending, stalled=max(0, mending.stalled - seconds))
    if activity == "strenuous":
        return 0, replace(mending, progress=0)
    if mending.delay:
        if not _rests(mending, activity):
            return 0, mending
        mending = replace(mending, delay=max(0, mending.delay - seconds))
    seconds = max(0, seconds - idle)
    points, progress = divmod(
        mending.progress + seconds * speed(hurt, mending, activity), unit_of(hurt, mending) * _USUAL
    )
    return points, replace(mending, progress=progress)


def mended(mending: Mending) -> Mending:
    """Resets a hurt that is whole again, keeping only the GM's standing choices."""
    return Mending(swapped=mending.swapped, pace=mending.pace)
