"""The forms of Casting Call."""

from collections.abc import Mapping

from risuskit.supplements.casting_call.events import ANSWERS
from risuskit.supplements.casting_call.rules.spells import HIGHEST_RUNG, RUNGS, Factor
from risuskit.web.forms.declared import Forms, PricingCommand
from risuskit.web.forms.layout import Layout, Tab, anyone


def _ladder(factor: Factor) -> dict[str, str]:
    """Each rung in order: its number, and the text's names for it if it has any."""
    ladder: dict[str, str] = {}
    for rung in range(HIGHEST_RUNG + 1):
        names = [name for name, number in RUNGS[factor].items() if number == rung]
        ladder[names[0] if names else str(rung)] = f"{rung} {' or '.join(names).capitalize()}".strip()
    return ladder


_CHOICES: dict[str, dict[str, str]] = {factor: _ladder(factor) for factor in RUNGS}
_CHOICES |= ANSWERS
_USUAL = {"reach": "", "duration": "melee", "scope": "trivial", "nature": "0", "impact": "colour"}
_BLANKS = {"reach": "To suit the target", "backlash": "Ask the GM"}
_HINTS = dict.fromkeys([*RUNGS, "cliche"], "")
_SOUGHT = {
    "reach": "Where it looks.",
    "scope": "How much detail it gives.",
    "duration": "How far off in time it looks. 0 is the present.",
    "impact": "How much the answer matters.",
}
_LABELS = {"name": "Spell", "using": "Caster’s cliché", "cliche": "Target’s cliché", "by": "By how many dice"}


def _spell(
    title: str,
    legend: str,
    own: str,
    starts: dict[str, str],
    open_ended: str = "",
    hints: Mapping[str, str] = {},
    **usual: str,
) -> Layout:
    return Layout(
        title,
        "Cast",
        {"": "caster using name on", legend: own, "How far, how long": "reach duration"},
        _LABELS,
        starts,
        anyone,
        open_ended,
        hints={**_HINTS, **hints},
        blanks=_BLANKS,
        scales=_USUAL | usual,
        choices=_CHOICES,
    )


_LAYOUTS = {
    "transmute": _spell(
        "Transmutation",
        "The change",
        "object into change pounds",
        {"change": "similar-material", "pounds": "1"},
        open_ended="object",
        reach="touch",
        duration="lasting",
    ),
    "shapeshift": _spell("Shapeshifting", "The change", "cliche into change", {"change": "form"}),
    "body": _spell("Body Control", "The change", "cliche by heal", {"by": "1"}),
    "mind": _spell("Mind Control", "The change", "cliche by heal", {"by": "1"}),
    "divine": _spell("Divination", "What is sought", "scope impact", {}, hints=_SOUGHT, duration="0"),
    "weave": _spell(
        "Any other spell",
        "What it does",
        "nature scope impact",
        {},
        hints={"duration": "0 is an instant."},
        duration="0",
    ),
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
