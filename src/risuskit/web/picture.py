"""The parts of one seat's page that follow the campaign, as HTML."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import msgspec

from risuskit.campaign.views import CharacterView, TeamView
from risuskit.table.sitting import Glance
from risuskit.web.pages import render

_CARDS_KEPT = 1024


class Face(NamedTuple):
    """All that a card is drawn from. Seats that see the same face can share one drawing, and leak nothing by it."""

    who: CharacterView
    team: TeamView | None
    holder: str
    mine: bool
    role: str
    rules: str
    acted: bool


@dataclass(frozen=True)
class _Keyed:
    """Views hold lists, so they are hashed by their encoding."""

    key: bytes
    face: Face = field(compare=False)


@lru_cache(_CARDS_KEPT)
def _drawn(keyed: _Keyed) -> str:
    return render("card", **keyed.face._asdict())


def _cards(glance: Glance) -> dict[str, str]:
    teams = {name: team for team in glance.view.teams for name in team.members}
    role, rules, cards = glance.seat.role, glance.view.rules, {}
    acted = set(glance.view.fight.acted if glance.view.fight else ())
    for who in sorted(glance.view.characters, key=lambda who: who.id not in glance.mine):
        holder = glance.holders.get(who.id, "")
        face = Face(who, teams.get(who.name), holder, who.id in glance.mine, role, rules, who.id in acted)
        cards[f"card-{who.id}"] = _drawn(_Keyed(msgspec.json.encode(face), face))
    return cards


class Picture(NamedTuple):
    revision: int
    role: str
    cards: dict[str, str]
    """By element id, in order."""
    parts: dict[str, str]
    entries: Mapping[str, str] = {}
    """The newest of the log, by stamp, newest first."""
    edition: int = 0
    """Of the log. While it stays the same, entries have only been added."""

    @classmethod
    def of(cls, glance: Glance) -> "Picture":
        parts = {
            "status": render("status", glance=glance),
            "prompts": render("prompts", glance=glance) if glance.prompts else "",
        }
        return cls(glance.revision, glance.seat.role, _cards(glance), parts)

    def looks_like(self, other: "Picture | None") -> bool:
        """A file that is put in the campaign's place may be at the same revision, so everything is compared."""
        if other is None or next(iter(other.entries), "") != next(iter(self.entries), ""):
            return False
        return other._replace(entries=self.entries) == self

    def news_since(self, old: "Picture | None") -> dict[str, object]:
        """Everything for a page that has fallen behind, and nothing at all as a heartbeat."""
        if self.looks_like(old):
            return {}
        news: dict[str, object] = {"revision": self.revision, "role": self.role}
        news["cards"] = {id: html for id, html in self.cards.items() if not old or old.cards.get(id) != html}
        if not old or list(old.cards) != list(self.cards):
            news["order"] = list(self.cards)
        if old and old.edition == self.edition and next(iter(old.entries), "") in self.entries:
            news["entries"] = [
                pair for pair in reversed([*self.entries.items()]) if old.entries.get(pair[0]) != pair[1]
            ]
        return news | {name: html for name, html in self.parts.items() if not old or old.parts[name] != html}
