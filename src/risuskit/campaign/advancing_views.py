"""What is left for someone to do who has been allowed to advance."""

from msgspec import Struct

from risuskit.campaign.state import Campaign
from risuskit.dice.readings import Result
from risuskit.parts.cliche import Cliche
from risuskit.rules.character import Character
from risuskit.rules.core.growth import ALL_EVEN, grown
from risuskit.rules.growth import advancement_pool
from risuskit.rules.settings import Settings


class AdvanceView(Struct, frozen=True):
    """A cliché that is yet to be rolled, or whose die is yet to be spent."""

    id: int
    name: str
    dice: int
    """Those that it rolls."""
    sides: int
    chance: float
    earned: bool
    raised: str | None
    """Its rating with one more die, or None if it can grow no further."""


class AdvancingView(Struct, frozen=True):
    id: int
    name: str
    cliches: list[AdvanceView]


def view_advancing(campaign: Campaign) -> list[AdvancingView]:
    return [
        AdvancingView(one.id, one.name, left)
        for one in campaign.characters.values()
        if (left := [_view(one, cliche, campaign.settings) for cliche in one.cliches if cliche.advance])
        if not one.helpless
    ]


def _view(character: Character, cliche: Cliche, settings: Settings) -> AdvanceView:
    pool, better = advancement_pool(character, cliche, settings), grown(cliche, settings.funky_dice)
    return AdvanceView(
        cliche.id,
        cliche.name,
        pool.dice,
        pool.sides,
        chance=ALL_EVEN.spread(pool)[Result(1)],
        earned=cliche.advance == "earned",
        raised=better.rating if better else None,
    )
