"""A campaign's prep, gathered as an adventure. Everyone in it is unhurt."""

from collections.abc import Iterable

from msgspec.structs import replace

from risuskit.campaign.entities import Loaded, Note, OwnTable, Scene, Shelved, id_of
from risuskit.campaign.prep import in_order
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.fields import EVERYONE, Thing, fields_of, name_of, site_field
from risuskit.commands.adventures.ledger import write_heading_token, write_token
from risuskit.commands.adventures.shelf import sheet_from
from risuskit.commands.keeping.settings import switches
from risuskit.parts.counter import Counter
from risuskit.parts.random_table import RandomTable
from risuskit.parts.sites import Site
from risuskit.parts.time import Clock
from risuskit.readers.adventure.adventure import Adventure, Chapter, Member, WrittenNote, WrittenTable
from risuskit.readers.adventure.write import markdown_table
from risuskit.readers.characters import fresh_sheet_of
from risuskit.readers.statblock.sheet import SheetCounter
from risuskit.rules.character import Character
from risuskit.rules.settings import PRESETS, Settings
from risuskit.wording.values import word_date


def file_of(picture: str) -> str:
    return f"{picture}.webp" if picture else ""


def gathered(campaign: Campaign) -> Adventure:
    """Returns the campaign's prep as an adventure, with id comments so that loading it finds the same things."""
    tokens: list[str] = []
    ids: list[int] = []

    def token(*things: Thing) -> str:
        ids.extend(map(id_of, things))
        count = {"count": str(len(things))} if getattr(things[0], "group", "") else {}
        tokens.append(write_token(map(id_of, things), fields_of(campaign, things[0]) | count))
        return tokens[-1]

    notes = in_order(campaign, Note)
    first = next((one for one in notes if one.kind == "introduction" and (one.text or one.picture)), None)
    opening = Chapter(next((one.title for one in campaign.all(Loaded).values()), ""))
    if first:
        shown_to = _audience(campaign, first)
        opening = Chapter(first.title, first.text, file_of(first.picture), shown_to=shown_to, id=token(first))
    scenes = {
        one.id: Chapter(one.title, one.text, file_of(one.picture), one.caption, id=token(one))
        for one in in_order(campaign, Scene)
    }
    described: set[int] = set()
    for scene in in_order(campaign, Scene):
        if scene.site and (site := site_field(campaign, scene)):
            scenes[scene.id].site = Site(0, site.name) if scene.site in described else site
            described.add(scene.site)
    for note in [one for one in notes if one is not first]:
        written = WrittenNote(note.title, note.text, note.kind == "handout", file_of(note.picture), id=token(note))
        written.shown_to, written.due = _audience(campaign, note), word_date(note.due) if note.due else ""
        scenes.get(note.scene or 0, opening).notes.append(written)
    awaited = {id: scenes[one.id] for one in campaign.all(Scene).values() for id in one.counters}
    for one in campaign.all(Counter).values():
        chapter = awaited.get(one.id, opening) if one.secret else opening
        counters = chapter.secret_counters if one.secret and chapter is opening else chapter.counters
        counters.append(SheetCounter(one.name, one.value, one.most))
        chapter.counter_ids[one.name] = token(one)
    shelf = [
        Member(one.name, sheet_from(one), picture=file_of(one.picture), id=token(one))
        for one in in_order(campaign, Shelved)
    ]
    tables = [
        *[_written_table(one.table, token(one)) for one in in_order(campaign, OwnTable)],
        *map(_written_table, campaign.settings.tables),
    ]
    cast = [(together[0], _member(together, token(*together))) for together in _alike(campaign)]
    heroes = _place(cast, opening, scenes, shelf)
    rules = fields_of(campaign, campaign.settings)
    opening.id = write_heading_token(max(ids, key=campaign.rank, default=0), rules, tokens, opening.id)
    date = word_date(clock.date(clock.now)) if (clock := campaign.only(Clock)) else ""
    return Adventure(opening, _rules(campaign.settings), date, heroes, shelf, tables, list(scenes.values()))


def prepared_people(campaign: Campaign) -> list[Character]:
    """Everyone but walk-ons and summoned beings."""
    return [one for one in campaign.characters.values() if not (one.walk_on or one.summoned)]


def _written_table(table: RandomTable, token: str = "") -> WrittenTable:
    return WrittenTable(table.name, markdown_table(table), table.public, id=token)


def _audience(campaign: Campaign, note: Note) -> list[str]:
    readers = filter(None, map(campaign.characters.get, note.shown_to))
    return [EVERYONE] if note.public else [one.name for one in readers if not (one.walk_on or one.summoned)]


def _rules(settings: Settings) -> list[str]:
    rules: list[str] = [settings.preset]
    for switch in switches():
        if (value := getattr(settings, switch.field)) != getattr(PRESETS[settings.preset], switch.field):
            rules.append(
                (switch.name if value else f"{switch.name} off") if switch.is_on_or_off else f"{switch.name} {value}"
            )
    return rules


def _alike(campaign: Campaign) -> list[list[Character]]:
    """Groups the characters of a group who are the same in every field, to be written once and counted."""
    found: dict[object, list[Character]] = {}
    for one in prepared_people(campaign):
        found.setdefault(repr(fields_of(campaign, one)) if one.group else one.id, []).append(one)
    return list(found.values())


def _member(together: list[Character], token: str) -> Member:
    one = together[0]
    unhidden = replace(one, name=name_of(one), counters=tuple(replace(each, secret=False) for each in one.counters))
    return Member(
        unhidden.name,
        fresh_sheet_of(unhidden),
        count=str(len(together)) if one.group else "",
        secret=one.secret,
        off_stage=one.scenes == (),
        picture=file_of(one.picture),
        id=token,
        numbers_hidden=one.shown is False,
        numbers_shown=one.shown is True,
        secret_counters=[each.name for each in one.counters if each.secret],
        side=None if one.hero else one.allegiance,
        seems=None if one.hero else one.shown_side(serves_a_hero=False),
    )


def _place(
    cast: Iterable[tuple[Character, Member]], opening: Chapter, scenes: dict[int, Chapter], shelf: list[Member]
) -> list[Member]:
    """Put everyone in their chapters, and return the heroes."""
    shelved, heroes = {one.name: one for one in shelf}, []
    for model, member in cast:
        homes = [chapter for id, chapter in scenes.items() if id in (model.scenes or ())]
        original = shelved.get(member.name)
        is_copy = original and (original.sheet, original.picture) == (member.sheet, member.picture)
        if model.hero:
            heroes.append(member)
        elif is_copy and len(homes) == 1 and not member.secret_counters:
            homes[0].cast.append(replace(member, sheet=None, picture=""))
        else:
            (homes[0] if homes else opening).cast.append(member)
            for chapter in homes[1:]:
                chapter.cast.append(Member(member.name, id=member.id))
    return heroes
