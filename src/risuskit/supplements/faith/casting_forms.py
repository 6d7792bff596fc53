"""The forms for invoking, brewing and dispelling, each fitted to whoever casts."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from risuskit.campaign.character_views import CharacterView, ClicheView
from risuskit.campaign.views import CampaignView
from risuskit.parts.cliche import Faith
from risuskit.parts.sites import TRAPPINGS
from risuskit.refusal import Refusal
from risuskit.supplements.faith.commands.dispelling import PriceDispel
from risuskit.supplements.faith.rules.casting import (
    AGAINST_THE_GRAIN,
    BEING_PENALTY,
    BIAS_PENALTY,
    WHOSE,
    free_trappings,
)
from risuskit.supplements.faith.rules.ingredients import uses_held
from risuskit.supplements.faith.rules.tables import DURATIONS, TRAPPING_NAMES
from risuskit.web.forms.edits import Present
from risuskit.web.forms.labels import spoken
from risuskit.web.forms.layout import Edits, Either, Layout
from risuskit.web.forms.offers import named
from risuskit.web.forms.reading import EITHER, Values, as_values, last, require_command
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import is_meant, tag
from risuskit.wording.values import word_duration

FIRST_FAITH = {"using": "Their first"}
_BENTS = {"harmful": "A harm", "benevolent": "A plain boon", "sting": "A boon with a sting"}


def faithful(character: CharacterView) -> bool:
    return character.has_faith


def follower_of(faith: Faith) -> Callable[[CharacterView], bool]:
    return lambda character: any(cliche.faith == faith for cliche in character.cliches)


is_witch = follower_of("witchcraft")


def _faiths(character: CharacterView) -> list[ClicheView]:
    return [cliche for cliche in character.cliches if cliche.faith]


def _actor(view: CampaignView, values: Values) -> CharacterView | None:
    return next(iter(named(view, values.get("caster") or values.get("who", ()))), None)


def _priced(words: str, penalty: int) -> str:
    return f"{words} (−{penalty})" if penalty else words


def _spans(given: str, *, first: int) -> dict[str, str]:
    """The table's rows from the `first`, with their prices, and any other time that the form was opened with."""
    rows = {word_duration(row): _priced(word_duration(row), penalty) for penalty, row in enumerate(DURATIONS)}
    return dict(list(rows.items())[first:]) | ({given: rows.get(given, given)} if given else {})


def with_one_faith(layout: Layout, view: CampaignView, values: Values) -> Layout:
    """Asks which Faith only of someone who has two."""
    who = _actor(view, values)
    faiths = [cliche.name for cliche in _faiths(who)] if who else []
    if len(faiths) < 2:
        return layout.without({"using": True})
    return replace(layout, only={**layout.only, "using": lambda view: faiths})


def _for_faith(layout: Layout, view: CampaignView, caster: CharacterView, calling: ClicheView) -> Layout:
    """Keeps what is this Faith's own, and gives the Trappings its names for them."""
    faith = calling.faith
    assert faith is not None
    site = next((one for one in view.sites if one.id == caster.site), None)
    helped = any(one.homunculus_of == caster.id and not one.helpless for one in view.characters)
    granted = free_trappings(faith, site, homunculus=helped)
    trappings: dict[str, str] = dict(zip(TRAPPINGS, map(spoken, TRAPPING_NAMES[faith]), strict=True))
    for kind in granted:
        trappings[kind] += (
            f", from {site.name}" if site and kind in free_trappings(faith, site, homunculus=False) else ", given"
        )
    held = uses_held(caster.stores.ingredients, faith) if caster.stores else 0
    if not held and "ingredients" not in granted:
        del trappings["ingredients"]
    bents = {
        name: _priced(words, BIAS_PENALTY * (AGAINST_THE_GRAIN.get(faith) == name)) for name, words in _BENTS.items()
    }
    layout = replace(
        layout,
        labels={**layout.labels, **bents},
        choices={**layout.choices, "trapping": trappings},
        granted={"trapping": sorted(granted)},
        hints={
            **layout.hints,
            "spend": f"{calling.current} left.",
            "trapping": f"Each adds a die. Ingredients held: {held or 'none'}.",
        },
    )
    return layout.without({name: whose != faith for name, whose in WHOSE.items()})


def _for_caster(layout: Layout, view: CampaignView, values: Values, only: Faith | None = None) -> Layout:
    durations = _spans(last(values, "duration"), first=0 if layout.edits else 1)
    layout = replace(layout, choices={**layout.choices, "duration": durations})
    layout = layout.without({"undisturbed": not view.fight, "takes": view.fight})
    if not (caster := _actor(view, values)):
        return layout
    faiths = [one for one in _faiths(caster) if only in (None, one.faith)]
    chosen = [one for one in faiths if is_meant(last(values, "using"), one)] or faiths
    layout = layout.without({"using": True}) if only else with_one_faith(layout, view, values)
    if not chosen:
        return layout
    if layout.either and chosen[0].faith == "witchcraft":
        neither = "A witch’s usual harm" if {"modifies", "calling"} & set(values) else "Neither harm nor boon"
        layout = replace(layout, either=layout.either._replace(neither=neither))
    return _for_faith(layout, view, caster, chosen[0])


def _invoking(layout: Layout, view: CampaignView, values: Values) -> Layout:
    layout = _for_caster(layout, view, values)
    is_being = any(name in values and name not in layout.irrelevant.split() for name in BEING_PENALTY)
    return layout.without(dict.fromkeys(("on", "targets", "modifies", "calling"), is_being))


