"""Ironsides: the body."""

from risuskit.text.phrases.phrase import Phrase

_DELAY = "[{days:day}][{hours:hour}][{minutes:minute}][{seconds:second}] of {need}"

PHRASES = {
    "mishap": Phrase("warning", "Mishap for {who}: the GM names a complication.", "mishap", seen="table"),
    "mishap-doubles": Phrase("working", "The Mishap doubles the levels lost.", "mishap", seen="known"),
    "aim-lands": Phrase(
        "working", "The aim at the {aim} is true, and the GM says what it earns.", "aim", seen="known", plain=("aim",)
    ),
    "aim-chink": Phrase("working", "The blow finds a chink, and hard armour is no help.", "aim", seen="known"),
    "blow": Phrase(
        "working",
        "{weapon}: [{dice:Life Point die}, ]{levels:level}.",
        "blows",
        seen="known",
        numbers=("weapon", "dice", "levels"),
    ),
    "soaks-both": Phrase(
        "working", "Armour soaks {dice:die} and {levels:level}.", "armour", seen="known", numbers=("dice", "levels")
    ),
    "soaks-dice": Phrase("working", "Armour soaks {dice:die}.", "armour", seen="known", numbers=("dice",)),
    "soaks-levels": Phrase("working", "Armour soaks {levels:level}.", "armour", seen="known", numbers=("levels",)),
    "piece-breaks": Phrase(
        "working",
        "{who}'s armour gives way, and a piece breaks[: {piece}].",
        "armour",
        seen="known",
        numbers=("piece",),
    ),
    "cushions": Phrase("working", "Soft armour takes off {points:point}.", "armour", seen="known", numbers=("points",)),
    "wounded": Phrase("working", "{who} loses {points:Life Point}.", "life-points", seen="known", numbers=("points",)),
    "is seriously wounded": Phrase(
        "change", "{who} is Seriously Wounded, and rolls half dice for physical tasks.", "life-points", seen="known"
    ),
    "is bleeding": Phrase("change", "{who} is bleeding, until bandaged.", "bleeding", seen="known"),
    "is unconscious": Phrase("change", "{who} swoons.", "life-points", seen="known"),
    "is dead": Phrase("change", "{who} is dead.", "life-points", seen="known"),
    "may-bleed": Phrase("warning", "That wound could bleed, if the GM says so with `bleed`.", "bleeding"),
    "bleeds": Phrase(
        "working", "{who} bleeds[, and loses {points:Life Point}].", "bleeding", seen="known", numbers=("points",)
    ),
    "bandaged": Phrase("headline", "{who}'s wounds are bandaged.", "bleeding", seen="known"),
    "hurt": Phrase(
        "headline",
        "{who} is hurt[ by {why}][: {points:point}].",
        "life-points",
        seen="known",
        plain=("why",),
        numbers=("points",),
    ),
    "complication": Phrase("headline", "{who}'s Mishap: {text}", "mishap", seen="known", plain=("text",)),
    "edge": Phrase(
        "headline",
        "{who} has the edge[ from {why}][: {dice:Bonus Die}].",
        "edge",
        seen="known",
        plain=("why",),
        numbers=("dice",),
    ),
    "edge-ends": Phrase("headline", "{who} no longer has the edge.", "edge", seen="known"),
    "physical": Phrase(
        "headline",
        "{who}'s strongly physical Callings[: {callings}].",
        "life-points",
        seen="sheet",
        numbers=("callings",),
    ),
    "shot-hits": Phrase(
        "headline",
        "{who} shoots {whom}[: {total} against target number {tn}].",
        "missiles",
        seen="target",
        numbers=("total", "tn"),
    ),
    "shot-misses": Phrase(
        "headline",
        "{who} misses {whom}[: {total} against target number {tn}].",
        "missiles",
        seen="target",
        numbers=("total", "tn"),
    ),
    "range": Phrase("working", "Range: {yards}", "missiles", seen="known", plain=("yards",)),
    "smaller": Phrase("working", "Small target: × {factor}", "missiles", seen="known", plain=("factor",)),
    "dividers": Phrase(
        "working", "Dividers ({aids}): ÷ {divisor}, rounded up", "missiles", seen="known", numbers=("aids", "divisor")
    ),
    "shot-damage": Phrase(
        "working",
        "{weapon}: {dice:Life Point die}[, and {shock:level} from Shock].",
        "missiles",
        seen="known",
        numbers=("weapon", "dice", "shock"),
    ),
    "strikes-plate": Phrase("working", "It strikes plate, which halves the damage.", "armour", seen="known"),
    "misses-plate": Phrase("working", "It finds a spot with no plate.", "armour", seen="known"),
    "activity-rest": Phrase("headline", "{who} rests.", "recovery", seen="known"),
    "activity-mild": Phrase("headline", "{who} keeps to mild exertion.", "recovery", seen="known"),
    "activity-strenuous": Phrase("headline", "{who} is at strenuous exertion.", "recovery", seen="known"),
    "all-rest": Phrase("headline", "Everyone rests.", "recovery", seen="table"),
    "all-mild": Phrase("headline", "Everyone keeps to mild exertion.", "recovery", seen="table"),
    "all-strenuous": Phrase("headline", "Everyone is at strenuous exertion.", "recovery", seen="table"),
    "nursed": Phrase(
        "headline", "{who}[ ({hurt})] is tended[ by {whom}].", "recovery", seen="known", numbers=("hurt",)
    ),
    "nursing-stops": Phrase(
        "headline", "{who}[ ({hurt})] is no longer tended[ by {whom}].", "recovery", seen="known", numbers=("hurt",)
    ),
    "pace": Phrase(
        "headline",
        "{who}[ ({hurt})] heals at [{times} times ]the usual pace[, counted by {unit}][, with {swapped}].",
        "recovery",
        seen="sheet",
        numbers=("hurt", "times", "unit", "swapped"),
    ),
    "must-rest": Phrase(
        "headline",
        "{who}'s {hurt} reached 0, and needs " + _DELAY + " before it heals.",
        "recovery",
        seen="known",
        numbers=("hurt", "days", "hours", "minutes", "seconds", "need"),
    ),
    "owes-rest": Phrase(
        "warning",
        "{who}'s {hurt} is not healing: it still needs " + _DELAY + " first.",
        "recovery",
        seen="known",
        numbers=("hurt", "days", "hours", "minutes", "seconds", "need"),
    ),
    "whole": Phrase("working", "{who}'s {hurt} is whole.", "recovery", seen="known", numbers=("hurt",)),
    "wakes": Phrase("working", "{who} comes round.", "life-points", seen="known"),
    "mends": Phrase("working", "{who} is no longer Seriously Wounded.", "life-points", seen="known"),
    "birthday": Phrase("working", "{who} turns {years}.", "age", seen="known", numbers=("years",)),
    "stays-young": Phrase(
        "working",
        "At {years}, {who} escapes the {chance} in 6 chance of Age.",
        "age",
        seen="known",
        numbers=("years", "chance"),
    ),
    "ages": Phrase(
        "working",
        "At {years}, Age tells on {who}: level {level}, and {points:Life Point} for good.",
        "age",
        seen="known",
        numbers=("years", "level", "points"),
    ),
    "dies-of-age": Phrase("working", "{who} dies of old age[, at {years}].", "age", seen="known", numbers=("years",)),
    "age": Phrase("headline", "{who}'s age is set[ to {years}].", "age", seen="sheet", numbers=("years",)),
    "aged-by": Phrase("headline", "{who} grows older[ by {years:year}].", "age", seen="known", numbers=("years",)),
    "age-level": Phrase(
        "headline", "{who}'s Age is written down[ as {name} ({level})].", "age", seen="sheet", numbers=("name", "level")
    ),
    "age-foreseen": Phrase("working", "When {who} next ages is the GM's secret.", "age", seen="sheet"),
    "age-planned": Phrase("headline", "The GM settles when {who} next ages.", "age", seen="sheet"),
}
