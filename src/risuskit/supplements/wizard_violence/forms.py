"""The forms of Wizard Violence. Its odds are asked by Rank and Energy, which are read here from the sheets."""

from collections.abc import Iterator

from risuskit.campaign.part_views import WizardView
from risuskit.campaign.views import CharacterView
from risuskit.refusal import Refusal
from risuskit.supplements.wizard_violence.rules.targets import can_contest
from risuskit.web.forms.declared import Forms
from risuskit.web.forms.layout import Layout, Tab
from risuskit.web.forms.offers import named
from risuskit.web.forms.reading import Values, last
from risuskit.web.visit import Visit

_QUESTIONS = ("opposite-nature", "opposite-function", "same")
_MEETING = {"How the target meets it": f"counter {' '.join(_QUESTIONS)} clash unprepared"}


def _magician(character: CharacterView) -> bool:
    return bool(character.wizardry and character.wizardry.rank)


_LAYOUTS = {
    "hex": Layout(
        "Cast at someone",
        "Cast",
        {"": "caster on name curse quick"} | _MEETING,
        {"on": "Target", "name": "Spell", "same": "The same", "curse": "Curse lasts", "ward": "Ward put forward"},
        suits=_magician,
    ),
    "command": Layout("Command a spirit", "Command", labels={"on": "Spirit"}, suits=_magician),
    "melee": Layout("Melee", "Trade blows"),
    "missile": Layout("Missile", "Shoot"),
    "malqu": Layout("Malqû Ritual", "Perform it", suits=_magician),
    "banish": Layout(
        "Banishing Ritual", "Perform it", {"": "caster absent quick"}, {"same": "The same"}, suits=_magician
    ),
    "chant": Layout("Chant the 9th Sigil", "Begin", suits=_magician),
    "sigil": Layout(
        "Loose the 9th Sigil",
        "Loose it",
        {"": "caster effect on"} | _MEETING,
        {"same": "The same"},
        suits=_magician,
        open_ended="object",
    ),
    "daimon": Layout("Shadow Daimon", "Perform the rite", suits=_magician),
    "ward": Layout("Wards", "Save the ward", labels={"name": "Ward"}),
    "spirit": Layout("Spirits", "Save"),
    "shadow": Layout("A Daimon’s state", "Save"),
    "injure": Layout("Injury roll", "Roll"),
}

_TAB = Tab(
    "wizardry",
    "Wizard Violence",
    "Duels of Rank, wards and spirits.",
    {
        "Duel": ("hex", "command", "melee", "missile", "next"),
        "Rites": ("malqu", "banish", "daimon", "chant", "sigil"),
        "By hand": ("ward", "spirit", "shadow", "injure"),
    },
    "wizard_violence/magicians",
)


def _pair(visit: Visit, values: Values) -> tuple[WizardView | None, WizardView | None]:
    pair = [next(iter(named(visit.glance.view, [last(values, key)])), None) for key in ("caster", "on")]
    if hidden := next((one for one in pair if one and one.veiled), None):
        raise Refusal(f"{hidden.name}'s numbers are hidden, so there are no odds.")
    caster, target = (one.wizardry if one else None for one in pair)
    return caster, target


def hex_odds(visit: Visit, values: Values) -> Iterator[tuple[str, str]]:
    """Until the target has chosen how to meet it, both ways are shown."""
    caster, target = _pair(visit, values)
    if not (caster and caster.rank and target):
        return
    answers = last(values, "answers") or str(sum(key in values for key in _QUESTIONS))
    counters, clashes = "counter" in values or answers != "0", "clash" in values
    if can_contest(named(visit.glance.view, [last(values, "on")])[0]) and "unprepared" not in values:
        ranks = f"--ranks {caster.rank} {target.rank}"
        if not clashes and answers == "0" and "answers" not in values:
            yield "A Counter, at its best", f"odds counter {ranks} --answers {len(_QUESTIONS)}"
        elif not clashes and answers.isdecimal():
            yield f"A Counter, with {answers} of 3 in its favour", f"odds counter {ranks} --answers {answers}"
        if not counters:
            yield "A Clash, the caster being first", f"odds clash {ranks}"
    forward = [ward for ward in target.wards if ward.name in values.get("ward", ())]
    for ward in (forward or target.wards)[:1]:
        yield f"Against {ward.name}", f"odds ward --rank {caster.rank} --fractures {ward.fractures}"


def command_odds(visit: Visit, values: Values) -> Iterator[tuple[str, str]]:
    caster, target = _pair(visit, values)
    spirits = named(visit.glance.view, [last(values, "on")])[:1]
    beings = [effect.dice for one in spirits for effect in one.effects if effect.embodied]
    energy = target.spirit.energy if target and target.spirit else sum(beings)
    if caster and caster.rank and energy:
        yield f"Rank {caster.rank} against Energy {energy}", f"odds command --rank {caster.rank} --energy {energy}"


FORMS = Forms(
    layouts=_LAYOUTS,
    titles={
        "odds counter": "Odds of a Counter",
        "odds clash": "Odds of a Clash",
        "odds command": "Odds of a command",
        "odds ward": "Odds of a ward",
    },
    odds={"hex": hex_odds, "command": command_odds},
    tabs=[_TAB],
)
