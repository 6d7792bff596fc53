"""Wizard Violence."""

from risuskit.text.phrases.phrase import Phrase

_CLASH = "{who} and {whom} clash[, {first} to {second}]: "
_MELEE = "{who} and {whom} trade blows[, {first} to {second}]: "
_COMMAND = "{who} commands {whom}[, {total} to {energy}]: "

PHRASES = {
    "spell-begun": Phrase(
        "headline",
        "{who} begins {spell}, which comes off at the end of the round.",
        "slow-spells",
        seen="known",
        plain=("spell",),
    ),
    "spell-lost": Phrase("warning", "The fight is over, with {spell} still unfinished.", "slow-spells"),
    "caster-fallen": Phrase(
        "warning", "{who} has fallen, leaving {spell} unfinished.", "slow-spells", seen="known", plain=("spell",)
    ),
    "caster-left": Phrase("warning", "Nobody is left to finish {spell}.", "slow-spells"),
    "target-gone": Phrase(
        "warning",
        "{who} finishes {spell}, but a target[, {whom},] is past harming.",
        "slow-spells",
        seen="known",
        plain=("spell",),
    ),
    "works-spell": Phrase("headline", "{who} works {spell}.", "grimoire", seen="known", plain=("spell",)),
    "hexes": Phrase("headline", "{who} strikes {whom}[ with {spell}].", "wards", seen="target", plain=("spell",)),
    "counters": Phrase(
        "headline",
        "{who} counters {spell} from {whom}[, {defence} to {attack}].",
        "counters",
        seen="known",
        plain=("spell",),
        numbers=("defence", "attack"),
    ),
    "counter-fails": Phrase(
        "headline",
        "{who} fails to counter {spell} from {whom}[, {defence} to {attack}].",
        "counters",
        seen="known",
        plain=("spell",),
        numbers=("defence", "attack"),
    ),
    "no-answers": Phrase(
        "working", "The answer to all three questions is no, so {who} has no dice.", "counters", seen="known"
    ),
    "routed": Phrase(
        "working", "Losing by 3 or more costs {who} {cost} before the roll.", "clashes", seen="known", numbers=("cost",)
    ),
    "rank-gap": Phrase("working", "Rank gives {who} {bonus}.", "counters", seen="known", numbers=("bonus",)),
    "clash-both": Phrase("headline", _CLASH + "both are harmed.", "clashes", seen="known", numbers=("first", "second")),
    "clash-first": Phrase(
        "headline", _CLASH + "{who} is harmed.", "clashes", seen="known", numbers=("first", "second")
    ),
    "clash-second": Phrase(
        "headline", _CLASH + "{whom} is harmed.", "clashes", seen="known", numbers=("first", "second")
    ),
    "melee-neither": Phrase(
        "headline", _MELEE + "neither is harmed.", "spirits", seen="known", numbers=("first", "second")
    ),
    "melee-both": Phrase("headline", _MELEE + "both are harmed.", "spirits", seen="known", numbers=("first", "second")),
    "melee-first": Phrase(
        "headline", _MELEE + "{who} is harmed.", "spirits", seen="known", numbers=("first", "second")
    ),
    "melee-second": Phrase(
        "headline", _MELEE + "{whom} is harmed.", "spirits", seen="known", numbers=("first", "second")
    ),
    "looses": Phrase("headline", "{who} shoots at {whom}.", "spirits", seen="target"),
    "harmed": Phrase("headline", "{who} is harmed.", "injuries", seen="known"),
    "command-ignored": Phrase(
        "headline", _COMMAND + "it pays no heed.", "commands", seen="known", numbers=("total", "energy")
    ),
    "command-subtle": Phrase(
        "headline",
        _COMMAND + "a subtle command, obeyed with the least effort.",
        "commands",
        seen="known",
        numbers=("total", "energy"),
    ),
    "command-standard": Phrase(
        "headline",
        _COMMAND + "a standard command, and it obeys.",
        "commands",
        seen="known",
        numbers=("total", "energy"),
    ),
    "command-mighty": Phrase(
        "headline",
        _COMMAND + "a mighty command, obeyed at double strength.",
        "commands",
        seen="known",
        numbers=("total", "energy"),
    ),
    "warded": Phrase("headline", "{who} is warded[ by {ward}].", "wards", seen="known", numbers=("ward",)),
    "ward-lowered": Phrase("headline", "{who} takes down a ward[: {ward}].", "wards", seen="known", numbers=("ward",)),
    "ward-unscathed": Phrase(
        "working", "{who}'s ward[ ({ward})] stops it, unscathed.", "wards", seen="known", numbers=("ward",)
    ),
    "ward-fractured": Phrase(
        "working", "{who}'s ward[ ({ward})] stops it, and fractures.", "wards", seen="known", numbers=("ward",)
    ),
    "ward-broken": Phrase("working", "{who}'s ward[ ({ward})] breaks.", "wards", seen="known", numbers=("ward",)),
    "spirit": Phrase(
        "headline",
        "{who} is a spirit[: {nature}][, Energy {energy}, Evasion {evasion}].",
        "spirits",
        seen="known",
        numbers=("nature", "energy", "evasion"),
    ),
    "shadow-freed": Phrase("headline", "At sunrise {whom}'s shadow is free, as {who}.", "daimon", seen="known"),
    "untouchable": Phrase(
        "working", "Apart from its master, {who} can be harmed only by light.", "daimon", seen="known"
    ),
    "light-burns": Phrase("working", "The light burns {who}.", "daimon", seen="known"),
    "chant-begins": Phrase(
        "headline",
        "{who} begins the 9th Sigil[: {rounds:round} of chanting].",
        "grimoire",
        seen="known",
        numbers=("rounds",),
    ),
    "chant-goes-on": Phrase(
        "working", "{who} chants on[, with {rounds:round} to go].", "grimoire", seen="known", numbers=("rounds",)
    ),
    "chant-ends": Phrase("working", "{who}'s chant is done, and the Sigil is ready.", "grimoire", seen="known"),
    "chant-broken": Phrase("working", "{who}'s chant is broken.", "grimoire", seen="known"),
    "no-regalia": Phrase(
        "warning", "The Sigil wants an inscribed ring and pendant, which {who} does not carry.", "grimoire"
    ),
    "caught": Phrase("working", "{who} is {state}.", "grimoire", seen="known", numbers=("state",)),
    "no-curses": Phrase("working", "No curse lies on {who}.", "grimoire", seen="known"),
    "nobody-present": Phrase("working", "There is nobody here for it to harm.", "grimoire", seen="known"),
    "hail": Phrase(
        "working",
        "Hail lies in {layers:layer}, and each adds 1 to every shot.",
        "grimoire",
        seen="fight",
        plain=("layers",),
    ),
    "object-unscathed": Phrase("working", "Nothing happens to {thing}.", "grimoire", seen="known", numbers=("thing",)),
    "object-fractured": Phrase("working", "Cracks run through {thing}.", "grimoire", seen="known", numbers=("thing",)),
    "object-trashed": Phrase(
        "working", "Dust is all that is left of {thing}.", "grimoire", seen="known", numbers=("thing",)
    ),
    "is Down": Phrase("change", "{who} is Down.", "injuries", seen="known"),
    "is critical": Phrase("change", "{who} lives, but is in a critical state.", "injuries", seen="known"),
    "is gone": Phrase("change", "{who} is gone.", "spirits", seen="known"),
}
