"""Faith's forms, with its stores and its sites."""

from contextlib import suppress

from msgspec.structs import replace

from risuskit.campaign.character_views import CharacterView, ClicheView
from risuskit.campaign.views import CampaignView
from risuskit.readers.names import fold
from risuskit.refusal import Refusal
from risuskit.supplements.faith.rules.faiths import FAITHS
from risuskit.supplements.faith.sheet import word_ingredient, word_stores
from risuskit.web.forms.declared import Forms, PricingCommand, SheetOffer, SheetPart
from risuskit.web.forms.edits import Present, of_someone
from risuskit.web.forms.layout import Edits, Layout, Tab, with_changing
from risuskit.web.forms.offers import named
from risuskit.web.forms.pricing import workings
from risuskit.web.forms.reading import Values, as_values, last, require_command
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import is_meant, tag


def faithful(character: CharacterView) -> bool:
    return any(cliche.faith for cliche in character.cliches)


def _witch(character: CharacterView) -> bool:
    return any(cliche.faith == "witchcraft" for cliche in character.cliches)


def _potions(view: CampaignView) -> list[str]:
    return list(dict.fromkeys(potion.name for one in view.characters if one.stores for potion in one.stores.potions))


def _stores(view: CampaignView) -> list[str]:
    ingredients = [item.name for one in view.characters if one.stores for item in one.stores.ingredients]
    return list(dict.fromkeys([*_potions(view), *ingredients]))


def _borrows(request: SeatRequest, values: Values) -> Present:
    """Fills in a dispelling: all borrowed dice, as they are free, or enough of their own; and a target's only Effect."""
    casters = named(request.snapshot.view, values.get("caster", ()))
    borrows = "borrowed" in values or not any(map(faithful, casters))
    afflictions = [effect for one in named(request.snapshot.view, values.get("on", ())) for effect in one.effects]
    only = {"effect": tag(afflictions[0])} if len(afflictions) == 1 and "effect" not in values else {}
    most = max((cliche.current for one in casters for cliche in one.cliches if cliche.faith), default=0)
    return {"spend": None if borrows else _enough(request, {**values, **as_values(only)}, most)} | only


def _enough(request: SeatRequest, values: Values, most: int) -> int:
    """The fewest dice with which a dispelling can be tried, or 1 if it cannot be priced yet."""
    form = require_command(request, "dispel")
    for dice in range(1, most + 1):
        with suppress(Refusal):
            workings(request, form, {**values, "spend": [str(dice)]})
            return dice
    return 1


def _site(request: SeatRequest, values: Values) -> Present:
    for site in request.snapshot.view.sites:
        if is_meant(last(values, "name"), site) or fold(site.name) == fold(last(values, "name")):
            return {"faith": site.faith, "people": site.people, "trapping": site.trappings}
    return {}


def _marked(who: CharacterView, values: Values) -> Present:
    return next(({"faith": one.faith or "none"} for one in who.cliches if is_meant(last(values, "calling"), one)), {})


def _is_faith(cliche: ClicheView) -> bool:
    return bool(cliche.faith)


def _every_calling(view: CampaignView) -> list[str]:
    return [cliche.name for one in view.characters for cliche in one.cliches]


def _on_the_pad(caster: CharacterView, target: CharacterView | None) -> list[str]:
    is_agent = any(effect.embodied for effect in caster.effects)
    fitting = {
        "invoke": faithful(caster),
        "dispel": faithful(caster) or is_agent or (caster.site and caster.effects),
        "brew": _witch(caster) and not target,
        "drink": caster.stores and caster.stores.potions and not target,
    }
    return [name for name, fits in fitting.items() if fits]


def _stores_besides_the_purse(character: CharacterView) -> list[str]:
    """A sheet has the purse among its counters."""
    return word_stores(replace(character.stores, shillings=0)) if character.stores else []


def _on_the_sheet(view: CampaignView, character: CharacterView) -> list[SheetOffer]:
    fitting = {
        SheetOffer("enter", "Enter a site", "who", in_menu=True, gm=True): view.sites,
        SheetOffer("depart", "Leave the site", in_menu=True, gm=True): character.site,
    }
    return [offer for offer, fits in fitting.items() if fits]


