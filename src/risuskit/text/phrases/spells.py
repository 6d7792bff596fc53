"""Affront, Casting Call, the spellbook, and rolls on tables."""

from risuskit.text.phrases.phrase import Phrase

_AGAINST = "[: {total} against {tn}]."
_CHECK = "[, {total} to {affront}]"
_LOOKED_UP = "[, {bonus} makes {total}]: {outcome}."

PHRASES = {
    "learnt": Phrase(
        "headline", "{spell} is in the spellbook ({system}).", "spellbook", seen="known", plain=("spell", "system")
    ),
    "forgotten": Phrase("headline", "{spell} is out of the spellbook.", "spellbook", seen="known", plain=("spell",)),
    "table-replaced": Phrase(
        "headline", "The {table} table is now the campaign's own.", "stand-ins", seen="table", plain=("table",)
    ),
    "table-reset": Phrase(
        "headline", "The {table} table is the stand-in again.", "stand-ins", seen="table", plain=("table",)
    ),
    "looked-up-text": Phrase(
        "working",
        "On the {table} table" + _LOOKED_UP,
        "wards",
        seen="known",
        numbers=("table", "bonus", "total", "outcome"),
    ),
    "looked-up-stand-in": Phrase(
        "working",
        "On the stand-in {table} table" + _LOOKED_UP,
        "stand-ins",
        seen="known",
        numbers=("table", "bonus", "total", "outcome"),
    ),
    "looked-up-house": Phrase(
        "working",
        "On the house {table} table" + _LOOKED_UP,
        "stand-ins",
        seen="known",
        numbers=("table", "bonus", "total", "outcome"),
    ),
    "result-given": Phrase(
        "working", "The GM's result for {table}: {outcome}.", "stand-ins", seen="known", numbers=("table", "outcome")
    ),
    "row-text": Phrase("working", "{text}", "stand-ins", seen="known", plain=("text",)),
    "spell-cast": Phrase(
        "headline", "{who} casts {spell}" + _AGAINST, "spells", seen="known", plain=("spell",), numbers=("total", "tn")
    ),
    "spell-fizzles": Phrase(
        "headline",
        "{who} casts {spell}, and it fizzles" + _AGAINST,
        "spells",
        seen="known",
        plain=("spell",),
        numbers=("total", "tn"),
    ),
    "spell-working": Phrase("working", "Needs {tn}[ = {terms}]", "spells", seen="known", numbers=("tn", "terms")),
    "spell-harms": Phrase(
        "working", "{effect} takes {dice:die} from {who}.", "spells", seen="known", plain=("effect",), numbers=("dice",)
    ),
    "spell-finds-no-dice": Phrase(
        "working", "{who} has no dice for {effect} to take.", "spells", seen="known", plain=("effect",)
    ),
    "being-held": Phrase("change", "{who} has no dice until the spell goes off.", "affront", seen="known"),
    "being-released": Phrase("headline", "{who} takes form.", "affront", seen="known"),
    "transmutes": Phrase(
        "change", "It changes[: {old} becomes {new}].", "spells", seen="known", numbers=("old", "new")
    ),
    "effect-held": Phrase("change", "{effect} hangs over {who}, waiting.", "affront", seen="known", plain=("effect",)),
    "effect-released": Phrase("headline", "{effect} goes off on {who}.", "affront", seen="known", plain=("effect",)),
    "affront-works": Phrase(
        "headline",
        "{who} beats the Affront" + _CHECK + ", and the spell works.",
        "affront",
        seen="known",
        numbers=("total", "affront"),
    ),
    "affront-tires": Phrase(
        "headline",
        "{who} ties the Affront" + _CHECK + ": it works, and tires them.",
        "affront",
        seen="known",
        numbers=("total", "affront"),
    ),
    "affront-fails": Phrase(
        "headline",
        "{who} loses to the Affront" + _CHECK + ", and the spell fails.",
        "affront",
        seen="known",
        numbers=("total", "affront"),
    ),
    "resists": Phrase("headline", "{who} resists" + _AGAINST, "resistance", seen="known", numbers=("total", "tn")),
    "succumbs": Phrase(
        "headline", "{who} fails to resist" + _AGAINST, "resistance", seen="known", numbers=("total", "tn")
    ),
    "shifts": Phrase(
        "change", "{who} changes shape[: {old} becomes {new}].", "shapeshifting", seen="known", numbers=("old", "new")
    ),
    "spell-heals": Phrase(
        "working",
        "{who} regains [{dice:die} of ]what {task} contests took.",
        "control",
        seen="known",
        numbers=("dice", "task"),
    ),
    "spell-heals-nothing": Phrase(
        "working", "There is no {task} harm for it to heal in {who}.", "control", seen="known", numbers=("task",)
    ),
    "backlash-dice": Phrase("working", "Backlash: it costs {who} dice.", "backlash", seen="known"),
    "backlash-turned": Phrase("working", "Backlash: the spell turns on {who}.", "backlash", seen="known"),
    "backlash-tools": Phrase("working", "Backlash: {who} loses their tools.", "backlash", seen="known"),
}
