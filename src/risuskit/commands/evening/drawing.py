"""Drawing from tables, and asking the oracle."""

import re
from typing import Annotated

from risuskit import limits
from risuskit.campaign.entities import OwnTable
from risuskit.campaign.hooks import all_hooks
from risuskit.campaign.prep import in_order
from risuskit.campaign.state import Campaign
from risuskit.campaign.used_rows import take_unused
from risuskit.commands.parsing.declare import Opt, Purposeful, arg
from risuskit.commands.parsing.meanings import pick
from risuskit.commands.scenes.walk_ons import walk_on
from risuskit.dice.dealer import Dealer
from risuskit.dice.notation import read_formula
from risuskit.events.evening import DRAWN
from risuskit.parts.random_table import RandomTable
from risuskit.readers.privacy import commented, private_parts
from risuskit.readers.statblock.words import fold
from risuskit.readers.tables.shipped import NEVER_REPEATING, shipped_tables
from risuskit.refusal import Refusal
from risuskit.rules.any_dice import roll_formula
from risuskit.rules.random_tables import in_force

NAMED = re.compile(r"\[\[([^\[\]|]{1,200})\]\]")
"""With a | in it, it is a link and names no table."""
_DICE = r"\d{0,7}[dD](?:\d{1,7}|%|(?<=\d.)F)(?:!(?=[ ,;)]\s*[a-z]|>)|[kd][hl]\d{0,3}|d\d{1,3}|-[LH](?![\w-]))?(?:>=\d{1,7})?"
# Not a sum that goes on into a word, as the 2 of "1d4 - 2d6 rats" would.
_MORE = rf"(?:(?:[-+*x×]| [-+*x×] )(?:{_DICE}|\d{{1,9}}(?![\dd]|,\d)))"
DICE_IN_TEXT = rf"(?<![\w'’-])(\({_DICE}{_MORE}*+\){_MORE}++|{_DICE}{_MORE}*+)(?![\w%])"
"""It only finds where dice begin and end. `read_formula` says what they mean."""
_IN_A_ROW = re.compile(f"{NAMED.pattern}|{DICE_IN_TEXT}")
_DEEPEST = 30
"""Tables, each drawn from the last. Redo can close a loop that was never written."""


def stand_ins() -> list[RandomTable]:
    return [table for hooks in all_hooks() for table in hooks.tables]


def tables_of(campaign: Campaign, *, even_unseen: bool = False) -> dict[str, RandomTable]:
    """Returns the random tables that whoever is acting knows of, by their folded names."""
    own = [one.table for one in in_order(campaign, OwnTable) if even_unseen or one.id not in campaign.unseen]
    tables = {fold(table.name): table for table in own}
    for table in (*shipped_tables(campaign.settings.names), *[in_force(campaign.settings, one) for one in stand_ins()]):
        tables.setdefault(fold(table.name), table)
    return tables


def table_named(campaign: Campaign, typed: str) -> RandomTable:
    return pick(typed, [(table.name, key, table) for key, table in tables_of(campaign).items()], "table")


class Drawing:
    """All the draws of one command."""

    def __init__(self, campaign: Campaign, ask: Dealer, *, secret: bool = True) -> None:
        self._campaign, self._ask, self._secret, self._draws = campaign, ask, secret, 0

    def draw(self, table: RandomTable, plus: int = 0, depth: int = 0) -> tuple[int, str]:
        """The total, and its row as it is read out. A table of one row needs no roll."""
        self._count()
        if depth > _DEEPEST:
            raise Refusal(f"Tables can draw from one another {_DEEPEST} deep at most. These may be in a loop.")
        total = table.rows[0].least
        if len(table.rows) > 1:
            is_private = depth and table.origin == "own" and not table.public
            purpose = "dice" if is_private else f"dice for {table.name}"
            total = roll_formula(self._ask, read_formula(table.rolled_with), purpose)[0] + plus
        row = table.row(total)
        if fold(table.name) in NEVER_REPEATING:
            row = take_unused(self._campaign, table, row, secret=self._secret)
        return total, self.filled_in(row.words, depth)

    def filled_in(self, text: str, depth: int = 0) -> str:
        """Rolls the dice and tables that a text names, but not in a private part, since players would see dice."""
        is_stat_block, text = bool(re.search(r": .*\(\d", text)), commented(text)
        private = [range(part.start, part.end) for part in private_parts(text)]

        def value(found: re.Match[str]) -> str:
            is_private = any(found.start() in span for span in private)
            return found[0] if is_private else self._value_of(found, is_stat_block=is_stat_block, depth=depth)

        return _IN_A_ROW.sub(value, text)

    def _value_of(self, found: re.Match[str], *, is_stat_block: bool, depth: int) -> str:
        name, dice = found.groups()
        if name:
            if (table := tables_of(self._campaign, even_unseen=True).get(fold(name))) is None:
                raise Refusal(f'That row draws from "{name}", and there is no such table.')
            return self.draw(table, depth=depth + 1)[1]
        around = found.string[found.start() - 1 : found.start()] + found.string[found.end() : found.end() + 1]
        if is_stat_block and around in ("()", "[]"):
            return dice  # a rating
        try:
            formula = read_formula(dice)
        except Refusal:
            return dice
        self._count()
        return str(roll_formula(self._ask, formula)[0])

    def _count(self) -> None:
        self._draws += 1
        limits.check(self._draws, limits.DRAWS, "draws and rolls from tables in one command")


class Draw(Purposeful, tag="draw"):
    """Draw from a table. Dice in the result are rolled, and [[Name]] is drawn from that table.

    risus draw Weather --dice 7
    risus draw Passer-by --secret
    risus draw Passer-by --stage
    """

    table: Annotated[str, arg("The table.", "table", hint="")]
    plus: Annotated[int, Opt("A number to add to the roll, or take from it.", low=-limits.NUMBER)] = 0
    stage: Annotated[bool, Opt("The result is a stat block, who walks on.", gm=True)] = False
    secret: Annotated[bool, Opt("Only the GM, and whoever draws, sees it.")] = False

    player = ""
    repeatable = True
    dice_order = "the table's, and then those of its result from left to right"

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        table = table_named(campaign, self.table)
        ask.take_lone_numbers_as_totals()
        total, text = Drawing(campaign, ask, secret=self.secret).draw(table, self.plus)
        ask.tell(DRAWN, table=f"{table.name} at {self.plus:+}" if self.plus else table.name, text=text)
        if self.stage:
            with ask.aside():
                walk_on(campaign, ask, text, hidden=self.secret)
        return {"table": table.name, "total": total, "result": text}
