"""Reading a game night's recap, and drafting one from the journal as the watchers' seat sees it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.entities import Tombstone
from risuskit.campaign.journal import Entry
from risuskit.campaign.nights import is_play, night_numbered
from risuskit.campaign.recap.gathering import facts_of
from risuskit.campaign.seats import PUBLIC
from risuskit.campaign.story import Acquaintance, GameNight
from risuskit.commands.parsing.access import check_access
from risuskit.commands.story.recap import Recap
from risuskit.events import Event
from risuskit.events.prep import HANDED_OUT
from risuskit.readers.privacy import commented
from risuskit.refusal import Refusal, Remedy
from risuskit.table.journal import JournalReader
from risuskit.table.reply import Reply
from risuskit.table.session import Session
from risuskit.wording.phrases import event_kind
from risuskit.wording.recap import write_recap
from risuskit.wording.report import Line
from risuskit.wording.story import name_of_night


class RecapView(Struct, frozen=True):
    night: int | None
    """None for a player, until some recap has been shared."""
    title: str = ""
    text: str = ""
    """Markdown."""
    draft: bool = False
    """It was made from the journal just now, and is not stored."""
    shared: bool = False


def _draft(session: Session, night: int) -> str:
    """A night's draft, as Markdown. It is blank if there is nothing to tell."""
    reader = JournalReader(session, PUBLIC.id)
    places = reader.nights(night)[night]
    seen = reader.sight.campaign
    heroes = {one.id for one in seen.characters.values() if one.hero}
    heroes |= {one.id for one in session.campaign.all(Tombstone).values() if one.hidden == "nothing"}
    struck = [one.id for one in session.campaign.all(Acquaintance).values() if one.struck]
    return write_recap(facts_of(night, _public_events(reader, places), seen, heroes, event_kind, struck))


def _public_events(reader: JournalReader, places: range) -> Iterator[Sequence[Event]]:
    return (reader.sight.events(entry) for entry in reader.entries(places) if not _is_handed_to_some(entry))


def _is_handed_to_some(entry: Entry) -> bool:
    """Everyone reads such an entry once they have its handout too, which may be on a later night."""
    return any("to" in one.facts for one in HANDED_OUT.among(entry.events))


def _last_played(reader: JournalReader) -> int:
    nights = reader.nights(None)
    played = (number for number in reversed(nights) if any(map(is_play, _public_events(reader, nights[number]))))
    return next(played, max(nights))


def view_recap(session: Session, seat_id: str, command: Recap) -> RecapView:
    """What a `recap` is about. Only the GM is given a draft, and the others' latest is the latest that is shared."""
    with session.transaction(write=False):
        seat = session.seat(seat_id)
        check_access(seat, command)
        seen = session.alike(seat).campaign
    number = command.night
    if number is None and seat.is_gm:
        number = _last_played(JournalReader(session, PUBLIC.id))
    elif number is None:
        number = max((one.id for one in seen.all(GameNight).values() if one.shared), default=None)
    if number is None:
        return RecapView(None)
    night = night_numbered(seen, number)
    is_written = bool(night.recap or command.text or command.unshare)
    if seat.is_gm and (command.draft or not is_written):
        return RecapView(night.id, night.title, _draft(session, night.id), draft=True)
    return RecapView(night.id, night.title, night.recap, shared=night.shared)


def read(session: Session, seat_id: str, command: Recap) -> Reply | Recap:
    """The answer or, if the command writes, that command with its night and any draft that it shares."""
    view = view_recap(session, seat_id, command)
    if command.only_reads:
        return Reply([Line("plain", view.text)] if command.markdown else _worded(view), lambda: view)
    if not (view.draft and command.share) or command.text:
        return replace(command, night=view.night)
    if not view.text:
        raise Refusal(_nothing_to_draft(view), Remedy("Write the recap with {} --text.", "recap"))
    return replace(command, night=view.night, text=view.text, draft=False)


def _worded(view: RecapView) -> list[Line]:
    from risuskit.readers.markdown import as_plain_text  # it is slow to import

    if not (view.night and view.text):
        which = f" of session {view.night}" if view.night else ""
        return [Line("aside", _nothing_to_draft(view) if view.draft else f"No recap{which} has been shared yet.")]
    heading = Line("heading", name_of_night(view.night, view.title))
    text = commented(view.text)  # once it is plain, only a comment shows the GM which parts are private
    remark = "This is a draft, which is not saved." if view.draft else "This is not shared yet."
    remarks = [] if view.shared else [Line("aside", remark)]
    return [heading, *[Line("plain", one) for one in as_plain_text(text).split("\n")], *remarks]


def _nothing_to_draft(view: RecapView) -> str:
    return f"The players saw no scene, meeting, fight or handout in session {view.night}, so there is no draft."
