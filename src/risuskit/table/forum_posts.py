"""The next post for a forum: how the log differs now from the log as it was when the last post was made."""

from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple

from risuskit.campaign.journal import IN_THE_LOG, Entry
from risuskit.campaign.patches import PatchConflict
from risuskit.events import Happened
from risuskit.events.keeping import ENTRY_HIDDEN, ENTRY_REVEALED, ENTRY_REVEALED_IN_FULL
from risuskit.readers.names import shortened
from risuskit.refusal import Refusal
from risuskit.secrecy.sight import Sight
from risuskit.store.records import RecordSummary
from risuskit.table.reply import LogEntry
from risuskit.table.session import Session

_PAGE, _SEARCH_PAGE = 32, 2000
_STEPS = 10**6
"""An undo, redo, correction or withdrawal has no entry number. The second after entry 7 is 7.000002."""
_ROUNDING = 5e-7
"""Entries are timed to the microsecond, and a time that comes back as text may have been rounded."""


class PostItem(NamedTuple):
    """One piece of a post: an entry, a remark about an earlier post, or both."""

    remark: str
    entry: LogEntry | None


class ForumPosts:
    """Works out forum posts from the journal as it stood at one moment, with what `sight` may see."""

    def __init__(self, session: Session, sight: Sight, *, is_for_gm: bool) -> None:
        """Must be called inside a transaction. Afterwards it reads a page at a time."""
        self._session, self._sight, self._is_for_gm = session, sight, is_for_gm
        self._campaign, self._position = session.campaign, session.position
        self._newest = session.time_of(self._position.entries)
        self._reached = 0.0

    def note_told(self, entry: Entry) -> None:
        self._reached = max(self._reached, *self._times_of(entry))

    def bookmark(self, after: float | None) -> dict[str, float | None]:
        """Where the next post begins. A player's moves only for what they can see."""
        if self._is_for_gm:
            steps = len(self._steps_after(self._newest)) if self._position.time > self._newest else 0
            number = self._position.entries
            return {
                "last_time": self._position.time,
                "last_entry": round(number + steps / _STEPS, 6) if steps else number,
            }
        for one in self._altered:
            if self._sight.events(one.entry):
                self.note_told(one.entry)
        return {"last_time": max(self._reached, after or 0) or None, "last_entry": None}

    def next(self, since: float | None, after: float | None) -> Iterator[PostItem]:
        """The next post's items: first what was taken back, then what is new or corrected, in the order of the log."""
        start = (self._time_at(since) if since is not None else after or 0) + _ROUNDING
        with self._session.transaction(write=False):
            first = self._session.number_at(start)
        newer = list(self._read(range(first, self._position.entries + 1)))
        older = [one for one in self._altered if one.entry.number < first and self._times_of(one.entry)[-1] > start]
        stood = {one.entry.number: one.entry for one in older if one.state_at(start) in IN_THE_LOG}
        then = self._sight_at(start, [*older, *newer]) if stood else None
        posted = {number: entry for number, entry in stood.items() if (then or self._sight).events(entry)}
        standing = [one for one in [*older, *newer] if one.state_at(self._position.time) in IN_THE_LOG]

        news, accounted_for = list[PostItem](), {one.entry.number for one in standing}
        fresh = [one for one in standing if one.entry.number not in stood or _is_corrected(one.entry, start)]
        taken_back = [entry for number, entry in stood.items() if number not in accounted_for]
        for entry, carrier in self._to_tell(taken_back, fresh):
            if (seen := LogEntry.of(entry, self._sight)).lines:
                replaced = posted.keys() & set(self._lineage(entry))
                accounted_for |= replaced
                news.append(PostItem("Correcting an earlier post:" if replaced else "", seen))
                self.note_told(carrier)
        certain = self._certain_from(int(since), older, newer, start) if since and since % 1 == 0 else start
        for entry in posted.values():
            if entry.number not in accounted_for:
                self.note_told(entry)
                is_as_posted = all(one.time >= certain for one in entry.altered if one.time > start)
                yield PostItem(self._retraction(entry, then if is_as_posted else None, start), None)
        yield from {told.entry.time: told for told in news if told.entry}.values()

    def _retraction(self, entry: Entry, then: Sight | None, start: float) -> str:
        """The remark that takes back a posted entry."""
        # It quotes only words that were surely posted, and only for the GM, since a player could name any moment.
        verb = "withdrawn" if entry.talk else "undone"
        if then and self._is_for_gm and not _is_corrected(entry, start):
            now = LogEntry.of(entry, self._sight).lines
            if lines := [line for line in LogEntry.of(entry, then).lines if line in now]:
                gist = next((line for line in lines if line.kind == "headline"), lines[0])
                return f"{verb.capitalize()} from an earlier post: {shortened(' '.join(gist.text.split()))}"
        return f"{'Some talk' if entry.talk else 'Something'} in an earlier post has been {verb}."

    def _certain_from(self, number: int, older: list[RecordSummary], newer: list[RecordSummary], start: float) -> float:
        """The first time at which this entry cannot have been the log's last, so that its number was read earlier."""
        followed = [one.entry.time for one in newer if not one.entry.altered]
        own = [change for one in older if one.entry.number == number for change in one.entry.altered]
        left = [change.time for change in own if change.time > start and change.now not in IN_THE_LOG]
        return min([*followed, *left], default=inf)

    def _sight_at(self, start: float, changed: list[RecordSummary]) -> Sight | None:
        """What the seat saw at `start`, found by taking back all that came since. None if the journal has a gap."""
        steps = []
        for entry in [one.entry for one in changed if not one.entry.talk]:
            steps.append((entry.time, entry.number, True))
            steps += [(one.time, entry.number, one.was == "undone") for one in entry.altered if "undone" in one[1:]]
        campaign = self._campaign.copy()
        for time, number, was_played in sorted(steps, reverse=True):
            if start < time <= self._position.time:
                with self._session.transaction(write=False):
                    record = self._session.file.recall(number)
                if record is None:
                    return None
                try:
                    campaign.patch(one.reversed() if was_played else one for one in record.trace.patches)
                except PatchConflict:
                    return None
        return Sight(self._sight.seat, campaign)

    def _to_tell(self, taken_back: list[Entry], fresh: list[RecordSummary]) -> Iterator[tuple[Entry, Entry]]:
        """Each entry that is new to the reader, with the entry that puts it in this post."""
        for entry in taken_back:
            yield from ((shown, entry) for shown in self._named_by(entry, ENTRY_HIDDEN.key))
        for entry in [one.entry for one in sorted(fresh, key=lambda one: one.place)]:
            for shown in self._named_by(entry, ENTRY_REVEALED.key, ENTRY_REVEALED_IN_FULL.key):
                yield shown, entry
            yield entry, entry

    def _named_by(self, entry: Entry, *keys: str) -> list[Entry]:
        """The entries in the log that it hides or reveals."""
        numbers = [one.facts["number"] for one in entry.events if isinstance(one, Happened) and one.what in keys]
        if not numbers:
            return []
        with self._session.transaction(write=False):
            return [found for number in numbers if (found := self._campaign.recall(int(number)))]

    def _lineage(self, entry: Entry) -> Iterator[int]:
        """An entry's number, and those of the entries that it has replaced."""
        found: Entry | None = entry
        while found:
            yield found.number
            with self._session.transaction(write=False):
                found = self._session.file.entry(found.amends) if found.amends else None

    def _time_at(self, since: float) -> float:
        number, steps = divmod(round(since * _STEPS), _STEPS)
        if number > self._position.entries:
            raise Refusal(f"The log has no entry {number} yet.")
        with self._session.transaction(write=False):
            time = self._session.time_of(number)
        later = self._steps_after(time)
        if steps > len(later):
            raise Refusal("--since takes the number of an entry, or `last_entry` as JSON gives it.")
        return later[steps - 1] if steps else time

    def _steps_after(self, time: float) -> list[float]:
        return sorted({later for one in self._altered for later in self._times_of(one.entry)[1:] if later > time})

    def _times_of(self, entry: Entry) -> list[float]:
        """When an entry was made, and each time that it has been altered."""
        return [entry.time, *[one.time for one in entry.altered if one.time <= self._position.time]]

    @cached_property
    def _altered(self) -> list[RecordSummary]:
        return list(self._read(range(1, self._position.entries + 1), altered=True))

    def _read(self, numbers: range, *, altered: bool = False) -> Iterator[RecordSummary]:
        size = _SEARCH_PAGE if altered else _PAGE
        for at in range(0, len(numbers), size):
            with self._session.transaction(write=False):
                page = self._session.file.filed(numbers[at : at + size], altered=altered)
            yield from page


def _is_corrected(entry: Entry, start: float) -> bool:
    return any(one.time > start and one.was == one.now for one in entry.altered)
