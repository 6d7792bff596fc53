"""Keeping tables: the campaign's own, those that come with it, and the stand-ins for lost texts."""

import re
from collections import deque
from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.entities import OwnTable
from risuskit.campaign.hooks import all_hooks
from risuskit.campaign.state import Campaign
from risuskit.commands.evening.drawing import NAMED, stand_ins, table_named, tables_of
from risuskit.commands.keeping.files import Source
from risuskit.commands.parsing.declare import Action, Group, Opt, Query, arg
from risuskit.dice.ask import Ask
from risuskit.dice.dealer import Dealer
from risuskit.dice.formula import Dice, extent, written
from risuskit.dice.notation import read_formula
from risuskit.dice.pool import Pool
from risuskit.events.evening import ROWS_UNREACHED, TABLE_LACKING, TABLE_REMOVED, TABLE_SAVED
from risuskit.events.magic import TABLE_REPLACED, TABLE_RESET
from risuskit.parts.random_table import RandomTable, Row
from risuskit.readers.names import either, shortened, tidy_name
from risuskit.readers.statblock.words import fold
from risuskit.readers.tables.read import PastedTable, laid_out, read_pasted, read_rows
from risuskit.readers.tables.rows import WrittenRow, write_rows
from risuskit.refusal import Refusal
from risuskit.wording.phrases import counted
from risuskit.wording.report import Line, Report

_OUTCOME = re.compile(r"([\w-]+)\s*(?:[:,]\s*(.*))?", re.DOTALL)
_ROWS_LISTED = 12


class ShowTables(Query[list[RandomTable]], tag="tables"):
    """List the tables, or show the whole of one.

    risus tables
    risus tables Complication
    """

    name: Annotated[str, arg("A table.", "table", hint="")] = ""

    needs_campaign = False

    def answer(self, campaign: Campaign) -> Report[list[RandomTable]]:
        tables, lines = [table_named(campaign, self.name)] if self.name else list(tables_of(campaign).values()), []
        for table in tables:
            about = (
                table.about
                if table.outcomes
                else f"{table.rolled_with}, {counted(len(table.rows), 'row')}. {table.about}"
            )
            lines += [Line("headline", f"{table.name} ({table.origin} table)"), Line("working", about.strip())]
            if self.name or table.outcomes or (table.origin == "own" and len(table.rows) <= _ROWS_LISTED):
                lines += [Line("working", row) for row in write_rows(table)]
        return Report(tables, lines)


class SaveTable(Action, tag="table"):
    """Make a table or replace one, from rows with or without numbers, Markdown or a spreadsheet.

    Each row of a stand-in begins with one of its outcomes, and a lone number there is the least total that reaches it.

    risus table Weather --file weather.txt
    risus table Weather --row "2-8 Drizzle" --row "9+ Fog"
    risus table injury --row "1 fine" --row "6 injury: That will scar." --row "15 down"
    """

    name: Annotated[str, arg("Its whole name.", hint="")]
    text: Annotated[str, arg("Its rows, pasted.", hint="")] = ""
    source: Annotated[Source, Group()] = Source()
    row: Annotated[tuple[str, ...], Opt("A row.", repeatable=True, hint="")] = ()
    roll: Annotated[str, Opt("Its dice, such as 2d6, if the rows do not tell.")] = ""
    die: Annotated[int | None, Opt("Or the sides of its one die.", low=2, high=limits.SIDES)] = None
    public: Annotated[bool, Opt("Players may read it, and draw from it.")] = False
    remove: Annotated[bool, Opt("Remove it. One that it replaced comes back.")] = False
    reset: Annotated[bool, Opt("The same as --remove.")] = False

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        self.save(campaign, ask)

    def save(self, campaign: Campaign, ask: Ask) -> None:
        self.source.check_read()
        if sum([bool(self.text.strip()), bool(self.row), self.remove or self.reset]) > 1:
            raise Refusal("Give the table's rows in one way only, or --remove.")
        name = table_named(campaign, self.name).name if self.remove or self.reset else tidy_name(self.name)
        if stand_in := next((one for one in stand_ins() if fold(one.name) == fold(name)), None):
            self._replace_stand_in(campaign, ask, stand_in)
            return
        old = next((one for one in campaign.all(OwnTable).values() if fold(one.table.name) == fold(name)), None)
        if not (self.remove or self.reset):
            self._save(campaign, ask, name, old)
        elif old:
            campaign.drop(old)
            ask.tell(TABLE_REMOVED, table=name)
        else:
            raise Refusal(f"{name} comes with Risuskit. Make a table of that name to replace it.")

    def _pasted(self, outcomes: Sequence[str] = ()) -> PastedTable:
        """Reads the pasted rows. Lines with a total and an outcome each are whole rows, however wrapped they look."""
        lines = self.row or [line for line in self.text.splitlines() if line.strip()]
        is_whole = self.row or (
            outcomes and all(re.match(rf"(?i)\s*\d+\+? ({'|'.join(outcomes)})", one) for one in lines)
        )
        pasted = PastedTable(read_rows(lines), None) if is_whole else read_pasted(self.text, self.name)
        stated = read_formula(self.roll) if self.roll else Dice(Pool(1, self.die)) if self.die else None
        return pasted._replace(dice=stated or pasted.dice)

    def _save(self, campaign: Campaign, ask: Ask, name: str, old: OwnTable | None) -> None:
        limits.check(len(campaign.all(OwnTable)) + (old is None), limits.TABLES, "tables in a campaign")
        table = own_table(ask, name, self._pasted())
        campaign.put(replace(old or OwnTable(campaign.new_id(), table), table=replace(table, public=self.public)))
        check_references(campaign, ask, table)

    def _replace_stand_in(self, campaign: Campaign, ask: Ask, table: RandomTable) -> None:
        house = [] if self.remove or self.reset else [_house_table(table, self._pasted(table.outcomes))]
        others = [other for other in campaign.settings.tables if other.name != table.name]
        campaign.put(replace(campaign.settings, tables=(*others, *house)))
        ask.tell(TABLE_REPLACED if house else TABLE_RESET, table=table.name)
        for one in house:
            check_references(campaign, ask, one)


