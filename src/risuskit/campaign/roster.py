"""Beings joining the campaign, characters leaving it, and all that lets go of them when they do."""

from functools import cached_property

from msgspec.structs import replace

from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import forget_member
from risuskit.parts.body import Body
from risuskit.parts.devotion import Devotion
from risuskit.parts.fields import FieldsOf
from risuskit.rules.character import Character


def remove(campaign: Campaign, character: Character) -> None:
    forget_member(campaign, character)
    campaign.drop(character)


def keep_sides_of_masterless(campaign: Campaign) -> None:
    """Keeps anyone whose master has just left the campaign on the side that they were on."""
    gone = [
        one.before for one in campaign.changes(Character) if one.after is None and isinstance(one.before, Character)
    ]
    if not gone:
        return
    ids = {one.id for one in gone}
    if followers := [one for one in campaign.characters.values() if one.master in ids and not one.allegiance]:
        before = campaign.copy()
        before.put(*gone)
        for follower in followers:
            side = before.side_of(before.characters[follower.master or 0])
            campaign.put(replace(follower, allegiance="ally" if side == "hero" else side))


def unhelped(character: Character, helper: int) -> Character:
    """Returns the character without whatever nursing or work the helper was doing for them."""
    for hooks in hooks_of(character):
        character = hooks.unhelped(character, helper)
    return character


class HelperIndex:
    """Who is nursed or worked for by whom, so that each of many who fall does not cost a search of everyone.

    It is worked out when first asked, and holds for as long as nobody takes on new help.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def by(self, helper: int) -> list[Character]:
        """Returns those who still have this helper's help, in the campaign's order."""
        present = [self._campaign.characters.get(id) for id in self._ids.get(helper, ())]
        return [one for one in present if one and helper in _helpers_of(one)]

    @cached_property
    def _ids(self) -> dict[int, list[int]]:
        ids: dict[int, list[int]] = {}
        for character in self._campaign.characters.values():
            for helper in _helpers_of(character):
                ids.setdefault(helper, []).append(character.id)
        return ids


def _helpers_of(character: Character) -> set[int]:
    return {helper for hooks in hooks_of(character) for helper in hooks.helpers(character)}


def has_vanished(before: Character | None, after: Character) -> bool:
    """Whether a summoned being has gone, because its Effect has ended or been beaten down to nothing."""
    if not (after.summoned or (before and before.summoned)):
        return False
    return not any(effect.embodied and len(effect.lost) < effect.dice for effect in after.effects)


def new_being(
    campaign: Campaign, master: Character, name: str, *, secret: bool = False, **parts: FieldsOf[Character]
) -> Character:
    """Adds a summoned being where its master is, and hidden if they are. The name must be free."""
    campaign.check_room(1)
    body = Body() if campaign.settings.ironsides else None
    being = Character(campaign.new_id(), name, body=body, devotion=Devotion(footing=master.devotion.footing))
    being = replace(replace(being, scenes=master.scenes, secret=secret or master.secret), **parts)
    campaign.put(being)
    return being
