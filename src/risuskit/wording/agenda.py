"""What is coming, if everyone carries on as they are."""

from datetime import datetime

from msgspec import Struct

from risuskit.campaign.entities import Note
from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.state import Campaign
from risuskit.readers.names import shortened

MOST_LISTED = 20


class Due(Struct, frozen=True, order=True):
    date: datetime
    text: str


def agenda(campaign: Campaign) -> list[Due]:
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
