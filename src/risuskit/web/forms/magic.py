"""The magic page: a tab for each system, and for what they share."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from risuskit.commands.lines import join
from risuskit.commands.settings import ShowRules
from risuskit.commands.spellbook import Spellbook, SpellView
from risuskit.supplements.affront import forms as affront
from risuskit.supplements.casting_call import forms as casting_call
from risuskit.supplements.faith import forms as faith
from risuskit.supplements.faith.sheet import word_ingredient
from risuskit.supplements.wizard_violence import forms as wizardry
from risuskit.text.effects import word_effect
from risuskit.text.times import word_date
from risuskit.web.forms.bench import Offers, bench
from risuskit.web.forms.layout import Tab
from risuskit.web.forms.offers import SpellName
from risuskit.web.tags import tag
from risuskit.web.visit import Visit

_SPELLBOOK = Tab("spellbook", "Spellbook", "Saved spells, ready to cast by name.", {"": ("cast",)}, "spellbook")
_EFFECTS = Tab(
    "effects", "Effects", "All that is in play.", {"": ("effect", "lift", "dispel", "trigger", "scene")}, "effects"
)
TABS = (faith.FAITH, affront.TAB, casting_call.TAB, wizardry.TAB, _SPELLBOOK, _EFFECTS, faith.STORES, faith.SITES)


def page(visit: Visit) -> str:
    has_faith = visit.ask(ShowRules())["faith"]
    usual = faith.FAITH if has_faith else affront.TAB
    tab = next((tab for tab in TABS if tab.key == visit.get("tab")), usual)
    spells = visit.ask(Spellbook()) if tab is _SPELLBOOK else []
    return visit.render(
        "forms/magic",
        tabs=TABS,
        tab=tab,
        bench=bench(visit, tab.commands),
        may=Offers(visit).may,
        has_faith=has_faith,
        needs_faith=not has_faith and tab in (faith.FAITH, faith.STORES),
        spells=[_row(spell) for spell in spells],
        word_date=word_date,
        word_effect=word_effect,
        word_ingredient=word_ingredient,
    )


def _row(spell: SpellView) -> dict[str, Any]:
    tagged = tag(SpellName(spell.id, spell.name))
    return asdict(spell) | {"recipe": _recipe(spell.options), "called": _system(spell.system), "tagged": tagged}


def _system(command: str) -> str:
    return next((tab.title for tab in TABS if any(command in names for names in tab.commands.values())), "Faith")


def _recipe(options: Sequence[str]) -> str:
    return ", ".join(part.strip().replace('"', "") for part in f" {join(options)}".split(" --") if part.strip())
