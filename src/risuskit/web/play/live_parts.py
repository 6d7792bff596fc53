"""The parts of one seat's page that follow the campaign, as HTML."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import escape

from risuskit.table.seat_session import SeatSession, SeatSnapshot
from risuskit.web.play.advancing.drawing import draw_advancing
from risuskit.web.play.cast.rows import draw_cast
from risuskit.web.play.map.drawing import draw_map
from risuskit.web.play.nights.drawing import draw_night
from risuskit.web.play.player.parts import draw_player_parts
from risuskit.web.play.scene.drawing import draw_scene
from risuskit.web.play.talk.voices import draw_voices
from risuskit.web.server.rendering import render, render_shared


def _marks(snapshot: SeatSnapshot) -> str:
    """Returns classes for the page's layout. With `:has` instead, all styles would be redone at each tap."""
    holding = {
        "fighting": snapshot.view.fight,
        "mapped": snapshot.view.map,
        "playing": snapshot.mine,
        "by-post": snapshot.view.by_post,
        "alone": not any(one.role == "player" and one.id in snapshot.here for one in snapshot.seats),
        "offering": any(one.offered and one.id not in snapshot.holders for one in snapshot.view.characters),
    }
    return " ".join(mark for mark, holds in holding.items() if holds)


class LivePage(NamedTuple):
    revision: int
    role: str
    cards: dict[str, str]
    """By element id, in order."""
    parts: dict[str, str]
    entries: Mapping[str, str] = {}
    """The newest of the log, by stamp, newest first."""
    edition: int = 0
    """Of the log. While it stays the same, entries have only been added."""
    read_to: int = 0
    """The GM's revision, up to which the log was read. It is never sent or compared."""

    @classmethod
    def of(cls, snapshot: SeatSnapshot, seat_session: SeatSession) -> "LivePage":
        cards, is_gm = draw_cast(snapshot), snapshot.seat.role == "gm"
        parts = {
            "marks": _marks(snapshot),
            "title": str(escape(snapshot.title)),
            "preferences": render_shared("frame/preferences", seat=snapshot.seat, plays=bool(snapshot.mine)),
            "company": render_shared("home/company", seats=snapshot.seats, present=snapshot.here) if is_gm else "",
            "me": "",
            "voices": draw_voices(snapshot),
            "prompts": render("questions/prompts", snapshot=snapshot) if snapshot.prompts else "",
        }
        if is_gm:
            parts |= draw_scene(snapshot)
        else:
            parts |= draw_player_parts(snapshot, seat_session)
        parts |= draw_map(snapshot) | draw_advancing(snapshot) | draw_night(snapshot, seat_session)
        return cls(snapshot.revision, snapshot.seat.role, cards, parts)

    def looks_like(self, other: "LivePage | None") -> bool:
        """Whether two pages are the same. All is compared, since a replaced file may have the same revision."""
        if other is None or next(iter(other.entries), "") != next(iter(self.entries), ""):
            return False
        return other._replace(entries=self.entries, read_to=self.read_to) == self

    def news_since(self, old: "LivePage | None") -> dict[str, object]:
        """Returns the update for a page: everything if it has fallen behind, and nothing at all as a heartbeat."""
        if self.looks_like(old):
            return {}
        news: dict[str, object] = {"revision": self.revision, "role": self.role}
        news["cards"] = {id: one for id, one in self.cards.items() if not old or old.cards.get(id) != one}
        if not old or list(old.cards) != list(self.cards):
            news["order"] = list(self.cards)
        if old and old.edition == self.edition and next(iter(old.entries), "") in self.entries:
            news["entries"] = [
                pair for pair in reversed([*self.entries.items()]) if old.entries.get(pair[0]) != pair[1]
            ]
        return news | {name: html for name, html in self.parts.items() if not old or old.parts.get(name) != html}
