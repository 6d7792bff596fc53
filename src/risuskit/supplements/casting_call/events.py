"""The events and questions of Casting Call."""

from risuskit.events import EventKind

TRANSMUTES = EventKind("transmutes", seen="known", numbers=("old", "new")).change(
    "It changes[: {old} becomes {new}].", "spells"
)
SHIFTS = EventKind("shifts", seen="known", numbers=("old", "new")).change(
    "{who} changes shape[: {old} becomes {new}].", "shapeshifting"
)
SPELL_HEALS = EventKind("spell-heals", seen="known", numbers=("dice", "task")).working(
    "{who} regains [{dice:die} of ]what {task} contests took.", "control"
)
SPELL_HEALS_NOTHING = EventKind("spell-heals-nothing", seen="known", numbers=("task",), private=("dice",)).change(
    "There is no {task} harm for it to heal in {who}.", "control"
)
BACKLASHES = {
    "dice": EventKind("backlash-dice", seen="known").change("Backlash: it costs {who} dice.", "backlash"),
    "turned": EventKind("backlash-turned", seen="known").change("Backlash: the spell turns on {who}.", "backlash"),
    "tools": EventKind("backlash-tools", seen="known").change("Backlash: {who} loses their tools.", "backlash"),
}

QUESTIONS = {
    "backlash": "Is there a backlash on {who}?",
}
ANSWERS = {
    "backlash": {
        "none": "It only fizzles",
        "dice": "Dice are lost",
        "turned": "It turns on the caster",
        "tools": "Tools are lost",
    }
}
