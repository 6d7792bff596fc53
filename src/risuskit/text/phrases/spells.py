"""Affront, Casting Call, the spellbook, and rolls on tables."""

from risuskit.text.phrases.phrase import Phrase

_AGAINST = "[: {total} against {tn}]."
_CHECK = "[, {total} to {affront}]"
_LOOKED_UP = "[, {bonus} makes {total}]: {outcome}."

PHRASES = {
    "learnt": Phrase("headline", "{spell} is in the spellbook ({system}).", "spellbook"),
    "forgotten": Phrase("headline", "{spell} is out of the spellbook.", "spellbook"),
    "table-replaced": Phrase("headline", "The {table} table is now the campaign's own.", "stand-ins"),
    "table-reset": Phrase("headline", "The {table} table is the stand-in again.", "stand-ins"),
    "looked-up-text": Phrase("working", "On the {table} table" + _LOOKED_UP, "wards"),
    "looked-up-stand-in": Phrase("working", "On the stand-in {table} table" + _LOOKED_UP, "stand-ins"),
    "looked-up-house": Phrase("working", "On the house {table} table" + _LOOKED_UP, "stand-ins"),
    "result-given": Phrase("working", "The GM's result for {table}: {outcome}.", "stand-ins"),
    "row-text": Phrase("working", "{text}", "stand-ins"),
    "spell-cast": Phrase("headline", "{who} casts {spell}" + _AGAINST, "spells"),
    "spell-fizzles": Phrase("headline", "{who} casts {spell}, and it fizzles" + _AGAINST, "spells"),
    "spell-working": Phrase("working", "Needs {tn}[ = {terms}]", "spells"),
    "spell-harms": Phrase("working", "{effect} takes {dice:die} from {who}.", "spells"),
    "spell-finds-no-dice": Phrase("working", "{who} has no dice for {effect} to take.", "spells"),
    "being-held": Phrase("change", "{who} has no dice until the spell goes off.", "affront"),
    "being-released": Phrase("headline", "{who} takes form.", "affront"),
    "transmutes": Phrase("change", "It changes[: {old} becomes {new}].", "spells"),
    "effect-held": Phrase("change", "{effect} hangs over {who}, waiting.", "affront"),
    "effect-released": Phrase("headline", "{effect} goes off on {who}.", "affront"),
    "affront-works": Phrase("headline", "{who} beats the Affront" + _CHECK + ", and the spell works.", "affront"),
    "affront-tires": Phrase("headline", "{who} ties the Affront" + _CHECK + ": it works, and tires them.", "affront"),
    "affront-fails": Phrase("headline", "{who} loses to the Affront" + _CHECK + ", and the spell fails.", "affront"),
    "resists": Phrase("headline", "{who} resists" + _AGAINST, "resistance"),
    "succumbs": Phrase("headline", "{who} fails to resist" + _AGAINST, "resistance"),
    "shifts": Phrase("change", "{who} changes shape[: {old} becomes {new}].", "shapeshifting"),
    "spell-heals": Phrase("working", "{who} regains [{dice:die} of ]what {task} contests took.", "control"),
    "spell-heals-nothing": Phrase("working", "There is no {task} harm for it to heal in {who}.", "control"),
    "backlash-dice": Phrase("working", "Backlash: it costs {who} dice.", "backlash"),
    "backlash-turned": Phrase("working", "Backlash: the spell turns on {who}.", "backlash"),
    "backlash-tools": Phrase("working", "Backlash: {who} loses their tools.", "backlash"),
}
