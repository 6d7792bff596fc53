"""Who is at a site, and what lies on them there.

Everyone on stage is at the stage's site, late arrivals too, and leaves it with the scene. An effect on a site lies on
each character there. Each bears a copy, so that one of them can be freed alone.
"""

from msgspec.structs import replace

from risuskit.campaign.entities import Change, Scene, Stage
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.parts.effects import Effect
from risuskit.parts.sites import Site
from risuskit.rules.character import Character
from risuskit.rules.effects import changed, lay, lift


def site_of_stage(campaign: Campaign) -> Site | None:
    holder = campaign.scene or campaign.only(Stage)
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
    if not campaign.all(Site):
        return
    changes = [one for one in campaign.changes() if isinstance(one.latest, Character | Scene | Stage | Site)]
    if not changes:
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


def arrive(campaign: Campaign, ask: Ask, id: int) -> None:
    """Puts someone who comes on in the middle of a command at the stage's site, so that their rolls count it."""
    if site := site_of_stage(campaign):
        campaign.put(_moved(campaign, ask, campaign.characters[id].with_devotion(footing=site.footing)))


def spread_site_effects(campaign: Campaign, ask: Ask) -> None:
    follow_the_stage(campaign)
    _keep_footings(campaign)
    moved = [
        one.after.id
        for one in campaign.changes(Character)
        if isinstance(one.after, Character)
        and _site_of(one.after) != (_site_of(one.before) if isinstance(one.before, Character) else 0)
    ]
    for change in campaign.changes(Site):
        before, after = change.before, change.after
        if isinstance(before, Site) and isinstance(after, Site) and _live(before) != _live(after):
            there = [one for one in campaign.characters.values() if _site_of(one) == after.id]
            campaign.put(*[_followed(ask, one, before, after) for one in there])
    if moved:
        campaign.put(*[_moved(campaign, ask, campaign.characters[id]) for id in moved])


def _keep_footings(campaign: Campaign) -> None:
    """Updates everyone who is at a site that has been described afresh or removed."""
    for change in campaign.changes(Site):
        if isinstance(old := change.before, Site):
            footing = change.after.footing if isinstance(change.after, Site) else None
            there = [one for one in campaign.characters.values() if _site_of(one) == old.id]
            campaign.put(*[one.with_devotion(footing=footing) for one in there if one.devotion.footing != footing])


def _site_of(character: Character) -> int:
    return character.devotion.footing.site if character.devotion.footing else 0


def _live(site: Site) -> dict[int, Effect]:
    """Returns a site's effects by id. What lies on a hidden site is hidden with it."""
    return {one.id: replace(one, secret=one.secret or site.secret) for one in site.effects if not one.held}


def _moved(campaign: Campaign, ask: Ask, character: Character) -> Character:
    here = campaign.all(Site).get(_site_of(character))
    for effect in character.effects:
        if effect.site not in (None, _site_of(character)):
            character = lift(ask, character, effect)
    for effect in _live(here).values() if here else ():
        if not effect.negates:  # or stepping out and in again would refill it
            character = _caught(ask, character, effect)
    return character


def _caught(ask: Ask, character: Character, effect: Effect) -> Character:
    if character.dead or any(borne.id == effect.id for borne in character.effects):
        return character
    for_all = tuple(relief for relief in effect.reliefs if relief.people is None)
    return lay(ask, character, replace(effect, site=_site_of(character), reliefs=for_all))


def _followed(ask: Ask, character: Character, before: Site, after: Site) -> Character:
    """Returns the character with whatever was done to the whole site's effects done to their copies."""
    old, new = _live(before), _live(after)
    for copy in [effect for effect in character.effects if effect.site and effect.id in old]:
        was, now = old[copy.id], new.get(copy.id)
        if now is None or (now.dice < was.dice and copy.dice <= was.dice - now.dice):
            character = lift(ask, character, copy)
        else:
            eased = [relief for relief in now.reliefs if relief.people is None and relief not in was.reliefs]
            dice = copy.dice + now.dice - was.dice
            character = changed(character, copy, dice=dice, secret=now.secret, reliefs=(*copy.reliefs, *eased))
    for id in [id for id in new if id not in old]:
        character = _caught(ask, character, new[id])
    return character
