"""Risuskit: a referee for Risus: The Anything RPG, by S. John Ross."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from risuskit.campaign.character_views import CharacterView, ClicheView
    from risuskit.campaign.views import CampaignView
    from risuskit.dice.questions import Answer, Undecided
    from risuskit.events import Changed, Event, Happened, Rolled
    from risuskit.odds.results import FightOdds
    from risuskit.refusal import Ambiguous, Refusal, Unknown
    from risuskit.table.library import fight_odds, read_characters, roll_odds
    from risuskit.table.reply import LogEntry, Reply
    from risuskit.table.table import Table

__all__ = [
    "Ambiguous",
    "Answer",
    "CampaignView",
    "Changed",
    "CharacterView",
    "ClicheView",
    "Event",
    "FightOdds",
    "Happened",
    "LogEntry",
    "Refusal",
    "Reply",
    "Rolled",
    "Table",
    "Undecided",
    "Unknown",
    "fight_odds",
    "read_characters",
    "roll_odds",
]

_HOMES = (
    "refusal",
    "events",
    "campaign.character_views",
    "campaign.views",
    "dice.questions",
    "odds.results",
    "table.reply",
    "table.table",
    "table.library",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Each name loads on first use, so that a command at a shell loads only what it needs."""
        for home in _HOMES if name in __all__ else ():
            if hasattr(module := import_module(f"risuskit.{home}"), name):
                return globals().setdefault(name, getattr(module, name))
        raise AttributeError(f"module 'risuskit' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
