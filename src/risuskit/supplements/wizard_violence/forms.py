"""The forms of Wizard Violence. Its odds are asked by Rank and Energy, which are read here from the sheets."""

from collections.abc import Iterator
from dataclasses import replace

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.part_views import WizardView
from risuskit.campaign.views import CampaignView
from risuskit.parts.wizardry import TITLES
from risuskit.readers.names import fold
from risuskit.refusal import Refusal
from risuskit.supplements.wizard_violence.commands.odds import OddsOfClash, OddsOfCounter
from risuskit.supplements.wizard_violence.rules.duels import CONTEST
from risuskit.supplements.wizard_violence.rules.targets import can_contest
from risuskit.supplements.wizard_violence.sheet_part import PART, is_magician, is_spirit
from risuskit.web.forms.declared import BuilderStep, Forms
from risuskit.web.forms.edits import Present, of_someone
from risuskit.web.forms.layout import Either, Layout, Tab, with_changing
from risuskit.web.forms.offers import named
from risuskit.web.forms.reading import EITHER, Values, last
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.report import percent

_QUESTIONS = ("opposite-nature", "opposite-function", "same")
_MEETING = {"How the target meets it": f"counter {' '.join(_QUESTIONS)} clash unprepared"}


def _ward(who: CharacterView, values: Values) -> Present:
    wards = who.wizardry.wards if who.wizardry else []
    return {"fractures": next((one.fractures for one in wards if fold(one.name) == fold(last(values, "name"))), None)}


def _raised_ward(who: CharacterView, values: Values) -> Present:
    present = _ward(who, values)
    return {} if present["fractures"] is None else {**present, "rename": last(values, "name")}


def _on_or_off(holds: bool) -> str:
    return "on" if holds else "off"


def _spirit(who: CharacterView, values: Values) -> Present:
    if not (who.wizardry and (spirit := who.wizardry.spirit)):
        return {}
    energy = None if spirit.daimon else spirit.energy  # a Daimon's follows the fire
    nature = {"bound": _on_or_off(spirit.bound), "build": spirit.build, "obedience": spirit.obedience}
    return {"energy": energy, "downs": spirit.downs, **nature}


def _shadow(who: CharacterView, values: Values) -> Present:
    if not (who.wizardry and who.wizardry.spirit and (daimon := who.wizardry.spirit.daimon)):
        return {}
    states = {"connected": daimon.connected, "dark": daimon.dark, "light": daimon.lit}
    return {name: _on_or_off(holds) for name, holds in states.items()} | {"fire": daimon.fire}


def _for_the_pair(layout: Layout, view: CampaignView, values: Values) -> Layout:
    """Keeps only what this target could do about a spell, and what its caster has chosen to make of it."""
    targets, casters = (named(view, values.get(name, ())) for name in ("on", "caster"))
    contests = any(map(can_contest, targets))
    matters = {
        "counter clash unprepared": contests,
        " ".join(_QUESTIONS): contests and "counter" in values,
        "ward": any(one.wizardry and len(one.wizardry.wards) > 1 for one in (*targets, *casters)),
        "quick": view.fight,
        "strength modifies": "curse" in values,
    }
    irrelevant = " ".join(names for names, does in matters.items() if not does)
    return replace(layout, irrelevant=irrelevant)


_CONTESTED = Layout(
    "",
    labels={
        "on": "Target",
        "name": "Spell",
        "counter": "Counter the spell",
        "same": "Same nature or function",
        "clash": "Clash with it",
        "quick": "A quick spell",
        "curse": "A curse that lasts",
        "ward": "Ward put forward",
        "does": "The element’s deed",
    },
    hints={
        "counter": "Each box that you tick below gives the defender one die. With nothing ticked, they are asked.",
        "curse": "Past the wards it leaves a curse for so long, instead of an Injury roll.",
    },
    suits=is_magician,
    left_out="answers harm harmful",
)
_YES_OR_NO = {"on": "Yes", "off": "No"}

