"""Faith's part of the sheet on the Play page: a believer's doings, their stores, and the site where anyone stands."""

from typing import NamedTuple

from risuskit.campaign.character_views import ClicheView
from risuskit.campaign.part_views import PotionView
from risuskit.parts.cliche import Faith
from risuskit.supplements.faith.rules.faiths import likely_faith
from risuskit.supplements.faith.rules.ingredients import RELIC_DIE
from risuskit.supplements.faith.sheet import word_ingredient, word_stock
from risuskit.web.forms.declared import SheetPart, Sitter
from risuskit.wording.phrases import counted
from risuskit.wording.values import word_date


class _Believer(NamedTuple):
    is_in_play: bool
    guesses: list[tuple[ClicheView, Faith]]
    ground: str
    """What their site does for a Faith, in words."""
    can_dispel: bool
    can_make_relics: bool
    ingredients: list[tuple[str, str]]
    """Each name, and what is said under it. Likewise what is `coming`."""
    potions: list[tuple[PotionView, str]]
    coming: list[tuple[str, str]]
    is_working: bool


def _guesses(sitter: Sitter) -> list[tuple[ClicheView, Faith]]:
    who = sitter.who
    if not sitter.can_be_built or who.wizardry or who.has_faith:
        return []
    return [(one, faith) for one in who.cliches if one.id not in who.marked and (faith := likely_faith(one.name))]


def _can_dispel(sitter: Sitter) -> bool:
    who, view = sitter.who, sitter.view
    if who.has_faith or any(one.embodied for one in who.effects):
        bearers = [who, *[one for one in view.characters if not one.off_stage]]
        laid = [effect for one in bearers for effect in one.effects] + [e for site in view.sites for e in site.effects]
        return any(effect not in who.effects or not effect.embodied for effect in laid)
    return bool(who.effects) and any(site.id == who.site and site.faith == "religion" for site in view.sites)


def _ground(sitter: Sitter) -> str:
    for site in sitter.view.sites:
        if site.id == sitter.who.site and site.faith:
            return f"At a site of {site.faith.capitalize()}, with {counted(len(site.trappings), 'Trapping')}."
    return ""


def _values(sitter: Sitter) -> _Believer | None:
    who, view, stores = sitter.who, sitter.view, sitter.who.stores
    is_in_play = "faith" in view.magic
    if who.veiled or not (is_in_play or view.sites or stores):
        return None
    ingredients, potions, works = (stores.ingredients, stores.potions, stores.works) if stores else ([], [], [])
    return _Believer(
        is_in_play,
        _guesses(sitter) if is_in_play else [],
        _ground(sitter),
        is_in_play and _can_dispel(sitter),
        any(one.faith and one.sides >= RELIC_DIE for one in who.cliches),
        [(one.name, word_stock(one)) for one in ingredients],
        [
            (one, f"{counted(one.dice, 'die')}, {counted(one.doses, 'dose')}, good until {word_date(one.spoils)}")
            for one in potions
        ],
        [
            (
                word_ingredient(one.makes),
                f"due {word_date(one.due)}{f', by {one.by}' if one.by else ''}{', weekly' if one.weekly else ''}",
            )
            for one in works
        ],
        any(work.by == who.name for one in view.characters if one.stores for work in one.stores.works),
    )


PART = SheetPart("faith/sheet", _values)
