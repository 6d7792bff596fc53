"""The campaign's one clock, and what is coming on it."""

from datetime import datetime, timedelta
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.entities import Note
from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.state import Campaign
from risuskit.campaign.time_passing import wait
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.dice.dealer import Dealer
from risuskit.events.keeping import DATE_SET, WAITED
from risuskit.events.prep import NOTE_DUE
from risuskit.parts.time import Duration, Span
from risuskit.readers.names import shortened
from risuskit.readers.times import read_date, read_duration
from risuskit.refusal import Refusal
from risuskit.wording.report import Line, Report
from risuskit.wording.values import word_date, word_duration

MOST_LISTED = 20


class Due(Struct, frozen=True, order=True):
    date: datetime
    text: str


def agenda(campaign: Campaign) -> list[Due]:
    """What is coming, if everyone carries on as they are."""
    clock = campaign.clock
    coming = [
        due for one in campaign.characters.values() for hooks in hooks_of(one) for due in hooks.agenda(one, clock)
    ]
    for bearer in campaign.bearers():
        for effect in bearer.effects:
            ending = f"{bearer.name} vanishes" if effect.embodied else f"{effect.name} ends for {bearer.name}"
            coming += [(effect.ends, ending)] if effect.ends else []
            coming += [(one.ends, f"{effect.name} comes back on {bearer.name}") for one in effect.reliefs if one.ends]
    notes = [
        Due(note.due, f"Note {note.number} falls due: {shortened(note.title or note.text)}")
        for note in campaign.all(Note).values()
        if note.due and note.due > clock.date(clock.now)
    ]
    return sorted([*notes, *[Due(clock.date(moment), text) for moment, text in sorted(coming)[:MOST_LISTED]]])[
        :MOST_LISTED
    ]


def remind(campaign: Campaign, ask: Dealer, since: datetime) -> None:
    """Tell the GM of each note that has fallen due."""
    now = campaign.clock.date(campaign.clock.now)
    passed = [note for note in campaign.all(Note).values() if note.due and since < note.due <= now]
    for note in sorted(passed, key=lambda note: note.due or now):
        assert note.number is not None  # only a player's copy lacks it, and that has no due date
        text = shortened(": ".join(filter(None, [note.title, note.text])))
        ask.tell(NOTE_DUE, number=note.number, text=text, due=(note.due or now).isoformat())


def pass_time(campaign: Campaign, ask: Dealer, duration: Duration, *, resting: bool = False) -> None:
    start, until = campaign.clock.date(campaign.clock.now), campaign.clock.after(duration)
    wait(campaign, ask, until, resting=resting)
    ask.tell(WAITED, duration=word_duration(duration), date=campaign.clock.date(until).isoformat())
    remind(campaign, ask, start)
    for character in campaign.characters.values():
        for hooks in hooks_of(character):
            hooks.wait_ends(ask, character, Span(campaign.clock, until, resting))


class Wait(Action, tag="wait"):
    """Let time pass, and print what it brought. Only Ironsides heals by the clock.

    It ends any fight but a slow contest, and an hour or more ends the scene. A month is lunar: 28 days.

    risus wait "90 minutes" --rest
    risus wait 1 week 2 days
    """

    duration: Annotated[tuple[str, ...], arg("How long.", hint="")]
    rest: Annotated[
        bool,
        Opt(
            "Everyone rests for this wait. Otherwise each keeps to their `activity`.",
            hint="Everyone rests for this wait.",
        ),
    ] = False

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        pass_time(campaign, ask, read_duration(" ".join(self.duration)), resting=self.rest)
        return {"date": campaign.clock.date(campaign.clock.now).isoformat()}


class SetDate(Action, tag="date"):
    """Say what the date is. No time passes, and whatever is due stays just as far away.

    risus date "1 May 1648 14:30"
    """

    date: Annotated[tuple[str, ...], arg("A date such as 1648-05-01, with or without a time.")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        date, clock = read_date(" ".join(self.date)), campaign.clock
        try:
            campaign.put(replace(clock, began=date - timedelta(seconds=clock.now)))
        except OverflowError:
            raise Refusal("That would put the start of the campaign before the year 1.") from None
        ask.tell(DATE_SET, date=date.isoformat())
        remind(campaign, ask, clock.date(clock.now))


class Today(Struct, frozen=True):
    date: datetime
    due: list[Due]


class ShowClock(Query[Today], tag="clock"):
    """Show the date, and what is due next.

    risus clock
    """

    def answer(self, campaign: Campaign) -> Report[Today]:
        today, due = campaign.clock.date(campaign.clock.now), agenda(campaign)
        lines = [Line("working", f"{word_date(one.date)}: {one.text}") for one in due]
        return Report(Today(today, due), [Line("headline", word_date(today)), *lines])