def own_table(ask: Ask, name: str, pasted: PastedTable) -> RandomTable:
    rows, dice = laid_out(pasted.rows, pasted.dice)
    ask.tell(TABLE_SAVED, table=name, rows=len(rows), dice=written(dice))
    least, most = extent(dice)
    if beyond := [row for row in rows if (row.low or 0) > most or (row.high is not None and row.high < least)]:
        first = beyond[0]
        ask.tell(ROWS_UNREACHED, dice=written(dice), row=(first.low or 0) if first.high is None else first.high)
    starts = [
        max(row.low or 0, min(least, row.high or least)) if at == 0 else row.low or 0 for at, row in enumerate(rows)
    ]
    kept = tuple(Row(start, "", row.text) for start, row in zip(starts, rows, strict=True))
    return RandomTable(name, "", kept, origin="own", dice=written(dice))


def _house_table(table: RandomTable, pasted: PastedTable) -> RandomTable:
    if pasted.dice and any(table in hooks.unrolled_tables for hooks in all_hooks()):
        raise Refusal(f"The {table.name} table is read by the margin, so it has no die.")
    rows, dice = pasted.rows, pasted.dice
    if not rows or rows[0].low is None or any(row.high not in (None, row.low) for row in rows):
        rows, inferred = laid_out(rows, dice)
        dice = dice or (inferred if pasted.rows[0].low is None else None)
    if dice and not (isinstance(dice, Dice) and dice == Dice(Pool(1, dice.pool.sides)) and dice.pool.sides):
        raise Refusal(f"The rules roll one die on the {table.name} table, and not {written(dice)}.")
    limits.check(len(rows), limits.POOL, "rows in a stand-in table")
    kept = sorted((_with_outcome(row, table) for row in rows), key=lambda row: row.least)
    if len({row.least for row in kept}) < len(kept):
        raise Refusal("Two rows start at the same total.")
    sides = dice.pool.sides if isinstance(dice, Dice) else table.sides
    return replace(
        table, about=table.about.replace(f"d{table.sides}", f"d{sides}"), rows=tuple(kept), origin="house", sides=sides
    )


def _with_outcome(row: WrittenRow, table: RandomTable) -> Row:
    found = _OUTCOME.fullmatch(row.text)
    if not found or found[1].lower() not in table.outcomes:
        raise Refusal(
            f'"{row.text[:40]}" is not a row. Write a total, then {either(table.outcomes)}, then any ": words".'
        )
    return Row(max(0, row.low or 0), found[1].lower(), (found[2] or "").strip())


def check_references(campaign: Campaign, ask: Ask, table: RandomTable) -> None:
    """Refuse a table that leads back to itself. The others had no loop, so any new one goes through it."""
    tables, paths = tables_of(campaign), {fold(table.name): [table.name]}
    queue = deque([table])
    while queue:
        one = queue.popleft()
        path = paths[fold(one.name)]
        for name in dict.fromkeys(name for row in one.rows if "[[" in row.text for name in NAMED.findall(row.text)):
            if fold(name) == fold(table.name):
                raise Refusal(f"That would be a loop: {shortened(' → '.join([*path, table.name]))}.")
            if fold(name) in tables and fold(name) not in paths:
                paths[fold(name)] = [*path, tables[fold(name)].name]
                queue.append(tables[fold(name)])
            elif one is table and fold(name) not in tables:
                ask.tell(TABLE_LACKING, table=name)
