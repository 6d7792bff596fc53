"""The one conversion from format 1, which files and exports both go through."""

from collections.abc import Iterator
from itertools import islice
from typing import get_args

from msgspec import convert
from msgspec.structs import replace

from risuskit.campaign.aftermath import effects_of
from risuskit.campaign.entities import Entity, Tombstone
from risuskit.campaign.journal import Entry, Hidden, Trace
from risuskit.campaign.patches import Patch
from risuskit.campaign.seats import HOST, Seat, Waiting
from risuskit.campaign.state import Campaign
from risuskit.dice.questions import Answer
from risuskit.events import Event, concerned
from risuskit.secrecy.sight import hidden_in
from risuskit.store.format_1.entities import Replay
from risuskit.store.format_1.events import NameContext, converted_events
from risuskit.store.format_1.old import OldCampaign, OldRecord, Values, held_in, survey
from risuskit.store.format_1.rerun import OldCommand
from risuskit.store.format_1.waiting import converted_waiting
from risuskit.store.records import Contents, Position, Record

_NAMELESS = "Someone"
"""Format 1 kept a name only on its seat, which may have been removed, and which no export has."""


def converted(old: OldCampaign) -> Contents:
    return _Conversion(old).contents()


class _Conversion:
    def __init__(self, old: OldCampaign) -> None:
        self._old, found = old, survey(old)
        seats = [convert(one, Seat) for one in old.company or () if one["type"] == "seat"]
        # Undo gave ids out again, so a seat may hold one that is now a site's, or nobody's.
        self._seats = {
            seat.id: replace(seat, characters=tuple(id for id in seat.characters if id in found.characters))
            for seat in seats
        }
        held = {id for seat in self._seats.values() for id in seat.characters}
        self._replay = Replay(found, held_in(old, found.start) if old.company is None else held)
        bearers: list[Entity] = convert(
            [one for one in old.entities if one["type"] in ("character", "site")], list[Entity]
        )
        self._secret_effects = {effect for one in bearers for effect in effects_of(one) if effect.secret}
        self._journal: list[Record] = []
        self._horizon = old.first - 1

    def contents(self) -> Contents:
        old, replay, records = self._old, self._replay, self._old.records()
        for record in islice(records, old.head + 1 - old.first):
            self._add(record)
        present = self._present()
        company: list[Seat | Waiting] = [*self._seats.values(), *self._waiting(present)]
        for record in records:
            self._add(record)
        revision, time = max(old.revision, old.last), self._journal[-1].entry.time if self._journal else 0
        position = Position(
            revision, noticed=revision, played=revision, entries=old.last, time=time, horizon=self._horizon
        )
        return Contents([*present.entities(), replay.serial], self._journal, position, company)

    def _present(self) -> Campaign:
        """The present campaign as stored. If unnoticed damage has made the history differ from it, undo is cut off."""
        replayed = self._replay.campaign
        present = Campaign()
        present.put(*self._replay.converted(self._old.entities), *replayed.all(Tombstone).values())
        if any(present.all(kind) != replayed.all(kind) for kind in get_args(Entity)):
            self._horizon = self._old.head
        return present.copy()

    def _waiting(self, present: Campaign) -> Iterator[Waiting]:
        setting = self._setting(present, present)
        for one in self._old.company or ():
            if one["type"] == "waiting" and (one["seat"] in self._seats or one["seat"] == HOST.id):
                yield converted_waiting(one, self._seat(one["seat"]), self._old, self._replay, setting, self._journal)

    def _setting(self, before: Campaign, after: Campaign) -> NameContext:
        return NameContext(before, after, self._replay.note_ids, self._replay.namesakes, self._secret_effects)

    def _seat(self, id: str) -> Seat:
        return self._seats.get(id) or (HOST if id == HOST.id else Seat(id, "player", _NAMELESS))

    def _add(self, old: OldRecord) -> None:
        replay, number, head = self._replay, old.entry["number"], self._old.head
        before, serial = replay.campaign, replay.last_id
        if not replay.step(old.changes) and number <= head:
            self._horizon = number
        entry = self._entry(old.entry, self._setting(before, replay.campaign))
        answers = convert(old.answers, list[Answer])
        meanings = OldCommand(entry.line, self._seat(entry.seat), answers).meanings(before) if old.repeatable else []
        trace = Trace([Patch.of(change) for change in replay.campaign.changes()], answers, meanings, serial)
        # Redo takes the highest place first.
        place = number if number <= head else head + 1 + self._old.last - number
        self._journal.append(Record(entry, trace, "stands" if number <= head else "undone", place, old.repeatable))

    def _entry(self, old: Values, setting: NameContext) -> Entry:
        entry, events = convert(old | {"events": []}, Entry), converted_events(old["events"], setting)
        seat, time = self._seat(entry.seat), round(entry.time, 6)
        return replace(
            entry,
            time=max(time, round(self._journal[-1].entry.time + 1e-6, 6)) if self._journal else time,
            events=events,
            by=seat.name,
            confidant=seat.id if entry.secret and not seat.is_gm else "",
            hidden=_hidden(entry.hidden, events, setting.after),
        )


def _hidden(stored: Hidden, events: list[Event], campaign: Campaign) -> Hidden:
    """What an entry hides: all that it did then, and today's spells, teams and numbers that the GM chose to hide."""
    today, mentioned = hidden_in(events, campaign), concerned(events).union(*[event.about for event in events])
    veiled = stored.veiled & mentioned
    return Hidden((stored.unseen & mentioned) | today.unseen, veiled, today.screened & veiled)
