"""The site that the stage is at. Everyone on stage is there, late arrivals too, and leaves it with the scene."""

from msgspec.structs import replace

from risuskit.campaign.entities import Change, Scene, Stage
from risuskit.campaign.state import Campaign
from risuskit.parts.sites import Site
from risuskit.rules.character import Character


def site_of_stage(campaign: Campaign) -> Site | None:
    holder = campaign.all(Scene).get(campaign.staged or 0) or campaign.only(Stage)
    return campaign.all(Site).get(holder.site or 0) if holder else None


def set_site_of_stage(campaign: Campaign, site: Site | None) -> None:
    """Puts the stage at a site, which the staged scene keeps for the next time that it is staged."""
    if campaign.staged:
        campaign.put(replace(campaign.all(Scene)[campaign.staged], site=site.id if site else None))
    elif site:
        campaign.put(Stage(site=site.id))
    else:
        campaign.drop(*campaign.all(Stage).values())


def forget_site(campaign: Campaign, site: Site) -> None:
    """Takes the stage and every scene away from a site."""
    campaign.put(*[replace(one, site=None) for one in campaign.all(Scene).values() if one.site == site.id])
    campaign.drop(*[one for one in campaign.all(Stage).values() if one.site == site.id])


def as_if_staged(campaign: Campaign, scene: Scene, character: Character) -> Character:
    """Returns the character on the ground that they would stand on in another scene."""
    old, new, footing = site_of_stage(campaign), campaign.all(Site).get(scene.site or 0), character.devotion.footing
    if new or (old and footing and footing.site == old.id):
        return character.with_devotion(footing=new.footing if new else None)
    return character


def follow_the_stage(campaign: Campaign) -> None:
    """Moves whoever this command has brought to the stage's site or taken from it. Anyone else stays as they were put."""
    changes = [one for one in campaign.changes() if isinstance(one.latest, Character | Scene | Stage | Site)]
    if not (changes and campaign.all(Site)):
        return
    before = campaign.copy()
    before.apply(Change(one.after, one.before) for one in changes)
    old, new = site_of_stage(before), site_of_stage(campaign)
    if new and new.awaited:
        campaign.put(replace(new, secret=False, awaited=False))
    has_moved = (before.staged, old and old.id) != (campaign.staged, new and new.id)
    for one in list(campaign.characters.values()) if old or new else ():
        was, footing = before.characters.get(one.id), one.devotion.footing
        was_present, is_present = bool(was and before.is_present(was)), campaign.is_present(one)
        if (was_present == is_present and not has_moved) or (footing and is_present and not was):
            continue  # someone who is made at a site, as a summoned being is at its master's, stays there
        if new and is_present:
            campaign.put(one.with_devotion(footing=new.footing))
        elif old and footing and footing.site == old.id and (was_present or not was):
            campaign.put(one.with_devotion(footing=None))
