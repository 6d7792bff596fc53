"""Playing a command, and deciding who is told what.

The channel is told only what the watchers' seat can see. The actor's own reply never goes anywhere but to them.
"""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from risuskit.campaign.seats import PUBLIC, Seat
from risuskit.commands.characters.roster import Add
from risuskit.commands.core.advancing import Improve
from risuskit.commands.evening.talk import Correct, Whisper, Withdraw
from risuskit.commands.keeping.history import Amend, Redo, Undo
from risuskit.commands.keeping.seating import Cancel, ChangeSeat, Claim, ShowWaiting
from risuskit.commands.keeping.secrets import Reveal
from risuskit.commands.parsing.catalogue import find, read_command
from risuskit.commands.parsing.declare import Action, Command, name_of
from risuskit.commands.parsing.lines import split
from risuskit.commands.story.recap import Recap
from risuskit.discord.advancing import invitation, steps_left
from risuskit.discord.posts import Button, Post, Response, custom_id
from risuskit.discord.prompts import calls, questions
from risuskit.events.fights import AWAITS_GM
from risuskit.events.story import RECAP_SHARED
from risuskit.readers.names import shortened
from risuskit.table.prompts import Prompt
from risuskit.table.reply import LogEntry, Reply
from risuskit.table.seat_session import SeatSession
from risuskit.table.table import Table
from risuskit.wording.report import Line

_RECENT = 50
"""Entries. The channel is not told when older talk is withdrawn."""
_UNANNOUNCED = Line("aside", "The channel has not been told. Whoever is asked will find it with /waiting.")


class _Before(NamedTuple):
    """What the channel could see before a command, as far as the command may change it."""

    revision: int
    turn: str
    called: list[Prompt]
    past: list[LogEntry]
    heard: list[LogEntry]
    seated: Sequence[object] | None


def play(table: Table, seat: Seat, command: Command, request: str) -> Response:
    seat_session, watchers = table.seat_session(seat.id), table.seat_session(PUBLIC.id)
    if isinstance(command, ShowWaiting):
        return Response(private=questions(seat_session.prompts()) or [Post(seat_session.run(command).lines)])
    with table.held_still():
        before = _Before(
            revision=table.revision,
            turn=watchers.turn().text,
            called=watchers.prompts(),
            past=_played(watchers, command.steps) if isinstance(command, Undo | Redo) else [],
            heard=watchers.log(last=_RECENT) if isinstance(command, Withdraw) else [],
            seated=watchers.snapshot().seats if isinstance(command, Claim | ChangeSeat) else None,
        )
    reply = seat_session.run(command, request=request)
    with table.held_still():
        return _announced(table, seat, command, reply, before)


def _announced(table: Table, seat: Seat, command: Command, reply: Reply, before: _Before) -> Response:
    seat_session, watchers = table.seat_session(seat.id), table.seat_session(PUBLIC.id)
    started, turn, called, past, heard, seated = before
    newer = list(watchers.entries(since=started))[::-1]
    entry = None
    if logged := reply.logged:  # it is not among those if the request has come twice
        entry = next((one for one in newer if one.time == logged.time), None) or watchers.entry_at(logged.time)
    again = _again_button(table, entry or logged, {seat.id: logged} if entry and logged and logged.lines else {})
    if isinstance(command, Undo | Redo):
        public = _travels(command, past, _played(watchers, command.steps))
    else:  # a blow that was waiting may have landed first
        public = [_entry_post(command, one, seat, again if one == entry else []) for one in newer]
    if isinstance(command, Reveal) and (revealed := _numbered(table, watchers, command.subject.entry)):
        public.append(Post([Line("aside", "Revealed:"), *revealed.lines]))
    if entry and (night := _shared_recap(entry)):
        public[-1] = Post([*entry.lines, *watchers.run(Recap(night)).lines])
    if isinstance(command, Whisper) and reply.logged:
        public.append(
            Post(
                [Line("aside", f"{seat.name} whispers to {_listener(table, reply.logged)}.")],
                [Button("Read it", custom_id("read", reply.logged.stamp))],
            )
        )
    if isinstance(command, Correct) and entry:
        public.append(Post([*entry.lines, Line("aside", seat.name)]))
    if gone := [one for one in heard if not watchers.entry_at(one.time)]:
        public.append(Post([Line("aside", f"Withdrawn: {shortened(gone[0].lines[0].text)}")]))
    if seated is not None:
        public += _seat_changes(watchers, seated)
    if (now := watchers.turn().text) and now != turn:
        public = _with_turn(public, now)
    calling = watchers.prompts()
    fresh = [prompt for prompt in calling if prompt not in called]
    public += calls(fresh)
    ended = {one.id for one in called} - {one.id for one in calling}
    if ended and (isinstance(command, Cancel) or any(one.cancelled for one in _notices(table, ended))):
        public.append(Post([Line("plain", "A command that was waiting is cancelled.")]))

    prompts = seat_session.prompts()
    # Old questions too: the bot cannot speak to someone privately until they speak to it.
    private = questions([prompt for prompt in prompts if prompt.mine], fresh[0].story if fresh else ())
    if waiting := _waits_on(reply, prompts):
        announced = [prompt for prompt in calling if waiting[0].id.startswith(prompt.id)]
        if not any(prompt.mine for prompt in waiting):
            private.insert(0, Post([*reply.lines] if announced else [*reply.lines, _UNANNOUNCED]))
    elif not (entry and entry.lines == reply.lines):
        private.insert(0, Post(reply.lines, [] if entry else again))
    elif (seat.is_gm or _has_written_notes(seat_session, command)) and not (again or private):
        # Others may be able to read what was typed for a public first answer, and it can say more than the result.
        private.append(Post([Line("plain", "Done.")]))
    if reply.logged and reply.logged.verb == name_of(Improve):
        private += steps_left(seat_session)
    return Response(public, private)


