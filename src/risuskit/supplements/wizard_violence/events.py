"""What is told of Wizard Violence, and who may see it."""

from risuskit.events import EventKind

SPELL_BEGUN = EventKind("spell-begun", seen="known", plain=("spell",))
SPELL_LOST = EventKind("spell-lost", seen="gm", private=("spell",))
CASTER_FALLEN = EventKind("caster-fallen", seen="known", plain=("spell",))
CASTER_LEFT = EventKind("caster-left", seen="gm", private=("spell",))
TARGET_GONE = EventKind("target-gone", seen="known", plain=("spell",))
WORKS_SPELL = EventKind("works-spell", seen="known", plain=("spell",))
HEXES = EventKind("hexes", seen="target", plain=("spell",))
COUNTERS = EventKind("counters", seen="known", plain=("spell",), numbers=("defence", "attack"))
COUNTER_FAILS = EventKind("counter-fails", seen="known", plain=("spell",), numbers=("defence", "attack"))
NO_ANSWERS = EventKind("no-answers", seen="known")
ROUTED = EventKind("routed", seen="known", numbers=("cost",))
RANK_GAP = EventKind("rank-gap", seen="known", numbers=("bonus",))
CLASH_HARMS = {
    one: EventKind(f"clash-{one}", seen="known", numbers=("first", "second")) for one in ("both", "first", "second")
}
MELEE_HARMS = {
    one: EventKind(f"melee-{one}", seen="known", numbers=("first", "second"))
    for one in ("neither", "both", "first", "second")
}
LOOSES = EventKind("looses", seen="target")
HARMED = EventKind("harmed", seen="known")
SEEN_SPARED = EventKind("seen-spared", seen="onlookers")
COMMAND_IS = {
    one: EventKind(f"command-{one}", seen="known", numbers=("total", "energy"))
    for one in ("ignored", "subtle", "standard", "mighty")
}
WARDED = EventKind("warded", seen="known", numbers=("ward",))
WARD_LOWERED = EventKind("ward-lowered", seen="known", numbers=("ward",))
WARD_IS = {
    one: EventKind(f"ward-{one}", seen="known", numbers=("ward",)) for one in ("unscathed", "fractured", "broken")
}
RANKED = EventKind("ranked", seen="known", numbers=("rank", "title"))
SPIRIT_IS = EventKind("spirit", seen="known", numbers=("nature", "energy", "evasion"))
SHADOW_FREED = EventKind("shadow-freed", seen="known")
UNTOUCHABLE = EventKind("untouchable", seen="known")
LIGHT_BURNS = EventKind("light-burns", seen="known")
CHANT_BEGINS = EventKind("chant-begins", seen="known", numbers=("rounds",))
CHANT_GOES_ON = EventKind("chant-goes-on", seen="known", numbers=("rounds",))
CHANT_ENDS = EventKind("chant-ends", seen="known", private=("rounds",))
CHANT_BROKEN = EventKind("chant-broken", seen="known")
NO_REGALIA = EventKind("no-regalia", seen="gm")
CAUGHT = EventKind("caught", seen="known", numbers=("state",))
NO_CURSES = EventKind("no-curses", seen="known")
NOBODY_PRESENT = EventKind("nobody-present", seen="gm")  # or its absence would tell of someone hidden
HAIL_LIES = EventKind("hail", seen="fight", plain=("layers",))
OBJECT_IS = {
    one: EventKind(f"object-{one}", seen="known", numbers=("thing",)) for one in ("unscathed", "fractured", "trashed")
}