_LAYOUTS = {
    "hex": replace(
        _CONTESTED,
        title="Cast at someone",
        verb="Cast",
        about="It meets a ward or, with none left, an Injury roll.",
        groups={
            "": f"caster on name {EITHER} {' '.join(_QUESTIONS)} quick",
            "Leave a curse": "curse strength modifies",
        },
        rare=("Leave a curse",),
        only={"caster": lambda view: [one.name for one in view.characters if is_magician(one)]},
        either=Either("How the target meets it", "Ask them", "counter clash unprepared"),
        fitted=_for_the_pair,
    ),
    "command": Layout("Command a spirit", "Command", labels={"on": "Spirit"}, suits=is_magician),
    "melee": Layout("Melee", "Trade blows"),
    "missile": Layout("Missile", "Shoot"),
    "malqu": Layout(
        "Malqû Ritual",
        "Perform it",
        suits=is_magician,
        about="The magician drowns, beats and burns a doll of whoever cursed them, and every curse burns with it.",
    ),
    "banish": replace(
        _CONTESTED,
        title="Banishing Ritual",
        verb="Perform it",
        about="The magician traces a pentagram to each quarter, and strikes every spirit present, friend or foe.",
        groups={"": "caster absent quick"},
    ),
    "chant": Layout(
        "Chant the 9th Sigil",
        "Begin",
        suits=is_magician,
        about="The magician wears an inscribed ring and pendant, chants for d6 rounds, and then chooses an effect.",
    ),
    "sigil": replace(
        _CONTESTED,
        title="Loose the 9th Sigil",
        verb="Loose it",
        groups={"": "caster effect on object element does"} | _MEETING,
        open_ended="object",
        choices={
            "effect": {
                "lightning": "Lightning",
                "hail": "Hail",
                "stars": "Shooting Stars",
                "earthquake": "Earthquake",
                "hurricane": "Hurricane",
                "waterspout": "Waterspout",
                "destroy": "Destroy an object",
                "elements": "Control Elements",
            }
        },
    ),
    "daimon": Layout(
        "Shadow Daimon",
        "Perform the rite",
        suits=is_magician,
        labels={"earlier": "Done on an earlier night"},
        about="The magician chants to an offering on an empty plain, from sunset. At sunrise their shadow is free.",
    ),
    "wizard": with_changing(
        Layout(
            "A wizard",
            "Save",
            labels={"who": "Name"},
            starts={"rank": "1"},
            open_ended="who",
            choices={"rank": {str(rank): f"{rank}: {title}" for rank, title in enumerate(TITLES)}},
            edits=of_someone(
                "who", lambda who, values: {"rank": who.wizardry.rank} if is_magician(who) and who.wizardry else {}
            ),
        ),
        "Change a wizard",
    ),
    "ward": with_changing(
        Layout("A ward", "Save the ward", labels={"name": "Ward"}, edits=of_someone("who name", _ward)),
        "Change a ward",
        edits=of_someone("who name", _raised_ward),
    ),
    "spirit": with_changing(
        Layout(
            "A spirit",
            "Save",
            labels={"who": "Name", "downs": "Times Down", "obedience": "Commanded"},
            starts={"energy": "1"},
            open_ended="who",
            blanks={"bound": "Bound, if it is new", "build": "Plain, if it is new", "obedience": "No, if it is new"},
            choices={"bound": _YES_OR_NO, "obedience": {"none": "No", "obeys": "Yes", "mighty": "Mightily"}},
            edits=of_someone("who", _spirit),
        ),
        "Change a spirit",
    ),
    "shadow": Layout(
        "A Daimon’s state",
        "Save",
        labels={"connected": "Joined to its master", "dark": "In darkness", "light": "Under a light"},
        blanks=dict.fromkeys(("connected", "fire", "dark", "light"), "As it is"),
        choices=dict.fromkeys(("connected", "dark", "light"), _YES_OR_NO)
        | {"fire": {"none": "No fire", "present": "In sight of a fire", "near": "Near a flame"}},
        edits=of_someone("who", _shadow),
    ),
    "injure": Layout("Injury roll", "Roll", labels={"bonus": "Bonus"}),
}

_TAB = Tab(
    "wizardry",
    "Wizard Violence",
    "Duels of Rank, wards and spirits.",
    {
        "Duel": ("hex", "command", "melee", "missile", "next"),
        "Rites": ("malqu", "banish", "daimon", "chant", "sigil"),
        "By hand": ("wizard", "ward", "spirit", "shadow", "injure"),
    },
    "forms/effects",
)


