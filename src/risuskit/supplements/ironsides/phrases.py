"""The wording of Ironsides."""

from risuskit.supplements.ironsides import events
from risuskit.wording.phrases.phrase import Phrase, Phrases

_DELAY = "[{days:day}][{hours:hour}][{minutes:minute}][{seconds:second}] of {need}"

PHRASES: Phrases = {
    events.BLEEDS: Phrase("working", "{who} bleeds[, and loses {points:Life Point}].", "bleeding"),
    events.BANDAGED: Phrase("headline", "{who}'s wounds are bandaged.", "bleeding"),
    events.IS_HURT: Phrase("headline", "{who} is hurt[ by {why}][: {points:point}].", "life-points"),
    events.COMPLICATION: Phrase("headline", "{who}'s Mishap: {text}", "mishap"),
    events.HAS_EDGE: Phrase("headline", "{who} has the edge[ from {why}][: {dice:Bonus Die}].", "edge"),
    events.EDGE_ENDS: Phrase("headline", "{who} no longer has the edge.", "edge"),
    events.PHYSICAL_MARKED: Phrase("headline", "{who}'s strongly physical Callings[: {callings}].", "life-points"),
    events.SHOT_HITS: Phrase("headline", "{who} shoots {whom}[: {total} against target number {tn}].", "missiles"),
    events.SHOT_MISSES: Phrase("headline", "{who} misses {whom}[: {total} against target number {tn}].", "missiles"),
    events.RANGE_IS: Phrase("working", "Range: {yards}", "missiles"),
    events.SMALL_TARGET: Phrase("working", "Small target: × {factor}", "missiles"),
    events.DIVIDERS: Phrase("working", "Dividers ({aids}): ÷ {divisor}, rounded up", "missiles"),
    events.SHOT_DAMAGE: Phrase(
        "working", "{weapon}: {dice:Life Point die}[, and {shock:level} from Shock].", "missiles"
    ),
    events.STRIKES_PLATE: Phrase("working", "It strikes plate, which halves the damage.", "armour"),
    events.MISSES_PLATE: Phrase("working", "It finds a spot with no plate.", "armour"),
    events.ACTIVITIES["rest"]: Phrase("headline", "{who} rests.", "recovery"),
    events.ACTIVITIES["mild"]: Phrase("headline", "{who} keeps to mild exertion.", "recovery"),
    events.ACTIVITIES["strenuous"]: Phrase("headline", "{who} is at strenuous exertion.", "recovery"),
    events.ACTIVITIES_OF_ALL["rest"]: Phrase("headline", "Everyone rests.", "recovery"),
    events.ACTIVITIES_OF_ALL["mild"]: Phrase("headline", "Everyone keeps to mild exertion.", "recovery"),
    events.ACTIVITIES_OF_ALL["strenuous"]: Phrase("headline", "Everyone is at strenuous exertion.", "recovery"),
    events.NURSED: Phrase("headline", "{who}[ ({hurt})] is tended[ by {whom}].", "recovery"),
    events.NURSING_STOPS: Phrase("headline", "{who}[ ({hurt})] is no longer tended[ by {whom}].", "recovery"),
    events.PACE_SET: Phrase(
        "headline",
        "{who}[ ({hurt})] heals at [{times} times ]the usual pace[, counted by {unit}][, with {swapped}].",
        "recovery",
    ),
    events.MUST_REST: Phrase(
        "headline",
        "{who}'s {hurt} reached 0, and needs " + _DELAY + " before it heals.",
        "recovery",
    ),
    events.OWES_REST: Phrase(
        "warning",
        "{who}'s {hurt} is not healing: it still needs " + _DELAY + " first.",
        "recovery",
    ),
    events.IS_WHOLE: Phrase("working", "{who}'s {hurt} is whole.", "recovery"),
    events.WAKES: Phrase("working", "{who} comes round.", "life-points"),
    events.MENDS: Phrase("working", "{who} is no longer Seriously Wounded.", "life-points"),
    events.BIRTHDAY: Phrase("working", "{who} turns {years}.", "age"),
    events.STAYS_YOUNG: Phrase("working", "At {years}, {who} escapes the {chance} in 6 chance of Age.", "age"),
    events.AGES: Phrase(
        "working", "At {years}, Age tells on {who}: level {level}, and {points:Life Point} for good.", "age"
    ),
    events.DIES_OF_AGE: Phrase("working", "{who} dies of old age[, at {years}].", "age"),
    events.AGE_SET: Phrase("headline", "{who}'s age is set[ to {years}].", "age"),
    events.AGED_BY: Phrase("headline", "{who} grows older[ by {years:year}].", "age"),
    events.AGE_LEVEL: Phrase("headline", "{who}'s Age is written down[ as {name} ({level})].", "age"),
    events.AGE_FORESEEN: Phrase("working", "When {who} next ages is the GM's secret.", "age"),
    events.AGE_PLANNED: Phrase("headline", "The GM settles when {who} next ages.", "age"),
}

QUESTIONS: dict[str, str] = {}
