"""The story so far, as lines."""

from collections.abc import Iterator

from risuskit.campaign.story_views import LogMatch, NightView, PersonView, StoryView, ThreadView
from risuskit.campaign.views import NoteView, listed
from risuskit.wording.report import Line
from risuskit.wording.values import word_day


def word_story(story: StoryView, *, is_search: bool) -> list[Line]:
    parts = {
        "So far": [line for night in story.nights for line in _night(night)],
        "People": [line for person in story.people for line in person_lines(person)],
        "Handouts": [line for note in story.handouts for line in _handout(note)],
        "Threads": list(map(thread_line, story.threads)),
        "In the log": list(_log(story.log, has_more=story.more_in_log)),
    }
    lines = [line for title, part in parts.items() if part for line in (Line("heading", title), *part)]
    return lines or [Line("aside", "Nothing in the story matches." if is_search else "There is nothing to tell yet.")]


def name_of_night(number: int, title: str) -> str:
    return f"Session {number}: {title}" if title else f"Session {number}"


def heading_of(night: NightView) -> str:
    """Its number, title and date, as in "Session 2: The Judging (14 March 2026)"."""
    return name_of_night(night.number, night.title) + (f" ({word_day(night.date)})" if night.date else "")


def readers_of(handout: NoteView) -> str:
    """Who has a handout. A player is told only whether everyone else has it too."""
    if handout.public:
        return "everyone"
    return listed(handout.shown_to, most=None) if handout.shown_to else "you"


def person_lines(person: PersonView) -> list[Line]:
    met = ", ".join(filter(None, [person.where, f"session {person.night}"]))
    heading = f"{person.name}{' (dead)' if person.dead else ''}: met in {met}"
    return [Line("plain", heading), *[Line("working", line) for line in person.known.splitlines() if line.strip()]]


def thread_line(thread: ThreadView) -> Line:
    return Line("plain", f"[{'x' if thread.done else ' '}] {thread.text}{'' if thread.public else ' (the GM alone)'}")


def _night(night: NightView) -> Iterator[Line]:
    yield Line("headline", heading_of(night))
    if night.recap:
        yield Line("plain", night.recap)
    if night.recap and not night.shared:
        yield Line("aside", "The players have not been shown this recap.")


def _handout(note: NoteView) -> Iterator[Line]:
    yield Line("headline", f"{note.title or ('A note' if note.text else 'A picture')} (for {readers_of(note)})")
    if note.text:
        yield Line("plain", note.text)


def _log(matches: list[LogMatch], *, has_more: bool) -> Iterator[Line]:
    if has_more:
        yield Line("aside", f"These are the last {len(matches)}. --last shows more.")
    for before, match in zip([None, *matches], matches, strict=False):
        if not before or before.night != match.night:
            yield Line("headline", f"Session {match.night}")
        yield Line("plain", match.text + ("" if match.public else " (secret)"))
