"""How hard a spell is: a base of 2 and a step for each aspect, then the Affront check and what failing it does."""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from risuskit.events import Term
from risuskit.parts.random_table import RandomTable, Row

Range = Literal["touch", "ranged", "area"]
Time = Literal["instant", "scene", "day", "permanent"]
Damage = Literal["harmful", "maim", "deadly"]

BASE = 2
BAND_WIDTH = 3
BANDS = (
    "Cantrip",
    "Minor magic",
    "Spell",
    "Ritual/Complex magic",
    "Unstable/Powerful magic",
    "Greater Sorcery/Dangerous magic",
    "Miracle/Catastrophic magic",
)

Outcome = Literal["works", "tires", "fails"]

MOST_AFFRONT = 3
TIRING_COST = 1
DICE_LOST = {"harmless": 0, "lose-1": 1, "lose-2": 2, "lose-3": 3, "lose-all": 100}

FAILURE = RandomTable(
    "spell-failure",
    "Affront: d6, when the Affront check is lost. The author's own table was never found. "
    "A harmless row costs nothing, and the others say how many dice the caster's cliché loses.",
    (
        Row(1, "harmless", "The spell goes out like a damp match."),
        Row(2, "harmless", "Everything nearby smells of burnt onions for the rest of the scene."),
        Row(3, "harmless", "There is a bang and a flash, and now everyone knows where the caster is."),
        Row(4, "lose-1", "The spell snaps back, and stings."),
        Row(5, "lose-2", "The caster's head rings like a bell."),
        Row(6, "lose-3", "The universe takes it personally."),
    ),
    tuple(DICE_LOST),
    "stand-in",
    sides=6,
)


class Aspects(Struct, frozen=True):
    range: Range = "touch"
    time: Time = "instant"
    delayed: bool = False
    damage: Damage | None = None
    harm: int = 0
    """Dice of it, where they are stated."""
    strength: int = 0
    transformation: int = 0
    detection: int = 0
    protection: int = 0
    summon: int = 0
    distracted: bool = False
    on_the_fly: bool = False
    concentration: bool = False
    component: bool = False


def damage_level(damage: Damage | None) -> int:
    """Returns the steps of difficulty for some damage, which by our ruling are also the dice that it takes."""
    return get_args(Damage).index(damage) + 1 if damage else 0


def working(aspects: Aspects, whole_bands: bool) -> list[Term]:
    """Returns terms that add up to the difficulty. With `whole_bands`, a step moves a band and not a point."""
    steps = {
        aspects.range: get_args(Range).index(aspects.range),
        aspects.time: get_args(Time).index(aspects.time),
        "delayed": aspects.delayed,
        str(aspects.damage): damage_level(aspects.damage),
        "harm": max(0, aspects.harm - damage_level(aspects.damage)),
        "strength": max(0, aspects.strength - aspects.summon),
        "transformation": aspects.transformation,
        "detection": aspects.detection,
        "protection": aspects.protection,
        "summoning": aspects.summon,
        "distracted": aspects.distracted,
        "on the fly": aspects.on_the_fly,
        "concentration": -aspects.concentration,
        "component": -aspects.component,
    }
    steps["never under the base"] = max(0, -sum(steps.values()))
    size = BAND_WIDTH if whole_bands else 1
    return [Term("base", BASE), *[Term(label, step * size) for label, step in steps.items() if step]]


def printed_working(aspects: Aspects, whole_bands: bool, printed: int) -> list[Term]:
    """Returns the terms for a printed figure, which prices the spell but not the circumstances of its casting."""
    _, *hindrances = working(Aspects(distracted=aspects.distracted, on_the_fly=aspects.on_the_fly), whole_bands)
    terms = working(replace(aspects, distracted=False, on_the_fly=False), whole_bands)
    if gap := printed - sum(term.amount for term in terms):
        terms.append(Term("to make the printed figure", gap))
    return terms + hindrances


def band(difficulty: int) -> str:
    """Returns the name of the highest band that a difficulty reaches."""
    return BANDS[max(0, min(len(BANDS) - 1, (difficulty - BASE) // BAND_WIDTH))]


def affront_outcome(caster: int, affront: int) -> Outcome:
    return "works" if caster > affront else "tires" if caster == affront else "fails"
