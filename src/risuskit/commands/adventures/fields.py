"""Prep as named fields. A file and a campaign are put in this one form, so that they can be compared."""

from collections.abc import Sequence
from typing import Any
from zlib import crc32

from msgspec import json
from msgspec.structs import replace

from risuskit.campaign.entities import Note, OwnTable, Scene, Shelved
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.sheets import sheet_fields, with_sheet_field
from risuskit.commands.adventures.shelf import sheet_from
from risuskit.commands.keeping.settings import switches
from risuskit.commands.scenes.sites import awaited, site_called, site_or_new
from risuskit.parts.counter import Counter
from risuskit.parts.sites import Site
from risuskit.parts.time import Clock
from risuskit.readers.adventure.adventure import Chapter
from risuskit.readers.adventure.sites import describe_site
from risuskit.readers.names import fold
from risuskit.readers.privacy import open_text
from risuskit.readers.statblock.write import write_sheet
from risuskit.readers.times import read_date
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.settings import PRESETS, Settings
from risuskit.wording.values import word_date

Thing = Settings | Shelved | OwnTable | Scene | Character | Note | Counter
Affected = Thing | Clock | Site
"""What a change to a field may change."""
Fields = dict[str, Any]
"""An empty one is left out. One of several has two words, as in "cliche ninja", or "in 7" for the scene with that id."""

EVERYONE = "everyone"


def site_field(campaign: Campaign, scene: Scene) -> Site | None:
    """Returns a scene's site as a file has it: no id, no effects, and secret only if the GM has said so."""
    site = campaign.all(Site).get(scene.site or 0)
    return site and replace(site, id=0, effects=(), secret=site.secret and not site.awaited, awaited=False)


def described_sites(scenes: Sequence[Chapter]) -> dict[str, Site]:
    """Returns the described sites by folded name. One scene describes a site, and others need only name it."""
    sites: dict[str, Site] = {}
    for site in [one.site for one in scenes if one.site]:
        known = sites.setdefault(fold(site.name), site)
        if describe_site(known) and describe_site(site) not in ([], describe_site(known)):
            raise Refusal(f"Two scenes describe the site {site.name} differently. Describe it once, and then name it.")
        if describe_site(site):
            sites[fold(site.name)] = site
    return sites


def with_site(campaign: Campaign, scene: Scene, written: Site | None) -> list[Site | Scene]:
    """What must be put in the campaign. A site that is there already changes only if it is the scene's, and described."""
    if written is None:
        return [replace(scene, site=None)]
    site = site_called(campaign, written.name)
    if site is None:
        site = awaited(replace(written, id=site_or_new(campaign, written.name).id))
    elif site.id == scene.site and describe_site(written):
        is_awaited = site.awaited and not written.secret
        site = replace(site, faith=written.faith, trappings=written.trappings, people=written.people)
        site = replace(site, secret=written.secret or is_awaited, awaited=is_awaited)
    elif written.secret and site.awaited:
        site = replace(site, awaited=False)
    return [site, replace(scene, site=site.id)]


def checksum(value: object) -> int:
    """Returns the checksum of a field's value, or 0 for a field that is not there."""
    return crc32(json.encode(value, order="deterministic")) if value else 0


def checksums(fields: Fields) -> dict[str, int]:
    return {name: checksum(value) for name, value in fields.items()}


def signature_of(sums: dict[str, int]) -> frozenset[tuple[str, int]]:
    """What would show that a thing is the same under another name: its text, rows, stat block or clichés."""
    telling = ("text", "rows", "block", "cliche")
    return frozenset(one for one in sums.items() if one[1] and one[0].partition(" ")[0] in telling)


def name_of(thing: Thing) -> str:
    match thing:
        case Scene() | Note():
            return thing.title
        case Character():
            return thing.group or thing.name
        case OwnTable():
            return thing.table.name
        case Settings():
            return ""
    return thing.name


def fields_of(campaign: Campaign, thing: Thing) -> Fields:
    """All that an adventure file can say of it."""
    return {name: value for name, value in {"name": name_of(thing), **_fields(campaign, thing)}.items() if value}


def _fields(campaign: Campaign, thing: Thing) -> Fields:
    match thing:
        case Scene():
            return {
                "text": thing.text,
                "picture": thing.picture,
                "caption": thing.picture and thing.caption,
                "site": site_field(campaign, thing),
            }
        case Note():
            return {
                "shown": EVERYONE if thing.public else sorted(campaign.characters.keys() & thing.shown_to),
                "text": thing.text,
                "picture": thing.picture,
                "due": thing.due and word_date(thing.due),
                "scene": thing.scene,
                "handout": thing.kind == "handout",
            }
        case Shelved():
            return {"block": write_sheet(replace(sheet_from(thing), name=None)), "picture": thing.picture}
        case OwnTable():
            return {"public": thing.table.public, "rows": replace(thing.table, name="", public=False)}
        case Counter():
            scene = next((one.id for one in campaign.all(Scene).values() if thing.id in one.counters), None)
            return {"secret": thing.secret and (scene or True), "most": thing.most, "value": thing.value}
        case Settings():
            return _rules(campaign, thing)
    return sheet_fields(thing)


