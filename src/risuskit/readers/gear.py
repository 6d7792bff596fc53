"""Gear as a stat block writes it: `Claymore (Wound 1, Shock 1, melee)`."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, get_args

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.hooks import all_hooks
from risuskit.parts.cliche import Cliche
from risuskit.parts.gear import Item, Piece, Use
from risuskit.readers.names import fold, match, numbered
from risuskit.readers.statblock.sheet import SheetGear
from risuskit.rules.character import Character

_TRAITS: dict[str, tuple[str, Any]] = {
    "stowed": ("ready", False),
    **{use: ("weapon", use) for use in get_args(Use)},
    "long arm": ("long_arm", True),
    "rifled": ("rifled", True),
    **{piece: ("piece", piece) for piece in get_args(Piece)},
}
_COUNT = re.compile(r"[x×]? ?([0-9]{1,9})(?: ?/ ?([0-9]{1,9}))?( charges?| uses?)?", re.IGNORECASE)
_NUMBERS = ("bonus", "wound", "shock", "soft")


@cache
def _armoury() -> dict[str, Item]:
    return {item.name.lower(): item for hooks in all_hooks() for item in hooks.gear}


def item_of(written: SheetGear, cliches: Sequence[Cliche], *, ironsides: bool, stocked: bool = True) -> Item:
    """Makes an item from written gear. With `stocked`, the armoury supplies whatever is not written."""
    if many := re.fullmatch(r"(.+?) [x×] ?([0-9]{1,9})", written.name):
        written = SheetGear(many[1], written.numbers, (*written.traits, many[2]))
    stock = _armoury().get(fold(written.name)) if ironsides and stocked else None
    item = replace(stock or Item(written.name), **written.numbers)
    limits.check(max(item.bonus, item.wound, item.shock), limits.GEAR_DICE, "dice from one piece of gear")
    unknown = []
    for trait in written.traits:
        field, value = _TRAITS.get(fold(trait).replace("-", " "), ("", None))
        if field == "ready" or (field and ironsides):
            item = replace(item, **{field: value})
        elif counted := _COUNT.fullmatch(trait):
            count, most = int(counted[1]), counted[2] or (counted[1] if counted[3] else None)
            item = replace(item, count=count, charges=None if most is None else max(count, int(most)))
        elif trait.lower().startswith("for ") and item.bonus:
            item = replace(item, serves=match(trait[4:], [(c.name, c.id) for c in cliches], "cliché"))
        else:
            unknown.append(trait)
    if not item.weapon and (item.wound or item.shock or item.long_arm or item.rifled):
        item = replace(item, weapon="missile" if item.long_arm or item.rifled else "any")
    return replace(item, note=", ".join(unknown))


def told_apart(gear: Sequence[Item]) -> list[tuple[str, Item]]:
    """Each item, with the name by which a command knows it. A second Rope is `Rope 2`."""
    own = {fold(item.name) for item in gear}
    named: dict[str, tuple[str, Item]] = {}
    for item in gear:
        name = item.name
        if fold(name) in named:
            name = next(one for one in numbered(name) if fold(one) not in own and fold(one) not in named)
        named[fold(name)] = name, item
    return list(named.values())


def written_gear(item: Item, owner: Character) -> SheetGear:
    traits = [trait for trait, (field, value) in _TRAITS.items() if getattr(item, field) == value]
    if item.amount:
        traits.append(item.amount)
    if item.serves is not None:
        traits.append(f"for {owner.cliche(item.serves).name}")
    numbers = {field: getattr(item, field) for field in _NUMBERS if getattr(item, field)}
    return SheetGear(item.name, numbers, (*traits, *filter(None, item.note.split(", "))))


def described(item: Item, owner: Character) -> str:
    written = written_gear(item, owner)
    details = [*[f"{field.capitalize()} {number}" for field, number in written.numbers.items()], *written.traits]
    return f"{item.name} ({', '.join(details)})" if details else item.name
