"""The magic page: a tab for each system, and for what they share."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from risuskit.commands.lines import join
from risuskit.commands.settings import ShowRules
from risuskit.commands.spellbook import Spellbook, SpellView, spell_kinds
from risuskit.text.effects import word_effect
from risuskit.text.times import word_date
from risuskit.web.forms.bench import Offers, bench
from risuskit.web.forms.declared import declared
from risuskit.web.forms.labels import spoken
from risuskit.web.forms.layout import Tab
from risuskit.web.forms.offers import Named
from risuskit.web.tags import tag
from risuskit.web.visit import Visit

_SPELLBOOK = Tab("spellbook", "Spellbook", "Saved spells, ready to cast by name.", {"": ("cast",)}, "forms/spellbook")


def tabs() -> list[Tab]:
    commands = ("effect", "lift", *[name for forms in declared() for name in forms.effect_commands], "trigger", "scene")
    effects = Tab("effects", "Effects", "All that is in play.", {"": commands}, "forms/effects")
    return [*_systems(), _SPELLBOOK, effects, *[tab for forms in declared() for tab in forms.late_tabs]]


def _systems() -> list[Tab]:
    return [tab for forms in declared() for tab in forms.tabs]


def page(visit: Visit) -> str:
    switches = visit.ask(ShowRules())
    offered = tabs()
    usual = next(tab for tab in offered if not tab.switch or switches[tab.switch])
    tab = next((tab for tab in offered if tab.key == visit.get("tab")), usual)
    spells = visit.ask(Spellbook()) if tab is _SPELLBOOK else []
    return visit.render(
        "forms/magic",
        tabs=offered,
        tab=tab,
        is_system=tab in _systems(),
        bench=bench(visit, tab.commands),
        may=Offers(visit).may,
        switches=switches,
        effect_buttons=[template for forms in declared() for template in forms.effect_buttons],
        spells=[_row(spell) for spell in spells],
        word_date=word_date,
        word_effect=word_effect,
        spoken=spoken,
        **{name: word for forms in declared() for name, word in forms.wording.items()},
    )


def _row(spell: SpellView) -> dict[str, Any]:
    tagged = tag(Named(spell.id, spell.name))
    return asdict(spell) | {"recipe": _recipe(spell.options), "called": _system(spell.system), "tagged": tagged}


def _system(system: str) -> str:
    """The title of the tab that casts it. A stock spell's system may be simply its command."""
    kind = spell_kinds().get(system)
    command = kind.command if kind else system
    titles = (tab.title for tab in tabs() if any(command in names for names in tab.commands.values()))
    return next(titles, spoken(system))


def _recipe(options: Sequence[str]) -> str:
    return ", ".join(part.strip().replace('"', "") for part in f" {join(options)}".split(" --") if part.strip())
