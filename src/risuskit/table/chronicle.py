"""Gathering a chronicle. The journal is read a stretch at a time, and nothing else is done with a lock held."""

from msgspec.structs import replace

from risuskit.campaign.character_views import view_character
from risuskit.campaign.maps import view_maps
from risuskit.campaign.seats import PUBLIC
from risuskit.commands.story.reading import Story
from risuskit.paper.chronicle.page import Chronicle, Contents, write
from risuskit.paper.chronicle.story import storyteller
from risuskit.table.nights import places_of_nights
from risuskit.table.session import Session
from risuskit.table.story import story_for


def chronicle_for(session: Session, seat_id: str, night: int | None) -> Chronicle:
    """A player's own chronicle or, for any other seat, the one that holds what a watcher sees."""
    with session.transaction(write=False):
        seats, title = list(session.seats.values()), session.title
        seat = PUBLIC if seat_id == PUBLIC.id else session.seat(seat_id)
        seat = seat if seat.role == "player" else PUBLIC
        sight, places = session.sight(seat), places_of_nights(session, night)
        seen, story = sight.campaign, story_for(session, seat.id, Story())

    def picture(name: str) -> bytes | None:
        with session.transaction(write=False):
            return session.file.picture(name)

    tell = storyteller(sight)
    heroes = [one for one in seen.characters.values() if one.hero or one.id in seat.characters]
    contents = Contents(
        title=title,
        owner="" if seat is PUBLIC else seat.name,
        heroes=[view_character(one, seen) for one in sorted(heroes, key=lambda one: one.id not in seat.characters)],
        holders={id: one.name for one in seats for id in one.characters},
        story=replace(story, nights=[one for one in story.nights if one.number in places]),
        told={number: html for number, one in places.items() if (html := tell(session.entries(one)))},
        maps=view_maps(seen),
        night=None if night is None else min(places),
    )
    return write(contents, picture, [one.secret for one in seats])
