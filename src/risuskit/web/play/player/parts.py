"""The parts of the Play page that only a player or a watcher has, as HTML."""

from zlib import crc32

from risuskit.campaign.views import NoteView
from risuskit.table.seat_session import SeatSession, SeatSnapshot
from risuskit.web.server.rendering import render
from risuskit.web.sheet.handlers import draw_me


def draw_player_parts(snapshot: SeatSnapshot, seat_session: SeatSession) -> dict[str, str]:
    """Returns each by the id of its element."""
    values = {"snapshot": snapshot, "notices": seat_session.notices()}
    names = ["where", "turn", "scene", "missed"]
    parts = {name: render(f"play/player/{name}", **values).strip() for name in names}
    # Only enough to tell that one is new. The handouts themselves are fetched when they are turned to.
    keys = dict.fromkeys(map(handout_key, snapshot.view.notes))
    parts["handed"] = "".join(f'<i id="{key}" data-notice="handout" data-of="{key}"></i>' for key in keys)
    if snapshot.seat.role == "player":
        parts["me"] = draw_me(snapshot, seat_session) or render("play/player/choosing", snapshot=snapshot)
    return parts


def handout_key(note: NoteView) -> str:
    """Players are told no note's number, so a handout is known by what it says. One that is changed is new."""
    return f"handout-{crc32(repr((note.title, note.text, note.picture)).encode()):08x}"
