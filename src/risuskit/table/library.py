"""The library's answers that need no campaign. Each loads only its own command."""

from collections.abc import Sequence
from typing import TypedDict, Unpack

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.catalogue import checked
from risuskit.odds.results import FightOdds
from risuskit.parts.cliche import Contest
from risuskit.rules.settings import Preset
from risuskit.table.table import command_of

Names = str | Sequence[str]


class _RuleOptions(TypedDict, total=False):
    contest: Contest
    rules: Preset
    rule: Names
    boost: Names


class RollOddsOptions(_RuleOptions, total=False):
    using: str
    pump: int
    lucky: int
    questing: int
    quest: str
    bonus: int
    plus: int


class FightOddsOptions(_RuleOptions, total=False):
    inappropriate: Names
    using: Names
    pump: Names
    volunteer: Names
    mob: str


def read_characters(text: str) -> list[CharacterView]:
    """The characters in some stat blocks."""
    from risuskit.commands.characters.showing import ReadSheet

    return checked(ReadSheet(text=text)).answer(Campaign()).data


def roll_odds(dice: str, tn: int, **options: Unpack[RollOddsOptions]) -> float:
    """The chance that dice such as `3d6` reach a target number. Options are those of `odds roll`."""
    from risuskit.commands.odds.rolls import OddsOfRoll

    return command_of(OddsOfRoll, [dice], {"tn": tn, **options}).answer(Campaign()).data.success or 0.0


def fight_odds(first: str, second: str, **options: Unpack[FightOddsOptions]) -> FightOdds:
    """How a fight between two sides, given as stat blocks, will end. Options are those of `odds fight`."""
    from risuskit.commands.odds.fights import OddsOfFight

    forecast, mine, theirs = command_of(OddsOfFight, [first, second], options).met(Campaign())
    return forecast.odds(mine, theirs)
