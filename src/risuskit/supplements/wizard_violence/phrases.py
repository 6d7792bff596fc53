"""The wording of Wizard Violence."""

from risuskit.supplements.wizard_violence import events
from risuskit.wording.phrases.phrase import Phrase, Phrases

PHRASES: Phrases = {
    events.SPELL_BEGUN: Phrase(
        "headline", "{who} begins {spell}, which comes off at the end of the round.", "slow-spells"
    ),
    events.SPELL_LOST: Phrase("warning", "The fight is over, with {spell} still unfinished.", "slow-spells"),
    events.CASTER_FALLEN: Phrase("warning", "{who} has fallen, leaving {spell} unfinished.", "slow-spells"),
    events.CASTER_LEFT: Phrase("warning", "Nobody is left to finish {spell}.", "slow-spells"),
    events.TARGET_GONE: Phrase(
        "warning", "{who} finishes {spell}, but a target[, {whom},] is past harming.", "slow-spells"
    ),
    events.WORKS_SPELL: Phrase("headline", "{who} works {spell}.", "grimoire"),
    events.HEXES: Phrase("headline", "{who} strikes {whom}[ with {spell}].", "wards"),
    events.COUNTERS: Phrase("headline", "{who} counters {spell} from {whom}[, {defence} to {attack}].", "counters"),
    events.COUNTER_FAILS: Phrase(
        "headline", "{who} fails to counter {spell} from {whom}[, {defence} to {attack}].", "counters"
    ),
    events.NO_ANSWERS: Phrase("working", "The answer to all three questions is no, so {who} has no dice.", "counters"),
    events.ROUTED: Phrase("working", "Losing by 3 or more costs {who} {cost} before the roll.", "clashes"),
    events.RANK_GAP: Phrase("working", "Rank gives {who} {bonus}.", "counters"),
    events.CLASH_HARMS["both"]: Phrase(
        "headline", "{who} and {whom} clash[, {first} to {second}]: both are harmed.", "clashes"
    ),
    events.CLASH_HARMS["first"]: Phrase(
        "headline", "{who} and {whom} clash[, {first} to {second}]: {who} is harmed.", "clashes"
    ),
    events.CLASH_HARMS["second"]: Phrase(
        "headline", "{who} and {whom} clash[, {first} to {second}]: {whom} is harmed.", "clashes"
    ),
    events.MELEE_HARMS["neither"]: Phrase(
        "headline", "{who} and {whom} trade blows[, {first} to {second}]: neither is harmed.", "spirits"
    ),
    events.MELEE_HARMS["both"]: Phrase(
        "headline", "{who} and {whom} trade blows[, {first} to {second}]: both are harmed.", "spirits"
    ),
    events.MELEE_HARMS["first"]: Phrase(
        "headline", "{who} and {whom} trade blows[, {first} to {second}]: {who} is harmed.", "spirits"
    ),
    events.MELEE_HARMS["second"]: Phrase(
        "headline", "{who} and {whom} trade blows[, {first} to {second}]: {whom} is harmed.", "spirits"
    ),
    events.LOOSES: Phrase("headline", "{who} shoots at {whom}.", "spirits"),
    events.HARMED: Phrase("headline", "{who} is harmed.", "injuries"),
    events.SEEN_SPARED: Phrase("change", "The Injury roll spares {who}.", "injuries"),
    events.COMMAND_IS["ignored"]: Phrase(
        "headline", "{who} commands {whom}[, {total} to {energy}]: it pays no heed.", "commands"
    ),
    events.COMMAND_IS["subtle"]: Phrase(
        "headline",
        "{who} commands {whom}[, {total} to {energy}]: a subtle command, obeyed with the least effort.",
        "commands",
    ),
    events.COMMAND_IS["standard"]: Phrase(
        "headline", "{who} commands {whom}[, {total} to {energy}]: a standard command, and it obeys.", "commands"
    ),
    events.COMMAND_IS["mighty"]: Phrase(
        "headline",
        "{who} commands {whom}[, {total} to {energy}]: a mighty command, obeyed at double strength.",
        "commands",
    ),
    events.WARDED: Phrase("headline", "{who} is warded[ by {ward}].", "wards"),
    events.WARD_LOWERED: Phrase("headline", "{who} takes down a ward[: {ward}].", "wards"),
    events.WARD_IS["unscathed"]: Phrase("working", "{who}'s ward[ ({ward})] stops it, unscathed.", "wards"),
    events.WARD_IS["fractured"]: Phrase("working", "{who}'s ward[ ({ward})] stops it, and fractures.", "wards"),
    events.WARD_IS["broken"]: Phrase("working", "{who}'s ward[ ({ward})] breaks.", "wards"),
    events.RANKED: Phrase("headline", "{who} is Rank {rank}: {title}.", "wards"),
    events.SPIRIT_IS: Phrase(
        "headline", "{who} is a spirit[: {nature}][, Energy {energy}, Evasion {evasion}].", "spirits"
    ),
    events.SHADOW_FREED: Phrase("headline", "At sunrise {whom}'s shadow is free, as {who}.", "daimon"),
    events.UNTOUCHABLE: Phrase("working", "Apart from its master, {who} can be harmed only by light.", "daimon"),
    events.LIGHT_BURNS: Phrase("working", "The light burns {who}.", "daimon"),
    events.CHANT_BEGINS: Phrase("headline", "{who} begins the 9th Sigil[: {rounds:round} of chanting].", "grimoire"),
    events.CHANT_GOES_ON: Phrase("working", "{who} chants on[, with {rounds:round} to go].", "grimoire"),
    events.CHANT_ENDS: Phrase("working", "{who}'s chant is done, and the Sigil is ready.", "grimoire"),
    events.CHANT_BROKEN: Phrase("working", "{who}'s chant is broken.", "grimoire"),
    events.NO_REGALIA: Phrase(
        "warning", "The Sigil wants an inscribed ring and pendant, which {who} does not carry.", "grimoire"
    ),
    events.CAUGHT: Phrase("working", "{who} is {state}.", "grimoire"),
    events.NO_CURSES: Phrase("working", "No curse lies on {who}.", "grimoire"),
    events.NOBODY_PRESENT: Phrase("working", "There is nobody here for it to harm.", "grimoire"),
    events.HAIL_LIES: Phrase("working", "Hail lies in {layers:layer}, and each adds 1 to every shot.", "grimoire"),
    events.OBJECT_IS["unscathed"]: Phrase("working", "Nothing happens to {thing}.", "grimoire"),
    events.OBJECT_IS["fractured"]: Phrase("working", "Cracks run through {thing}.", "grimoire"),
    events.OBJECT_IS["trashed"]: Phrase("working", "Dust is all that is left of {thing}.", "grimoire"),
}

QUESTIONS: dict[str, str] = {
    "ward": "Which of {who}'s wards meets the spell?",
    "contest the spell": "How does {who} contest the spell{from_whom}?",
    "opposite nature": "Is {who}'s counter-spell of the opposite nature?",
    "opposite function": "Does {who}'s counter-spell have the opposite function?",
    "the same nature or function": "Does {who}'s counter-spell have the same nature or function?",
}
ANSWERS = {"contest the spell": {"none": "Take it", "counter": "Counter it", "clash": "Clash with it"}}
