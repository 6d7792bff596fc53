"""The forms of Casting Call."""

from risuskit.web.forms.declared import Forms, Twin
from risuskit.web.forms.layout import Layout, Tab, anyone


def _spell(title: str, legend: str, own: str, starts: dict[str, str], open_ended: str = "", **labels: str) -> Layout:
    return Layout(
        title,
        "Cast",
        {"": "caster using name on", legend: own, "How far, how long": "reach duration"},
        {"name": "Spell", "lasts": "Really lasts", **labels},
        starts,
        anyone,
        "reach duration scope impact nature",
        open_ended,
    )


_LAYOUTS = {
    "transmute": _spell(
        "Transmute",
        "The change",
        "object into change pounds",
        {"change": "similar-material", "pounds": "1"},
        open_ended="object",
    ),
    "shapeshift": _spell("Shapeshift", "The change", "cliche into change", {"change": "form"}),
    "body": _spell("Body Control", "The change", "cliche by heal", {"by": "1"}, by="By how many dice"),
    "mind": _spell("Mind Control", "The change", "cliche by heal", {"by": "1"}, by="By how many dice"),
    "divine": _spell("Divine", "What is sought", "scope impact", {}),
    "weave": _spell("Any other spell", "What it does", "nature scope impact", {}),
}

_TAB = Tab(
    "casting-call",
    "Casting Call",
    "Five factors add up to a target number.",
    {"": tuple(_LAYOUTS)},
    "forms/effects",
)

FORMS = Forms(
    layouts=_LAYOUTS,
    titles={
        "spell transmute": "Price a transmutation",
        "spell shapeshift": "Price a shapeshift",
        "spell body": "Price Body Control",
        "spell mind": "Price Mind Control",
        "spell divine": "Price a divination",
        "spell weave": "Price any other spell",
    },
    twins={name: Twin(f"spell {name}") for name in _LAYOUTS},
    tabs=[_TAB],
)
