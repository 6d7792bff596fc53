"""Reading the journal: as a log, for a forum, or to count its dice.

It is read a page at a time, and worded with no lock held, so that a long history holds up nobody's roll.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, islice

from risuskit import limits
from risuskit.campaign.seats import PUBLIC
from risuskit.campaign.story_views import NightView
from risuskit.commands.keeping.history import Journal, Log, Stats
from risuskit.commands.parsing.access import check_access
from risuskit.commands.parsing.names import all_named
from risuskit.commands.story.nights import Nights
from risuskit.events import Happened, Rolled, story
from risuskit.readers.names import fold, holds_words, shortened
from risuskit.refusal import Refusal
from risuskit.secrecy.sight import Sight
from risuskit.table.forum_posts import ForumPosts, PostItem
from risuskit.table.nights import places_of_nights, view_nights
from risuskit.table.reply import LogEntry, Reply
from risuskit.table.session import Session
from risuskit.wording.journal import write_journal
from risuskit.wording.report import Line
from risuskit.wording.story import heading_of

_MOST_SEARCH_WORDS = 20
_EDITS = {
    kind.key
    for kind in (
        *(story.RECAP_SAVED, story.RECAP_CHANGED, story.RECAP_REMOVED, story.RECAP_TAKEN_BACK),
        *(story.KNOWN_WRITTEN, story.PERSON_STRUCK, story.PERSON_LISTED),
        *(story.THREAD_REMOVED, story.PRIVATE_THREAD, story.SHARED_THREAD),
    )
}
"""These only say that a recap, the people met or a thread was edited, so a journal does without them."""


def read(session: Session, seat_id: str, command: Log | Journal | Stats | Nights) -> Reply:
    with session.transaction(write=False):
        seat = session.seat(seat_id)
        check_access(seat, command)
        reader = JournalReader(session, PUBLIC.id if isinstance(command, Journal) and command.players else seat_id)
        posts = ForumPosts(session, reader.sight, is_for_gm=seat.is_gm)
    if isinstance(command, Log):
        return _log(reader, command)
    if isinstance(command, Nights):
        nights = reader.view_nights()
        lines = [Line("plain", heading_of(one) + ("" if one.ended else ", in progress")) for one in nights]
        return Reply(lines, lambda: nights)
    return _stats(reader, command) if isinstance(command, Stats) else _for_a_forum(reader, posts, command)


class JournalReader:
    """The journal as it stood at one moment, from one seat."""

    def __init__(self, session: Session, seat_id: str) -> None:
        self._session, self.entries = session, session.entries
        with session.transaction(write=False):
            self.sight: Sight = session.sight(PUBLIC if seat_id == PUBLIC.id else session.seat(seat_id))
            self._places = range(1, session.position.revision + 1)

    def newest_first(self, log: Log, since: int = 0) -> Iterator[LogEntry]:
        """The entries that the seat may read, and that hold every search word, back to the revision `since`."""
        wanted, places = search_words(log.search), self._places
        if log.before is not None:
            with self._session.transaction(write=False):
                places = range(1, self._session.file.place_of(log.before, undone=log.undone) or places.stop)
        for entry in self.entries(places[since:][::-1], wanted, undone=log.undone):
            seen = LogEntry.of(entry, self.sight)
            # The index holds the GM's wording, so a player's search is tried again on what they can see.
            if self.sight.seat.is_gm or (seen.lines and _holds(seen, wanted)):
                yield seen

    def last(self, log: Log) -> list[LogEntry]:
        """The entries that a `log` command asks for, oldest first."""
        return list(islice(self.newest_first(log), log.skip, log.skip + log.last))[::-1]

    def nights(self, wanted: int | None) -> dict[int, range]:
        """The places of each game night, or only of the one wanted, by number."""
        nights = places_of_nights(self._session, wanted)
        return {number: range(one.start, min(one.stop, self._places.stop)) for number, one in nights.items()}

    def view_nights(self, wanted: int | None = None) -> list[NightView]:
        return view_nights(self._session, self.sight.campaign, wanted)


def search_words(typed: Sequence[str]) -> list[str]:
    """The words of a search, as they are compared."""
    wanted = [fold(word) for word in typed]
    limits.check(len(wanted), _MOST_SEARCH_WORDS, "words in a search")
    limits.check(max(map(len, wanted), default=0), limits.NAME, "letters in a search word")
    return wanted


def _holds(entry: LogEntry, wanted: Sequence[str]) -> bool:
    return holds_words(wanted, entry.command, *[line.text for line in entry.lines])


def _log(reader: JournalReader, log: Log) -> Reply:
    found = reader.last(log)
    lines = [line for entry in found for line in (_heading(entry), *entry.lines)]
    nothing = (
        "Nothing in the log matches." if log.search else "Nothing is undone." if log.undone else "The log is empty."
    )
    return Reply(lines or [Line("aside", nothing)], lambda: [entry.data for entry in found])


def _heading(entry: LogEntry) -> Line:
    if entry.number is None:
        return Line("aside", f"{entry.by}: {shortened(entry.command)}" if entry.command else entry.by)
    return Line("aside", f"#{entry.number} {shortened(entry.command)}{' (secret)' if entry.secret else ''}")


def _introduced(entry: LogEntry) -> list[Line]:
    """An entry's lines, after any that say that it is secret or who threw bare dice. A forum has no margin for it."""
    rolls = [one for one in entry.events if isinstance(one, Rolled)]
    secret = [Line("aside", "Secret:")] if entry.secret and not entry.talk else []
    thrower = [Line("aside", f"{entry.by} rolls:")] if rolls and not any(one.who for one in rolls) else []
    return [*secret, *thrower, *entry.lines]


