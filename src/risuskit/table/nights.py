"""Game nights: where each lies in the journal, the day that it was played, and what has been written of it."""

from datetime import date

from risuskit.campaign.journal import Entry
from risuskit.campaign.nights import is_play, night_numbered
from risuskit.campaign.state import Campaign
from risuskit.campaign.story import GameNight
from risuskit.campaign.story_views import NightView
from risuskit.table.session import Session


def places_of_nights(session: Session, wanted: int | None = None) -> dict[int, range]:
    """The places of each game night, or only of the one wanted, by number. -1 is the latest."""
    with session.transaction(write=False):
        starts, stop = session.night_starts(), session.position.revision + 1
        nights = dict(enumerate(map(range, starts, [*starts[1:], stop]), 1))
        number = None if wanted is None else night_numbered(session.campaign, wanted).id
    return nights if number is None else {number: nights[number]}


def view_nights(session: Session, seen: Campaign, wanted: int | None = None) -> list[NightView]:
    """Every game night, oldest first, or only the one wanted. `seen` is the campaign as a seat sees it."""
    with session.transaction(write=False):
        nights, latest = places_of_nights(session, wanted), session.campaign.night
        return [
            NightView(
                number,
                one.date or _first_played(session, places),
                one.title,
                one.recap,
                one.shared,
                one.ended or number < latest,
            )
            for number, places in nights.items()
            for one in [seen.all(GameNight).get(number) or GameNight(number)]
        ]


def _first_played(session: Session, places: range) -> date | None:
    return next((date.fromtimestamp(one.time) for one in session.entries(places) if _dates_a_night(one)), None)


def _dates_a_night(entry: Entry) -> bool:
    """Everyone is told the date, so it rests on nothing that was kept from them."""
    return not entry.secret and is_play(entry.events, entry.hidden.unseen)