def _shared_recap(entry: LogEntry) -> int | None:
    """The night whose recap the entry shares, if any. The log does not hold the text."""
    told = RECAP_SHARED.among(entry.events)
    return int(told[0].facts["night"]) if told else None


def _has_written_notes(seat_session: SeatSession, command: Command) -> bool:
    """Whether a stat block may have held notes, which are all that a player can see of their own and not the channel."""
    return isinstance(command, Add) and any(one.notes for one in seat_session.snapshot().view.characters)


def _with_turn(posts: list[Post], text: str) -> list[Post]:
    """Adds whose turn it is to the foot of the last post, so that it costs no message of its own."""
    *earlier, last = posts or [Post([])]
    return [*earlier, last._replace(lines=[*last.lines, Line("plain", text)])]


def _played(seat_session: SeatSession, count: int) -> list[LogEntry]:
    """The last few entries that are not talk, oldest first."""
    return list(islice((entry for entry in seat_session.entries() if not entry.talk), count))[::-1]


def _listener(table: Table, whisper: LogEntry) -> str:
    """The name of whoever a whisper is for. The channel is told it, since the bot cannot speak privately unasked."""
    players = [one for one in table.seats() if one.role == "player" and one.name != whisper.by]
    return next((one.name for one in players if table.seat_session(one.id).entry_at(whisper.time)), "the GM")


def _waits_on(reply: Reply, prompts: Sequence[Prompt]) -> list[Prompt]:
    """The questions that keep this command from finishing."""
    data = None if reply.logged else reply.data
    ids = {one["id"] for one in data.get("waiting", ())} if isinstance(data, dict) else set()
    return [prompt for prompt in prompts if prompt.id in ids]


def _notices(table: Table, ids: set[str]) -> list[Prompt]:
    return [one for seat in table.seats() for one in table.seat_session(seat.id).prompts() if one.id in ids]


def _numbered(table: Table, seat_session: SeatSession, number: int | None) -> LogEntry | None:
    return seat_session.entry_at(table.time_of(number)) if number else None


def repetition(entry: LogEntry) -> Action | None:
    """What `again` would make of an entry, to tell whether two would repeat alike."""
    action = read_command(split(entry.command)) if _is_repeatable(entry) else None
    return replace(action.repeated(), dice="") if isinstance(action, Action) else None


def _is_repeatable(entry: LogEntry) -> bool:
    words = split(entry.command)
    return bool(words and getattr(find(words)[0], "repeatable", False))


def _again_button(table: Table, entry: LogEntry | None, as_read_by: Mapping[str, LogEntry]) -> list[Button]:
    """The Again button, if any. It is for whoever gave the command, who need not have given the last answer."""
    owner = entry and next((seat for seat in table.seats() if seat.name == entry.by and seat.account), None)
    own = entry and owner and (as_read_by.get(owner.id) or table.seat_session(owner.id).entry_at(entry.time))
    return [Button("Again", custom_id("again", owner.id, own.stamp))] if owner and own and _is_repeatable(own) else []


def _entry_post(command: Command, entry: LogEntry, actor: Seat, again: list[Button]) -> Post:
    byline = f"Amended by {actor.name}" if isinstance(command, Amend) else entry.by
    waiting = [one.who for one in AWAITS_GM.among(entry.events) if one.who]
    allow = [Button(f"Allow {who.name}", custom_id("approve", who.id)) for who in waiting]
    return Post([*entry.lines, Line("aside", byline)], again or allow or invitation(entry))


def _travels(command: Undo | Redo, before: Sequence[LogEntry], after: Sequence[LogEntry]) -> list[Post]:
    """The posts for an undo or a redo, which makes no entry: which of the channel's entries went or came."""
    if isinstance(command, Undo):
        standing = {entry.time for entry in after}
        lines = [Line("plain", f"Undone: {one.lines[0].text}") for one in reversed(before) if one.time not in standing]
    else:
        stood = {entry.time for entry in before}
        lines = [line for one in after if one.time not in stood for line in (Line("aside", "Redone:"), *one.lines)]
    return [Post(lines)] if lines else []


def _seat_changes(watchers: SeatSession, before: Sequence[object]) -> list[Post]:
    lines = [
        Line("plain", f"{seat.name} is a GM." if seat.role == "gm" else f"{seat.name} plays {played}.")
        for seat in watchers.snapshot().seats
        if seat not in before and (played := ", ".join(seat.characters) or "nobody")
    ]
    return [Post(lines)] if lines else []
