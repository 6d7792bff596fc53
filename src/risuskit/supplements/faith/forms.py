"""Faith's forms, with its stores and its sites."""

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import CampaignView
from risuskit.readers.names import fold
from risuskit.supplements.faith.builder import STEP
from risuskit.supplements.faith.casting_forms import (
    CASTINGS,
    FIRST_FAITH,
    faithful,
    follower_of,
    is_witch,
    with_one_faith,
)
from risuskit.supplements.faith.rules.faiths import FAITHS
from risuskit.supplements.faith.sheet_part import PART
from risuskit.web.forms.declared import Forms, PricingCommand
from risuskit.web.forms.edits import Present, of_someone
from risuskit.web.forms.layout import Edits, Layout, Tab, with_changing
from risuskit.web.forms.reading import Values, last
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import is_meant


def _potions(view: CampaignView) -> list[str]:
    return list(dict.fromkeys(potion.name for one in view.characters if one.stores for potion in one.stores.potions))


def _stores(view: CampaignView) -> list[str]:
    ingredients = [item.name for one in view.characters if one.stores for item in one.stores.ingredients]
    return list(dict.fromkeys([*_potions(view), *ingredients]))


def _site(request: SeatRequest, values: Values) -> Present:
    for site in request.snapshot.view.sites:
        if is_meant(last(values, "name"), site) or fold(site.name) == fold(last(values, "name")):
            return {"faith": site.faith, "people": site.people, "trapping": site.trappings}
    return {}


def _marked(who: CharacterView, values: Values) -> Present:
    return next(({"faith": one.faith or "none"} for one in who.cliches if is_meant(last(values, "calling"), one)), {})


def _on_the_pad(caster: CharacterView, target: CharacterView | None) -> list[str]:
    is_agent = any(effect.embodied for effect in caster.effects)
    fitting = {
        "invoke": faithful(caster),
        "dispel": faithful(caster) or is_agent or (caster.site and caster.effects),
        "brew": is_witch(caster) and not target,
        "drink": caster.stores and caster.stores.potions and not target,
    }
    return [name for name, fits in fitting.items() if fits]


_LAYOUTS = {
    **CASTINGS,
    "faith": Layout("Mark a Faith", "Mark it", edits=of_someone("who calling", _marked)),
    "calamity": Layout("Calamity", "Roll the calamity"),
    "drink": Layout(
        "Drink a potion",
        "Drink",
        labels={"from": "Held by", "calling": "Drinker’s Calling"},
        blanks={"calling": "As it was brewed"},
        also={"potion": _potions},
    ),
    "ingredient": Layout(
        "Found ingredients", "Add them", {"": "who name uses kind bonus"}, {"using": "Faith"}, blanks=FIRST_FAITH
    ),
    "discard": Layout("Pour away a potion", "Pour it away"),
    "supply": Layout("Hand over stores", "Hand over", also={"name": _stores}),
    "prepare": Layout(
        "Prepare ingredients",
        "Begin",
        {"": "who name by weeks stop"},
        {"using": "Faith"},
        suits=faithful,
        blanks=FIRST_FAITH | {"by": "They themselves"},
    ),
    "buy": Layout(
        "Buy ingredients",
        "Order",
        {"": "who using uses name"},
        {"using": "Faith"},
        {"uses": "1"},
        faithful,
        blanks=FIRST_FAITH,
        hints={"uses": "", "name": ""},
        fitted=with_one_faith,
    ),
    "seek": Layout(
        "Seek a potent ingredient", "Send for it", labels={"using": "Faith"}, suits=faithful, blanks=FIRST_FAITH
    ),
    "relic": Layout("Make a relic", "Begin", labels={"using": "Faith"}, suits=faithful, blanks=FIRST_FAITH),
    "site": with_changing(
        Layout(
            "Describe a site",
            "Save the site",
            {"": "name faith people trapping secret"},
            {"trapping": "Trappings", "trappings": "Number of Trappings", "secret": "Hide it"},
            open_ended="name",
            choices={"faith": {faith: faith.capitalize() for faith in FAITHS}},
            left_out="trappings",
            assumes={"faith": "none", "trappings": "0"},
            edits=Edits("name", _site),
        ),
        "Change a site",
        left_out="trappings secret",
        about="Its Faith, its people and its Trappings.",
    ),
    "enter": Layout("Enter a site", "Enter"),
    "depart": Layout("Leave a site", "Depart"),
}

_FAITH = Tab(
    "faith",
    "Faith",
    "Priests, sorcerers and witches use up dice of Faith to make an Effect.",
    {"": ("invoke", "dispel", "brew", "drink"), "More": ("calamity",)},
    "forms/effects",
)
_SITES = Tab(
    "sites", "Sites", "Places and crowds, and who stands there.", {"": ("site", "enter", "depart")}, "faith/sites"
)

FORMS = Forms(
    layouts=_LAYOUTS,
    titles={
        "sites": "List the sites",
        "spell faith": "Price an Effect",
        "spell dispel": "Price a dispelling",
        "odds buy": "Price an order of ingredients",
    },
    priced_by={
        "invoke": PricingCommand("spell faith", caster_is_argument=True),
        "brew": PricingCommand("spell faith", assumes={"shelf-life": ["a few hours"]}, caster_is_argument=True),
        "dispel": PricingCommand("spell dispel", caster_is_argument=True),
        "buy": PricingCommand("odds buy"),
    },
    builder=[STEP],
    stock_suits={
        "Pious Resolve": follower_of("religion"),
        "Marked for Death": follower_of("sorcery"),
        "Cherub": follower_of("religion"),
    },
    pad_forms=_on_the_pad,
    sheet_part=PART,
    tabs=[_FAITH],
    late_tabs=[_SITES],
    effect_commands=["dispel"],
    effect_buttons=["faith/dispel"],
)
