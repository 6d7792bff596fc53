"""A yes or no for solo play, on two dice."""

from typing import Literal, NamedTuple

Likelihood = Literal["very-unlikely", "unlikely", "even", "likely", "very-likely"]
NEEDED: dict[Likelihood, int] = {"very-unlikely": 6, "unlikely": 5, "even": 4, "likely": 3, "very-likely": 2}
"""On the first die, for a yes."""


class Oracle(NamedTuple):
    yes: bool
    degree: Literal["", "but", "and"]
    twist: bool


def consult(first: int, second: int, likelihood: Likelihood) -> Oracle:
    return Oracle(first >= NEEDED[likelihood], "but" if second == 1 else "and" if second == 6 else "", first == second)


def chance_of_yes(likelihood: Likelihood) -> float:
    return sum(consult(face, 1, likelihood).yes for face in range(1, 7)) / 6
