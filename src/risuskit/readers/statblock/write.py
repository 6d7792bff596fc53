"""Writes a stat block as the rulebook does, in a form that reads back the same."""

import re
from collections.abc import Callable, Iterator

from risuskit.parts.character import PLAIN_TEXTS
from risuskit.readers.statblock.markup import literal, without_controls
from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.sheet import Sheet, SheetCliche, SheetGear, Stock
from risuskit.readers.statblock.words import NUMBERS, UNNAMED
from risuskit.refusal import Refusal

Quote = Callable[[str], str]

_NEIGHBOUR = "Bob\nClichés: Viking (4)\nHook: Sings"


def write_sheet(sheet: Sheet) -> str:
    """The plainest wording that reads back the same, with no final newline.

    The reader itself is the judge, so that the writer needs no second copy of the grammar.
    """
    for label, quote in (("", without_controls), ("Name: ", without_controls), ("Name: ", _if_odd)):
        text = "\n".join(_lines(sheet, label, quote))
        if _reads_back(text, sheet):
            return text
    return "\n".join(_lines(sheet, "Name: ", _always))


def write_numbers(sheet: Sheet) -> str:
    """What of a sheet bears on a fight, on one line: `Goblin x3: Sneak (2), Armour 1`."""
    bare = Sheet(sheet.name, sheet.cliches, sheet.count, gear=sheet.gear, numbers=sheet.numbers)
    name, cliches, *rest = _lines(bare, "", _if_odd_name)
    cliches = cliches.removeprefix("Clichés: ")
    is_namesake = sheet.count is None and cliches.startswith((f"{name} (", f"{name} ["))
    return ", ".join([cliches if is_namesake else f"{name}: {cliches}", *rest])


def _if_odd_name(text: str) -> str:
    return text if re.fullmatch(r"[^\W\d_]+ \d+", text) else _if_odd(text)


def _reads_back(text: str, sheet: Sheet) -> bool:
    try:
        return read_sheets(f"{_NEIGHBOUR}\n\n{text}")[1:] == [sheet] == read_sheets(text)
    except Refusal:
        return False


def _always(text: str) -> str:
    return literal(without_controls(text))


def _if_odd(text: str) -> str:
    return text if re.fullmatch(r"[^\W\d_]+(?:(?:[-' ]|[,.] )[^\W\d_]+)*\.?", text) else _always(text)


def _lines(sheet: Sheet, label: str, quote: Quote) -> Iterator[str]:
    count = "" if sheet.count is None else f" x{sheet.count}"
    yield f"{label}{quote(sheet.name)}{count}" if sheet.name else f"{label or 'Name: '}{UNNAMED}{count}"
    if sheet.description:
        yield f"Description: {quote(sheet.description)}"
    if sheet.cliches:
        yield "Clichés: " + ", ".join(_cliche(cliche, quote) for cliche in sheet.cliches)
    elif not sheet.numbers.keys() - {"age"}:
        yield "Clichés: none"
    if sheet.numbers:
        given = (field for field in NUMBERS if field in sheet.numbers)
        yield ", ".join(
            f"{'LP' if field == 'life' else field.title()} {_stock(sheet.numbers[field])}" for field in given
        )
    if sheet.lucky_shots:
        yield f"Lucky Shots: {_stock(sheet.lucky_shots)}"
    for quest in sheet.quests:
        yield f"Questing Dice ({_stock(quest.dice)})" + (f": {quote(quest.name)}" if quest.name else "")
    if sheet.gear:
        yield "Gear: " + ", ".join(_gear(gear, quote) for gear in sheet.gear)
    if sheet.counters:
        yield "Counters: " + ", ".join(
            f"{quote(one.name)} {one.value}{'' if one.most is None else f'/{one.most}'}" for one in sheet.counters
        )
    if sheet.tools:
        yield f"Tools: {quote(sheet.tools)}"
    for hook in sheet.hooks:
        yield f"Hook: {quote(hook)}"
    yield from (f"{name.title()}: {quote(text)}" for name in PLAIN_TEXTS if (text := getattr(sheet, name)))
    for sidekick in sheet.sidekicks:
        first, *rest = _lines(sidekick, "Sidekick: ", quote)
        yield first
        yield from (f"  {line}" for line in rest)
    if sheet.notes:
        yield from (f"Notes: {quote(note)}" for note in sheet.notes.split("\n"))


def _cliche(cliche: SheetCliche, quote: Quote) -> str:
    usable = cliche.usable if cliche.usable is not None and cliche.usable < cliche.dice else None
    rating = "/".join(str(number) for number in (cliche.current, cliche.dice, usable) if number is not None)
    if cliche.sides != 6:
        rating += f"d{cliche.sides}"
    note = f" ({quote(cliche.note)})" if cliche.note else ""
    return f"{quote(cliche.name)} {f'[{rating}]' if cliche.double_pump else f'({rating})'}{note}"


def _gear(gear: SheetGear, quote: Quote) -> str:
    inside = [*(f"{field.title()} {number}" for field, number in gear.numbers.items()), *map(quote, gear.traits)]
    return quote(gear.name) + (f" ({', '.join(inside)})" if inside else "")


def _stock(stock: Stock) -> str:
    return str(stock.full) if 0 <= stock.left == stock.full else f"{stock.left}/{stock.full}"
