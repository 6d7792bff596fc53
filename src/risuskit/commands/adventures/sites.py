"""A scene's site as one of its fields. Scenes that name the same site share it."""

from collections.abc import Sequence

from msgspec.structs import replace

from risuskit.campaign.entities import Scene
from risuskit.campaign.state import Campaign
from risuskit.commands.scenes.sites import awaited, site_called, site_or_new
from risuskit.parts.sites import Site
from risuskit.readers.adventure.adventure import Chapter
from risuskit.readers.adventure.sites import describe_site
from risuskit.readers.names import fold
from risuskit.refusal import Refusal


def site_field(campaign: Campaign, scene: Scene) -> Site | None:
    """Returns a scene's site as a file has it: no id, no effects, and secret only if the GM has said so."""
    site = campaign.all(Site).get(scene.site or 0)
    return site and replace(site, id=0, effects=(), secret=site.secret and not site.awaited, awaited=False)


def described_sites(scenes: Sequence[Chapter]) -> dict[str, Site]:
    """Returns the described sites by folded name. One scene describes a site, and others need only name it."""
    sites: dict[str, Site] = {}
    for site in [one.site for one in scenes if one.site]:
        known = sites.setdefault(fold(site.name), site)
        if describe_site(known) and describe_site(site) not in ([], describe_site(known)):
            raise Refusal(f"Two scenes describe the site {site.name} differently. Describe it once, and then name it.")
        if describe_site(site):
            sites[fold(site.name)] = site
    return sites


def with_site(campaign: Campaign, scene: Scene, written: Site | None) -> list[Site | Scene]:
    """What must be put in the campaign. A site that is there already changes only if it is the scene's, and described."""
    if written is None:
        return [replace(scene, site=None)]
    site = site_called(campaign, written.name)
    if site is None:
        site = awaited(replace(written, id=site_or_new(campaign, written.name).id))
    elif site.id == scene.site and describe_site(written):
        is_awaited = site.awaited and not written.secret
        site = replace(site, faith=written.faith, trappings=written.trappings, people=written.people)
        site = replace(site, secret=written.secret or is_awaited, awaited=is_awaited)
    elif written.secret and site.awaited:
        site = replace(site, awaited=False)
    return [site, replace(scene, site=site.id)]
