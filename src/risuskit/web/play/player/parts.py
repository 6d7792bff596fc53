"""The parts of the Play page that only a player or a watcher has, as HTML."""

from zlib import crc32

from risuskit.campaign.views import NoteView
from risuskit.table.seat_session import SeatSession, SeatSnapshot
from risuskit.web.server.rendering import render
from risuskit.web.sheet.handlers import draw_me


def draw_player_parts(snapshot: SeatSnapshot, seat_session: SeatSession) -> dict[str, str]:
    """Returns each by the id of its element."""
    handouts = {_key_of(note): note for note in snapshot.view.notes}
    values = {"snapshot": snapshot, "notices": seat_session.notices(), "handouts": handouts}
    names = ["where", "turn", "scene", "handouts", "missed"]
    parts = {name: render(f"play/player/{name}", **values).strip() for name in names}
    if snapshot.seat.role == "player":
        parts["me"] = draw_me(snapshot, seat_session) or render("play/player/choosing", snapshot=snapshot)
    return parts


def _key_of(note: NoteView) -> str:
    """Players are told no note's number, so a handout is known by what it says. One that is changed is new."""
    return f"handout-{crc32(repr((note.title, note.text, note.picture)).encode()):08x}"
