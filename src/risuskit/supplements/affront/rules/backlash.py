"""The universe pushes back: the Affront check, and what failing it does."""

from typing import Literal

from risuskit.parts.random_table import RandomTable, Row

Outcome = Literal["works", "tires", "fails"]

MOST_AFFRONT = 3
TIRING_COST = 1
DICE_LOST = {"harmless": 0, "lose-1": 1, "lose-2": 2, "lose-3": 3, "lose-all": 100}

FAILURE = RandomTable(
    "spell-failure",
    "Affront: d6, when the Affront check is lost. The author's own table was never found.",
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


def affront_outcome(caster: int, affront: int) -> Outcome:
    return "works" if caster > affront else "tires" if caster == affront else "fails"
