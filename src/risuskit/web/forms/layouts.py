"""Every form's layout: the core's here, and each supplement's from its `Forms`."""

from dataclasses import replace

from risuskit.campaign.views import CampaignView
from risuskit.commands.characters.fields import fields as settable
from risuskit.commands.keeping.settings import switches
from risuskit.commands.magic.spellbook import spell_kinds
from risuskit.web.forms import edits, words
from risuskit.web.forms.declared import supplement_forms
from risuskit.web.forms.layout import Layout, anyone, with_changing
from risuskit.web.forms.offers import named
from risuskit.web.forms.reading import Values


def _with_balances(layout: Layout, view: CampaignView, values: Values) -> Layout:
    """Offers the payer's counters, each with what it holds. A lone one needs no choosing."""
    givers = named(view, values.get("giver", ()))
    held = {one.name: f"{one.name} (has {one.value})" for who in givers for one in who.tracks}
    if len(held) == 1:
        return replace(layout, choices={"counter": {}}, blanks={"counter": "".join(held.values())})
    blank = "Nothing to pay with" if givers and not held else "Choose…"
    return replace(
        layout, choices={"counter": held}, blanks={"counter": blank}, hints={"counter": ", ".join(held.values())}
    )


def _no_cliche(view: CampaignView) -> list[str]:
    return ["none"]


