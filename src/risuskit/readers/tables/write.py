"""Writing a table's rows, in a form that reads back the same."""

from bisect import bisect_right

from risuskit.dice.notation import read_formula
from risuskit.parts.lookup import RandomTable
from risuskit.readers.tables.dice import totals_of


def numbered_rows(table: RandomTable) -> list[tuple[str, str]]:
    """Returns the numbers and the words of each row of a table."""
    if table.outcomes:
        return [(f"{row.least}+", row.words) for row in table.rows]
    totals, found = totals_of(read_formula(table.rolled_with)), []
    for row, later in zip(table.rows, [*table.rows[1:], None], strict=True):
        high = max(totals[-1], row.least) if later is None else later.least - 1
        if later and row.least <= (reached := totals[bisect_right(totals, high) - 1]) <= high <= totals[-1]:
            high = reached  # a d66 has no 17
        found.append((f"{row.least}–{high}" if high > row.least else str(row.least), row.words))
    return found


def write_rows(table: RandomTable) -> list[str]:
    return [f"{numbers}{'' if table.outcomes else ':'} {words}" for numbers, words in numbered_rows(table)]
