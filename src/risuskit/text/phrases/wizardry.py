"""Wizard Violence."""

from risuskit.text.phrases.phrase import Phrase

_CLASH = "{who} and {whom} clash[, {first} to {second}]: "
_MELEE = "{who} and {whom} trade blows[, {first} to {second}]: "
_COMMAND = "{who} commands {whom}[, {total} to {energy}]: "

PHRASES = {
    "spell-begun": Phrase("headline", "{who} begins {spell}, which comes off at the end of the round.", "slow-spells"),
    "spell-lost": Phrase("warning", "The fight is over, with {spell} still unfinished.", "slow-spells"),
    "caster-fallen": Phrase("warning", "{who} has fallen, leaving {spell} unfinished.", "slow-spells"),
    "caster-left": Phrase("warning", "Nobody is left to finish {spell}.", "slow-spells"),
    "target-gone": Phrase("warning", "{who} finishes {spell}, but a target[, {whom},] is past harming.", "slow-spells"),
    "works-spell": Phrase("headline", "{who} works {spell}.", "grimoire"),
    "hexes": Phrase("headline", "{who} strikes {whom} with {spell}.", "wards"),
    "counters": Phrase("headline", "{who} counters {spell} from {whom}[, {defence} to {attack}].", "counters"),
    "counter-fails": Phrase(
        "headline", "{who} fails to counter {spell} from {whom}[, {defence} to {attack}].", "counters"
    ),
    "no-answers": Phrase("working", "The answer to all three questions is no, so {who} has no dice.", "counters"),
    "routed": Phrase("working", "Losing by 3 or more costs {who} {cost} before the roll.", "clashes"),
    "rank-gap": Phrase("working", "Rank gives {who} {bonus}.", "counters"),
    "clash-both": Phrase("headline", _CLASH + "both are harmed.", "clashes"),
    "clash-first": Phrase("headline", _CLASH + "{who} is harmed.", "clashes"),
    "clash-second": Phrase("headline", _CLASH + "{whom} is harmed.", "clashes"),
    "melee-neither": Phrase("headline", _MELEE + "neither is harmed.", "spirits"),
    "melee-both": Phrase("headline", _MELEE + "both are harmed.", "spirits"),
    "melee-first": Phrase("headline", _MELEE + "{who} is harmed.", "spirits"),
    "melee-second": Phrase("headline", _MELEE + "{whom} is harmed.", "spirits"),
    "looses": Phrase("headline", "{who} shoots at {whom}.", "spirits"),
    "harmed": Phrase("headline", "{who} is harmed.", "injuries"),
    "command-ignored": Phrase("headline", _COMMAND + "it pays no heed.", "commands"),
    "command-subtle": Phrase("headline", _COMMAND + "a subtle command, obeyed with the least effort.", "commands"),
    "command-standard": Phrase("headline", _COMMAND + "a standard command, and it obeys.", "commands"),
    "command-mighty": Phrase("headline", _COMMAND + "a mighty command, obeyed at double strength.", "commands"),
    "warded": Phrase("headline", "{who} is warded[ by {ward}].", "wards"),
    "ward-lowered": Phrase("headline", "{who} takes down a ward[: {ward}].", "wards"),
    "ward-unscathed": Phrase("working", "{who}'s ward[ ({ward})] stops it, unscathed.", "wards"),
    "ward-fractured": Phrase("working", "{who}'s ward[ ({ward})] stops it, and fractures.", "wards"),
    "ward-broken": Phrase("working", "{who}'s ward[ ({ward})] breaks.", "wards"),
    "spirit": Phrase("headline", "{who} is a spirit[: {nature}][, Energy {energy}, Evasion {evasion}].", "spirits"),
    "shadow-freed": Phrase("headline", "At sunrise {whom}'s shadow is free, as {who}.", "daimon"),
    "untouchable": Phrase("working", "Apart from its master, {who} can be harmed only by light.", "daimon"),
    "light-burns": Phrase("working", "The light burns {who}.", "daimon"),
    "chant-begins": Phrase("headline", "{who} begins the 9th Sigil[: {rounds:round} of chanting].", "grimoire"),
    "chant-goes-on": Phrase("working", "{who} chants on[, with {rounds:round} to go].", "grimoire"),
    "chant-ends": Phrase("working", "{who}'s chant is done, and the Sigil is ready.", "grimoire"),
    "chant-broken": Phrase("working", "{who}'s chant is broken.", "grimoire"),
    "no-regalia": Phrase(
        "warning", "The Sigil wants an inscribed ring and pendant, which {who} does not carry.", "grimoire"
    ),
    "caught": Phrase("working", "{who} is {state}.", "grimoire"),
    "no-curses": Phrase("working", "No curse lies on {who}.", "grimoire"),
    "nobody-present": Phrase("working", "There is nobody here for it to harm.", "grimoire"),
    "hail": Phrase("working", "Hail lies in {layers:layer}, and each adds 1 to every shot.", "grimoire"),
    "object-unscathed": Phrase("working", "Nothing happens to {thing}.", "grimoire"),
    "object-fractured": Phrase("working", "Cracks run through {thing}.", "grimoire"),
    "object-trashed": Phrase("working", "Dust is all that is left of {thing}.", "grimoire"),
    "is Down": Phrase("change", "{who} is Down.", "injuries"),
    "is critical": Phrase("change", "{who} lives, but is in a critical state.", "injuries"),
    "is gone": Phrase("change", "{who} is gone.", "spirits"),
}
