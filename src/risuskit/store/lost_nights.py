"""Standing in for `night` entries that were lost to damage, so that each recap and meeting stays with its session."""

from collections.abc import Collection
from itertools import count

from risuskit.campaign.journal import IN_THE_LOG, Entry, Trace
from risuskit.campaign.story import GameNight
from risuskit.events.story import NIGHT_BEGINS
from risuskit.store.records import Contents, Record


def stand_ins(contents: Contents, begun: int, likely: Collection[int]) -> list[Record]:
    """Returns entries for the gaps, until the log begins so many nights and has every one that is written of.

    They take the `likely` numbers first, and then the earliest that are missing.
    """
    written = max([one.id for one in contents.entities if isinstance(one, GameNight)], default=0)
    missing = set(range(1, contents.position.entries + 1)) - {one.entry.number for one in contents.journal}
    log, added = [one for one in contents.journal if one.state in IN_THE_LOG], list[Record]()
    for number in sorted(missing, key=lambda number: (number not in likely, number)):
        begins = [one.entry.begins_night for one in sorted([*log, *added], key=lambda one: one.place)]
        if sum(begins) >= begun and 1 + sum(begins[1:]) >= written:
            break
        added.append(_night_at(number, [*contents.journal, *added], contents))
    return added


def _night_at(number: int, journal: list[Record], contents: Contents) -> Record:
    """Times rise with numbers, and so do the places of entries that have never been altered."""
    later = [(one.entry.number, one.entry.time) for one in journal if one.entry.number > number]
    next_number, next_time = min(later, default=(contents.position.entries, contents.position.time))
    after = max([one.place for one in journal if one.entry.number < number and not one.entry.altered], default=0)
    taken = {one.place for one in journal}
    entry = Entry(number, next_time - (next_number - number) / 1e6, "night", [NIGHT_BEGINS.event()])
    return Record(entry, Trace(), "stands", next(one for one in count(after + 1) if one not in taken), repeatable=False)
