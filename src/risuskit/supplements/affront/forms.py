"""Affront's form."""

from risuskit.web.forms.declared import Forms, Twin
from risuskit.web.forms.layout import Layout, Tab, anyone

_LAYOUTS = {
    "affront": Layout(
        "Cast with Affront",
        "Cast",
        {
            "": "caster using name on",
            "Aspects": "range time damage transformation detection protection",
            "Circumstances": "concentration component distracted undistracted on-the-fly",
            "Summoning, and pushing back": "summon affront resist",
        },
        {
            "name": "Spell",
            "time": "Lasts",
            "lasts": "Really lasts",
            "affront": "Affront dice",
            "resist": "Resistance roll",
            "resist-tn": "Resist against",
            "difficulty": "Printed difficulty",
            "after": "Delayed by",
        },
        suits=anyone,
    )
}

_TAB = Tab(
    "affront",
    "Affront",
    "Build a spell from aspects, and see how hard the universe pushes back.",
    {"": ("affront", "trigger", "scene")},
    "forms/effects",
)

FORMS = Forms(
    layouts=_LAYOUTS,
    titles={
        "spell affront": "Price an Affront spell",
    },
    twins={"affront": Twin("spell affront")},
    tabs=[_TAB],
)
