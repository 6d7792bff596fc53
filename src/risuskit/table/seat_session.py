"""The table from one seat. Servers and bots reach the game only through this, so they hold no permission."""

import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from risuskit.campaign.advancing_views import AdvancingView
from risuskit.campaign.blobs import book_from
from risuskit.campaign.character_views import CharacterView, view_character
from risuskit.campaign.entities import Book, Entity, Visibility
from risuskit.campaign.prep import pictured
from risuskit.campaign.seats import PUBLIC, Seat
from risuskit.campaign.state import Campaign
from risuskit.campaign.story_views import NightView, StoryPart, StoryView
from risuskit.campaign.views import CampaignView
from risuskit.commands.keeping.history import Log
from risuskit.commands.parsing.access import check_access, may_give, may_use
from risuskit.commands.parsing.catalogue import as_command
from risuskit.commands.parsing.completion import Completions, complete, names_for
from risuskit.commands.parsing.declare import Action, Command, Param, Query, Shorthand, params_of
from risuskit.commands.scenes.walk_ons import answer_with_walk_ons
from risuskit.commands.story.reading import Story
from risuskit.commands.story.recap import Recap
from risuskit.dice.ask import Pick
from risuskit.parts.maps import Point
from risuskit.progress import watched_by
from risuskit.refusal import FileTrouble, Refusal
from risuskit.secrecy.sight import Sight
from risuskit.table import figures, play
from risuskit.table.journal import JournalReader
from risuskit.table.notices import Notice, notices_for
from risuskit.table.played import Played
from risuskit.table.prompts import Prompt, prompts_for
from risuskit.table.referee import Move, rehearse, taken_back
from risuskit.table.reply import LogEntry, Reply
from risuskit.table.seats import SeatView, view_seats
from risuskit.table.session import Session
from risuskit.table.story import story_for
from risuskit.table.turns import Turn, turn_for
from risuskit.wording.report import Line, Report

if TYPE_CHECKING:
    from risuskit.commands.books.standing import Standing
    from risuskit.paper.chronicle.page import Chronicle
    from risuskit.readers.book.suggestions import Findings
    from risuskit.table.answer_odds import AnswerOdds
    from risuskit.table.recaps import RecapView


class PreparedQuery(NamedTuple):
    query: Query[Any]
    entities: list[Entity]
    """The campaign as the asker may see it."""
    postscript: Sequence[Line] = ()
    night: int = 1

    def answer(self, patience: float) -> Report[Any]:
        """Answers the query, or refuses once it has taken `patience` seconds."""
        deadline = time.monotonic() + patience

        def watch(share: float) -> None:
            if time.monotonic() > deadline:
                raise Refusal(f"That would take more than {patience:g} seconds. Ask it on the command line.")

        campaign = Campaign(self.entities)
        campaign.night = self.night
        with watched_by(watch):
            report = answer_with_walk_ons(self.query, campaign)
        return report._replace(lines=[*report.lines, *self.postscript])


class SeatSnapshot(Struct, frozen=True):
    """Everything on one seat's screen but the log, at one moment."""

    revision: int
    seat: SeatView
    view: CampaignView
    mine: list[int]
    """The characters that this seat holds."""
    holders: dict[int, str]
    """Who plays each character that is held."""
    veiled: list[int]
    """For the GM: characters that players see without their numbers."""
    seats: list[SeatView]
    prompts: list[Prompt]
    turn: Turn
    title: str
    """The campaign's name."""
    here: list[str]
    """For the GM: the ids of the seats that have a page open or play from chat, and are not away."""

    @property
    def advancing(self) -> list[AdvancingView]:
        """Those who have yet to advance, and for whom this seat may do it."""
        return [one for one in self.view.advancing if self.seat.role == "gm" or one.id in self.mine]


