"""The session's number in the masthead, and the card that takes the scene's place between sessions, as HTML."""

from textwrap import indent

from risuskit.campaign.character_views import CharacterView
from risuskit.readers.privacy import open_text
from risuskit.table.seat_session import SeatSession, SeatSnapshot
from risuskit.web.play.cast.rows import is_in_the_party
from risuskit.web.prose import tappable
from risuskit.web.server.rendering import render, render_shared


def hurt_heroes(snapshot: SeatSnapshot) -> list[CharacterView]:
    return [who for who in snapshot.view.characters if is_in_the_party(snapshot, who) and who.hurts]


def draw_night(snapshot: SeatSnapshot, seat_session: SeatSession) -> dict[str, str]:
    """By element id."""
    night = snapshot.view.night
    parts = {"session": render_shared("play/nights/number", night=night), "night": ""}
    if night.phase == "playing":
        return parts
    is_read_out = snapshot.seat.role == "gm" and night.phase == "opening"
    aloud = tappable(indent(open_text(night.recap), "> ", lambda line: True), ()).html if is_read_out else ""
    threads = seat_session.story(only="threads").threads if night.phase == "opening" else []
    loose = [one for one in threads if not one.done]
    card = render("play/nights/card", snapshot=snapshot, hurt=hurt_heroes(snapshot), aloud=aloud, threads=loose)
    return parts | {"night": card}
