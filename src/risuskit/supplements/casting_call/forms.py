"""The forms of Casting Call."""

from risuskit.supplements.casting_call.events import ANSWERS
from risuskit.supplements.casting_call.rules.spells import HIGHEST_RUNG, RUNGS, Factor
from risuskit.web.forms.declared import Forms, PricingCommand
from risuskit.web.forms.layout import Layout, Tab, anyone


def _ladder(factor: Factor) -> dict[str, str]:
    """Each rung in order, by the text's name for it, or else by what it does."""
    ladder: dict[str, str] = {}
    for rung in range(HIGHEST_RUNG + 1):
        names = [name for name, number in RUNGS[factor].items() if number == rung]
        ladder |= {name: f"{name.capitalize()} ({rung})" for name in names} or {
            str(rung): f"Adds {rung} to the target number"
        }
    return ladder


_CHOICES: dict[str, dict[str, str]] = {factor: _ladder(factor) for factor in RUNGS}
_CHOICES |= ANSWERS
_BLANKS = {
    "reach": "Touch (1), or personal (0) with no target",
    "duration": "Melee (1)",
    "scope": "Trivial (0)",
    "nature": "Adds nothing",
    "impact": "Colour (0)",
    "backlash": "Ask the GM",
}
_LABELS = {"name": "Spell", "using": "Caster’s cliché", "cliche": "Target’s cliché", "by": "By how many dice"}


def _spell(title: str, legend: str, own: str, starts: dict[str, str], open_ended: str = "", **blanks: str) -> Layout:
    return Layout(
        title,
        "Cast",
        {"": "caster using name on", legend: own, "How far, how long": "reach duration"},
        _LABELS,
        starts,
        anyone,
        open_ended,
        hints=dict.fromkeys([*RUNGS, "cliche"], ""),
        blanks=_BLANKS | blanks,
        choices=_CHOICES,
    )


_LAYOUTS = {
    "transmute": _spell(
        "Transmutation",
        "The change",
        "object into change pounds",
        {"change": "similar-material", "pounds": "1"},
        open_ended="object",
        reach="Touch (1)",
        duration="Lasting (6)",
    ),
    "shapeshift": _spell("Shapeshifting", "The change", "cliche into change", {"change": "form"}),
    "body": _spell("Body Control", "The change", "cliche by heal", {"by": "1"}),
    "mind": _spell("Mind Control", "The change", "cliche by heal", {"by": "1"}),
    "divine": _spell("Divination", "What is sought", "scope impact", {}, duration="The present (0)"),
    "weave": _spell("Any other spell", "What it does", "nature scope impact", {}, duration="An instant (0)"),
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
        "transmute-adds": "Heavy transmutations add",
    },
    priced_by={name: PricingCommand(f"spell {name}") for name in _LAYOUTS},
    tabs=[_TAB],
    pad_forms=lambda caster, target: list(_LAYOUTS),
)