def _lines_of(told: PostItem) -> list[Line]:
    remark = [Line("aside", told.remark)] if told.remark else []
    return [*remark, *(_introduced(told.entry) if told.entry else ())]


def _for_a_forum(reader: JournalReader, posts: ForumPosts, command: Journal) -> Reply:
    handed_out: set[Hashable] = set()

    def is_news(entry: LogEntry | None) -> bool:
        if entry and entry.events and all(isinstance(one, Happened) and one.what in _EDITS for one in entry.events):
            return False
        if not (entry and entry.handout):
            return True
        was_told = entry.handout in handed_out
        handed_out.add(entry.handout)
        return not was_told

    def entries(places: range) -> Iterator[LogEntry]:
        for entry in reader.entries(places):
            if (seen := LogEntry.of(entry, reader.sight)).lines:
                posts.note_told(entry)
                yield seen

    def night(number: int, places: range) -> tuple[str, Iterator[list[Line]]]:
        return heading_of(*reader.view_nights(number)), map(_introduced, filter(is_news, entries(places)))

    if sum(one is not None for one in (command.night, command.since, command.after)) > 1:
        raise Refusal("Give only one of --night, --since and --after.")
    by_post = reader.sight.campaign.settings.by_post
    if command.since is None and command.after is None:
        nights = (night(*pair) for pair in reader.nights(command.night).items())
        text = write_journal(nights, command.format, emphasis=by_post)
    else:
        items = (one for one in posts.next(command.since, command.after) if one.remark or is_news(one.entry))
        text = write_journal([("", map(_lines_of, items))], command.format, emphasis=by_post)
    lines = [Line("plain", text) if text else Line("aside", "Nothing has happened since.")]
    return Reply(lines, lambda: {"format": command.format, "text": text, **posts.bookmark(command.after)})


def _stats(reader: JournalReader, command: Stats) -> Reply:
    from risuskit.odds.luck import luck_of
    from risuskit.wording.charts import word_luck

    ids = {character.id for character in all_named(reader.sight.campaign, command.who)}

    def rolls() -> Iterator[Rolled]:
        for entry in chain.from_iterable(map(reader.entries, reader.nights(command.night).values())):
            for event in reader.sight.events(entry):
                theirs = not ids or (event.who is not None and event.who.id in ids)
                if isinstance(event, Rolled) and theirs and command.only in (None, "real" if event.real else "rolled"):
                    yield event

    luck = luck_of(rolls())
    return Reply([line for one in luck for line in word_luck(one)] or [Line("aside", "No dice yet.")], lambda: luck)
