"""What a waiting command has done so far, told as the log will tell it."""

from collections.abc import Collection

from risuskit.events import Event
from risuskit.table.reply import LogEntry
from risuskit.web.play.log.account import Passage, account_of
from risuskit.web.play.log.outcomes import Outcome, Span
from risuskit.wording.events import word


def told_so_far(events: list[Event], heroes: Collection[int], *, brief: bool) -> list[Passage | Outcome]:
    """Returns its rolls and sentences or, in brief, only its headlines. In a call these heroes' rolls come first."""
    lines = word(events)
    if brief or not lines:
        return [Passage("plain", (Span(one.text),)) for one in lines if one.kind in ("headline", "warning")]
    account = account_of(LogEntry(None, time=0, command="", lines=lines, by="", secret=False, events=events), heroes)
    told = sorted(account.parts, key=lambda one: not (isinstance(one, Outcome) and one.sort == "test" and one.is_mine))
    return [*told, *[Passage("aside", (Span(account.in_words(one)),)) for one in account.changes]]
