"""Every form's layout: the core's here, and each supplement's from its `Forms`."""

from risuskit.campaign.views import CampaignView
from risuskit.commands.fields import fields as settable
from risuskit.commands.settings import switches
from risuskit.commands.spellbook import spell_kinds
from risuskit.web.forms.declared import declared
from risuskit.web.forms.layout import Layout, anyone

_TITLES = {
    "next": "End the round",
    "fight": "Begin a fight",
    "end": "End the fight",
    "team": "Form a team",
    "disband": "Disband a team",
    "leave": "Leave a team",
    "log": "Search the journal",
    "show": "Show a character",
    "sheet": "Check stat blocks",
    "drop": "Drop gear",
    "tools": "Tools of the trade",
    "night": "New game night",
    "date": "Set the date",
    "lift": "Lift an effect",
    "trigger": "Trigger a delayed spell",
    "finish": "Play out the fight",
    "scenes": "List the scenes",
    "odds scene": "Foes for a scene",
    "foes": "Set the number of foes",
    "load": "Load a pasted adventure",
    "adventure": "Write out the prep",
    "shelve": "Put on the shelf",
    "shelf": "List the shelf",
    "picture": "Show or remove a picture",
    "keep": "Keep a walk-on",
    "defence": "When I am asked to defend",
    "learn": "Save a spell",
    "forget": "Forget a spell",
    "tables": "List the tables",
    "ask": "Ask the oracle",
    "draw": "Draw from a table",
    "correct": "Correct what I said",
    "withdraw": "Withdraw what I said",
    "dice": "Choose my dice",
    "note": "Write a note",
    "rules": "List the switches",
    "spell book": "Price a saved spell",
    "odds roll": "Odds of a roll",
    "odds contest": "Odds of a single action",
    "odds fight": "Odds of a fight",
    "odds attack": "Odds of an attack",
    "odds advise": "The best move",
    "odds balance": "A fair foe",
    "odds table": "A table of odds",
}


def _no_cliche(view: CampaignView) -> list[str]:
    return ["none"]


_LAYOUTS = {
    "roll": Layout("Roll", groups={"": "who using tn pump secret"}, open_ended="who", also={"using": _no_cliche}),
    "contest": Layout(
        "Single action", "Roll", {"": "first using second foe-using contest"}, also={"using": _no_cliche}
    ),
    "attack": Layout(
        "Attack", groups={"": "attacker using defender foe-using pump inappropriate"}, also={"using": _no_cliche}
    ),
    "call": Layout("Call for a roll", "Call", {"": "who heroes tn for secret"}),
    "scene": Layout("Change the scene", open_ended="title"),
    "prep": Layout("Prepare a scene", open_ended="scene"),
    "move": Layout("Move between scenes", "Move", labels={"to": "To the scene", "off": "Off stage"}),
    "table": Layout("Make a table", groups={"": "name text roll public"}, labels={"text": "Rows", "roll": "Dice"}),
    "counter": Layout(
        "Keep a counter", "Keep it", {"": "name value on max secret show remove"}, {"on": "Whose", "max": "Maximum"}
    ),
    "whisper": Layout("Whisper", open_ended="to"),
    "use": Layout("Take up a cliché", also={"cliche": _no_cliche}),
    "set": Layout(
        "Set a value",
        by_name="what",
        also={
            "what": lambda view: [*settable(), *dict.fromkeys(name for one in view.characters for name in one.counters)]
        },
    ),
    "cliche": Layout("Change clichés", open_ended="cliche"),
    "seat": Layout("Change a seat", open_ended="name"),
    "rule": Layout("Change a switch", also={"name": lambda view: [switch.name for switch in switches()]}),
    "add": Layout(
        "Add characters", groups={"": "text hero npc secret"}, labels={"text": "Stat blocks"}, open_ended="scene"
    ),
    "give": Layout(
        "Give gear",
        groups={"": "who item count charges weapon bonus for stowed"},
        labels={"for": "For the cliché", "item": "Gear", "weapon": "Kind of weapon"},
    ),
    "hand": Layout("Hand over gear", labels={"for": "For the cliché"}),
    "heal": Layout("Heal", groups={"": "who all"}, labels={"by": "By how many dice"}),
    "effect": Layout("Put on an effect", "Put it on", {"": "on name strength duration modifies harmful secret"}),
    "wait": Layout("Wait a while", "Wait", labels={"duration": "How long", "rest": "Resting"}),
    "cast": Layout("Cast by name", "Cast", {"": "caster spell on"}, suits=anyone),
}


def layout_of(name: str) -> Layout:
    """A command that only prices another is laid out as that one is."""
    titles, layouts = dict(_TITLES), dict(_LAYOUTS)
    for forms in declared():
        titles.update(forms.titles)
        layouts.update(forms.layouts)
    title = titles.get(name, name.capitalize())
    if twin := layouts.get(_priced_by(name)):
        return Layout(title, "", twin.groups, twin.labels, twin.starts, twin.suits, twin.scales)
    return layouts.get(name, Layout(title))


def _priced_by(name: str) -> str:
    """The command that this one prices, if any."""
    family, _, own = name.partition(" ")
    if family not in ("spell", "odds") or own == "scene":
        return ""
    kind = spell_kinds().get(own)
    return kind.command if kind else own
