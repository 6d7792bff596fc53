"""The events of what all magic shares: effects, spells and tables."""

from risuskit.events import EventKind

EFFECT_LAID = EventKind(
    "effect-laid", seen="known", plain=("effect",), numbers=("dice", "cliche", "change", "only")
).change("{who} has {effect}[ ({dice})][: {cliche} {change}][ for {only} tasks].", "effects")
EFFECT_ENDS = EventKind("effect-ends", seen="known", plain=("effect",)).change("{effect} ends for {who}.", "effects")
EFFECT_WEAKENS = EventKind("effect-weakens", seen="known", plain=("effect",), numbers=("dice",)).change(
    "{effect} on {who} weakens[ to ({dice})].", "dispelling"
)
EFFECT_EASES = EventKind("effect-eases", seen="known", plain=("effect",), numbers=("dice", "people")).change(
    "{effect} on {who} eases[ to ({dice})][ for {people} people], but will be back.", "dispelling"
)
EFFECT_SPARES = EventKind("effect-spares", seen="known", plain=("effect",), numbers=("dice", "people")).change(
    "{effect} on {who} weakens[ to ({dice})] for [{people} of ]its people.", "dispelling"
)
EFFECT_RETURNS = EventKind("effect-returns", seen="known", plain=("effect",)).change(
    "{effect} comes back on {who}.", "dispelling"
)
SCENE_ENDS = EventKind("scene-ends", seen="table").headline("The scene ends.", "effects")
VANISHES = EventKind("vanishes", seen="known").change("{who} is gone.", "agents")
SUMMONED = EventKind("summoned", seen="known", plain=("being",)).change("{who} appears, as {whom}'s {being}.", "agents")
LEARNT = EventKind("learnt", seen="known", part="receipt", plain=("spell", "system", "unsaved")).headline(
    "{spell} is in the spellbook ({system}).[ Not saved, being for one casting: {unsaved}.]", "spellbook"
)
FORGOTTEN = EventKind("forgotten", seen="known", part="receipt", plain=("spell",)).headline(
    "{spell} is out of the spellbook.", "spellbook"
)
OWN_LEARNT = EventKind("own-learnt", seen="holder", part="receipt", plain=("spell", "unsaved")).headline(
    "{spell} is in the spellbook, as {who}'s own.[ Not saved, being for one casting: {unsaved}.]", "spellbook"
)
OWN_FORGOTTEN = EventKind("own-forgotten", seen="holder", part="receipt", plain=("spell",)).headline(
    "{who}'s {spell} is out of the spellbook.", "spellbook"
)
TABLE_REPLACED = EventKind("table-replaced", seen="table", part="receipt", plain=("table",)).headline(
    "The {table} table is now the campaign's own.", "stand-ins"
)
TABLE_RESET = EventKind("table-reset", seen="table", part="receipt", plain=("table",)).headline(
    "The {table} table is the stand-in again.", "stand-ins"
)
LOOKED_UP = {
    "text": EventKind(
        "looked-up-text", seen="known", numbers=("table", "outcome"), borrowed=("bonus", "total")
    ).working("On the {table} table[, {bonus} makes {total}]: {outcome}.", "wards"),
    "stand-in": EventKind(
        "looked-up-stand-in", seen="known", numbers=("table", "outcome"), borrowed=("bonus", "total")
    ).working("On the stand-in {table} table[, {bonus} makes {total}]: {outcome}.", "stand-ins"),
    "house": EventKind(
        "looked-up-house", seen="known", numbers=("table", "outcome"), borrowed=("bonus", "total")
    ).working("On the house {table} table[, {bonus} makes {total}]: {outcome}.", "stand-ins"),
}
RESULT_GIVEN = EventKind("result-given", seen="known", numbers=("table", "outcome")).working(
    "The GM's result for {table}: {outcome}.", "stand-ins"
)
ROW_TEXT = EventKind("row-text", seen="known", plain=("text",)).working("{text}", "stand-ins")
SPELL_CAST = EventKind("spell-cast", seen="known", deed="spell", plain=("spell",), numbers=("total", "tn")).headline(
    "{who} casts {spell}[: {total} against {tn}].", "spells"
)
SPELL_FIZZLES = EventKind("spell-fizzles", seen="known", plain=("spell",), numbers=("total", "tn")).headline(
    "{who} casts {spell}, and it fizzles[: {total} against {tn}].", "spells"
)
SPELL_WORKING = EventKind("spell-working", seen="known", numbers=("tn", "terms")).working(
    "Needs {tn}[ = {terms}]", "spells"
)
SPELL_HARMS = EventKind("spell-harms", seen="known", plain=("effect",), numbers=("dice",)).working(
    "{effect} takes {dice:die} from {who}.", "spells"
)
SPELL_FINDS_NO_DICE = EventKind("spell-finds-no-dice", seen="known", plain=("effect",)).change(
    "{who} has no dice for {effect} to take.", "spells"
)
BEING_RELEASED = EventKind("being-released", seen="known", private=("effect",)).headline("{who} takes form.", "affront")
EFFECT_RELEASED = EventKind("effect-released", seen="known", plain=("effect",)).headline(
    "{effect} goes off on {who}.", "affront"
)
PROTECTS = EventKind("protects", seen="known", plain=("effect",), numbers=("dice", "left")).change(
    "{effect} keeps [{dice:die} of ]harm off {who}[, and has {left} left].", "effects"
)
BEYOND_HARM = EventKind("beyond-harm", seen="known", plain=("effect",)).change(
    "{effect} passes through {who}, whom only light can harm.", "spells"
)
