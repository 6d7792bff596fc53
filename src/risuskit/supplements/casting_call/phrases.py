"""The wording of Casting Call."""

from risuskit.supplements.casting_call import events
from risuskit.wording.phrases.phrase import Phrase, Phrases

PHRASES: Phrases = {
    events.TRANSMUTES: Phrase("change", "It changes[: {old} becomes {new}].", "spells"),
    events.SHIFTS: Phrase("change", "{who} changes shape[: {old} becomes {new}].", "shapeshifting"),
    events.SPELL_HEALS: Phrase("working", "{who} regains [{dice:die} of ]what {task} contests took.", "control"),
    events.SPELL_HEALS_NOTHING: Phrase("working", "There is no {task} harm for it to heal in {who}.", "control"),
    events.BACKLASHES["dice"]: Phrase("working", "Backlash: it costs {who} dice.", "backlash"),
    events.BACKLASHES["turned"]: Phrase("working", "Backlash: the spell turns on {who}.", "backlash"),
    events.BACKLASHES["tools"]: Phrase("working", "Backlash: {who} loses their tools.", "backlash"),
}

QUESTIONS: dict[str, str] = {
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
