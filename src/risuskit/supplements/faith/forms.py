"""Faith's forms, with its stores and its sites."""

from risuskit.campaign.views import CampaignView, CharacterView
from risuskit.supplements.faith.sheet import word_ingredient, word_stores
from risuskit.web.forms.declared import Forms, Twin
from risuskit.web.forms.layout import Layout, Tab


def faithful(character: CharacterView) -> bool:
    return any(cliche.faith for cliche in character.cliches)


def _witch(character: CharacterView) -> bool:
    return any(cliche.faith == "witchcraft" for cliche in character.cliches)


def _potions(view: CampaignView) -> list[str]:
    return list(dict.fromkeys(potion.name for one in view.characters if one.stores for potion in one.stores.potions))


def _stores(view: CampaignView) -> list[str]:
    ingredients = [item.name for one in view.characters if one.stores for item in one.stores.ingredients]
    return list(dict.fromkeys([*_potions(view), *ingredients]))


_NATURE = "benevolent harmful sting modifies undisturbed"
_LABELS = {"spend": "Dice of Faith", "using": "Faith", "trapping": "Trappings", "trappings": "Number of Trappings"}

_LAYOUTS = {
    "invoke": Layout(
        "Invoke",
        groups={"": "caster name spend duration on", "What it costs and gains": f"trapping {_NATURE}"},
        labels=_LABELS | {"name": "Effect", "modifies": "Modifies a Calling"},
        starts={"spend": "1"},
        suits=faithful,
    ),
    "brew": Layout(
        "Brew a potion",
        "Brew",
        {"": "caster name spend targets duration shelf-life", "What it costs and gains": f"trapping {_NATURE}"},
        _LABELS | {"name": "Potion", "targets": "Doses", "modifies": "Modifies a Calling"},
        {"spend": "1"},
        _witch,
    ),
    "dispel": Layout(
        "Dispel",
        groups={"": "caster effect spend duration on", "What it costs and gains": "trapping borrowed undisturbed"},
        labels=_LABELS | {"on": "Free", "borrowed": "Borrowed Religion"},
        starts={"spend": "1"},
        suits=faithful,
    ),
    "faith": Layout("Mark a Faith", "Mark it"),
    "calamity": Layout("Calamity", "Roll the calamity"),
    "drink": Layout("Drink a potion", "Drink", labels={"from": "Held by"}, also={"potion": _potions}),
    "ingredient": Layout("Found ingredients", "Add them", {"": "who name uses kind bonus"}, {"using": "Faith"}),
    "supply": Layout("Hand over stores", "Hand over", also={"name": _stores}),
    "prepare": Layout(
        "Prepare ingredients", "Begin", {"": "who name by weeks stop"}, {"using": "Faith"}, suits=faithful
    ),
    "buy": Layout("Buy ingredients", "Order", {"": "who uses name"}, {"using": "Faith"}, {"uses": "1"}, faithful),
    "seek": Layout("Seek a potent ingredient", "Send for it", labels={"using": "Faith"}, suits=faithful),
    "relic": Layout("Make a relic", "Begin", labels={"using": "Faith"}, suits=faithful),
    "site": Layout(
        "Describe a site", "Save the site", {"": "name faith people trapping secret"}, _LABELS, open_ended="name"
    ),
    "enter": Layout("Enter a site", "Enter"),
    "depart": Layout("Leave a site", "Depart"),
}

_FAITH = Tab(
    "faith",
    "Faith",
    "Priests, sorcerers and witches use up dice of Faith to make an Effect.",
    {"": ("invoke", "dispel", "brew", "drink", "calamity", "faith")},
    "faith/faithful",
    switch="faith",
)
_STORES = Tab(
    "stores",
    "Stores",
    "Ingredients, potions and the purse.",
    {"": ("buy", "prepare", "relic", "seek", "ingredient", "supply", "drink", "set")},
    "faith/stores",
    switch="faith",
)
_SITES = Tab(
    "sites", "Sites", "Places and crowds, and who stands there.", {"": ("site", "enter", "depart")}, "faith/sites"
)

FORMS = Forms(
    layouts=_LAYOUTS,
    titles={
        "spell faith": "Price an Effect",
        "spell dispel": "Price a dispelling",
    },
    twins={
        "invoke": Twin("spell faith", caster_is_argument=True),
        "brew": Twin("spell faith", assumes={"shelf-life": ["a few hours"]}, caster_is_argument=True),
        "dispel": Twin("spell dispel", caster_is_argument=True),
    },
    tabs=[_FAITH],
    late_tabs=[_STORES, _SITES],
    effect_commands=["dispel"],
    effect_buttons=["faith/dispel"],
    wording={"word_ingredient": word_ingredient},
    sheet_parts={"Stores": lambda one: word_stores(one.stores) if one.stores else []},
)
