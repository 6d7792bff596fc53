"""Risuskit: a referee for Risus: The Anything RPG, by S. John Ross."""

from risuskit.campaign.views import CampaignView, CharacterView, ClicheView
from risuskit.dice.questions import Answer, Undecided
from risuskit.odds.results import FightOdds
from risuskit.refusal import Ambiguous, Refusal, Unknown
from risuskit.table.questions import fight_odds, read_characters, roll_odds
from risuskit.table.reply import LogEntry, Reply
from risuskit.table.sitting import Sitting
from risuskit.table.table import Table

__all__ = [
    "Ambiguous",
    "Answer",
    "CampaignView",
    "CharacterView",
    "ClicheView",
    "FightOdds",
    "LogEntry",
    "Refusal",
    "Reply",
    "Sitting",
    "Table",
    "Undecided",
    "Unknown",
    "fight_odds",
    "read_characters",
    "roll_odds",
]