def _brewing(layout: Layout, view: CampaignView, values: Values) -> Layout:
    layout = _for_caster(layout, view, values, WHOSE["shelf-life"])
    return replace(layout, choices={**layout.choices, "shelf-life": _spans(last(values, "shelf-life"), first=0)})


def _dispelling(layout: Layout, view: CampaignView, values: Values) -> Layout:
    layout, caster = _for_caster(layout, view, values), _actor(view, values)
    bearers = [
        one.name
        for bearers in (view.characters, view.sites)
        for one in bearers
        if any(is_meant(last(values, "effect"), effect) for effect in one.effects)
    ]
    is_lent = caster and any(one.id == caster.site and one.faith == "religion" for one in view.sites)
    has_faith = not caster or faithful(caster)
    is_agent = caster and any(effect.embodied for effect in caster.effects)
    if borrows := (is_lent and "borrowed" in values) or not (has_faith or is_agent):
        hints = {**layout.hints, "spend": "Borrowed from the site."}
        layout = replace(
            layout, hints=hints, blanks={**layout.blanks, "spend": "All", "duration": word_duration(DURATIONS[0])}
        )
    if bearers:
        layout = replace(layout, only={**layout.only, "on": lambda view: bearers})
    unneeded = {"on": borrows or len(bearers) == 1, "borrowed": not (is_lent and has_faith)}
    return layout.without(unneeded | dict.fromkeys(("trapping", "targets", "using"), borrows))


def _enough_dice(request: SeatRequest, values: Values) -> Present:
    """Fills in the only Effect that could be meant, and the dice of Faith that a dispelling would spend unasked."""
    view, form = request.snapshot.view, require_command(request, "spell dispel")
    afflicted = named(view, values.get("on", ())) or view.characters
    effects = {effect.id: effect for one in afflicted for effect in one.effects if not effect.embodied}
    found = {"effect": tag(*effects.values())} if len(effects) == 1 and "effect" not in values else {}
    caster = _actor(view, values)
    if not caster or not faithful(caster) or "borrowed" in values:
        return {"spend": None, **found}
    values = {**values, **as_values(found), "spend": []}
    unneeded = _dispelling(CASTINGS["dispel"], view, values).irrelevant.split()
    with suppress(Refusal):  # the working says why
        price = form.command(form.values({name: values[name] for name in values if name not in unneeded}))
        assert isinstance(price, PriceDispel)
        return {"spend": request.ask(price).spend, **found}
    return {"spend": None, **found}


def _every_calling(view: CampaignView) -> list[str]:
    return [cliche.name for one in view.characters for cliche in one.cliches]


def _those_with_faith(view: CampaignView) -> list[str]:
    return [one.name for one in view.characters if faithful(one)]


def _witches(view: CampaignView) -> list[str]:
    return [one.name for one in view.characters if is_witch(one)]


_CASTING = Layout(
    "",
    labels={
        "spend": "Dice of Faith",
        "using": "Faith",
        "trapping": "Trappings",
        "trappings": "Number of Trappings",
        "modifies": "Modifies a Calling",
        "takes": "Time taken",
    },
    hints={"using": "", "duration": "", "trapping": "Each adds a die."},
    blanks=FIRST_FAITH | {"duration": word_duration(DURATIONS[0])},
    suits=faithful,
    cast_with=lambda cliche: bool(cliche.faith),
)
_NATURE = Either("What it does", "No harm", " ".join(_BENTS))

CASTINGS = {
    "invoke": replace(
        _CASTING,
        title="Invoke",
        about="Use up dice of Faith to make an Effect.",
        groups={
            "": f"caster using name on spend duration {EITHER} trapping",
            "Change a Calling": "modifies calling",
            "Summon a being": "agent homunculus",
        },
        rare=("Change a Calling", "Summon a being"),
        labels={**_CASTING.labels, "name": "Effect", "calling": "Target’s Calling"},
        hints={**_CASTING.hints, "name": "", "on": ""},
        starts={"spend": "1"},
        only={"caster": _those_with_faith},
        either=_NATURE,
        left_out="trappings shelf-life",
        fitted=_invoking,
    ),
    "brew": replace(
        _CASTING,
        title="Brew a potion",
        verb="Brew",
        about="Bottle an Effect, to be drunk before it spoils.",
        groups={
            "": f"caster name targets shelf-life spend duration {EITHER} trapping",
            "Change a Calling": "modifies calling",
        },
        rare=("Change a Calling",),
        labels={
            **_CASTING.labels,
            "name": "Potion",
            "duration": "Lasts, once drunk",
            "targets": "Doses",
            "calling": "Drinker’s Calling",
        },
        hints={**_CASTING.hints, "caster": "", "targets": ""},
        blanks={**_CASTING.blanks, "targets": "1"},
        starts={"spend": "1"},
        suits=is_witch,
        by_name="calling",
        only={"caster": _witches, "calling": _every_calling},
        either=_NATURE,
        required="shelf-life",
        left_out="trappings",
        fitted=_brewing,
    ),
    "dispel": replace(
        _CASTING,
        title="Dispel",
        about="Each die that survives takes one off the Effect.",
        groups={"": "caster using effect on spend duration trapping"},
        labels={**_CASTING.labels, "on": "Whom it frees", "borrowed": "Borrowed Religion"},
        hints={**_CASTING.hints, "caster": "", "targets": "Left blank, all who are to be freed."},
        blanks=FIRST_FAITH | {"duration": "As the Effect", "spend": "Enough", "targets": "All"},
        left_out="trappings benevolent harmful sting",
        edits=Edits("caster using effect on borrowed", _enough_dice, only_suggests=True),
        fitted=_dispelling,
    ),
}