_NATURE = "benevolent harmful sting modifies calling undisturbed"
_LABELS = {
    "spend": "Dice of Faith",
    "using": "Faith",
    "trapping": "Trappings",
    "trappings": "Number of Trappings",
    "modifies": "Modifies a Calling",
    "sting": "A sting in the tail",
    "takes": "Time taken",
}
_BLANKS = {"using": "Their first"}

_LAYOUTS = {
    "invoke": Layout(
        "Invoke",
        groups={
            "": "caster name spend duration on",
            "What it costs and gains": f"trapping {_NATURE}",
            "Summoning": "agent homunculus",
        },
        rare=("Summoning",),
        labels=_LABELS | {"name": "Effect", "calling": "Target’s Calling"},
        starts={"spend": "1"},
        suits=faithful,
        cast_with=_is_faith,
        blanks=_BLANKS,
        left_out="trappings shelf-life",
    ),
    "brew": Layout(
        "Brew a potion",
        "Brew",
        {"": "caster name spend targets duration shelf-life", "What it costs and gains": f"trapping {_NATURE}"},
        _LABELS | {"name": "Potion", "targets": "Doses", "calling": "Drinker’s Calling"},
        {"spend": "1"},
        _witch,
        cast_with=_is_faith,
        by_name="calling",
        only={"calling": _every_calling},
        hints={"targets": ""},
        blanks=_BLANKS | {"targets": "1"},
        left_out="trappings",
    ),
    "dispel": Layout(
        "Dispel",
        groups={"": "caster effect spend duration on", "What it costs and gains": "trapping borrowed undisturbed"},
        labels=_LABELS | {"on": "Whom it frees", "borrowed": "Borrowed Religion"},
        suits=faithful,
        cast_with=_is_faith,
        hints={
            "duration": "Left blank, as long as the Effect has to run or, with Borrowed Religion, a few hours.",
            "spend": "Left blank, a borrower or an Agent uses all that they have.",
            "targets": "Left blank, all who are to be freed.",
        },
        blanks=_BLANKS | {"duration": "As the Effect", "targets": "All"},
        left_out="trappings benevolent harmful sting",
        edits=Edits("caster borrowed", _borrows, only_suggests=True),
    ),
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
        "Found ingredients", "Add them", {"": "who name uses kind bonus"}, {"using": "Faith"}, blanks=_BLANKS
    ),
    "supply": Layout("Hand over stores", "Hand over", also={"name": _stores}),
    "prepare": Layout(
        "Prepare ingredients",
        "Begin",
        {"": "who name by weeks stop"},
        {"using": "Faith"},
        suits=faithful,
        blanks=_BLANKS | {"by": "They themselves"},
    ),
    "buy": Layout(
        "Buy ingredients", "Order", {"": "who uses name"}, {"using": "Faith"}, {"uses": "1"}, faithful, blanks=_BLANKS
    ),
    "seek": Layout(
        "Seek a potent ingredient", "Send for it", labels={"using": "Faith"}, suits=faithful, blanks=_BLANKS
    ),
    "relic": Layout("Make a relic", "Begin", labels={"using": "Faith"}, suits=faithful, blanks=_BLANKS),
    "site": with_changing(
        Layout(
            "Describe a site",
            "Save the site",
            {"": "name faith people trapping secret"},
            _LABELS | {"secret": "Hide it"},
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
    {"": ("invoke", "dispel", "brew", "drink"), "More": ("calamity", "faith")},
    "faith/faithful",
)
_STORES = Tab(
    "stores",
    "Stores",
    "Ingredients, potions and the purse.",
    {"": ("buy", "prepare", "ingredient"), "More": ("relic", "seek", "supply", "drink", "set")},
    "faith/stores",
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
    },
    priced_by={
        "invoke": PricingCommand("spell faith", caster_is_argument=True),
        "brew": PricingCommand("spell faith", assumes={"shelf-life": ["a few hours"]}, caster_is_argument=True),
        "dispel": PricingCommand("spell dispel", caster_is_argument=True),
    },
    pad_forms=_on_the_pad,
    sheet_offers=_on_the_sheet,
    tabs=[_FAITH],
    late_tabs=[_STORES, _SITES],
    effect_commands=["dispel"],
    effect_buttons=["faith/dispel"],
    wording={"word_ingredient": word_ingredient},
    sheet_part=SheetPart("faith/sheet", lambda view, who: _stores_besides_the_purse(who) or None),
    sheet_parts={"Stores": _stores_besides_the_purse},
)
