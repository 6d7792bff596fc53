"""The library's answers that need no campaign. Each loads only its own command."""

from risuskit.campaign.state import Campaign
from risuskit.campaign.views import CharacterView
from risuskit.odds.results import FightOdds
from risuskit.table.everyday import Value
from risuskit.table.table import command_of


def read_characters(text: str) -> list[CharacterView]:
    """The characters in some stat blocks."""
    from risuskit.commands.showing import ReadSheet

    return ReadSheet.of(command_of("sheet", text=text)).answer(Campaign()).data


def roll_odds(dice: str, tn: int, **options: Value) -> float:
    """The chance that dice such as `3d6` reach a target number. Options are those of `odds roll`."""
    from risuskit.commands.odds.rolls import OddsOfRoll

    return OddsOfRoll.of(command_of("odds roll", dice, tn=tn, **options)).answer(Campaign()).data.success or 0.0


def fight_odds(first: str, second: str, **options: Value) -> FightOdds:
    """How a fight between two sides, given as stat blocks, will end. Options are those of `odds fight`."""
    from risuskit.commands.odds.fights import OddsOfFight

    return OddsOfFight.of(command_of("odds fight", first, second, **options)).answer(Campaign()).data