class SeatSession:
    def __init__(self, session: Session, seat: str) -> None:
        self._session, self._id = session, seat

    @property
    def seat(self) -> Seat:
        with self._session.transaction(write=False):
            return self._session.seat(self._id)

    def run(
        self,
        command: str | Command,
        *,
        seen: int | None = None,
        request: str = "",
        pictures: Sequence[bytes] = (),
        for_page: bool = False,
    ) -> Reply:
        """Run a command as this seat. One that needs somebody's dice or choice waits, and shows in `prompts`.

        `seen` is the revision on which it was chosen: if those concerned have changed since, it is refused.
        A `request` id that comes a second time gets the first reply, and does nothing more.
        A reply `for_page` does not repeat the prompts, and quotes commands without their options.
        """
        options = play.RunOptions(waits=True, seen=seen, request=request, pictures=pictures, for_page=for_page)
        return play.run(self._session, self._id, as_command(command), options)

    def has_run(self, request: str) -> bool:
        """Whether a command with this request id has gone through, so that another would do nothing."""
        with self._session.transaction(write=False):
            return self._session.file.receipt(self._id, request) is not None

    def prepared_query(self, command: str | Command) -> PreparedQuery | None:
        """If the command only asks something, that question ready to be answered elsewhere."""
        command = as_command(command)
        if not isinstance(command, Query | Shorthand):
            return None
        query, seen = play.spelt_out(self._session, self._id, command)
        if not isinstance(query, Query):
            return None
        entities = seen.entities() if query.reads_story else seen.in_play()
        return PreparedQuery(query, entities, play.postscript(self._session, self._id, query), seen.night)

    @contextmanager
    def present(self) -> Iterator[None]:
        """Marks the seat as here for the block: it is asked how it defends and rolls, and its turn is waited for."""
        token = object()
        self._session.present[token] = self._id
        try:
            yield
        finally:
            del self._session.present[token]

    def answer_odds(self, prompt: str, pick: Pick) -> "AnswerOdds | None":
        """The questions that price a way to answer, if this seat may know the odds."""
        from risuskit.table.answer_odds import answer_odds_of  # it loads the odds

        with self._session.transaction(write=False):
            return answer_odds_of(self._session, self._session.seat(self._id), prompt, pick)

    def snapshot(self) -> SeatSnapshot:
        session = self._session
        with session.transaction(write=False):
            seat = session.seat(self._id)
            revision, sight = session.revision_for(seat), session.alike(seat)
            seats, prompts, known = view_seats(session, seat), prompts_for(session, seat), sight.campaign.characters
            holders = {id: other.name for other in session.seats.values() for id in other.characters if id in known}
            veiled = sorted(session.sight(PUBLIC).hidden.veiled & known.keys()) if seat.is_gm else []
            view, turn, title = sight.view, turn_for(session, seat), session.title
            here = [one.id for one in session.seats.values() if seat.is_gm and session.is_here(one)]
        mine = [id for id in seat.characters if id in known]
        return SeatSnapshot(
            revision, SeatView.of(seat, known), view, mine, holders, veiled, seats, prompts, turn, title, here
        )

    def sheets(self, ids: Collection[int]) -> list[CharacterView]:
        """The sheets that the seat sees, for printing. One that is meant for a player is as that player sees it."""
        session = self._session
        with session.transaction(write=False):
            seat = session.seat(self._id)
            wanted, whole = [one for one in session.alike(seat).view.characters if one.id in ids], session.campaign
            held = {id for other in session.seats.values() for id in other.characters}

        def as_held(id: int) -> CharacterView:
            seen = Sight(Seat("", "player", "", characters=(id,)), whole).campaign
            return view_character(seen.characters[id], seen)

        return [as_held(one.id) if seat.is_gm and (one.hero or one.id in held) else one for one in wanted]

    def chronicle(self, night: int | None = None) -> "Chronicle":
        """The chronicle: a player's own or, for any other seat, the one that everyone may read."""
        from risuskit.table.chronicle import chronicle_for  # it loads the templates

        return chronicle_for(self._session, self._id, night)

    def log(self, *search: str, last: int = 20, before: int | None = None, skip: int = 0) -> list[LogEntry]:
        """The last entries that the seat may read and that hold every search word, oldest first."""
        log = Log(search, max(0, last), before, skip)
        if before is not None:
            check_access(self.seat, log)
        return JournalReader(self._session, self._id).last(log)

    def story(self, search: str = "", *, only: StoryPart | None = None, last: int = 20) -> StoryView:
        """The story so far as the seat knows it, or what holds every word of a search, with the log's `last` matches."""
        return story_for(self._session, self._id, Story(tuple(search.split()), only, max(0, last)))

    def entries(self, since: int = 0) -> Iterator[LogEntry]:
        """The entries that the seat may read, newest first and as they are wanted, back to the GM's revision `since`."""
        return JournalReader(self._session, self._id).newest_first(Log(), since)

    def recap(self, night: int | None = None, *, draft: bool = False) -> "RecapView":
        """A game night's recap, by default the last. The GM gets a draft if none is written, or if they ask for one."""
        from risuskit.table.recaps import view_recap

        return view_recap(self._session, self._id, Recap(night, draft=draft))

    def nights(self, wanted: int | None = None) -> list[NightView]:
        """Every game night, oldest first, or only the one wanted. -1 is the latest."""
        return JournalReader(self._session, self._id).view_nights(wanted)

    def last_played(self) -> LogEntry | None:
        """For the GM, what Undo would take back. For anyone else, the last thing but talk that they saw."""
        with self._session.transaction(write=False):
            seat = self._session.seat(self._id)
            if seat.is_gm:
                last = self._session.file.last()
                return LogEntry.of(last.entry, self._session.sight(seat)) if last else None
        return next((entry for entry in self.entries() if not entry.talk), None)

    def last_action(self) -> Played | None:
        """For the GM, the entry that an amendment would play again."""
        session = self._session
        with session.transaction(write=False):
            seat, last = session.seat(self._id), session.file.last()
            if not (last and seat.is_gm):
                return None
            return Played(last, LogEntry.of(last.entry, session.sight(seat)), taken_back(session, last))

    def undone_action(self) -> Played | None:
        """The entry that was last undone, if this seat gave it as it stood and nothing has been played since."""
        session = self._session
        with session.transaction(write=False):
            seat, last = session.seat(self._id), next(session.file.stack("undone"), None)
            if last is None or last.entry.seat != seat.id or last.entry.amends:
                return None
            sight, standing = session.sight(seat), session.file.last()
            if standing and standing.place > last.place:
                return None
            return Played(last, LogEntry.of(last.entry, sight), sight.campaign)

    def entry_at(self, time: float) -> LogEntry | None:
        """The entry that was made then, if it stands and this seat may see it."""
        session = self._session
        with session.transaction(write=False):
            entry, sight = session.campaign.recall(session.number_at(time)), session.sight(session.seat(self._id))
        seen = LogEntry.of(entry, sight) if entry and entry.time == time else None
        return seen if seen and seen.lines else None

    def to_reveal(self, numbers: Sequence[int]) -> dict[int, Visibility | None]:
        """For the GM, of each entry that players see nothing of: how far it must be opened to show them anything."""
        with self._session.transaction(write=False):
            if not self._session.seat(self._id).is_gm:
                return {}
            sight, recall = self._session.sight(PUBLIC), self._session.campaign.recall
            entries = [entry for number in numbers if (entry := recall(number))]
        return {entry.number: sight.to_reveal(entry) for entry in entries if not sight.events(entry)}

    def picture(self, name: str) -> bytes | None:
        """A picture's bytes, if it is on something that this seat may see."""
        with self._session.transaction(write=False):
            seen = self._session.alike(self._session.seat(self._id)).campaign
            is_seen = any(one.picture == name for one in pictured(seen))
            return self._session.file.picture(name) if is_seen else None

    def places(self) -> dict[str, dict[int, Point]]:
        """Where the figures that this seat sees stand, by each map's picture and then by id."""
        with self._session.transaction(write=False):
            return self._session.sight(self._session.seat(self._id)).places

    def place(self, picture: str, who: int, at: Point | None) -> None:
        """Moves a character's figure on a map, or with None takes it off. It is not in the log, nor ever undone."""
        with self._session.transaction(write=True):
            figures.place(self._session, self._session.seat(self._id), picture, who, at)

    def book(self, id: int) -> bytes | None:
        """A book's PDF, if this seat may see it. It is read a part at a time, so that play goes on meanwhile."""
        with self._session.transaction(write=False):
            book = self._session.alike(self._session.seat(self._id)).campaign.all(Book).get(id)
        return book_from(self._part(book, name) for name in book.parts) if book and not book.removed else None

    def standing(self, id: int, findings: "Findings") -> "Standing":
        """What has become of each of a book's suggestions."""
        from risuskit.commands.books.standing import standing

        with self._session.transaction(write=False):
            seen = self._session.alike(self._session.seat(self._id)).campaign
        if id not in seen.all(Book):
            raise Refusal("There is no such book.")
        return standing(seen, seen.all(Book)[id], findings)

    def _part(self, book: Book, name: str) -> bytes:
        with self._session.transaction(write=False):
            part = self._session.file.part(name)
        if part is None:
            raise Refusal(f"Part of {book.title} was lost to damage. Load its PDF again, and its marks will be kept.")
        return part

    def turn(self) -> Turn:
        """Whose turn it is, as in a `snapshot`."""
        with self._session.transaction(write=False):
            return turn_for(self._session, self._session.seat(self._id))

    def notices(self) -> list[Notice]:
        """What a player should not miss. There is none if it cannot be read, since the log reports the damage."""
        with suppress(FileTrouble), self._session.transaction(write=False):
            return notices_for(self._session, self._session.seat(self._id))
        return []

    def prompts(self) -> list[Prompt]:
        with self._session.transaction(write=False):
            return prompts_for(self._session, self._session.seat(self._id))

    def complete(self, line: str) -> Completions:
        seat, seen = self._seen()
        return complete(seen, line, lambda kind: may_use(seat, kind))

    def fields(self, kind: type[Command]) -> list[Param] | None:
        """The arguments that this seat may give to a command, or None if it may not use it."""
        seat = self.seat
        return [param for param in params_of(kind) if may_give(seat, kind, param)] if may_use(seat, kind) else None

    def may(self, command: Command) -> bool:
        """Whether a command would be taken from this seat just now, going only by what the seat can see."""
        with suppress(Refusal), self._session.transaction(write=False):
            seat = self._session.seat(self._id)
            check_access(seat, command)
            return not (isinstance(command, Action) and rehearse(self._session, Move(command, seat)))
        return False

    def names(self, param: Param, owner: str = "") -> Sequence[str]:
        """What an argument could be. `owner` narrows clichés and gear to one character's."""
        return (
            param.choices
            or param.opt.suggests
            or list(dict.fromkeys(names_for(self._seen()[1], param, [owner] if owner else [])))
        )

    def _seen(self) -> tuple[Seat, Campaign]:
        with self._session.transaction(write=False):
            seat = self._session.seat(self._id)
            return seat, self._session.alike(seat).campaign
