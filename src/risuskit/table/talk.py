"""Putting talk in the log, and correcting or withdrawing it."""

from collections.abc import Sequence

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.journal import Alteration, Entry, Trace
from risuskit.campaign.seats import Seat, holder_of
from risuskit.commands.evening.talk import Correct, EntryChoice, Say, TalkCommand, Whisper, Withdraw
from risuskit.commands.parsing.access import check_actor
from risuskit.commands.parsing.lines import join
from risuskit.commands.parsing.names import one_character
from risuskit.commands.parsing.parser import line_of
from risuskit.events import Event, Happened, Who
from risuskit.events.evening import CORRECTED, NARRATES, REMARKS, SAYS, WHISPERS
from risuskit.readers.names import TAG, matches, only_match, untagged
from risuskit.readers.privacy import commented, open_text
from risuskit.readers.statblock.words import fold
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.secrecy.sight import hidden_in
from risuskit.store.records import Record
from risuskit.table.referee import searchable
from risuskit.table.reply import Reply, reply_to
from risuskit.table.session import Session
from risuskit.wording.events import word
from risuskit.wording.report import Line


def carry_out(session: Session, seat: Seat, command: TalkCommand) -> Reply:
    if not (seat.is_gm and isinstance(command, Say | Whisper | Correct)):
        return _carry_out(session, seat, command)
    typed = " ".join(command.text)
    limits.check(len(typed), limits.NARRATION, "letters in a message")
    if open_text(typed) == typed:
        return _carry_out(session, seat, command)
    if not open_text(typed):
        raise Refusal("All of that is private, so players would get nothing. Leave out its label or marks to say it.")
    # Its lines are about to be joined, and then only a comment would still show where it ends.
    reply = _carry_out(session, seat, replace(command, text=(commented(typed),)))
    reply.lines.append(Line("aside", "Players do not get what is private in that."))
    return reply


def _carry_out(session: Session, seat: Seat, command: TalkCommand) -> Reply:
    if isinstance(command, Correct):
        return _correct(session, seat, _meant(session, seat, command.which), command.text)
    if isinstance(command, Withdraw):
        record = _meant(session, seat, command.which)
        session.file.mark(record.entry.number, "withdrawn", session.take_time())
        session.hear(record.entry)
        return Reply.saying("Withdrawn.")
    assert isinstance(command, Say | Whisper)
    seen = session.alike(seat).campaign
    if isinstance(command, Say) and not (seat.is_gm or command.as_ or seen.characters.keys() & seat.characters):
        command = replace(command, aside=True)
    check_actor(seat, command, seen)
    speaker = one_character(seen, command.as_).who if command.as_ else None
    entry = Entry(*session.next_entry(), untagged(line_of(command)), [], seat.id, seat.name, talk=True)
    entry = (
        _said(entry, command, speaker)
        if isinstance(command, Say)
        else _whispered(session, seat, entry, command, speaker)
    )
    entry = replace(entry, hidden=hidden_in(entry.events, session.campaign), gm_talk=seat.is_gm)
    record = Record(entry, Trace(), "said", session.position.revision + 1, repeatable=False)
    session.file.append(record, searchable(entry, word(entry.events)))
    session.hear(entry)
    return reply_to(session.sight(seat), record, {})


def _text(words: Sequence[str], *, is_narration: bool = False) -> str:
    """The words as one text. Only narration has paragraphs, so that no player can fake a line of the log."""
    typed = " ".join(words)
    limits.check(len(typed), limits.NARRATION if is_narration else limits.MESSAGE, "letters in a message")
    paragraphs = [" ".join(line.split()) for line in (typed.splitlines() if is_narration else [typed])]
    if not any(paragraphs):
        raise Refusal("There is nothing to say.")
    return "\n".join(filter(None, paragraphs))


def _said(entry: Entry, say: Say, speaker: Who | None) -> Entry:
    if say.aside and speaker:
        raise Refusal("What is said --as a character is not out of character.")
    if speaker:
        event = SAYS.event(speaker, text=_text(say.text))
    elif say.aside:
        event = REMARKS.event(name=entry.by, text=_text(say.text))
    else:
        event = NARRATES.event(text=_text(say.text, is_narration=True))
    return replace(entry, events=[event])


def _whispered(session: Session, seat: Seat, entry: Entry, whisper: Whisper, speaker: Who | None) -> Entry:
    hearer, character = _hearer(session, seat, whisper.to)
    to = character.name if character else hearer.name if hearer else ""
    hero = character.id if character and character.hero else None
    event = WHISPERS.event(speaker, name=entry.by, to=to, text=_text(whisper.text))
    confidant = "" if seat.is_gm else seat.id
    spoken_by = (speaker.id,) if speaker and confidant else ()
    entry = replace(entry, confidant_heroes=spoken_by)
    return replace(
        entry, events=[event], secret=True, confidant=confidant, hearer=hearer.id if hearer else "", hero=hero
    )


def _hearer(session: Session, seat: Seat, typed: str) -> tuple[Seat | None, Character | None]:
    """The seat and character that a whisper is to. It cannot be taken back, so a name that fits two is refused."""
    seen, seats = session.alike(seat).campaign, [one for one in session.seats.values() if one.role in ("gm", "player")]
    if by_id := [one for one in seats if one.id == typed.lower()]:
        return by_id[0], None
    named: list[tuple[str, tuple[Seat | None, Character | None]]] = [
        *[(one.name, (holder_of(seats, one.id), one)) for one in seen.characters.values()],
        *[(one.name, (one, None)) for one in seats],
    ]
    if TAG.search(typed):
        character = one_character(seen, typed)
        return holder_of(seats, character.id), character
    found = [one for one in named if fold(one[0]) == fold(typed)] or matches(typed, named)
    if len(found) > 1 and len({hearer for _, (hearer, _) in found}) == 1 and found[0][1][0]:
        found = found[:1]
    return only_match(typed, found, named, "character or player")


def _meant(session: Session, seat: Seat, which: EntryChoice) -> Record:
    if which.entry is None and which.time is None:
        record = next((one for one in session.file.talk() if one.entry.seat == seat.id), None)
    else:
        record = session.file.recall(which.entry or session.number_at(which.time or 0))
    is_it = record and record.state == "said" and which.time in (None, record.entry.time)
    if not (record and is_it and (seat.is_gm or record.entry.seat == seat.id)):
        raise Refusal("There is no such talk of yours in the log.")
    return record


def _correct(session: Session, seat: Seat, record: Record, words: Sequence[str]) -> Reply:
    old = record.entry
    if old.seat != seat.id:
        raise Refusal(f"Only {old.by} can correct that. You can withdraw it.")
    event = old.events[0]
    assert isinstance(event, Happened)
    text = _text(words, is_narration=event.what == NARRATES.key)
    events: list[Event] = [replace(event, facts=event.facts | {"text": text}), CORRECTED.event()]
    entry = replace(old, line=join(["whisper" if old.secret else "say", text]), events=events)
    entry = entry.after(Alteration(session.take_time(), "said", "said"))
    session.file.reword(entry, searchable(entry, word(events)))
    session.hear(entry)
    return reply_to(session.sight(seat), replace(record, entry=entry), {})
