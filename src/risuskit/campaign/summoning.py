"""Bringing a being into the campaign."""

from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.parts.body import Body
from risuskit.parts.devotion import Devotion
from risuskit.parts.fields import FieldsOf
from risuskit.rules.character import Character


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
