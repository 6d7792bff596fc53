"""Places and crowds, and who is there."""

from typing import Annotated, Literal

from msgspec.structs import replace

from risuskit.campaign.sites import forget_site, set_site_of_stage, site_of_stage
from risuskit.campaign.state import Campaign
from risuskit.campaign.views import SiteView, view_site
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.commands.parsing.names import all_named, site_named
from risuskit.commands.scenes.sites import site_or_new
from risuskit.dice.dealer import Dealer
from risuskit.events.keeping import REMOVED
from risuskit.parts.cliche import Faith
from risuskit.parts.sites import MOST_PEOPLE, TRAPPINGS, USUAL_ORDER, Site, Trapping
from risuskit.refusal import Refusal
from risuskit.supplements.faith.events import ALL_ENTER, DEPARTS, ENTERS, SITE_IS
from risuskit.wording.report import Line, Report
from risuskit.wording.values import word_effect

Who = Annotated[tuple[str, ...], arg("Characters or groups.", "side", blank="everyone in the scene", lead=",")]


class MakeSite(Action, tag="site"):
    """Describe a place, or a crowd too large to list. Naming one that exists changes it.

    risus site Westminster --faith religion --trappings 4
    risus site "The Hollow" --faith witchcraft --trapping ground --trapping company
    risus site "Little Dunmow" --people 50
    """

    names_supplement = False

    name: Annotated[str, arg("Its name.", "site", hint="")]
    faith: Annotated[Literal[Faith, "none"] | None, Opt("The Faith whose ground it is.")] = None
    trapping: Annotated[tuple[Trapping, ...], Opt("A Trapping that it supplies.", repeatable=True)] = ()
    trappings: Annotated[
        int | None, Opt("Or just how many, with its ground first and ingredients last.", high=len(TRAPPINGS))
    ] = None
    people: Annotated[int | None, Opt("How many targets it counts as.", low=1, high=MOST_PEOPLE)] = None
    secret: Annotated[bool, Opt("Players do not know of it until you reveal it.")] = False
    remove: Annotated[bool, Opt("Take it out of the campaign.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        site = site_named(campaign, self.name) if self.remove else self._described(campaign)
        (campaign.drop if self.remove else campaign.put)(site)
        if self.remove:
            forget_site(campaign, site)
        trappings = len(site.trappings) if site.faith else None
        ask.tell(REMOVED if self.remove else SITE_IS, site.who, faith=site.faith, trappings=trappings)

    def _described(self, campaign: Campaign) -> Site:
        site = site_or_new(campaign, self.name)
        if self.secret:
            site = replace(site, secret=True, awaited=False)
        faith = None if self.faith == "none" else self.faith or site.faith
        if faith and not site.faith:
            site = replace(site, trappings=("ground",))
        if self.trapping or self.trappings is not None:
            kept = [one for one in site.trappings if one in self.trapping]
            ordered = list(dict.fromkeys([*kept, *self.trapping, *USUAL_ORDER]))
            site = replace(site, trappings=tuple(ordered[: max(self.trappings or 0, len(set(self.trapping)))]))
        elif not faith:
            site = replace(site, trappings=())
        site = replace(site, faith=faith, people=self.people or site.people)
        if site.trappings and not site.faith:
            raise Refusal("Trappings belong to a Faith. Say which, with --faith.")
        return site


class Enter(Action, tag="enter"):
    """Move people to a site, where its Trappings help or hinder their Faith.

    With nobody named it becomes the scene's site: whoever comes on later is there too, and all leave it with the scene.

    risus enter Westminster
    risus enter Westminster Meg Laslo
    """

    names_supplement = False

    site: Annotated[str, arg("The site.", "site", hint="")]
    who: Who = ()

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        site, named = site_named(campaign, self.site), all_named(campaign, self.who)
        campaign.put(*[one.with_devotion(footing=site.footing) for one in named or campaign.present()])
        for character in named:
            ask.tell(ENTERS, character.who, site.who)
        if not named:
            set_site_of_stage(campaign, site)
            ask.tell(ALL_ENTER, site.who)


class Depart(Action, tag="depart"):
    """Move people away from whatever site they are at. With nobody named, the scene loses its site too.

    risus depart Meg
    """

    names_supplement = False

    who: Who = ()

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        named = all_named(campaign, self.who) or campaign.present()
        leaving = [(one, one.devotion.footing.site) for one in named if one.devotion.footing]
        if not self.who and site_of_stage(campaign):
            set_site_of_stage(campaign, None)
        elif not leaving:
            raise Refusal("Nobody named is at a site.")
        for character, site in leaving:
            campaign.put(character.with_devotion(footing=None))
            ask.tell(DEPARTS, character.who, about=site)


class Sites(Query[list[SiteView]], tag="sites"):
    """List the sites, with who is there and what lies on them.

    risus sites
    """

    names_supplement = False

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
