"""What is told of what all magic shares: effects, spells and tables, and who may see it."""

from risuskit.events import EventKind

EFFECT_LAID = EventKind("effect-laid", seen="known", plain=("effect",), numbers=("dice", "cliche", "change", "only"))
EFFECT_ENDS = EventKind("effect-ends", seen="known", plain=("effect",))
EFFECT_WEAKENS = EventKind("effect-weakens", seen="known", plain=("effect",), numbers=("dice",))
EFFECT_EASES = EventKind("effect-eases", seen="known", plain=("effect",), numbers=("dice", "people"))
EFFECT_SPARES = EventKind("effect-spares", seen="known", plain=("effect",), numbers=("dice", "people"))
EFFECT_RETURNS = EventKind("effect-returns", seen="known", plain=("effect",))
SCENE_ENDS = EventKind("scene-ends", seen="table")
VANISHES = EventKind("vanishes", seen="known")
SUMMONED = EventKind("summoned", seen="known", plain=("being",))
LEARNT = EventKind("learnt", seen="known", plain=("spell", "system"))
FORGOTTEN = EventKind("forgotten", seen="known", plain=("spell",))
TABLE_REPLACED = EventKind("table-replaced", seen="table", plain=("table",))
TABLE_RESET = EventKind("table-reset", seen="table", plain=("table",))
LOOKED_UP = {
    one: EventKind(f"looked-up-{one}", seen="known", numbers=("table", "bonus", "total", "outcome"))
    for one in ("text", "stand-in", "house")
}
RESULT_GIVEN = EventKind("result-given", seen="known", numbers=("table", "outcome"))
ROW_TEXT = EventKind("row-text", seen="known", plain=("text",))
SPELL_CAST = EventKind("spell-cast", seen="known", plain=("spell",), numbers=("total", "tn"))
SPELL_FIZZLES = EventKind("spell-fizzles", seen="known", plain=("spell",), numbers=("total", "tn"))
SPELL_WORKING = EventKind("spell-working", seen="known", numbers=("tn", "terms"))
SPELL_HARMS = EventKind("spell-harms", seen="known", plain=("effect",), numbers=("dice",))
SPELL_FINDS_NO_DICE = EventKind("spell-finds-no-dice", seen="known", plain=("effect",))
BEING_HELD = EventKind("being-held", seen="known", private=("effect",))
BEING_RELEASED = EventKind("being-released", seen="known", private=("effect",))
EFFECT_HELD = EventKind("effect-held", seen="known", plain=("effect",))
EFFECT_RELEASED = EventKind("effect-released", seen="known", plain=("effect",))
PROTECTS = EventKind("protects", seen="known", plain=("effect",), numbers=("dice", "left"))
BEYOND_HARM = EventKind("beyond-harm", seen="known", plain=("effect",))
