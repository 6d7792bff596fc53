"""Between stat blocks and characters."""

from collections.abc import Iterable
from typing import get_args

from msgspec.structs import replace

from risuskit import limits
from risuskit.parts.body import BASE_LIFE, Age, Body, is_dead
from risuskit.parts.character import Quest, Sidekick, texts_of
from risuskit.parts.cliche import Cliche
from risuskit.parts.counter import Counter
from risuskit.parts.gear import Item, Piece
from risuskit.parts.wizardry import HIGHEST_RANK, MOST_WARDS, Spirit, Ward, Wizardry
from risuskit.readers.gear import item_of, written_gear
from risuskit.readers.statblock.sheet import Sheet, SheetCliche, SheetCounter, SheetGear, SheetQuest, Stock
from risuskit.refusal import Refusal
from risuskit.rules.carrying import clashes
from risuskit.rules.character import Character
from risuskit.rules.counters import counters_of, in_debt, with_counter

_BODY_FIELDS = {"life": "LP", "armour": "Armour", "soft": "Soft", "wound": "Wound", "shock": "Shock", "age": "Age"}
_WIZARD_FIELDS = ("rank", "wards", "energy")
_PIECES: tuple[Piece, ...] = get_args(Piece)


def name_of(sheet: Sheet) -> str:
    return sheet.name or (sheet.cliches[0].name if sheet.cliches else "Nameless")


def ironsides_field(sheet: Sheet) -> str | None:
    """The first thing on a sheet that only Ironsides can use."""
    fields = [*sheet.numbers, *[field for gear in sheet.gear for field in gear.numbers]]
    return next((_BODY_FIELDS[field] for field in fields if field in _BODY_FIELDS), None)


def _with_age_noted(sheet: Sheet) -> Sheet:
    """Moves an age to the notes. Anyone has one, though only Ironsides has rules for it."""
    numbers = dict(sheet.numbers)
    if not (age := numbers.pop("age", None)):
        return sheet
    return replace(sheet, numbers=numbers, notes=f"{age.full} years old.\n{sheet.notes}".strip())


def character_of(sheet: Sheet, id: int, *, ironsides: bool) -> Character:
    """Makes a character just as the sheet stands. Whatever creation rolls or dates is left to the rules."""
    name = name_of(sheet)
    if not ironsides and (sheet.numbers or sheet.gear):
        sheet = _with_age_noted(sheet)
        if field := ironsides_field(sheet):
            raise Refusal(f"{name} has {field}, which only Ironsides uses. Take it out, or use an Ironsides campaign.")
    limits.check(len(sheet.cliches), limits.CLICHES, "clichés on a character")
    age = _age_level(sheet) if ironsides else 0
    cliches = _cliches(sheet, age)
    lucky = sheet.lucky_shots or Stock(0, 0)
    character = Character(
        id,
        name,
        cliches,
        **texts_of(sheet),
        gear=_gear(sheet, cliches, ironsides),
        lucky_shots=lucky.left,
        full_lucky_shots=lucky.full,
        quests=tuple([Quest(quest.name, quest.dice.left, quest.dice.full) for quest in sheet.quests]),
        sidekicks=tuple([Sidekick(name_of(one), _cliches(one)) for one in sheet.sidekicks]),
        wizardry=_wizardry(sheet),
    )
    if ironsides:
        body = _body(sheet, character, age)
        character = replace(character, body=body, dead=is_dead(body.life))
    for one in sheet.counters:
        if one.value < 0:
            character = in_debt(character, one.name, one.value)
        character = with_counter(character, Counter(0, one.name, one.value, one.most))
    return character


def _cliches(sheet: Sheet, age: int = 0) -> tuple[Cliche, ...]:
    return tuple([cliche_of(written, at, age) for at, written in enumerate(sheet.cliches, 1)])


def cliche_of(written: SheetCliche, id: int, age: int = 0) -> Cliche:
    current = written.usable if written.current is None else written.current
    lost = 0 if current is None else max(0, written.dice - age - current)
    cliche = Cliche(id, written.name, written.dice, written.sides, written.double_pump, note=written.note)
    return cliche.lowered(lost, "physical") if lost else cliche


