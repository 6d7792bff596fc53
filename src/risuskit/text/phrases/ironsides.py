"""Ironsides: the body."""

from risuskit.text.phrases.phrase import Phrase

PHRASES = {
    "mishap": Phrase("warning", "Mishap for {who}: the GM names a complication.", "mishap"),
    "mishap-doubles": Phrase("working", "The Mishap doubles the levels lost.", "mishap"),
    "aim-lands": Phrase("working", "The aim at the {aim} is true, and the GM says what it earns.", "aim"),
    "aim-chink": Phrase("working", "The blow finds a chink, and hard armour is no help.", "aim"),
    "blow": Phrase("working", "{weapon}: [{dice:Life Point die}, ]{levels:level}.", "blows"),
    "soaks-both": Phrase("working", "Armour soaks {dice:die} and {levels:level}.", "armour"),
    "soaks-dice": Phrase("working", "Armour soaks {dice:die}.", "armour"),
    "soaks-levels": Phrase("working", "Armour soaks {levels:level}.", "armour"),
    "piece-breaks": Phrase("working", "{who}'s armour gives way, and a piece breaks[: {piece}].", "armour"),
    "cushions": Phrase("working", "Soft armour takes off {points:point}.", "armour"),
    "wounded": Phrase("working", "{who} loses {points:Life Point}.", "life-points"),
    "is seriously wounded": Phrase(
        "change", "{who} is Seriously Wounded, and rolls half dice for physical tasks.", "life-points"
    ),
    "is bleeding": Phrase("change", "{who} is bleeding, until bandaged.", "bleeding"),
    "is unconscious": Phrase("change", "{who} swoons.", "life-points"),
    "is dead": Phrase("change", "{who} is dead.", "life-points"),
    "may-bleed": Phrase("warning", "That wound could bleed, if the GM says so with `bleed`.", "bleeding"),
    "bleeds": Phrase("working", "{who} bleeds[, and loses {points:Life Point}].", "bleeding"),
    "bandaged": Phrase("headline", "{who}'s wounds are bandaged.", "bleeding"),
    "hurt": Phrase("headline", "{who} is hurt[ by {why}][: {points:point}].", "life-points"),
    "complication": Phrase("headline", "{who}'s Mishap: {text}", "mishap"),
    "edge": Phrase("headline", "{who} has the edge[ from {why}][: {dice:Bonus Die}].", "edge"),
    "edge-ends": Phrase("headline", "{who} no longer has the edge.", "edge"),
    "physical": Phrase("headline", "{who}'s strongly physical Callings[: {callings}].", "life-points"),
    "shot-hits": Phrase("headline", "{who} shoots {whom}[: {total} against target number {tn}].", "missiles"),
    "shot-misses": Phrase("headline", "{who} misses {whom}[: {total} against target number {tn}].", "missiles"),
    "range": Phrase("working", "Range: {yards}", "missiles"),
    "smaller": Phrase("working", "Small target: × {factor}", "missiles"),
    "dividers": Phrase("working", "Dividers ({aids}): ÷ {divisor}, rounded up", "missiles"),
    "shot-damage": Phrase("working", "{weapon}: {dice:Life Point die}[, and {shock:level} from Shock].", "missiles"),
    "strikes-plate": Phrase("working", "It strikes plate, which halves the damage.", "armour"),
    "misses-plate": Phrase("working", "It finds a spot with no plate.", "armour"),
    "activity-rest": Phrase("headline", "{who} rests.", "recovery"),
    "activity-mild": Phrase("headline", "{who} keeps to mild exertion.", "recovery"),
    "activity-strenuous": Phrase("headline", "{who} is at strenuous exertion.", "recovery"),
    "all-rest": Phrase("headline", "Everyone rests.", "recovery"),
    "all-mild": Phrase("headline", "Everyone keeps to mild exertion.", "recovery"),
    "all-strenuous": Phrase("headline", "Everyone is at strenuous exertion.", "recovery"),
    "nursed": Phrase("headline", "{who}[ ({hurt})] is tended[ by {whom}].", "recovery"),
    "nursing-stops": Phrase("headline", "{who} is no longer tended.", "recovery"),
    "pace": Phrase(
        "headline", "{who}[ ({hurt})] heals at [{times} times ]the usual pace[, with {swapped}].", "recovery"
    ),
    "whole": Phrase("working", "{who}'s {hurt} is whole.", "recovery"),
    "wakes": Phrase("working", "{who} comes round.", "life-points"),
    "mends": Phrase("working", "{who} is no longer Seriously Wounded.", "life-points"),
    "birthday": Phrase("working", "{who} turns {years}.", "age"),
    "stays-young": Phrase("working", "At {years}, {who} escapes the {chance} in 6 chance of Age.", "age"),
    "ages": Phrase(
        "working", "At {years}, Age tells on {who}: level {level}, and {points:Life Point} for good.", "age"
    ),
    "dies-of-age": Phrase("working", "{who} dies of old age[, at {years}].", "age"),
    "age": Phrase("headline", "{who}'s age[ is {years}][, with {name} ({level})].", "age"),
}
