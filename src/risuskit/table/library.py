"""The library's answers that need no campaign."""

from typing import Any

from risuskit.campaign.state import Campaign
from risuskit.campaign.views import CharacterView
from risuskit.commands.declare import Query
from risuskit.odds.results import FightOdds
from risuskit.table.everyday import Value
from risuskit.table.table import command_of


def _answer(name: str, *arguments: str, **options: Value) -> Any:
    query = command_of(name, *arguments, **options)
    assert isinstance(query, Query)
    return query.answer(Campaign()).data


def read_characters(text: str) -> list[CharacterView]:
    """The characters in some stat blocks."""
    characters: list[CharacterView] = _answer("sheet", text=text)
    return characters


def roll_odds(dice: str, tn: int, **options: Value) -> float:
    """The chance that dice such as `3d6` reach a target number. Options are those of `odds roll`."""
    return float(_answer("odds roll", dice, tn=tn, **options)["success"])


def fight_odds(first: str, second: str, **options: Value) -> FightOdds:
    """How a fight between two sides, given as stat blocks, will end. Options are those of `odds fight`."""
    odds: FightOdds = _answer("odds fight", first, second, **options)
    return odds
