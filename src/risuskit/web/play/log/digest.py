"""A wait as a page tells it: what happened on each day, and what it all came to."""

from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from risuskit.events import Changed, Event, Happened, Rolled
from risuskit.events.keeping import WAITED
from risuskit.events.prep import NOTE_DUE
from risuskit.table.reply import LogEntry
from risuskit.web.play.log.outcomes import Sentence, sentence_of
from risuskit.wording.filing import Day, by_day, outcome_and_course
from risuskit.wording.phrases import event_kind
from risuskit.wording.values import word_day


class News(NamedTuple):
    time: str
    words: Sentence
    is_warning: bool


class Digest(NamedTuple):
    duration: str
    days: list[tuple[str, list[News]]]
    changes: dict[str, list[str]]
    """By whose they are."""
    remarks: list[News]
    """What stands at the end, such as rest that is still owed."""

    @property
    def is_eventful(self) -> bool:
        return bool(self.days or self.changes or self.remarks)


def digest_of(entry: LogEntry) -> Digest | None:
    """The digest of the events that a seat may see, or None if the entry is no wait."""
    outcome, course = outcome_and_course(entry.events)
    if not (outcome and isinstance(waited := outcome[0], Happened) and waited.what == WAITED.key):
        return None
    notes = NOTE_DUE.among(outcome)
    due = [Day(str(one.facts["due"]), [one]) for one in notes if "due" in one.facts]
    moments = sorted([*by_day(course), *due], key=lambda moment: moment.date)
    news = [pair for moment in moments for pair in _news(moment.events, moment.date)]
    changes: dict[str, list[str]] = {}
    for one in outcome:
        if isinstance(one, Changed):
            changes.setdefault(one.who.name, []).append(f"{one.what} {one.before}\xa0→\xa0{one.after}")
    return Digest(
        str(waited.facts["duration"]),
        [(day, [one for _, one in same]) for day, same in groupby(news, key=lambda pair: pair[0])],
        changes,
        [one for _, one in _news([one for one in outcome[1:] if all(one not in day.events for day in due)])],
    )


def _news(events: list[Event], date: str = "") -> list[tuple[str, News]]:
    """Each thing that happened, with its day. Dice are left to the working."""
    when = datetime.fromisoformat(date) if date else None
    day, time = (word_day(when), f"{when:%H:%M}") if when else ("At first", "")
    return [
        (day, News(time, sentence_of(one), event_kind(one.what).phrase.style == "warning"))
        for one in events
        if not isinstance(one, Rolled | Changed)
    ]
