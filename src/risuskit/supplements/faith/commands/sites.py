"""Places and crowds, and who is there."""

from typing import Annotated, Literal

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.part_views import SiteView
from risuskit.campaign.state import Campaign
from risuskit.campaign.views import view_site
from risuskit.commands.declare import Action, Opt, Query, arg
from risuskit.commands.free_names import FreeNames
from risuskit.commands.meanings import is_settled
from risuskit.commands.naming import all_named, site_named
from risuskit.dice.dealer import Dealer
from risuskit.events.keeping import REMOVED
from risuskit.parts.cliche import Faith
from risuskit.parts.sites import TRAPPINGS, Site, Trapping
from risuskit.refusal import Refusal
from risuskit.supplements.faith.events import ALL_ENTER, DEPARTS, ENTERS, SITE_IS
from risuskit.supplements.faith.rules.tables import TARGETS, USUAL_ORDER
from risuskit.text.effects import word_effect
from risuskit.text.names import fold, tidy_name
from risuskit.text.report import Line, Report

Who = Annotated[tuple[str, ...], arg("Characters or groups. By default, everyone.", "side")]


class MakeSite(Action, tag="site"):
    """Describe a place, or a crowd too large to list. Naming one that exists changes it.

    risus site Westminster --faith religion --trappings 4
    risus site "The Hollow" --faith witchcraft --trapping ground --trapping company
    risus site "Little Dunmow" --people 50
    """

    name: Annotated[str, arg("Its name.", "site", hint="")]
    faith: Annotated[Literal[Faith, "none"] | None, Opt("The Faith whose ground it is.")] = None
    trapping: Annotated[tuple[Trapping, ...], Opt("A Trapping that it supplies.", repeatable=True)] = ()
    trappings: Annotated[
        int | None, Opt("Or just how many, with its ground first and ingredients last.", high=len(TRAPPINGS))
    ] = None
    people: Annotated[int | None, Opt("How many targets it counts as.", low=1, high=TARGETS[-1])] = None
    secret: Annotated[bool, Opt("Players do not know of it until you reveal it.")] = False
    remove: Annotated[bool, Opt("Take it out of the campaign.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        site = site_named(campaign, self.name) if self.remove else self._described(campaign)
        (campaign.drop if self.remove else campaign.put)(site)
        for character in list(campaign.characters.values()):
            if character.devotion.footing and character.devotion.footing.site == site.id:
                campaign.put(character.with_devotion(footing=None if self.remove else site.footing))
        trappings = len(site.trappings) if site.faith else None
        ask.tell(REMOVED if self.remove else SITE_IS, site.who, faith=site.faith, trappings=trappings)

    def _described(self, campaign: Campaign) -> Site:
        sites = campaign.all(Site).values()
        if is_settled("site", self.name) or any(fold(site.name) == fold(self.name) for site in sites):
            site = site_named(campaign, self.name)
        else:
            name = tidy_name(self.name)
            limits.check(len(sites) + 1, limits.CHARACTERS, "sites in a campaign")
            if not FreeNames(campaign).is_free(name):
                raise Refusal(f"The name {name} is taken.")
            site = Site(campaign.new_id(), name)
        faith = None if self.faith == "none" else self.faith or site.faith
        if faith and not site.faith:
            site = replace(site, trappings=("ground",))
        if self.trapping or self.trappings is not None:
            kept = [one for one in site.trappings if one in self.trapping]
            ordered = list(dict.fromkeys([*kept, *self.trapping, *USUAL_ORDER]))
            site = replace(site, trappings=tuple(ordered[: max(self.trappings or 0, len(set(self.trapping)))]))
        elif not faith:
            site = replace(site, trappings=())
        site = replace(site, faith=faith, people=self.people or site.people, secret=self.secret or site.secret)
        if site.trappings and not site.faith:
            raise Refusal("Trappings belong to a Faith. Say which, with --faith.")
        return site


class Enter(Action, tag="enter"):
    """Move people to a site, where its Trappings help or hinder their Faith.

    risus enter Westminster Meg Laslo
    """

    site: Annotated[str, arg("The site.", "site", hint="")]
    who: Who = ()

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        site, named = site_named(campaign, self.site), all_named(campaign, self.who)
        campaign.put(*[one.with_devotion(footing=site.footing) for one in named or campaign.characters.values()])
        for character in named:
            ask.tell(ENTERS, character.who, site.who)
        if not named:
            ask.tell(ALL_ENTER, site.who)


class Depart(Action, tag="depart"):
    """Move people away from whatever site they are at.

    risus depart Meg
    """

    who: Who = ()

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        named = all_named(campaign, self.who) or campaign.characters.values()
        present = [(one, one.devotion.footing.site) for one in named if one.devotion.footing]
        if not present:
            raise Refusal("Nobody named is at a site.")
        for character, site in present:
            campaign.put(character.with_devotion(footing=None))
            ask.tell(DEPARTS, character.who, about=site)


class Sites(Query[list[SiteView]], tag="sites"):
    """List the sites, with who is there and what lies on them.

    risus sites
    """

    def answer(self, campaign: Campaign) -> Report[list[SiteView]]:
        views, lines = [view_site(campaign, site) for site in campaign.all(Site).values()], []
        for site in views:
            nature = [f"{site.faith} {len(site.trappings)} ({', '.join(site.trappings)})"] if site.faith else []
            crowd = [f"{site.people:,} people"] if site.people > 1 else []
            lines.append(Line("headline", " · ".join([site.name, *nature, *crowd])))
            if site.present:
                lines.append(Line("working", f"Here: {', '.join(site.present)}"))
            lines += [Line("working", word_effect(effect)) for effect in site.effects]
        return Report(views, lines or [Line("aside", "No sites.")])
