"""The wording of what all magic shares: effects, spells and tables."""

from risuskit.events import magic as events
from risuskit.wording.phrases.phrase import Phrase, Phrases

PHRASES: Phrases = {
    events.EFFECT_LAID: Phrase(
        "change", "{who} has {effect}[ ({dice})][: {cliche} {change}][ for {only} tasks].", "effects"
    ),
    events.EFFECT_ENDS: Phrase("change", "{effect} ends for {who}.", "effects"),
    events.EFFECT_WEAKENS: Phrase("change", "{effect} on {who} weakens[ to ({dice})].", "dispelling"),
    events.EFFECT_EASES: Phrase(
        "change", "{effect} on {who} eases[ to ({dice})][ for {people} people], but will be back.", "dispelling"
    ),
    events.EFFECT_SPARES: Phrase(
        "change", "{effect} on {who} weakens[ to ({dice})] for [{people} of ]its people.", "dispelling"
    ),
    events.EFFECT_RETURNS: Phrase("change", "{effect} comes back on {who}.", "dispelling"),
    events.SCENE_ENDS: Phrase("headline", "The scene ends.", "effects"),
    events.VANISHES: Phrase("change", "{who} is gone.", "agents"),
    events.SUMMONED: Phrase("change", "{who} appears, as {whom}'s {being}.", "agents"),
    events.LEARNT: Phrase("headline", "{spell} is in the spellbook ({system}).", "spellbook"),
    events.FORGOTTEN: Phrase("headline", "{spell} is out of the spellbook.", "spellbook"),
    events.TABLE_REPLACED: Phrase("headline", "The {table} table is now the campaign's own.", "stand-ins"),
    events.TABLE_RESET: Phrase("headline", "The {table} table is the stand-in again.", "stand-ins"),
    events.LOOKED_UP["text"]: Phrase("working", "On the {table} table[, {bonus} makes {total}]: {outcome}.", "wards"),
    events.LOOKED_UP["stand-in"]: Phrase(
        "working", "On the stand-in {table} table[, {bonus} makes {total}]: {outcome}.", "stand-ins"
    ),
    events.LOOKED_UP["house"]: Phrase(
        "working", "On the house {table} table[, {bonus} makes {total}]: {outcome}.", "stand-ins"
    ),
    events.RESULT_GIVEN: Phrase("working", "The GM's result for {table}: {outcome}.", "stand-ins"),
    events.ROW_TEXT: Phrase("working", "{text}", "stand-ins"),
    events.SPELL_CAST: Phrase("headline", "{who} casts {spell}[: {total} against {tn}].", "spells"),
    events.SPELL_FIZZLES: Phrase("headline", "{who} casts {spell}, and it fizzles[: {total} against {tn}].", "spells"),
    events.SPELL_WORKING: Phrase("working", "Needs {tn}[ = {terms}]", "spells"),
    events.SPELL_HARMS: Phrase("working", "{effect} takes {dice:die} from {who}.", "spells"),
    events.SPELL_FINDS_NO_DICE: Phrase("working", "{who} has no dice for {effect} to take.", "spells"),
    events.PROTECTS: Phrase(
        "working", "{effect} keeps [{dice:die} of ]harm off {who}[, and has {left} left].", "effects"
    ),
    events.BEYOND_HARM: Phrase("working", "{effect} passes through {who}, whom only light can harm.", "spells"),
    events.BEING_HELD: Phrase("change", "{who} has no dice until the spell goes off.", "affront"),
    events.BEING_RELEASED: Phrase("headline", "{who} takes form.", "affront"),
    events.EFFECT_HELD: Phrase("change", "{effect} hangs over {who}, waiting.", "affront"),
    events.EFFECT_RELEASED: Phrase("headline", "{effect} goes off on {who}.", "affront"),
}
