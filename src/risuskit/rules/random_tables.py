"""Rolling for an answer: on a table, which says so when it is not the author's own, or for a yes or no."""

from typing import Literal, NamedTuple

from risuskit.dice.ask import Ask
from risuskit.dice.pool import Pool
from risuskit.events import Who
from risuskit.events.magic import LOOKED_UP, RESULT_GIVEN, ROW_TEXT
from risuskit.parts.random_table import RandomTable
from risuskit.refusal import Refusal
from risuskit.rules.settings import Settings

Likelihood = Literal["very-unlikely", "unlikely", "even", "likely", "very-likely"]
NEEDED: dict[Likelihood, int] = {"very-unlikely": 6, "unlikely": 5, "even": 4, "likely": 3, "very-likely": 2}
"""On the first die, for a yes."""


def in_force(settings: Settings, table: RandomTable) -> RandomTable:
    return next((house for house in settings.tables if house.name == table.name), table)


def check_result(table: RandomTable, result: str) -> None:
    if result not in table.outcomes:
        raise Refusal(f"A result for the {table.name} table is one of: {', '.join(table.outcomes)}.")


def outcome_on(
    ask: Ask,
    settings: Settings,
    table: RandomTable,
    who: Who | None,
    bonus: int = 0,
    result: str = "",
    against: Who | None = None,
) -> str:
    """The outcome of a roll on a table. With a `result`, the GM has read it from the real thing, and none is made.

    `against` is whoever else's numbers went into the bonus.
    """
    table = in_force(settings, table)
    if result:
        check_result(table, result)
        ask.tell(RESULT_GIVEN, who, table=table.spoken, outcome=result)
        return result
    total = ask.roll(who, table.spoken, Pool(1, table.sides)).value + bonus
    row = table.row(total)
    ask.tell(
        LOOKED_UP[table.origin],
        who,
        others=[against] if against else [],
        table=table.spoken,
        outcome=row.outcome,
        bonus=f"{bonus:+}" if bonus else None,
        total=total,
    )
    if row.text:
        ask.tell(ROW_TEXT, who, text=ask.filled_in(row.text))
    return row.outcome


class Oracle(NamedTuple):
    yes: bool
    degree: Literal["", "but", "and"]
    twist: bool


def consult(first: int, second: int, likelihood: Likelihood) -> Oracle:
    return Oracle(first >= NEEDED[likelihood], "but" if second == 1 else "and" if second == 6 else "", first == second)


def chance_of_yes(likelihood: Likelihood) -> float:
    return sum(consult(face, 1, likelihood).yes for face in range(1, 7)) / 6
