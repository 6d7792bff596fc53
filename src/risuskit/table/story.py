"""The story so far as one seat knows it, and the one search of it.

A search looks only at what the seat has been given to read, so no secret can match, or be counted.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from risuskit.campaign.people import view_people
from risuskit.campaign.seats import PUBLIC
from risuskit.campaign.story_views import LogMatch, StoryPart, StoryView, view_threads
from risuskit.campaign.views import view_notes
from risuskit.commands.story.reading import Story
from risuskit.events import Event, Happened
from risuskit.events.story import PREVIOUSLY
from risuskit.readers.names import holds_words
from risuskit.store.queries import past_the_command
from risuskit.table.journal import JournalReader, search_words
from risuskit.table.nights import places_of_nights, view_nights
from risuskit.table.reply import LogEntry, Reply
from risuskit.table.session import Session
from risuskit.wording.phrases import event_kind
from risuskit.wording.story import word_story


def read(session: Session, seat_id: str, command: Story) -> Reply:
    story = story_for(session, seat_id, command)
    return Reply(word_story(story, is_search=bool(command.search)), lambda: story)


def story_for(session: Session, seat_id: str, command: Story) -> StoryView:
    """The parts that the command asks for. The others are empty, and cost nothing."""
    wanted = search_words(command.search)

    def asks_for(part: StoryPart) -> bool:
        return command.only in (None, part)

    with session.transaction(write=False):
        reader = JournalReader(session, seat_id)
        seen, is_gm = session.alike(reader.sight.seat).campaign, reader.sight.seat.is_gm
        nights = view_nights(session, seen) if asks_for("recaps") else []
    people = view_people(seen) if asks_for("people") else []
    notes = view_notes(seen) if asks_for("handouts") else []
    handouts = [one for one in notes if one.public or one.shown_to or not is_gm]
    threads = view_threads(seen) if asks_for("threads") else []
    log = list(islice(_in_the_log(session, reader, wanted), command.last + 1)) if wanted and asks_for("log") else []
    return StoryView(
        nights=[one for one in nights if holds_words(wanted, one.title, one.recap)],
        people=[one for one in people if holds_words(wanted, one.name, one.where, one.known)],
        handouts=[one for one in handouts if holds_words(wanted, one.title, one.text)],
        threads=[one for one in threads if holds_words(wanted, one.text)],
        log=log[: command.last][::-1],
        more_in_log=len(log) > command.last,
    )


def _in_the_log(session: Session, reader: JournalReader, wanted: Sequence[str]) -> Iterator[LogMatch]:
    """The entries that hold every word as the seat reads them, newest first."""
    with session.transaction(write=False):
        nights, everyones = places_of_nights(session), session.sight(PUBLIC)
    for night, places in reversed(nights.items()):
        for entry in reader.entries(places[::-1], list(map(past_the_command, wanted))):
            seen = LogEntry.of(entry, reader.sight)
            lines = [line.text for line in seen.lines]
            if holds_words(wanted, *lines) and _is_story(seen.events):
                yield LogMatch(night, seen.number, seen.time, "\n".join(lines), public=bool(everyones.events(entry)))


def _is_story(events: Sequence[Event]) -> bool:
    """Whether something happened in the game. Saving a recap, or opening with one, only repeats what it says."""
    if PREVIOUSLY.among(events):
        return False
    return any(not isinstance(one, Happened) or event_kind(one.what).part == "story" for one in events)
