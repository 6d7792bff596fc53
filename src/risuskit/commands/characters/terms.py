"""The terms on which a campaign lets a character be built."""

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Query
from risuskit.rules.character import Character
from risuskit.rules.core.growth import DIE, LUCKY_SHOTS_A_DIE
from risuskit.rules.creation import budget_of
from risuskit.wording.report import Report


class Terms(Struct, frozen=True):
    allowed: int
    unit: str
    hook_points: int
    """What a Hook or a Tale adds to the budget."""
    die_points: int
    most_dice: int
    die_sizes: tuple[int, ...]
    double_pumps: bool
    lucky_shots: int
    """How many a die buys, or 0 if there are none."""


class ShowTerms(Query[Terms]):
    """For a page: what a new character may have."""

    def answer(self, campaign: Campaign) -> Report[Terms]:
        settings, nobody = campaign.settings, Character(0, "")
        plain, hooked = budget_of(nobody, settings), budget_of(replace(nobody, hooks=("",)), settings)
        terms = Terms(
            plain.allowed,
            plain.unit,
            hook_points=hooked.allowed * (DIE if hooked.unit == "dice" else 1) - settings.creation_points,
            die_points=DIE,
            most_dice=settings.creation_cap,
            die_sizes=limits.DIE_SIZES if settings.funky_dice else (DIE,),
            double_pumps=settings.pumps and settings.double_pumps,
            lucky_shots=LUCKY_SHOTS_A_DIE if settings.lucky_shots else 0,
        )
        return Report(terms, [])
