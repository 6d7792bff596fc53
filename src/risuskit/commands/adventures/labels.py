"""How a plan names things, their fields and their values."""

from typing import Any

from risuskit.campaign.entities import Note, OwnTable, Scene, Shelved
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.fields import EVERYONE, Thing, name_of
from risuskit.commands.adventures.sheets import LISTS
from risuskit.parts.body import BASE_LIFE
from risuskit.parts.character import PLAIN_TEXTS
from risuskit.parts.cliche import Cliche
from risuskit.parts.counter import Counter
from risuskit.readers.adventure.sites import describe_site
from risuskit.readers.gear import described
from risuskit.readers.names import fold, shortened
from risuskit.readers.statblock.write import write_sheet
from risuskit.readers.tables.rows import write_rows
from risuskit.rules.character import Character
from risuskit.rules.settings import Settings

_NOUNS = {Settings: "rules", Shelved: "stat block", OwnTable: "table", Scene: "scene", Counter: "counter"}
_LABELS = {
    "block": "stat block",
    "cliche": "cliché",
    "due": "date due",
    "everywhere": "in every scene",
    "first": "first cliché",
    "life": "Life Points",
    "lucky": "Lucky Shots",
    "most": "maximum",
    "seems": "side shown to the players",
    "public": "shown to the players",
    **{name: name.title() for name in ("hooks", *PLAIN_TEXTS)},
}


def noun_for(thing: Thing) -> str:
    if isinstance(thing, Character):
        return "hero" if thing.hero else "character"
    if isinstance(thing, Note):
        return "handout" if thing.kind == "handout" else "note"
    return _NOUNS[type(thing)]


def title_of(thing: Thing) -> str:
    return name_of(thing) or (shortened(thing.text)[:40] if isinstance(thing, Note) else "")


def label_of(campaign: Campaign, thing: Thing, field: str) -> str:
    kind, _, name = field.partition(" ")
    match kind:
        case "in":
            return f"in {campaign.all(Scene)[int(name)].title}"
        case "rule":
            return name.replace("_", "-")
        case "table":
            return f"{name} table"
        case "shown":
            return "shown to" if isinstance(thing, Note) else "numbers shown"
    return _LABELS.get(kind, kind)


def value_of(campaign: Campaign, thing: Thing, field: str, value: Any) -> str:
    """The `value` that the thing has in a field, or "" for none."""
    kind, _, name = field.partition(" ")
    if isinstance(thing, Character) and kind in LISTS:
        return ", ".join(_item(thing, one) for one in getattr(thing, LISTS[kind]) if fold(one.name) == name)
    match kind, value:
        case "rule", _:
            setting = getattr(thing, name)
            return "on" if setting is True else "off" if setting is False else str(setting)
        case "life", _:
            return str(value or BASE_LIFE)
        case (("in" | "everywhere" | "hero" | "handout" | "public" | "secret"), None) | ("shown", [False]):
            return "no"
        case "side", None:
            return "none given"
        case "seems", None:
            return "none"
        case "value", None:
            return "0"
        case _, None:
            return ""
        case (_, True) | ("shown", [True]):
            return "yes"
        case "shown", _:
            return value if value == EVERYONE else ", ".join(campaign.characters[id].name for id in value)
        case "scene" | "secret", _:
            return f"{'until ' if kind == 'secret' else ''}{campaign.all(Scene)[value].title}"
        case "rows" | "table", _:
            return "\n".join(write_rows(value))
        case "site", _:
            return ", ".join([value.name, *describe_site(value)])
        case "picture", _:
            return f"picture {value[:6]}"
        case "hooks", _:
            return "\n".join(value)
        case "sidekicks", _:
            return "\n".join(map(write_sheet, value))
    return str(value)


def _item(owner: Character, item: Any) -> str:
    if isinstance(item, Cliche):
        return f"{item.name} {item.rating}" + (f", {item.note}" if item.note else "")
    if isinstance(item, Counter):
        return f"{item.name} {item.amount}" + (", secret" if item.secret else "")
    return described(item, owner) if item in owner.gear else f"{item.name} ({item.full_dice})"
