"""The magic page: a tab for each system that is in play, and for what they share."""

from contextlib import suppress
from typing import NamedTuple

from risuskit.campaign.views import CampaignView
from risuskit.commands.magic.spellbook import PriceByName, Recipe
from risuskit.commands.parsing.catalogue import find
from risuskit.refusal import Refusal
from risuskit.web.forms.declared import forms_in_play, supplement_forms
from risuskit.web.forms.layout import Tab
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.maker import summary
from risuskit.web.forms.picker import command_picker
from risuskit.web.forms.reading import AllowedCommand, button_check
from risuskit.web.forms.recipes import NEW, kind_title, kinds_in_play, recipe_parts, recipes, system_of
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import tag
from risuskit.wording.values import word_date, word_effect

_MOST_PRICED = 40
_SPELLBOOK = Tab("spellbook", "Spellbook", "Saved spells, ready to cast by name.", {"": ("cast",)}, "forms/spellbook")


def tabs(view: CampaignView) -> list[Tab]:
    in_play = forms_in_play(view)
    commands = ("effect", "lift", *[name for forms in in_play for name in forms.effect_commands], "trigger", "scene")
    effects = Tab("effects", "Effects", "Every spell and affliction that is in play.", {"": commands}, "forms/effects")
    late = [
        tab
        for forms in supplement_forms()
        for tab in forms.late_tabs
        if forms in in_play or (tab.key == "sites" and view.sites)
    ]
    return [*([_SPELLBOOK] if view.magic else []), *_systems(view), effects, *late]


def _systems(view: CampaignView) -> list[Tab]:
    return [tab for forms in forms_in_play(view) for tab in forms.tabs]


class _Card(NamedTuple):
    spell: Recipe
    kind: str
    about: str
    parts: list[tuple[str, str]]
    price: str
    is_changeable: bool


def _card(request: SeatRequest, spell: Recipe, *, is_priced: bool) -> _Card:
    price, snapshot = "", request.snapshot
    with suppress(Refusal):  # some have no price, or none until there is a caster
        price = request.report(PriceByName((tag(spell),))).price if is_priced else ""
    may_change = snapshot.seat.role == "gm" or (spell.owner in snapshot.mine if spell.id else bool(snapshot.mine))
    if system_of(spell.command) is None:
        return _Card(
            spell, "A rite", spell.about or summary(AllowedCommand(find([spell.command])[0], ())), [], "", False
        )
    return _Card(spell, kind_title(spell.command), spell.about, recipe_parts(spell), price, may_change)


def _is_within_reach(request: SeatRequest, spell: Recipe) -> bool:
    """Whether to show a spell. A player is not shown those of a magic that no hero of theirs has."""
    heroes = [one for one in request.snapshot.view.characters if one.id in request.snapshot.mine]
    suits = layout_of(spell.command).suits
    return (
        request.snapshot.seat.role != "player"
        or not (heroes and suits)
        or bool(spell.known_by)
        or any(map(suits, heroes))
    )


def page(request: SeatRequest) -> str:
    view = request.snapshot.view
    every = tabs(view)
    tab = next((tab for tab in every if tab.key == request.get("tab")), every[0])
    spells = [one for one in recipes(request) if _is_within_reach(request, one)] if tab is _SPELLBOOK else []
    return request.render(
        "forms/magic",
        tabs=every,
        tab=tab,
        picker=command_picker(request, tab.commands, opened=tab in _systems(view)),
        may=button_check(request),
        effect_buttons=[template for forms in forms_in_play(view) for template in forms.effect_buttons],
        spells=[_card(request, one, is_priced=at < _MOST_PRICED) for at, one in enumerate(spells)],
        kinds=kinds_in_play(view),
        new=NEW,
        word_date=word_date,
        word_effect=word_effect,
    )
