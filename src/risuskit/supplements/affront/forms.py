"""Affront's form."""

from risuskit.supplements.affront.rules.difficulty import MOST_AFFRONT
from risuskit.web.forms.declared import Forms, PricingCommand
from risuskit.web.forms.layout import Layout, Tab, anyone
from risuskit.wording.phrases import counted

_LAYOUTS = {
    "affront": Layout(
        "An Affront spell",
        "Cast",
        {
            "": "caster using name on",
            "Aspects": "range time damage transformation detection protection",
            "Circumstances": "concentration component distracted undistracted on-the-fly",
            "Summoning, and pushing back": "summon affront resist",
        },
        {
            "using": "Caster’s cliché",
            "name": "Spell",
            "time": "Time",
            "affront": "Affront",
            "summon": "Summoning",
            "lifts": "It dispels",
            "undistracted": "Not distracted",
            "resist": "Resistance roll",
            "resist-tn": "Resist against",
            "difficulty": "Printed difficulty",
            "after": "Delayed by",
        },
        rare=("Circumstances", "Summoning, and pushing back"),
        suits=anyone,
        blanks={"lifts": "Nothing"},
        choices={
            "affront": {str(dice): counted(dice, "die") for dice in range(1, MOST_AFFRONT + 1)},
            "range": {"touch": "Touch", "ranged": "Ranged", "area": "Area"},
            "damage": {"harmful": "Harmful: 1 die", "maim": "Maim: 2 dice", "deadly": "Deadly: 3 dice"},
        },
        hints={"damage": ""},
        fitted=lambda layout, view, values: layout.without({"undistracted": not view.fight}),
    )
}

_TAB = Tab(
    "affront",
    "Affront",
    "Build a spell from aspects, and see how hard the universe pushes back.",
    {"": ("affront",), "More": ("trigger", "scene")},
    "forms/effects",
)

FORMS = Forms(
    layouts=_LAYOUTS,
    titles={"spell affront": "Price an Affront spell", "affront-bands": "Aspects move whole bands"},
    priced_by={"affront": PricingCommand("spell affront")},
    tabs=[_TAB],
    pad_forms=lambda caster, target: ["affront"],
)
