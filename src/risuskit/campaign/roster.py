"""Characters leaving the campaign, and all that lets go of them when they do."""

from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import forget_member
from risuskit.rules.character import Character
from risuskit.rules.procedures.faith.downtime import without_worker
from risuskit.rules.procedures.ironsides.healing import without_nurse


def remove(campaign: Campaign, character: Character) -> None:
    forget_member(campaign, character)
    campaign.drop(character)


def unhelped(character: Character, helper: int) -> Character:
    """Without whatever nursing or work someone was doing for them."""
    return without_worker(without_nurse(character, helper), helper)


def has_vanished(before: Character | None, after: Character) -> bool:
    """A summoned being goes when the Effect that it is made of ends, or is beaten down to nothing."""
    if not (after.summoned or (before and before.summoned)):
        return False
    return not any(effect.embodied and len(effect.lost) < effect.dice for effect in after.effects)
