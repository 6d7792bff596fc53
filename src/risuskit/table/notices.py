"""What a player should not miss, though it asks nothing of them and may be far from the end of the log."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal, NamedTuple

from risuskit.campaign.entities import EntryVisibility
from risuskit.campaign.journal import Entry
from risuskit.campaign.seats import Seat
from risuskit.events import Event, Rolled
from risuskit.table.reply import LogEntry
from risuskit.table.session import Session

Kind = Literal["whisper", "revealed", "undone"]
_MOST_OF_A_KIND = 5
_MOST_LOOKED_AT = 40


class Notice(NamedTuple):
    kind: Kind
    entry: LogEntry


def notices_for(session: Session, seat: Seat) -> list[Notice]:
    """The latest whispers to a player, rolls that were revealed, and rolls of theirs that were undone, oldest first."""
    if seat.role != "player":
        return []
    sight, campaign = session.sight(seat), session.campaign

    def has_own_roll(entry: Entry, events: Iterable[Event]) -> bool:
        rolls = [one for one in events if isinstance(one, Rolled)]
        return any(one.who.id in seat.characters if one.who else entry.seat == seat.id for one in rolls)

    whispers = session.read_once(session.file.latest, "said", _MOST_LOOKED_AT, secret=True)
    undone = session.read_once(session.file.latest, "undone", _MOST_LOOKED_AT)
    opened = [one.id for one in campaign.all(EntryVisibility).values() if one.drawn != "shut"]
    revealed = filter(None, map(campaign.recall, opened[::-1][:_MOST_LOOKED_AT]))
    candidates: dict[Kind, Iterable[Entry]] = {
        "whisper": (one for one in whispers if one.seat != seat.id),
        "revealed": (one for one in revealed if any(isinstance(event, Rolled) for event in one.events)),
        "undone": (one for one in undone if has_own_roll(one, one.events) and has_own_roll(one, sight.events(one))),
    }
    found = [
        Notice(kind, LogEntry.of(entry, sight))
        for kind, entries in candidates.items()
        for entry in islice(filter(sight.events, entries), _MOST_OF_A_KIND)
    ]
    return sorted(found, key=lambda notice: notice.entry.time)
