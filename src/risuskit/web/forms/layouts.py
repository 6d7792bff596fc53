"""Every form's layout: the magic's from their own files, and the rest."""

from risuskit.supplements.affront import forms as affront
from risuskit.supplements.casting_call import forms as casting_call
from risuskit.supplements.faith import forms as faith
from risuskit.supplements.wizard_violence import forms as wizardry
from risuskit.web.forms.layout import Layout, anyone

_TITLES = {
    "use": "Take up a cliché",
    "next": "End the round",
    "fight": "Begin a fight",
    "end": "End the fight",
    "team": "Form a team",
    "disband": "Disband a team",
    "leave": "Leave a team",
    "log": "Search the journal",
    "show": "Show a character",
    "sheet": "Check stat blocks",
    "set": "Set a value",
    "cliche": "Change clichés",
    "drop": "Drop gear",
    "hand": "Hand over gear",
    "tools": "Tools of the trade",
    "night": "New game night",
    "date": "Set the date",
    "edge": "Give an edge",
    "physical": "Mark physical Callings",
    "activity": "Set an activity",
    "nurse": "Nurse someone",
    "pace": "Pace of healing",
    "when": "When whole?",
    "age": "Set an age",
    "lift": "Lift an effect",
    "trigger": "Trigger a delayed spell",
    "scene": "End the scene",
    "learn": "Save a spell",
    "forget": "Forget a spell",
    "tables": "Stand-in tables",
    "table": "Replace a table",
    "seat": "Change a seat",
    "dice": "Choose my dice",
    "note": "Write a note",
    "rules": "List the switches",
    "rule": "Change a switch",
    "spell faith": "Price an Effect",
    "spell dispel": "Price a dispelling",
    "spell affront": "Price an Affront spell",
    "spell transmute": "Price a transmutation",
    "spell shapeshift": "Price a shapeshift",
    "spell body": "Price Body Control",
    "spell mind": "Price Mind Control",
    "spell divine": "Price a divination",
    "spell weave": "Price any other spell",
    "spell book": "Price a saved spell",
    "odds roll": "Odds of a roll",
    "odds contest": "Odds of a single action",
    "odds fight": "Odds of a fight",
    "odds attack": "Odds of an attack",
    "odds advise": "The best move",
    "odds balance": "A fair foe",
    "odds table": "A table of odds",
    "odds shoot": "Odds of a shot",
    "odds mishap": "Odds of a Mishap",
    "odds counter": "Odds of a Counter",
    "odds clash": "Odds of a Clash",
    "odds command": "Odds of a command",
    "odds ward": "Odds of a ward",
}

_LAYOUTS = {
    "roll": Layout("Roll", groups={"": "who using tn pump secret"}),
    "contest": Layout("Single action", "Roll", {"": "first using second foe-using contest"}),
    "attack": Layout("Attack", groups={"": "attacker using defender foe-using pump inappropriate"}),
    "shoot": Layout(
        "Shoot",
        groups={"": "shooter using with target range", "The shot": "aimed braced engaged larger smaller"},
        starts={"range": "20"},
        suits=lambda character: any(item.weapon in ("missile", "any") for item in character.gear),
    ),
    "add": Layout("Add characters", groups={"": "text hero npc secret"}, labels={"text": "Stat blocks"}),
    "give": Layout("Give gear", groups={"": "who item bonus for stowed"}, labels={"item": "Gear"}),
    "heal": Layout("Heal", groups={"": "who all"}, labels={"by": "By how many dice"}),
    "age": Layout("Set an age", groups={"": "who years by"}, labels={"by": "Years to add"}),
    "effect": Layout("Put on an effect", "Put it on", {"": "on name strength duration modifies harmful secret"}),
    "wait": Layout("Wait a while", "Wait", labels={"duration": "How long", "rest": "Resting"}),
    "cast": Layout("Cast by name", "Cast", {"": "caster spell on"}, suits=anyone),
    **faith.LAYOUTS,
    **affront.LAYOUTS,
    **casting_call.LAYOUTS,
    **wizardry.LAYOUTS,
}


def layout_of(name: str) -> Layout:
    """A command that only prices another is laid out as that one is."""
    title = _TITLES.get(name, name.capitalize())
    family, _, own = name.partition(" ")
    if family in ("spell", "odds") and (twin := _LAYOUTS.get({"faith": "invoke"}.get(own, own))):
        return Layout(title, "", twin.groups, twin.labels, twin.starts, twin.suits, twin.scales)
    return _LAYOUTS.get(name, Layout(title))