def _pair(request: SeatRequest, values: Values) -> tuple[WizardView | None, WizardView | None]:
    pair = [next(iter(named(request.snapshot.view, [last(values, key)])), None) for key in ("caster", "on")]
    if hidden := next((one for one in pair if one and one.veiled), None):
        raise Refusal(f"{hidden.name}'s numbers are hidden, so there are no odds.")
    if fallen := next((one for one in pair[:1] if one and one.helpless), None):
        raise Refusal(f"{fallen.name} is {fallen.helpless}.")
    caster, target = (one.wizardry if one else None for one in pair)
    return caster, target


def hex_odds(request: SeatRequest, values: Values) -> Iterator[tuple[str, str]]:
    """Yields a hex's odds. Until the target has chosen how to meet it, both ways are shown."""
    caster, target = _pair(request, values)
    if not (caster and caster.rank and target):
        return
    answers = last(values, "answers") or str(sum(key in values for key in _QUESTIONS))
    counters, clashes = "counter" in values or answers != "0", "clash" in values
    if can_contest(named(request.snapshot.view, [last(values, "on")])[0]) and "unprepared" not in values:
        ranks = f"--ranks {caster.rank} {target.rank}"
        if not clashes and answers == "0" and "answers" not in values:
            yield "If they counter, at best", f"odds counter {ranks} --answers {len(_QUESTIONS)}"
        elif not clashes and answers.isdecimal():
            yield f"A Counter, with {answers} of 3 in its favour", f"odds counter {ranks} --answers {answers}"
        if not counters:
            yield "A Clash, the caster being first", f"odds clash {ranks}"
    forward = [ward for ward in target.wards if ward.name in values.get("ward", ())]
    for ward in (forward or target.wards)[:1]:
        yield f"Against {ward.name}", f"odds ward --rank {caster.rank} --fractures {ward.fractures}"


def command_odds(request: SeatRequest, values: Values) -> Iterator[tuple[str, str]]:
    caster, target = _pair(request, values)
    spirits = named(request.snapshot.view, [last(values, "on")])[:1]
    beings = [effect.dice for one in spirits for effect in one.effects if effect.embodied]
    energy = target.spirit.energy if target and target.spirit else sum(beings)
    if caster and caster.rank and energy:
        yield f"Rank {caster.rank} against Energy {energy}", f"odds command --rank {caster.rank} --energy {energy}"


def contest_odds(request: SeatRequest, who: CharacterView, foe: CharacterView) -> dict[str, str]:
    """Returns the odds of each way to meet a spell. They suppose a hidden Rank to be like the defender's."""
    if not who.wizardry:
        return {}
    mine = who.wizardry.rank
    theirs, supposing = (
        (foe.wizardry.rank, "") if foe.wizardry and not foe.veiled else (mine, ", if your Ranks are equal")
    )
    stops = [percent(request.ask(OddsOfCounter((theirs, mine), answers)).countered) for answers in (1, 2, 3)]
    clash, wards = request.ask(OddsOfClash((theirs, mine))), who.wizardry.wards
    return {
        "none": f"It is sure to land, {'on a ward, which may crack' if wards else 'with no ward to stop it'}.",
        "counter": f"It is stopped {stops[0]}, {stops[1]} or {stops[2]}, with one, two or three dice{supposing}.",
        "clash": f"It strikes {foe.name} {percent(clash.first_harmed)}, {who.name} {percent(clash.second_harmed)}, "
        f"or both {percent(clash.both_harmed)}{supposing}.",
    }


def _is_ready(character: CharacterView) -> bool:
    return bool(character.wizardry and character.wizardry.chant == 0)


def _on_the_pad(caster: CharacterView, target: CharacterView | None) -> list[str]:
    is_a_duel = target and (caster.wizardry or target.wizardry)
    fitting = {
        "sigil": _is_ready(caster),
        "hex": is_magician(caster),
        "command": is_magician(caster) and target and (target.veiled or is_spirit(target)),
        "melee": is_a_duel,
        "missile": is_a_duel,
    }
    return [name for name, fits in fitting.items() if fits]


FORMS = Forms(
    layouts=_LAYOUTS,
    titles={
        "odds counter": "Odds of a Counter",
        "odds clash": "Odds of a Clash",
        "odds command": "Odds of a command",
        "odds ward": "Odds of a ward",
    },
    odds={"hex": hex_odds, "command": command_odds},
    pad_forms=_on_the_pad,
    prompt_odds={CONTEST: contest_odds},
    sheet_part=PART,
    builder=[BuilderStep("wizard_violence/builder", lambda building: {"titles": TITLES}, numbers=("rank",))],
    tabs=[_TAB],
)