_HINTS = {
    "dice": "With / between rolls: faces such as 6 4 4, a total such as =17, or ? to have it rolled.",
    "rules": "",
    "rule": "Those to turn on, besides the campaign's.",
}
_LAYOUTS = {
    "odds attack": Layout(
        "Odds of an attack",
        about="The chances of an attack before it is made, and of the whole fight if plain tactics follow it.",
    ),
    "load": Layout("Load a pasted adventure", left_out="preview accept reject picture"),
    "roll": Layout(
        "Roll",
        groups={"": "who using tn pump secret"},
        labels={"plain": "A plain sum"},
        open_ended="who",
        also={"using": _no_cliche},
    ),
    "contest": Layout(
        "Single action", "Roll", {"": "first using second foe-using contest"}, also={"using": _no_cliche}
    ),
    "attack": Layout(
        "Attack",
        groups={"": "attacker using defender foe-using pump inappropriate"},
        also={"using": _no_cliche},
        about="One exchange: both roll, and the lower loses a die. The first attack starts a fight.",
        hints={"attacker": "A character, group or team."},
        left_out="member",
    ),
    "fight": Layout(
        "Begin or name a fight",
        "Save",
        {"": "name stakes contest"},
        about="The players see its name and stakes. A kind of contest holds for everyone who is in it.",
        hints={"name": "Such as Wagon chase.", "stakes": "", "contest": ""},
        assumes={"name": "-", "stakes": "-"},
        edits=edits.FIGHT,
    ),
    "call": Layout("Call for a roll", "Call", {"": "who heroes tn for secret"}, blanks={"using": "Their own choice"}),
    "scene": Layout("Start a scene", "Start scene", open_ended="title"),
    "scenes": Layout("List the scenes", blanks={"title": "All of them"}),
    "prep": with_changing(
        Layout(
            "Prepare a scene",
            "Save",
            open_ended="scene site",
            left_out="new",
            edits=edits.SCENE,
            hints={"text": "Quotations are for reading aloud."},
        ),
        "Change a scene",
        labels={"rename": "Title"},
        assumes={"text": "-"},
        edits=edits.ONE_SCENE,
    ),
    "shelve": Layout("Add to the bestiary", edits=edits.SHELVED),
    "move": Layout(
        "Move between scenes",
        "Move",
        labels={"to": "To the scene", "off": "Out of this scene", "also": "Keep their other scenes"},
    ),
    "table": with_changing(
        Layout(
            "Make a table",
            "Save the table",
            {"": "name text roll public"},
            {"text": "Rows", "roll": "Dice"},
            left_out="row die reset",
            edits=edits.TABLE,
        ),
        "Change a table",
    ),
    "counter": with_changing(
        Layout(
            "Keep a counter",
            "Keep it",
            {"": "on name value max secret"},
            {"on": "Whose", "max": "Maximum", "secret": "Secret"},
            left_out="rename to show remove",
            edits=edits.COUNTER,
        ),
        "Change a counter",
        verb="Save",
        about="A number with a sign is a change.",
        groups={"": "rename to value max secret remove"},
        labels={"rename": "Name", "to": "Whose", "max": "Maximum", "secret": "Secret"},
        hints={"rename": "", "to": "", "value": "", "max": "Blank for no limit."},
        blanks={"to": "Nobody’s"},
        left_out="show",
        assumes={"to": "-", "max": "0"},
        unticked={"secret": "show"},
        edits=edits.ONE_COUNTER,
    ),
    "pay": Layout(
        "Pay",
        groups={"": "giver counter taker amount"},
        labels={"giver": "Who pays", "counter": "With", "taker": "To", "amount": "How much"},
        hints={"counter": ""},
        left_out="dice",
        fitted=_with_balances,
    ),
    "whisper": Layout("Whisper", open_ended="to"),
    "correct": Layout("Correct what I said", left_out="time", edits=edits.TALK),
    "withdraw": Layout("Withdraw what I said", left_out="time"),
    "journal": Layout("Journal", choices={"format": {"markdown": "Markdown", "bbcode": "BBCode"}}, left_out="after"),
    "use": Layout("Take up a cliché", also={"cliche": _no_cliche}),
    "set": Layout(
        "Set a value",
        by_name="what",
        also={
            "what": lambda view: [*settable(), *dict.fromkeys(name for one in view.characters for name in one.counters)]
        },
        about="Set any value by hand. A number with a sign is a change, and a number in brackets is a cliché's new rating.",
        edits=edits.VALUE,
        is_long=edits.is_sheet_text,
    ),
    "rename": Layout("Rename", edits=edits.NAME),
    "cliche": Layout("Change clichés", open_ended="cliche"),
    "tools": Layout("Tools of the trade", "Save", edits=edits.TOOLS),
    "seat": Layout(
        "Change a player",
        "Save",
        {"": "name give take role"},
        {"give": "Give them", "take": "Take back"},
        open_ended="name",
        choices={"role": {"gm": "GM", "player": "Player"}},
        hints={"name": ""},
    ),
    "dice": Layout("Choose my dice", "Save", edits=edits.OWN_DICE),
    "defence": Layout(
        "When I am asked to defend",
        "Save",
        about="When you are not asked, your character defends with the cliché in use.",
        choices={"when": {"page": "While I have a page open", "ask": "Always", "usual": "Never"}},
        edits=edits.DEFENCE,
    ),
    "rule": Layout(
        "Change a setting",
        "Save",
        also={"name": lambda view: [switch.name for switch in switches()]},
        edits=edits.SWITCH,
    ),
    "date": Layout("Set the date", edits=edits.DATE),
    "note": Layout(
        "Write a note",
        "Save it",
        {"": "title text public to"},
        labels={"public": "Show it to everyone", "to": "Or only to"},
        left_out="edit remove dice",
        about="A note is yours alone until you show it. Then it is a handout.",
        given={
            "on": Layout(
                "Write on a sheet",
                left_out="edit remove public title to due scene dice",
                about="A hero's notes are for their player and the GM. Anyone else's are for the GM.",
            )
        },
    ),
    "add": Layout(
        "Add characters",
        groups={"": "text side hero npc secret"},
        labels={"text": "Stat blocks"},
        open_ended="scene",
        left_out="offer",
    ),
    "side": Layout(
        "Change side",
        "Change",
        {"": "who side seems"},
        labels={"side": "True side", "seems": "Shown to the players as"},
        hints={"side": "Players can read a hero's whole sheet.", "seems": "It need not be the true side."},
        blanks={"side": "As it is", "seems": "As it is"},
    ),
    "give": Layout(
        "Give gear",
        groups={"": "who item count charges weapon bonus for stowed"},
        labels={"for": "For the cliché", "item": "Gear", "weapon": "Kind of weapon"},
        blanks={"for": "Any"},
    ),
    "hand": Layout("Hand over gear", labels={"for": "For the cliché"}, blanks={"for": "Any"}),
    "heal": Layout(
        "Heal",
        groups={"": "who all"},
        labels={"by": "By how many dice"},
        blanks={"using": "All of them", "contest": "Any"},
    ),
    "advance": Layout(
        "Advance",
        labels={"new": "A new cliché", "allow": "Leave it to the players"},
        blanks={"using": "All that were used"},
    ),
    "improve": Layout("Advance one cliché", labels={"new": "A new cliché", "raise": "Raise it"}),
    "effect": Layout("Put on an effect", "Put it on", {"": "on name strength duration modifies harmful secret"}),
    "lift": Layout("Lift an effect", edits=edits.BORNE),
    "wait": Layout("Wait a while", "Wait", labels={"duration": "How long", "rest": "Everyone rests"}),
    "cast": Layout(
        "Cast a saved spell",
        "Cast",
        {"": "caster spell on using pump lucky secret"},
        suits=anyone,
        about="Cast a spell from the spellbook.",
    ),
    "odds fight": Layout("Odds of a fight", hints={"pump": "Someone who pumps by one while it leaves a die."}),
}
_LAYOUTS |= {
    name: replace(_LAYOUTS["odds fight"], title=title)
    for name, title in (("odds advise", "The best move"), ("odds balance", "A fair foe"))
}
_PRESETS = {"risus": "Risus", "risus-1.5": "Risus 1.5", "ironsides": "Ironsides"}


def layout_of(name: str) -> Layout:
    """The layout of a command's form. One that only prices another is laid out as that one is."""
    titles, layouts = dict(words.TITLES), dict(_LAYOUTS)
    for forms in supplement_forms():
        titles.update(forms.titles)
        layouts.update(forms.layouts)
    layout = layouts.get(name) or Layout(titles.get(name, name.capitalize()))
    if priced := layouts.get(_command_priced_by(name)):
        priced = replace(priced, verb="", open_ended="", by_name="", also={}, edits=None, changing=None)
        layout = replace(priced, title=layout.title, about=layout.about)
    return replace(
        layout,
        about=layout.about or words.ABOUTS.get(name, ""),
        hints={**_HINTS, **words.HINTS.get(name, {}), **layout.hints},
        blanks={"rules": "This campaign’s", **layout.blanks},
        choices={"rules": _PRESETS, **layout.choices},
    )


def _command_priced_by(name: str) -> str:
    """The command that this one prices, if any."""
    family, _, own = name.partition(" ")
    if family not in ("spell", "odds") or own == "scene":
        return ""
    kind = spell_kinds().get(own)
    return kind.command if kind else own