def _rules(campaign: Campaign, settings: Settings) -> Fields:
    """Returns the rules as fields. A switch counts only where it departs from the preset."""
    preset, clock = PRESETS[settings.preset], campaign.only(Clock)
    values = {one.field: getattr(settings, one.field) for one in switches()}
    return {
        **{f"rule {field}": [value] for field, value in values.items() if value != getattr(preset, field)},
        **{f"table {table.name}": table for table in settings.tables},
        "date": clock and word_date(clock.began),
    }


def with_field(campaign: Campaign, thing: Thing, model: Any, field: str, value: Any) -> list[Affected]:
    """What must be put in the campaign for the thing to have that `value`, as the `model` of its own kind has."""
    match thing, field:
        case Character(), _:
            return [with_sheet_field(campaign, thing, model, field)]
        case Settings(), "date":
            return [replace(campaign.clock, began=read_date(value))] if value else []
        case Settings(), _:
            return [_with_rule(thing, model, field)]
        case Counter(), "secret":
            return _with_secrecy(campaign, thing, value)
        case Counter(), "most" | "value":
            counter = replace(thing, **{field: getattr(model, field)})
            return [replace(counter, value=min(counter.value, counter.most or counter.value))]
        case OwnTable(), "rows":
            return [replace(thing, table=replace(model.table, name=thing.table.name, public=thing.table.public))]
        case OwnTable(), _:
            return [replace(thing, table=replace(thing.table, **{field: getattr(model.table, field)}))]
        case Shelved(), "block":
            return [replace(thing, text=write_sheet(replace(sheet_from(model), name=thing.name)))]
        case Scene(), "picture":  # a new one may be the GM's map
            return [replace(thing, picture=model.picture, shown=False)]
        case Scene(), "site":
            return [*with_site(campaign, thing, value)]
        case Note(), "shown":
            return [replace(thing, public=model.public, shown_to=model.shown_to)]
        case Note(), "handout":
            return [replace(thing, kind=model.kind)]
    return [replace(thing, **{field: getattr(model, field)})]


def _with_rule(settings: Settings, model: Settings, field: str) -> Settings:
    kind, _, name = field.partition(" ")
    if kind == "rule":
        return replace(settings, **{name: getattr(model, name)})
    others = [one for one in settings.tables if one.name != name]
    return replace(settings, tables=(*others, *[one for one in model.tables if one.name == name]))


def _with_secrecy(campaign: Campaign, counter: Counter, secret: int | None) -> list[Affected]:
    """Returns the changes that hide or show a counter. `secret` is True, or the scene whose staging shows it."""
    until = None if secret is True else secret
    changed: list[Affected] = [replace(counter, secret=bool(secret) and (not until or until != campaign.staged))]
    for scene in campaign.all(Scene).values():
        others = tuple(id for id in scene.counters if id != counter.id)
        counters = (*others, counter.id) if scene.id == until != campaign.staged else others
        changed += [replace(scene, counters=counters)] if set(counters) != set(scene.counters) else []
    return changed


def shows_more(campaign: Campaign, before: Thing, after: Affected, shown_by_file: object) -> bool:
    """Whether a change would let players see something that they do not, or that only the GM chose to show them."""
    match before, after:
        case Character() as old, Character() as new:
            return not _open_parts(campaign, new, old) <= _open_parts(campaign, old, old)
        case Note() as was, Note() as now:
            audience = fields_of(campaign, now).get("shown")
            is_wider = not was.public and (now.public or not set(now.shown_to) <= set(was.shown_to))
            is_rewritten = (was.title, was.text, was.picture) != (now.title, now.text, now.picture)
            were_private = set(was.text.split()) - set(open_text(was.text).split())
            is_unmarked = not were_private.isdisjoint(open_text(now.text).split())
            return is_wider or (audience is not None and is_rewritten and (is_unmarked or audience != shown_by_file))
        case Scene(), Site() as site:
            known = campaign.all(Site).get(site.id)
            return bool(known and known.secret and not known.awaited and not site.secret)
        case Counter() as counter, Counter() as recounted:
            return counter.secret and not recounted.secret
        case OwnTable() as own, OwnTable() as changed:
            return changed.table.public and not own.table.public
    return False


def _open_parts(campaign: Campaign, character: Character, before: Character) -> set[object]:
    secret_before = {one.name for one in before.counters if one.secret}
    parts = {
        "existence": not character.secret,
        "presence": not campaign.is_hidden(character),
        "numbers": character.hero if character.shown is None else character.shown,
        "words": character.hero,
        f"seems {character.seems}": character.seems,
    }
    return {
        *[name for name, is_open in parts.items() if is_open],
        *[("counter", one.name) for one in character.counters if not one.secret and one.name in secret_before],
    }
