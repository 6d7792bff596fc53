"""Finding a site by its whole name, or making it."""

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.characters.free_names import FreeNames
from risuskit.commands.parsing.meanings import is_settled
from risuskit.commands.parsing.names import site_named
from risuskit.parts.sites import Site
from risuskit.readers.names import fold, tidy_name
from risuskit.refusal import Refusal


def site_called(campaign: Campaign, name: str) -> Site | None:
    return next((site for site in campaign.all(Site).values() if fold(site.name) == fold(name)), None)


def site_or_new(campaign: Campaign, typed: str) -> Site:
    """Returns the site of that name, or a new one that is not yet in the campaign."""
    if is_settled("site", typed) or site_called(campaign, typed):
        return site_named(campaign, typed)
    name = tidy_name(typed)
    limits.check(len(campaign.all(Site)) + 1, limits.CHARACTERS, "sites in a campaign")
    if not FreeNames(campaign).is_free(name):
        raise Refusal(f"The name {name} is taken.")
    return Site(campaign.new_id(), name)


def awaited(site: Site) -> Site:
    """Returns a scene's new site, hidden until the players get there, since it would give the scene away."""
    return site if site.secret else replace(site, secret=True, awaited=True)
