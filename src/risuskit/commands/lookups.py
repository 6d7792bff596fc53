"""The stand-in tables, and a campaign's own in their place."""

import re
from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.hooks import all_hooks
from risuskit.campaign.state import Campaign
from risuskit.commands.declare import Action, Opt, Query, arg
from risuskit.dice.dealer import Dealer
from risuskit.events.magic import TABLE_REPLACED, TABLE_RESET
from risuskit.parts.lookup import Lookup, Row
from risuskit.refusal import Refusal
from risuskit.rules.lookups import in_force
from risuskit.text.names import either, match
from risuskit.text.report import Line, Report

_ROW = re.compile(r"\s*([0-9]{1,3})(?:\+|\s*[-–]\s*[0-9]{1,3})?[\s:]+([\w-]+)\s*(?::\s*(.*))?", re.DOTALL)


def _stand_ins() -> list[Lookup]:
    return [table for hooks in all_hooks() for table in hooks.tables]


class ShowTables(Query[list[Lookup]], tag="tables"):
    """List the tables that stand in for texts that could not be found, and any of the campaign's own.

    risus tables
    """

    needs_campaign = False

    def answer(self, campaign: Campaign) -> Report[list[Lookup]]:
        tables, lines = [in_force(campaign.settings, table) for table in _stand_ins()], []
        for table in tables:
            lines += [Line("headline", f"{table.name} ({table.origin} table)"), Line("working", table.about)]
            lines += [
                Line("working", f"{row.least}+ {row.outcome}" + (f": {row.text}" if row.text else ""))
                for row in table.rows
            ]
        return Report(tables, lines)


class ReplaceTable(Action, tag="table"):
    """Replace a stand-in table with your own. Each row is the least total, the outcome, and any words.

    risus table injury --row "1 fine" --row "6 injury" --row "15 down"
    risus table spell-failure --row "1 harmless: A puff of smoke." --row "6 lose-all: Oh dear."
    """

    name: Annotated[str, arg("The table.", suggests=tuple(table.name for table in _stand_ins()), hint="")]
    row: Annotated[tuple[str, ...], Opt("A row.", repeatable=True, hint="")] = ()
    die: Annotated[int | None, Opt("The sides of its die, if they differ.", low=2, high=100)] = None
    reset: Annotated[bool, Opt("Go back to the stand-in.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        table = match(self.name, [(table.name, table) for table in _stand_ins()], "table")
        if self.reset == bool(self.row):
            raise Refusal("Give the table's rows, or --reset.")
        if self.die and any(table in hooks.unrolled_tables for hooks in all_hooks()):
            raise Refusal(f"The {table.name} table is read by the margin, so it has no die.")
        limits.check(len(self.row), limits.POOL, "rows in a table")
        rows = sorted((_read_row(text, table) for text in self.row), key=lambda row: row.least)
        if len({row.least for row in rows}) < len(rows):
            raise Refusal("Two rows start at the same total.")
        sides = self.die or table.sides
        about = table.about.replace(f"d{table.sides}", f"d{sides}")
        house = [replace(table, about=about, rows=tuple(rows), origin="house", sides=sides)] if rows else []
        others = [other for other in campaign.settings.tables if other.name != table.name]
        campaign.put(replace(campaign.settings, tables=(*others, *house)))
        ask.tell(TABLE_RESET if self.reset else TABLE_REPLACED, table=table.name)


def _read_row(text: str, table: Lookup) -> Row:
    written = _ROW.fullmatch(text)
    if not written or written[2].lower() not in table.outcomes:
        raise Refusal(f'"{text[:40]}" is not a row. Write a total, then {either(table.outcomes)}, then any ": words".')
    return Row(int(written[1]), written[2].lower(), (written[3] or "").strip())
