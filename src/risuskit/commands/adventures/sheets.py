"""A character as named fields, and rewriting one of them. What has happened to the character stands."""

from typing import Any

from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.commands.characters.fields import fields as setters
from risuskit.parts.body import BASE_LIFE, Age
from risuskit.parts.character import TEXTS
from risuskit.parts.cliche import Cliche
from risuskit.parts.gear import Item
from risuskit.parts.stance import Stance
from risuskit.parts.time import Duration
from risuskit.readers.characters import fresh_sheet_of
from risuskit.readers.names import fold
from risuskit.rules.carrying import clashes
from risuskit.rules.character import Character
from risuskit.rules.growth import with_new_cliche, without_cliche

LISTS = {"cliche": "cliches", "gear": "gear", "counter": "counters", "quest": "quests"}
"""The first word of each field that is one of several, and the attribute that holds those."""
PLACING = ("secret", "shown", "hero", "side", "seems", "everywhere", "in", "count")
"""The first words of the fields that a stat block itself does not give."""


def sheet_fields(character: Character) -> dict[str, Any]:
    sheet, body = fresh_sheet_of(character), character.body
    fields: dict[str, Any] = {
        "secret": character.secret,
        "shown": character.shown is not None and [character.shown],
        "hero": character.hero,
        "side": not character.hero and character.allegiance,
        "seems": not character.hero and character.seems,
        "everywhere": character.scenes is None and not character.hero,
        **{f"in {id}": True for id in character.scenes or ()},
        **{name: getattr(character, name) for name in (*TEXTS, "picture")},
        **{f"cliche {fold(one.name)}": (one.dice, one.sides, one.double_pump, one.note) for one in character.cliches},
        **{f"counter {fold(one.name)}": replace(one, id=0) for one in character.counters},
        **{f"quest {fold(one.name)}": one.full_dice for one in character.quests},
        **{name: sheet.numbers[name].full for name in ("age", "rank", "wards", "energy") if name in sheet.numbers},
        "life": body and body.full_life != BASE_LIFE and body.full_life,
        "lucky": character.full_lucky_shots,
        "purse": character.devotion.shillings,
        "sidekicks": sheet.sidekicks,
    }
    for item in sheet.gear:  # what is in hand just now is play, and not prep
        carried = replace(item, traits=tuple(trait for trait in item.traits if trait != "stowed"))
        fields.setdefault(f"gear {fold(item.name)}", []).append(carried)
    return fields | {"first": fold(character.cliches[0].name) if character.cliches[1:] else ""}


def has_played(character: Character) -> bool:
    """Whether removing them would lose anything that their fields do not show."""
    body = character.body
    is_hurt = any(one.lost for one in character.cliches) or (body is not None and body.life < body.full_life)
    return is_hurt or bool(character.effects) or character.stance != Stance()


def with_sheet_field(campaign: Campaign, character: Character, model: Character, field: str) -> Character:
    kind, _, name = field.partition(" ")
    match kind:
        case "hero" if model.hero:
            return character.as_hero()
        case "hero":
            return replace(character, hero=False, offered=False, npc=True, scenes=model.scenes)
        case "side":
            return replace(character, allegiance=model.allegiance)
        case "everywhere" | "in" if character.hero:
            return character
        case "everywhere":
            return replace(character, scenes=None if model.scenes is None else character.scenes or ())
        case "in":
            others = tuple(id for id in character.scenes or () if id != int(name))
            scenes = (*others, int(name)) if int(name) in (model.scenes or ()) else others
            return character if character.scenes is None else replace(character, scenes=scenes)
        case "cliche":
            return _with_cliche(campaign, character, _named(character.cliches, name), _named(model.cliches, name))
        case "first":
            first = fold(model.cliches[0].name) if model.cliches else ""
            return replace(character, cliches=tuple(sorted(character.cliches, key=lambda one: fold(one.name) != first)))
        case "gear":
            return _with_gear(character, model, name)
        case "counter":
            ids = {fold(one.name): one.id for one in character.counters if one.id}
            counters = [
                replace(one, id=ids.get(name) or (campaign.new_id() if one.secret else 0))
                for one in _named(model.counters, name)
            ]
            return replace(character, counters=_swapped(character.counters, name, counters))
        case "quest":
            spent = sum(one.full_dice - one.dice for one in _named(character.quests, name))
            quests = [replace(one, dice=max(0, one.full_dice - spent)) for one in _named(model.quests, name)]
            return replace(character, quests=_swapped(character.quests, name, quests))
        case "lucky":
            left = max(0, model.full_lucky_shots - (character.full_lucky_shots - character.lucky_shots))
            return replace(character, lucky_shots=left, full_lucky_shots=model.full_lucky_shots)
        case "purse":
            return character.with_devotion(shillings=model.devotion.shillings)
        case "age":
            return _with_age(campaign, character, model.need_body().age)
        case "life":
            return setters()["full-life"](character, str(model.need_body().full_life))
        case "energy" if model.wizardry.spirit is None:
            return character.with_wizardry(spirit=None)
        case "rank" | "wards" | "energy":
            return setters()[kind](character, str(sheet_fields(model).get(kind, 0)))
    return replace(character, **{field: getattr(model, field)})


def with_item_renamed(character: Character, model: Character, old: str, new: str) -> Character:
    """Renames the cliché, gear, counter or quest of the field `old`, after the model's field `new`."""
    attribute = LISTS[old.partition(" ")[0]]
    name = _named(getattr(model, attribute), new.partition(" ")[2])[0].name
    items = [
        replace(one, name=name) if fold(one.name) == old.partition(" ")[2] else one
        for one in getattr(character, attribute)
    ]
    return replace(character, **{attribute: tuple(items)})


def _named(items: tuple[Any, ...], name: str) -> list[Any]:
    return [one for one in items if fold(one.name) == name]


def _swapped(items: tuple[Any, ...], name: str, new: list[Any]) -> tuple[Any, ...]:
    """Returns the items with `new` in the place of those that have that name, or else at the end."""
    at = next((at for at, one in enumerate(items) if fold(one.name) == name), len(items))
    return (*items[:at], *new, *[one for one in items[at:] if fold(one.name) != name])


def _with_cliche(campaign: Campaign, character: Character, own: list[Cliche], written: list[Cliche]) -> Character:
    if not written:
        return without_cliche(character, own[0]) if own else character
    new = written[0]
    if not own:
        return with_new_cliche(character, new, campaign.new_id())
    rerated = replace(own[0], dice=new.dice, sides=new.sides, double_pump=new.double_pump, note=new.note)
    return character.with_lowered(rerated)


def _with_gear(character: Character, model: Character, name: str) -> Character:
    """Returns the character with the model's gear of that name, stowed if its hand or limb is taken."""
    own, ids = _named(character.gear, name), {fold(one.name): one.id for one in character.cliches}
    in_use = [one for one in character.gear if one.ready and one not in own]
    items: list[Item] = []
    for at, item in enumerate(_named(model.gear, name)):
        is_ready = (own[at] if at < len(own) else item).ready and not any(clashes(one, item) for one in in_use)
        serves = None if item.serves is None else ids.get(fold(model.cliche(item.serves).name))
        items.append(replace(item, ready=is_ready, serves=serves))
    return replace(character, gear=_swapped(character.gear, name, items)).refitted(character)


def _with_age(campaign: Campaign, character: Character, written: Age | None) -> Character:
    own = character.need_body().age or Age()
    birthday = campaign.clock.after(Duration(years=1)) if own.years is None else own.birthday
    return character.with_body(age=replace(own, years=written.years if written else None, birthday=birthday))
