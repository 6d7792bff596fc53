"""The parts of one seat's page that follow the campaign, as HTML."""

from collections.abc import Mapping
from itertools import pairwise
from math import cos, sin, tau
from typing import NamedTuple

from risuskit.campaign.views import CampaignView
from risuskit.readers.characters import word_cast
from risuskit.table.seat_session import SeatSnapshot
from risuskit.web.play.cast.rows import RenderedCard, draw_cast
from risuskit.web.server.rendering import render


def cast_of(view: CampaignView) -> dict[int, str]:
    groups = {one.name: one.group for one in view.characters}
    return {scene.id: word_cast((name, groups[name]) for name in scene.cast) for scene in view.scenes}


def _marks(snapshot: SeatSnapshot, cards: Mapping[str, RenderedCard]) -> str:
    """Returns classes for the page's layout. With `:has` instead, all styles would be redone at each tap."""
    holding = {
        "fighting": snapshot.view.fight,
        "playing": snapshot.mine,
        "offering": any(one.offered and one.id not in snapshot.holders for one in snapshot.view.characters),
    }
    rows = {f"with-{card.row}" for card in cards.values()}
    return " ".join(sorted([*rows, *[mark for mark, holds in holding.items() if holds]]))


def _wedges(count: int) -> list[str]:
    """The SVG path of each segment of a clock."""
    points = [f"{10 * sin(tau * at / count):.2f} {-10 * cos(tau * at / count):.2f}" for at in range(count + 1)]
    return [f"M0 0L{start}A10 10 0 0 1 {end}Z" for start, end in pairwise(points)]


class LivePage(NamedTuple):
    revision: int
    role: str
    cards: dict[str, RenderedCard]
    """By element id, in order."""
    parts: dict[str, str]
    entries: Mapping[str, str] = {}
    """The newest of the log, by stamp, newest first."""
    edition: int = 0
    """Of the log. While it stays the same, entries have only been added."""

    @classmethod
    def of(cls, snapshot: SeatSnapshot) -> "LivePage":
        cards = draw_cast(snapshot)
        parts = {
            "marks": _marks(snapshot, cards),
            "preferences": render("frame/preferences", snapshot=snapshot),
            "company": render("home/company", snapshot=snapshot) if snapshot.seat.role == "gm" else "",
            "me": "",
            "turn": render("play/scene/turn", snapshot=snapshot) if snapshot.turn.text else "",
            "scene": render(
                "play/scene/scene",
                snapshot=snapshot,
                cast_of=cast_of(snapshot.view),
                tables=tuple(snapshot.view.tables),
            ),
            "clocks": render("play/scene/clocks", snapshot=snapshot, wedges=_wedges),
            "voices": render("play/talk/voices", snapshot=snapshot),
            "prompts": render("questions/prompts", snapshot=snapshot) if snapshot.prompts else "",
        }
        return cls(snapshot.revision, snapshot.seat.role, cards, parts)

    def looks_like(self, other: "LivePage | None") -> bool:
        """Whether two pages are the same. All is compared, since a replaced file may have the same revision."""
        if other is None or next(iter(other.entries), "") != next(iter(self.entries), ""):
            return False
        return other._replace(entries=self.entries) == self

    def news_since(self, old: "LivePage | None") -> dict[str, object]:
        """Returns the update for a page: everything if it has fallen behind, and nothing at all as a heartbeat."""
        if self.looks_like(old):
            return {}
        news: dict[str, object] = {"revision": self.revision, "role": self.role}
        news["cards"] = {id: one.html for id, one in self.cards.items() if not old or old.cards.get(id) != one}
        if not old or list(old.cards) != list(self.cards):
            news["order"] = list(self.cards)
        if old and old.edition == self.edition and next(iter(old.entries), "") in self.entries:
            news["entries"] = [
                pair for pair in reversed([*self.entries.items()]) if old.entries.get(pair[0]) != pair[1]
            ]
        return news | {name: html for name, html in self.parts.items() if not old or old.parts[name] != html}
