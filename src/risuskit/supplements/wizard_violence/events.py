"""The events and questions of Wizard Violence."""

from risuskit.events import EventKind

SPELL_BEGUN = EventKind("spell-begun", seen="known", plain=("spell",)).headline(
    "{who} begins {spell}, which comes off at the end of the round.", "slow-spells"
)
SPELL_LOST = EventKind("spell-lost", seen="gm").warning(
    "The fight is over, with {spell} still unfinished.", "slow-spells"
)
CASTER_FALLEN = EventKind("caster-fallen", seen="known", plain=("spell",)).warning(
    "{who} has fallen, leaving {spell} unfinished.", "slow-spells"
)
CASTER_LEFT = EventKind("caster-left", seen="gm").warning("Nobody is left to finish {spell}.", "slow-spells")
TARGET_GONE = EventKind("target-gone", seen="known", plain=("spell",)).warning(
    "{who} finishes {spell}, but a target[, {whom},] is past harming.", "slow-spells"
)
WORKS_SPELL = EventKind("works-spell", seen="known", deed="spell", plain=("spell",)).headline(
    "{who} works {spell}.", "grimoire"
)
HEXES = EventKind("hexes", seen="target", plain=("spell",)).headline("{who} strikes {whom}[ with {spell}].", "wards")
COUNTERS = EventKind("counters", seen="known", deed="attack", plain=("spell",), numbers=("defence", "attack")).headline(
    "{who} counters {spell} from {whom}[, {defence} to {attack}].", "counters"
)
COUNTER_FAILS = EventKind(
    "counter-fails", seen="known", deed="attack", plain=("spell",), numbers=("defence", "attack")
).headline("{who} fails to counter {spell} from {whom}[, {defence} to {attack}].", "counters")
NO_ANSWERS = EventKind("no-answers", seen="known").working(
    "The answer to all three questions is no, so {who} has no dice.", "counters"
)
ROUTED = EventKind("routed", seen="known", numbers=("cost",)).working(
    "Losing by 3 or more costs {who} {cost} before the roll.", "clashes"
)
RANK_GAP = EventKind("rank-gap", seen="known", numbers=("bonus",)).working("Rank gives {who} {bonus}.", "counters")
CLASH_HARMS = {
    "both": EventKind("clash-both", seen="known", deed="attack", numbers=("first", "second")).headline(
        "{who} and {whom} clash[, {first} to {second}]: both are harmed.", "clashes"
    ),
    "first": EventKind("clash-first", seen="known", deed="attack", numbers=("first", "second")).headline(
        "{who} and {whom} clash[, {first} to {second}]: {who} is harmed.", "clashes"
    ),
    "second": EventKind("clash-second", seen="known", deed="attack", numbers=("first", "second")).headline(
        "{who} and {whom} clash[, {first} to {second}]: {whom} is harmed.", "clashes"
    ),
}
MELEE_HARMS = {
    "neither": EventKind("melee-neither", seen="known", deed="attack", numbers=("first", "second")).headline(
        "{who} and {whom} trade blows[, {first} to {second}]: neither is harmed.", "spirits"
    ),
    "both": EventKind("melee-both", seen="known", deed="attack", numbers=("first", "second")).headline(
        "{who} and {whom} trade blows[, {first} to {second}]: both are harmed.", "spirits"
    ),
    "first": EventKind("melee-first", seen="known", deed="attack", numbers=("first", "second")).headline(
        "{who} and {whom} trade blows[, {first} to {second}]: {who} is harmed.", "spirits"
    ),
    "second": EventKind("melee-second", seen="known", deed="attack", numbers=("first", "second")).headline(
        "{who} and {whom} trade blows[, {first} to {second}]: {whom} is harmed.", "spirits"
    ),
}
LOOSES = EventKind("looses", seen="target").headline("{who} shoots at {whom}.", "spirits")
HARMED = EventKind("harmed", seen="known").headline("{who} is harmed.", "injuries")
SEEN_SPARED = EventKind("seen-spared", seen="onlookers").change("The Injury roll spares {who}.", "injuries")
COMMAND_IS = {
    "ignored": EventKind("command-ignored", seen="known", numbers=("total", "energy")).headline(
        "{who} commands {whom}[, {total} to {energy}]: it pays no heed.", "commands"
    ),
    "subtle": EventKind("command-subtle", seen="known", numbers=("total", "energy")).headline(
        "{who} commands {whom}[, {total} to {energy}]: a subtle command, obeyed with the least effort.", "commands"
    ),
    "standard": EventKind("command-standard", seen="known", numbers=("total", "energy")).headline(
        "{who} commands {whom}[, {total} to {energy}]: a standard command, and it obeys.", "commands"
    ),
    "mighty": EventKind("command-mighty", seen="known", numbers=("total", "energy")).headline(
        "{who} commands {whom}[, {total} to {energy}]: a mighty command, obeyed at double strength.", "commands"
    ),
}
WARDED = EventKind("warded", seen="known", numbers=("ward",)).headline("{who} is warded[ by {ward}].", "wards")
WARD_LOWERED = EventKind("ward-lowered", seen="known", numbers=("ward",)).headline(
    "{who} takes down a ward[: {ward}].", "wards"
)
WARD_IS = {
    "unscathed": EventKind("ward-unscathed", seen="known", numbers=("ward",)).change(
        "{who}'s ward[ ({ward})] stops it, unscathed.", "wards"
    ),
    "fractured": EventKind("ward-fractured", seen="known", numbers=("ward",)).change(
        "{who}'s ward[ ({ward})] stops it, and fractures.", "wards"
    ),
    "broken": EventKind("ward-broken", seen="known", numbers=("ward",)).change(
        "{who}'s ward[ ({ward})] breaks.", "wards"
    ),
}
RANKED = EventKind("ranked", seen="known", numbers=("rank", "title")).headline(
    "{who} is Rank {rank}: {title}.", "wards"
)
SPIRIT_IS = EventKind("spirit", seen="known", numbers=("nature", "energy", "evasion")).headline(
    "{who} is a spirit[: {nature}][, Energy {energy}, Evasion {evasion}].", "spirits"
)
RITES = {
    "malqu": EventKind("rite-malqu", seen="known").change(
        "{who} makes a doll of the curser, drowns it, dashes it on the ground, and chants while it burns.", "grimoire"
    ),
    "banishing": EventKind("rite-banishing", seen="known").change(
        "{who} stands as the Kabbalistic Cross, and traces a pentagram to the east, south, west and north.", "grimoire"
    ),
    "chant": EventKind("rite-chant", seen="known").change(
        "The rite is chanted over a ring and pendant, and {who} must not stop.", "grimoire"
    ),
    "daimon": EventKind("rite-daimon", seen="known").change(
        "From sunset {who} lies on an empty plain, in eagle and ibis feathers, and chants to an offering of meal, "
        "mulberry, sesame, thrion and beet.",
        "daimon",
    ),
}
"""What is done in each rite."""
SHADOW_FREED = EventKind("shadow-freed", seen="known").headline(
    "At sunrise {whom}'s shadow is free, as {who}.", "daimon"
)
UNTOUCHABLE = EventKind("untouchable", seen="known").change(
    "Apart from its master, {who} can be harmed only by light.", "daimon"
)
LIGHT_BURNS = EventKind("light-burns", seen="known").change("The light burns {who}.", "daimon")
CHANT_BEGINS = EventKind("chant-begins", seen="known", numbers=("rounds",)).headline(
    "{who} begins the 9th Sigil[: {rounds:round} of chanting].", "grimoire"
)
CHANT_GOES_ON = EventKind("chant-goes-on", seen="known", numbers=("rounds",)).change(
    "{who} chants on[, with {rounds:round} to go].", "grimoire"
)
CHANT_ENDS = EventKind("chant-ends", seen="known", private=("rounds",)).change(
    "{who}'s chant is done, and the Sigil is ready.", "grimoire"
)
CHANT_BROKEN = EventKind("chant-broken", seen="known").change("{who}'s chant is broken.", "grimoire")
NO_REGALIA = EventKind("no-regalia", seen="gm").warning(
    "The Sigil wants an inscribed ring and pendant, which {who} does not carry.", "grimoire"
)
CAUGHT = EventKind("caught", seen="known", numbers=("state",)).change("{who} is {state}.", "grimoire")
NO_CURSES = EventKind("no-curses", seen="known").change("No curse lies on {who}.", "grimoire")
# or its absence would tell of someone hidden
NOBODY_PRESENT = EventKind("nobody-present", seen="gm").change("There is nobody here for it to harm.", "grimoire")
HAIL_LIES = EventKind("hail", seen="fight", plain=("layers",)).change(
    "Hail lies in {layers:layer}, and each adds 1 to every shot.", "grimoire"
)
OBJECT_IS = {
    "unscathed": EventKind("object-unscathed", seen="known", numbers=("thing",)).change(
        "Nothing happens to {thing}.", "grimoire"
    ),
    "fractured": EventKind("object-fractured", seen="known", numbers=("thing",)).change(
        "Cracks run through {thing}.", "grimoire"
    ),
    "trashed": EventKind("object-trashed", seen="known", numbers=("thing",)).change(
        "Dust is all that is left of {thing}.", "grimoire"
    ),
}

QUESTIONS = {
    "the Daimon's night": "The rite of {who} lasts until sunrise. Does the night pass, and end any fight and the scene?",
    "ward": "Which of {who}'s wards meets the spell?",
    "contest the spell": "How does {who} contest {spell}?",
    "opposite nature": "Is {who}'s counter-spell opposite in nature to {spell}?",
    "opposite function": "Is {who}'s counter-spell opposite in function to {spell}?",
    "the same nature or function": "Does {who}'s counter-spell have the same nature or function as {spell}?",
}
ANSWERS = {
    "contest the spell": {"none": "Take it", "counter": "Counter it", "clash": "Clash with it"},
    "the Daimon's night": {"yes": "Let the night pass", "earlier": "It was done on an earlier night"},
}

ROUTINE = (RANKED, SPIRIT_IS, NO_CURSES)
"""Kinds that the chronicle does without."""