def _age_level(sheet: Sheet) -> int:
    """Works out the Age level. Age comes off every Calling alike, so each `(5/4)` must agree."""
    aged = [(cliche.dice - cliche.usable, cliche) for cliche in sheet.cliches if cliche.usable is not None]
    level = max((gap for gap, _ in aged), default=0)
    for gap, cliche in aged:
        if gap != min(level, cliche.dice):
            raise Refusal(f"Age lowers every Calling alike, but {cliche.name} is down {gap} and another {level}.")
    return level


def _body(sheet: Sheet, character: Character, age: int) -> Body:
    life = sheet.numbers.get("life", Stock(BASE_LIFE, BASE_LIFE))
    limits.check(max(life.left, life.full), limits.LIFE, "Life Points")
    armour = sheet.numbers["armour"].left if "armour" in sheet.numbers else character.initial_armour
    years = sheet.numbers["age"].full if "age" in sheet.numbers else None
    limits.check(years or 0, limits.YEARS, "years of age")
    aged = Age(years, level=age) if age or years is not None else None
    return Body(
        life.left, life.full, min(armour, character.initial_armour), life_stated="life" in sheet.numbers, age=aged
    )


def _wizardry(sheet: Sheet) -> Wizardry:
    if sheet.numbers.keys().isdisjoint(_WIZARD_FIELDS):
        return Wizardry()
    rank, wards, energy = (sheet.numbers[field].left if field in sheet.numbers else 0 for field in _WIZARD_FIELDS)
    if not 0 <= rank <= HIGHEST_RANK:
        raise Refusal(f"Rank runs from 0 to {HIGHEST_RANK}, which is a Wizard-King.")
    limits.check(wards, MOST_WARDS, "wards")
    limits.check(energy, limits.POOL, "dice of Energy")
    spirit = Spirit(max(0, energy)) if "energy" in sheet.numbers else None
    return Wizardry(rank, tuple(Ward(f"Ward {number + 1}") for number in range(wards)), spirit=spirit)


def _wizard_numbers(character: Character) -> dict[str, int]:
    wizardry = character.wizardry
    numbers = {field: number for field, number in (("rank", wizardry.rank), ("wards", len(wizardry.wards))) if number}
    return numbers | ({"energy": wizardry.spirit.energy} if wizardry.spirit else {})


def _bare(written: SheetGear) -> bool:
    return not written.numbers and all(one == "stowed" or one[:1].isdigit() for one in written.traits)


def _gear(sheet: Sheet, cliches: tuple[Cliche, ...], ironsides: bool) -> tuple[Item, ...]:
    """Named gear, then whatever the shorthand fields add."""
    if not (sheet.gear or sheet.numbers):
        return ()
    limits.check(len(sheet.gear), limits.CLICHES, "pieces of gear on a character")
    gear = [item_of(written, cliches, ironsides=ironsides, stocked=_bare(written)) for written in sheet.gear]
    for at, item in enumerate(gear):  # of two things for one hand or one limb, the first is in use
        if item.ready and any(other.ready and clashes(other, item) for other in gear[:at]):
            gear[at] = replace(item, ready=False)
    bonus, wound, shock, soft, armour = (
        sheet.numbers[field].full if field in sheet.numbers else 0
        for field in ("bonus", "wound", "shock", "soft", "armour")
    )
    limits.check(max(bonus, wound, shock), limits.GEAR_DICE, "dice from one piece of gear")
    if ironsides and (bonus or wound or shock):
        gear.insert(0, Item("Weapon", bonus=bonus, weapon="any", wound=wound, shock=shock))
    elif bonus:
        gear.append(Item("Fine gear", bonus=bonus))
    if soft:
        gear.append(Item("Padding", soft=soft))
    if armour > len(_PIECES):
        raise Refusal(f"Hard armour has at most {len(_PIECES)} pieces: {', '.join(_PIECES)}.")
    worn = {item.piece for item in gear if item.ready and item.piece}
    missing = [piece for piece in _PIECES if piece not in worn][: max(0, armour - len(worn))]
    return (*gear, *[Item(piece.capitalize(), piece=piece) for piece in missing])


