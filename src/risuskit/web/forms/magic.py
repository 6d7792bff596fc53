"""The magic page: a tab for each system that is in play, and for what they share."""

from risuskit.campaign.views import CampaignView
from risuskit.web.forms.declared import forms_in_play, supplement_forms
from risuskit.web.forms.layout import Tab
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.picker import command_picker
from risuskit.web.forms.reading import button_check
from risuskit.web.forms.recipes import recipes, system_of, word_recipe
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.values import word_date, word_effect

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
    return [*_systems(view), *([_SPELLBOOK] if view.magic else []), effects, *late]


def _systems(view: CampaignView) -> list[Tab]:
    return [tab for forms in forms_in_play(view) for tab in forms.tabs]


def page(request: SeatRequest) -> str:
    view = request.snapshot.view
    every = tabs(view)
    tab = next((tab for tab in every if tab.key == request.get("tab")), every[0])
    spells = recipes(request) if tab is _SPELLBOOK else []
    return request.render(
        "forms/magic",
        tabs=every,
        tab=tab,
        picker=command_picker(request, tab.commands, opened=tab in _systems(view)),
        may=button_check(request),
        effect_buttons=[template for forms in forms_in_play(view) for template in forms.effect_buttons],
        spells=[(one, layout_of(one.command).title, word_recipe(one), system_of(one.command)) for one in spells],
        word_date=word_date,
        word_effect=word_effect,
        **{name: word for forms in supplement_forms() for name, word in forms.wording.items()},
    )
