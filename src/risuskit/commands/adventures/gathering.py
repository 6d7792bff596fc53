"""A campaign's prep, gathered as an adventure. Everyone in it is unhurt."""

from collections.abc import Iterable

from msgspec.structs import replace

from risuskit.campaign.entities import Loaded, Note, OwnTable, Scene, Shelved
from risuskit.campaign.prep import in_order
from risuskit.campaign.state import Campaign
from risuskit.commands.settings import switches
from risuskit.commands.shelf import sheet_from
from risuskit.parts.counter import Counter
from risuskit.parts.time import Clock
from risuskit.rules.character import Character
from risuskit.rules.settings import PRESETS, Settings
from risuskit.text.adventure.adventure import Adventure, Chapter, Jotting, Member, WrittenTable
from risuskit.text.adventure.write import markdown_table
from risuskit.text.characters import fresh_sheet_of
from risuskit.text.statblock.sheet import Sheet, SheetCounter
from risuskit.text.times import word_date


def file_of(picture: str) -> str:
    return f"{picture}.webp" if picture else ""


def gathered(campaign: Campaign) -> Adventure:
    notes = in_order(campaign, Note)
    first = next((one for one in notes if one.kind == "introduction"), None)
    title = next((one.title for one in campaign.all(Loaded).values()), "")
    opening = Chapter(title)
    if first:
        opening = Chapter(first.title, first.text, file_of(first.picture), shown_to=_audience(campaign, first))
    scenes = {
        one.id: Chapter(one.title, one.text, file_of(one.picture), one.caption) for one in in_order(campaign, Scene)
    }
    for note in [one for one in notes if one is not first]:
        due = word_date(note.due) if note.due else ""
        jotting = Jotting(
            note.title, note.text, note.kind == "handout", file_of(note.picture), _audience(campaign, note), due
        )
        scenes.get(note.scene or 0, opening).notes.append(jotting)
    awaited = {id: scenes[one.id] for one in campaign.all(Scene).values() for id in one.counters}
    for one in campaign.all(Counter).values():
        others = opening.secret_counters if one.secret else opening.counters
        (awaited[one.id].counters if one.id in awaited else others).append(SheetCounter(one.name, one.value, one.most))
    shelf = [Member(one.name, sheet_from(one), picture=file_of(one.picture)) for one in in_order(campaign, Shelved)]
    tables = [*[one.table for one in in_order(campaign, OwnTable)], *campaign.settings.tables]
    heroes = _cast(campaign, opening, scenes, shelf)
    clock = campaign.only(Clock)
    return Adventure(
        opening,
        _rules(campaign.settings),
        word_date(clock.date(clock.now)) if clock else "",
        heroes,
        shelf,
        [WrittenTable(table.name, markdown_table(table), table.public) for table in tables],
        list(scenes.values()),
    )


def _audience(campaign: Campaign, note: Note) -> list[str]:
    heroes = [one.name for id in note.shown_to if (one := campaign.characters.get(id)) and one.hero]
    return ["everyone"] if note.public else heroes


def _rules(settings: Settings) -> list[str]:
    rules: list[str] = [settings.preset]
    for switch in switches():
        if (value := getattr(settings, switch.field)) != getattr(PRESETS[settings.preset], switch.field):
            rules.append(f"{switch.name} {value}" if switch.bounds else switch.name if value else f"{switch.name} off")
    return rules


def _cast(campaign: Campaign, opening: Chapter, scenes: dict[int, Chapter], shelf: list[Member]) -> list[Member]:
    """It puts everyone in their chapters, and returns the heroes."""
    allies = {
        ally.name for one in campaign.characters.values() for ally in one.sidekicks if campaign.settings.sidekicks
    }
    people = [one for one in campaign.characters.values() if not (one.walk_on or one.summoned or one.name in allies)]
    shelved, heroes = {one.name: one for one in shelf}, []
    for model, member in _together(people):
        homes = [chapter for id, chapter in scenes.items() if id in (model.scenes or ())]
        original = shelved.get(member.name)
        if original and (original.sheet, original.picture) == (member.sheet, member.picture) and len(homes) == 1:
            member = replace(member, sheet=None, picture="")
        if model.hero:
            heroes.append(member)
            continue
        (homes[0] if homes else opening).cast.append(replace(member, off_stage=model.scenes == ()))
        for chapter in homes[1:]:
            chapter.cast.append(Member(member.name))
    return heroes


def _together(people: Iterable[Character]) -> list[tuple[Character, Member]]:
    """Those of a group who are alike, and in the same scenes, are counted."""
    found: dict[object, tuple[Character, Member]] = {}
    for one in people:
        sheet: Sheet = replace(fresh_sheet_of(one), name=one.group or one.name)
        key = (repr(sheet), one.scenes, one.hero, one.secret, one.picture) if one.group else one.id
        new = Member(one.group or one.name, sheet, secret=one.secret, picture=file_of(one.picture))
        _, member = found.setdefault(key, (one, new))
        member.count = str(int(member.count or 0) + 1) if one.group else ""
    return list(found.values())