def sheet_of(character: Character) -> Sheet:
    numbers = {field: Stock(number, number) for field, number in _wizard_numbers(character).items()}
    if body := character.body:
        if character.has_life:
            numbers["life"] = Stock(body.life, body.full_life)
        if character.initial_armour:
            numbers["armour"] = Stock(body.armour, character.initial_armour)
        if body.age and body.age.years is not None:
            numbers["age"] = Stock(body.age.years, body.age.years)
    lucky, true = Stock(character.lucky_shots, character.full_lucky_shots), character.true_sheet()
    return Sheet(
        character.name,
        tuple(_written(character, cliche) for cliche in true.own_callings),
        **texts_of(character),
        gear=tuple(written_gear(item, true) for item in character.gear),
        lucky_shots=lucky if lucky.full else None,
        quests=tuple(SheetQuest(quest.name, Stock(quest.dice, quest.full_dice)) for quest in character.quests),
        sidekicks=tuple(sheet_of(Character(0, one.name, one.cliches)) for one in character.sidekicks),
        counters=tuple(SheetCounter(one.name, one.value, one.most) for one in counters_of(character) if not one.secret),
        numbers=numbers,
    )


def fresh_sheet_of(character: Character) -> Sheet:
    """Returns their sheet as it would be before play: unhurt, and with nothing spent that comes back."""
    sheet = sheet_of(character)
    return replace(
        sheet,
        cliches=tuple(replace(cliche, current=None) for cliche in sheet.cliches),
        lucky_shots=sheet.lucky_shots and Stock(sheet.lucky_shots.full, sheet.lucky_shots.full),
        quests=tuple(replace(quest, dice=Stock(quest.dice.full, quest.dice.full)) for quest in sheet.quests),
        numbers={field: Stock(stock.full, stock.full) for field, stock in sheet.numbers.items()},
    )


def _written(character: Character, cliche: Cliche) -> SheetCliche:
    # No cliché is rated 0, so a being that is dispelled for a while is written as having lost its dice.
    rating = cliche.dice or max((one.dice for one in character.effects if one.embodied), default=0)
    unhurt = max(0, rating - character.age_level)
    current = max(0, cliche.dice - character.age_level - len(cliche.lost))
    return SheetCliche(
        cliche.name,
        rating,
        cliche.sides,
        cliche.double_pump,
        current=current if current < unhurt else None,
        usable=unhurt if unhurt < rating else None,
        note=cliche.note,
    )


def one_line(character: Character) -> str:
    """Words a character's numbers in one line."""
    parts = []
    for cliche in character.own_callings:
        level, usable = character.level(cliche), character.usable(cliche)
        rating = character.rating_in_shape(cliche)
        dice = f"{level}/{usable}" if level < usable else f"{rating}/{level}" if level < rating else level
        parts.append(f"{cliche.name} {cliche.written(str(dice))}")
    parts += [f"{field.capitalize()} {number}" for field, number in _wizard_numbers(character).items()]
    if character.full_lucky_shots:
        parts.append(f"Lucky Shots {_out_of(character.lucky_shots, character.full_lucky_shots)}")
    if body := character.body:
        if character.has_life:
            parts.append(f"LP {_out_of(body.life, body.full_life)}")
        if character.initial_armour:
            parts.append(f"Armour {_out_of(body.armour, character.initial_armour)}")
    return ", ".join(parts + [f"{one.name} {one.amount}" for one in character.counters if not one.secret])


def _out_of(left: int, full: int) -> str:
    return str(full) if left == full else f"{left}/{full}"


def word_cast(cast: Iterable[tuple[str, str]]) -> str:
    """Words a cast from the name and the group of each. A group is counted, and not listed."""
    together: dict[str, list[str]] = {}
    for name, group in cast:
        together.setdefault(group or name, []).append(name)
    return ", ".join(f"{group} ×{len(names)}" if names[1:] else names[0] for group, names in together.items())
