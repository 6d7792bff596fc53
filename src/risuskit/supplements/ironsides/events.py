"""The events of Ironsides."""

from risuskit.events import EventKind

BLEEDS = EventKind("bleeds", seen="known", numbers=("points",)).working(
    "{who} bleeds[, and loses {points:Life Point}].", "bleeding"
)
BANDAGED = EventKind("bandaged", seen="known").headline("{who}'s wounds are bandaged.", "bleeding")
IS_HURT = EventKind("hurt", seen="known", plain=("why",), numbers=("points",)).headline(
    "{who} is hurt[ by {why}][: {points:point}].", "life-points"
)
COMPLICATION = EventKind("complication", seen="known", plain=("text",)).headline("{who}'s Mishap: {text}", "mishap")
REWARD = EventKind("reward", seen="known", plain=("text",)).headline("{who}'s aimed blow at {whom}: {text}", "aim")
LETS_FALL = {
    "weapon": EventKind("drops-weapon", seen="known", numbers=("item",)).headline(
        "{who} drops a weapon[: {item}].", "mishap"
    ),
    "shield": EventKind("drops-shield", seen="known", private=("item",)).headline("{who} drops a shield.", "mishap"),
}
DISARMS = EventKind("disarms", seen="target").headline("{who} disarms {whom}.", "aim")
STRIKES_SHIELD = EventKind("strikes-shield", seen="target").headline("{who} knocks {whom}'s shield away.", "aim")
TRIPS = EventKind("trips", seen="known").headline(
    "{who} trips, and rolls a die fewer until the next round ends.", "mishap"
)
SWEEPS = EventKind("sweeps", seen="target").headline(
    "{who} trips {whom}, who rolls a die fewer until the next round ends.", "aim"
)
CUTS_DEEP = EventKind("cuts-deep", seen="target").headline("{who}'s blow on {whom} has an extra Wound Die.", "aim")
GAINS_ADVANTAGE = EventKind("advantage", seen="known").headline(
    "{who} has a Bonus Die until the next round ends.", "aim"
)
ADVANTAGE_ENDS = EventKind("advantage-ends", seen="known").working("{who}'s Bonus Die is gone.", "aim")
FINDS_FEET = EventKind("finds-feet", seen="known").working("{who} is steady again.", "mishap")
HAS_EDGE = EventKind("edge", seen="known", plain=("why",), numbers=("dice",)).headline(
    "{who} has the edge[ from {why}][: {dice:Bonus Die}].", "edge"
)
EDGE_ENDS = EventKind("edge-ends", seen="known", private=("dice", "why")).headline(
    "{who} no longer has the edge.", "edge"
)
PHYSICAL_MARKED = EventKind("physical", seen="sheet", numbers=("callings",)).headline(
    "{who}'s strongly physical Callings[: {callings}].", "life-points"
)
SHOT_HITS = EventKind("shot-hits", seen="target", numbers=("total", "tn")).headline(
    "{who} shoots {whom}[: {total} against target number {tn}].", "missiles"
)
SHOT_MISSES = EventKind("shot-misses", seen="target", numbers=("total", "tn")).headline(
    "{who} misses {whom}[: {total} against target number {tn}].", "missiles"
)
RANGE_IS = EventKind("range", seen="known", plain=("yards",)).working("Range: {yards}", "missiles")
RANGE_MEASURED = EventKind("range-measured", seen="known", plain=("yards",)).working(
    "Range: {yards}, measured on the map", "missiles"
)
SMALL_TARGET = EventKind("smaller", seen="known", plain=("factor",)).working("Small target: × {factor}", "missiles")
DIVIDERS = EventKind("dividers", seen="known", numbers=("aids", "divisor")).working(
    "Dividers ({aids}): ÷ {divisor}, rounded up", "missiles"
)
SHOT_DAMAGE = EventKind("shot-damage", seen="known", numbers=("weapon", "dice", "shock")).working(
    "{weapon}: {dice:Life Point die}[, and {shock:level} from Shock].", "missiles"
)
STRIKES_PLATE = EventKind("strikes-plate", seen="known").working("It strikes plate, which halves the damage.", "armour")
MISSES_PLATE = EventKind("misses-plate", seen="known").working("It finds a spot with no plate.", "armour")
ACTIVITIES = {
    "rest": EventKind("activity-rest", seen="known").headline("{who} rests.", "recovery"),
    "mild": EventKind("activity-mild", seen="known").headline("{who} keeps to mild exertion.", "recovery"),
    "strenuous": EventKind("activity-strenuous", seen="known").headline("{who} is at strenuous exertion.", "recovery"),
}
ACTIVITIES_OF_ALL = {
    "rest": EventKind("all-rest", seen="table").headline("Everyone rests.", "recovery"),
    "mild": EventKind("all-mild", seen="table").headline("Everyone keeps to mild exertion.", "recovery"),
    "strenuous": EventKind("all-strenuous", seen="table").headline("Everyone is at strenuous exertion.", "recovery"),
}
NURSED = EventKind("nursed", seen="known", numbers=("hurt",)).headline(
    "{who}[ ({hurt})] is tended[ by {whom}].", "recovery"
)
NURSING_STOPS = EventKind("nursing-stops", seen="known", numbers=("hurt",)).headline(
    "{who}[ ({hurt})] is no longer tended[ by {whom}].", "recovery"
)
PACE_SET = EventKind("pace", seen="sheet", numbers=("hurt", "times", "unit", "swapped")).headline(
    "{who}[ ({hurt})] heals at [{times} times ]the usual pace[, counted by {unit}][, with {swapped}].", "recovery"
)
MUST_REST = EventKind(
    "must-rest", seen="known", numbers=("hurt", "days", "hours", "minutes", "seconds", "need")
).headline(
    "{who}'s {hurt} reached 0, and needs "
    "[{days:day}][{hours:hour}][{minutes:minute}][{seconds:second}] of {need} before it heals.",
    "recovery",
)
OWES_REST = EventKind(
    "owes-rest", seen="known", numbers=("hurt", "days", "hours", "minutes", "seconds", "need")
).warning(
    "{who}'s {hurt} is not healing: it still needs "
    "[{days:day}][{hours:hour}][{minutes:minute}][{seconds:second}] of {need} first.",
    "recovery",
)
IS_WHOLE = EventKind("whole", seen="known", numbers=("hurt",)).working("{who}'s {hurt} is whole.", "recovery")
WAKES = EventKind("wakes", seen="known").working("{who} comes round.", "life-points")
MENDS = EventKind("mends", seen="known").working("{who} is no longer Seriously Wounded.", "life-points")
BIRTHDAY = EventKind("birthday", seen="known", numbers=("years",)).working("{who} turns {years}.", "age")
STAYS_YOUNG = EventKind("stays-young", seen="known", numbers=("years", "chance")).working(
    "At {years}, {who} escapes the {chance} in 6 chance of Age.", "age"
)
AGES = EventKind("ages", seen="known", numbers=("years", "level", "points")).working(
    "At {years}, Age tells on {who}: level {level}, and {points:Life Point} for good.", "age"
)
DIES_OF_AGE = EventKind("dies-of-age", seen="known", numbers=("years",)).working(
    "{who} dies of old age[, at {years}].", "age"
)
AGE_SET = EventKind("age", seen="sheet", numbers=("years",)).headline("{who}'s age is set[ to {years}].", "age")
AGED_BY = EventKind("aged-by", seen="known", numbers=("years",)).headline("{who} grows older[ by {years:year}].", "age")
AGE_LEVEL = EventKind("age-level", seen="sheet", numbers=("name", "level")).headline(
    "{who}'s Age is written down[ as {name} ({level})].", "age"
)
AGE_FORESEEN = EventKind("age-foreseen", seen="sheet").working("When {who} next ages is the GM's secret.", "age")
AGE_PLANNED = EventKind("age-planned", seen="sheet").headline("The GM settles when {who} next ages.", "age")

QUESTIONS = {"mishap": "A Mishap: what goes wrong for {who}?", "aim": "What does {who}'s aimed blow earn?"}
ANSWERS = {
    "mishap": {"nothing": "Nothing", "weapon": "Drops the weapon", "shield": "Drops the shield", "trip": "Trips"},
    "aim": {
        "nothing": "Nothing",
        "disarm": "Disarm",
        "shield": "Knock the shield away",
        "trip": "Trip them",
        "wound": "An extra Wound Die",
        "bonus": "A Bonus Die for a round",
    },
}

ROUTINE = (EDGE_ENDS, NURSING_STOPS, *ACTIVITIES.values(), *ACTIVITIES_OF_ALL.values())
"""Kinds that the chronicle does without."""
