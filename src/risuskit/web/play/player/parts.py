"""The parts of the Play page that only a player or a watcher has, as HTML."""

from functools import lru_cache
from zlib import crc32

from risuskit.campaign.views import NoteView
from risuskit.table.seat_session import SeatSession, SeatSnapshot
from risuskit.web.play.onlookers import once_a_view
from risuskit.web.server.rendering import render
from risuskit.web.sheet.handlers import draw_me


def draw_player_parts(snapshot: SeatSnapshot, seat_session: SeatSession) -> dict[str, str]:
    """Returns each by the id of its element."""
    notices = seat_session.notices()
    parts = _for_all(snapshot) | {
        "turn": render("play/player/turn", snapshot=snapshot).strip(),
        "missed": render("play/player/missed", notices=notices).strip() if notices else "",
    }
    if snapshot.seat.role == "player":
        parts["me"] = draw_me(snapshot, seat_session) or render("play/player/choosing", snapshot=snapshot)
    return parts


@once_a_view
def _for_all(snapshot: SeatSnapshot) -> dict[str, str]:
    parts = {name: render(f"play/player/{name}", snapshot=snapshot).strip() for name in ("where", "scene")}
    # Only enough to tell that one is new. The handouts themselves are fetched when they are turned to.
    keys = dict.fromkeys(map(handout_key, snapshot.view.notes))
    return parts | {"handed": "".join(f'<i id="{key}" data-notice="handout" data-of="{key}"></i>' for key in keys)}


def handout_key(note: NoteView) -> str:
    """Players are told no note's number, so a handout is known by what it says. One that is changed is new."""
    return _key_of(note.title, note.text, note.picture)


@lru_cache(2048)
def _key_of(*texts: str) -> str:
    return f"handout-{crc32(repr(texts).encode()):08x}"
