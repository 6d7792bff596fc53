"""Bringing a character up to date with a stat block that has been rewritten. What has happened to them stands."""

from collections.abc import Collection

from msgspec.structs import replace

from risuskit.rules.character import Character
from risuskit.rules.counters import counters_of, with_counter
from risuskit.rules.growth import without_cliche
from risuskit.text.names import fold
from risuskit.text.statblock.sheet import Sheet

TEXTS = ("description", "hooks", "tale", "tools", "notes")


def parts_of(sheet: Sheet) -> dict[str, object]:
    """All that a new stat block can change, each under a name of its own."""
    return {
        **{field: getattr(sheet, field) for field in TEXTS if getattr(sheet, field)},
        **{f"cliche {fold(one.name)}": (one.dice, one.sides, one.double_pump, one.note) for one in sheet.cliches},
        **{f"gear {fold(one.name)}": None for one in sheet.gear},
        **{f"counter {fold(one.name)}": None for one in sheet.counters},
        **({"lucky": sheet.lucky_shots.full} if sheet.lucky_shots else {}),
    }


def cliche_parts(parts: Collection[str]) -> frozenset[str]:
    return frozenset(part for part in parts if part.startswith("cliche "))


def revised(
    character: Character, model: Character, changed: Collection[str], struck: Collection[str], *, own_notes: bool
) -> Character:
    """`model` is fresh from the stat block, which no longer has the parts that are `struck`.

    With `own_notes`, someone has written on the sheet since it was loaded.
    """
    texts = {field: getattr(model, field) for field in TEXTS if field in changed}
    if own_notes and "notes" in texts:
        texts["notes"] = "\n".join(dict.fromkeys([*character.notes.splitlines(), *model.notes.splitlines()]))
    character = _with_cliches(replace(character, **texts), model, changed, struck)
    carried = {fold(item.name) for item in character.gear}
    for item in model.gear:
        if f"gear {fold(item.name)}" in changed and fold(item.name) not in carried:
            character = replace(character, gear=(*character.gear, replace(item, serves=None, ready=not item.weapon)))
    counted = {fold(one.name) for one in counters_of(character)}
    for counter in counters_of(model):
        if f"counter {fold(counter.name)}" in changed and fold(counter.name) not in counted:
            character = with_counter(character, counter)
    if "lucky" in changed:
        left = max(0, model.full_lucky_shots - (character.full_lucky_shots - character.lucky_shots))
        character = replace(character, lucky_shots=left, full_lucky_shots=model.full_lucky_shots)
    return character


def _with_cliches(
    character: Character, model: Character, changed: Collection[str], struck: Collection[str]
) -> Character:
    """A new cliché in place of one that is struck out is that one corrected, and keeps its losses."""
    own = {f"cliche {fold(one.name)}": one for one in character.cliches}
    gone = [one for part, one in own.items() if part in struck]
    for new in model.cliches:
        if (part := f"cliche {fold(new.name)}") not in changed:
            continue
        if old := own.get(part) or (gone.pop(0) if gone else None):
            rating = {"dice": new.dice, "sides": new.sides, "double_pump": new.double_pump}
            character = character.with_cliche(
                replace(old, name=new.name, note=new.note, lost=old.lost[: new.dice], **rating)
            )
        else:
            id = max([one.id for one in character.cliches], default=0) + 1
            character = replace(character, cliches=(*character.cliches, replace(new, id=id)))
    for old in gone:
        character = without_cliche(character, old)
    return character
