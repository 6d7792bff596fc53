"""The forms of Wizard Violence."""

from collections.abc import Sequence
from dataclasses import replace

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import CampaignView
from risuskit.parts.wizardry import TITLES
from risuskit.readers.names import fold
from risuskit.supplements.wizard_violence.form_odds import COUNTER_BOXES, command_odds, contest_odds, hex_odds
from risuskit.supplements.wizard_violence.rules.duels import CONTEST
from risuskit.supplements.wizard_violence.rules.targets import can_contest
from risuskit.supplements.wizard_violence.sheet_part import PART, is_magician, is_spirit
from risuskit.web.forms.declared import BuilderStep, Forms
from risuskit.web.forms.edits import Present, of_someone
from risuskit.web.forms.layout import Either, Layout, Tab, with_changing
from risuskit.web.forms.offers import named
from risuskit.web.forms.reading import EITHER, Values, last

_MAGICIANS = {"caster": lambda view: [one.name for one in view.characters if is_magician(one)]}
_EFFECTS = {
    "lightning": ("Lightning", "Eight rolls for harm on one target, at once."),
    "hail": ("Hail", "Each layer adds 1 to every shot in this fight."),
    "stars": ("Shooting Stars", "Two rolls for harm on each of up to eight targets."),
    "earthquake": ("Earthquake", "Everyone else rolls for harm, and is thrown down."),
    "hurricane": ("Hurricane", "A roll for harm each, and those put Down are blown away."),
    "waterspout": ("Waterspout", "It bears its targets aloft."),
    "destroy": ("Destroy an object", "The object is rolled for, and is dust if it is trashed."),
    "elements": ("Control Elements", "An element strikes, grabs, or blocks as a ward for the scene."),
}
_MEETING = f"{EITHER} {' '.join(COUNTER_BOXES)}"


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
    return _against(named(view, values.get("on", ())), layout, view, values)


def _against(targets: Sequence[CharacterView], layout: Layout, view: CampaignView, values: Values) -> Layout:
    """Keeps only what these targets could do about a spell, and what its caster has chosen to make of it."""
    casters = named(view, values.get("caster", ()))
    contests = any(map(can_contest, targets))
    matters = {
        "counter clash unprepared": contests,
        " ".join(COUNTER_BOXES): contests and "counter" in values,
        "ward": any(one.wizardry and len(one.wizardry.wards) > 1 for one in (*targets, *casters)),
        "quick": view.fight,
        "strength modifies": "curse" in values,
    }
    return layout.without({names: not does for names, does in matters.items()})


def _for_the_effect(layout: Layout, view: CampaignView, values: Values) -> Layout:
    """Keeps only what the Sigil's chosen effect needs."""
    effect = last(values, "effect")
    blocks = effect == "elements" and last(values, "does") == "block"
    is_aimed = effect not in ("", "hail", "earthquake")
    sweeps = effect == "earthquake" or (effect in ("hurricane", "waterspout") and not last(values, "on"))
    targets = named(view, values.get("on", ())) if is_aimed and not blocks else []
    matters = {
        "on": is_aimed,
        "absent": sweeps,
        "object": effect == "destroy",
        "element does": effect == "elements",
        "quick": effect not in ("", "lightning"),
    }
    layout = _against(view.characters if sweeps else targets, layout, view, values)
    hints = {
        "effect": _EFFECTS[effect][1] if effect in _EFFECTS else "",
        "on": "With nobody chosen, it catches everyone else." if effect in ("hurricane", "waterspout") else "",
    }
    return replace(
        layout.without({names: not does for names, does in matters.items()}),
        single="on" if effect in ("lightning", "destroy", "elements") else "",
        required={"destroy": "object", "elements": "element"}.get(effect, ""),
        labels={**layout.labels, "on": "Whose it is" if effect == "destroy" else "Warded" if blocks else "Target"},
        hints={**layout.hints, **hints},
    )


def _spirits(view: CampaignView) -> list[str]:
    """Everyone who may be a spirit, for all that the seat knows."""
    return [one.name for one in view.characters if one.veiled or is_spirit(one)]


def _for_the_spirits(layout: Layout, view: CampaignView, values: Values) -> Layout:
    return _against(list(filter(is_spirit, view.characters)), layout, view, values)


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
        "same": "As with two spells of fire, or two that do harm.",
        "element": "",
        "does": "",
        "curse": "Past the wards it leaves a curse for so long, instead of an Injury roll.",
    },
    suits=is_magician,
    only=_MAGICIANS,
    either=Either("How the target meets it", "Ask them", "counter clash unprepared"),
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
            "": f"caster on name {_MEETING} quick",
            "Leave a curse": "curse strength modifies",
        },
        rare=("Leave a curse",),
        fitted=_for_the_pair,
    ),
    "command": Layout(
        "Command a spirit",
        "Command",
        about="The magician rolls 2d6 and their Rank against the spirit's Energy dice.",
        labels={"on": "Spirit", "quick": "A quick spell"},
        suits=is_magician,
        only=_MAGICIANS | {"on": _spirits},
    ),
    "melee": Layout("Melee", "Trade blows"),
    "missile": Layout("Missile", "Shoot"),
    "malqu": Layout(
        "Malqû Ritual",
        "Perform it",
        suits=is_magician,
        only=_MAGICIANS,
        about="The magician drowns, beats and burns a doll of whoever cursed them, and every curse burns with it.",
    ),
    "banish": replace(
        _CONTESTED,
        title="Banishing Ritual",
        verb="Perform it",
        about="The magician traces a pentagram to each quarter, and strikes every spirit present, friend or foe.",
        groups={"": f"caster absent {_MEETING} quick"},
        only=_MAGICIANS | {"absent": _spirits},
        fitted=_for_the_spirits,
    ),
    "chant": Layout(
        "Chant the 9th Sigil",
        "Begin",
        suits=is_magician,
        only=_MAGICIANS,
        about="The magician wears an inscribed ring and pendant, chants for d6 rounds, and then chooses an effect.",
    ),
    "sigil": replace(
        _CONTESTED,
        title="Loose the 9th Sigil",
        verb="Loose it",
        groups={"": f"caster effect element does on object {_MEETING} quick"},
        fitted=_for_the_effect,
        open_ended="object",
        about="The chant is done, and one effect is chosen.",
        choices={"effect": {effect: title for effect, (title, _) in _EFFECTS.items()}},
    ),
    "daimon": Layout(
        "Shadow Daimon",
        "Perform the rite",
        suits=is_magician,
        only=_MAGICIANS,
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
            about="A new name makes a new spirit. Anyone who is here already can be made into one.",
            groups={"": "who energy bound build"},
            hints={"who": "", "energy": "Also called Power.", "downs": "", "obedience": ""},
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
