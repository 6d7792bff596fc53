"""A document as a draft of an adventure, for the GM to look over."""

import re
from collections import Counter
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from risuskit import limits
from risuskit.readers.adventure.adventure import Adventure, Chapter, Member, WrittenNote, WrittenTable
from risuskit.readers.characters import character_of, name_of
from risuskit.readers.document.finding import FoundCharacter, find_cast
from risuskit.readers.document.passages import Passage, passages_of
from risuskit.readers.document.printed import PrintedLine
from risuskit.readers.names import fold, shortened, untagged
from risuskit.readers.statblock.markup import literal
from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.sheet import Sheet
from risuskit.readers.statblock.words import field_of, is_finished
from risuskit.readers.statblock.write import write_sheet
from risuskit.refusal import Refusal

Use = Literal["scene", "note", "nothing"]
Role = Literal["foe", "hidden", "ally", "bystander", "hero", "shelf"]
_MOST_DOUBTS = 50


class DraftCharacter(Struct):
    """A character. The `text` is their stat block, less its name."""

    name: str
    text: str
    role: Role = "foe"
    count: int = 1


class Section(Struct):
    title: str
    paragraphs: list[str] = []
    cast: list[DraftCharacter] = []
    use: Use = "note"
    shown: list[str] = []
    """Its paragraphs with the stat blocks still among them."""


class Draft(Struct):
    title: str
    sections: list[Section]
    doubts: list[str] = []
    tables: list[WrittenTable] = []


def draft_of(printed: list[PrintedLine], file: str) -> Draft:
    passages = passages_of(printed)
    cast, doubts = find_cast(passages)
    starting: dict[int, list[FoundCharacter]] = {}
    for found in cast:
        starting.setdefault(found.at, []).append(found)
    taken = {at for found in cast for at in found.taken}
    leads = Counter(passage.lead for passage in passages)
    sections, size, seen = [Section("")], 0.0, set[object]()
    for at, passage in enumerate(passages):
        title = _heading(passage, leads) if at not in taken or passage.size > size else ""
        if title:
            sections.append(Section(title))
            size = passage.size if at not in taken else passage.size - 0.01
        if passage.text and title != passage.text.strip(" :"):
            text = passage.text.removeprefix(title).lstrip(" :–—-") if title and at not in taken else passage.text
            sections[-1].shown.append(text)
            sections[-1].paragraphs += [] if at in taken else [text]
        for found in starting.get(at, ()):
            if (part := _part(found)) is None:
                doubts.append(shortened(passages[found.last].text))
            elif (key := (fold(part.name), *found.items)) not in seen:
                seen.add(key)
                sections[-1].cast.append(part)
                sections[-1].use = "scene"
    top = max(passages[:12], key=lambda one: one.size * bool(_heading(one, leads)), default=None)
    name = _heading(top, leads) if top and top.size > 1.12 else ""
    sections[0].title = "Opening"
    return Draft(
        name or untagged(file)[:100], [one for one in sections if one.shown or one.cast], doubts[:_MOST_DOUBTS]
    )


def _heading(passage: Passage, leads: Counter[str]) -> str:
    """Returns a passage's heading, alone or run in as `3. The Bridge:` is. A label that recurs is none."""
    text, lead = passage.text, passage.lead
    runs_in = lead.endswith((":", "–", "—", " -")) or text[len(lead) :].startswith((":", " –", " —", " - "))
    title = text if passage.stands_out and len(text) < 80 else lead if runs_in and len(lead) < 60 else ""
    title = untagged(title).strip(" :–—-")
    is_label = leads[lead] > 2 if lead else False
    is_prose = title.count(" ") > 6 and is_finished(title)
    return (
        ""
        if is_label
        or is_prose
        or field_of(title)
        or not re.search(r"[^\W\d]{3}", title)
        or re.search(r"[(\[]\d", title)
        else title
    )


def _part(found: FoundCharacter) -> DraftCharacter | None:
    """Reads someone who was found as a draft character, or returns None if the reader refuses them."""
    cliches = {fold(item.name): item for item in found.items if item.rating}.values()
    vague = [("notes", f"Unrated: {item.name}") for item in found.items if not item.rating]
    for quote, quote_text in ((str, str), (str, _as_text), (literal, _as_text)):
        lines = ["Clichés: " + ", ".join(f"{quote(item.name)} {item.rating}" for item in cliches)]
        lines += [
            f"{field.title()}: {text if text.isdecimal() else quote_text(text)}"
            for field, text in [*found.fields, *vague]
        ]
        part = DraftCharacter(untagged(found.name), "\n".join(lines), count=found.items[-1].copies or 1)
        try:
            [sheet] = sheets_of(part)
            character_of(sheet, 0, ironsides=False)
        except (Refusal, ValueError):
            continue
        if len(sheet.cliches) == len(cliches):
            return part
    return None


def _as_text(text: str) -> str:
    return literal(text) if re.search(r"[:\d]", text) else text


def parts_in(text: str) -> list[DraftCharacter]:
    """The characters in some text that the GM has picked out. If there are none, it is left for them to mend."""
    limits.check(len(text), limits.MESSAGE * 5, "letters in a selection")
    cast, _ = find_cast([Passage(line.strip(), [], 1, spaced=False) for line in text.splitlines() if line.strip()])
    if parts := [part for found in cast if (part := _part(found))]:
        return parts
    with suppress(Refusal):
        sheets = [sheet for sheet in read_sheets(text) if sheet.cliches]
        return [
            DraftCharacter(name_of(one), write_sheet(one).partition("\n")[2], count=one.count or 1) for one in sheets
        ]
    name = shortened(text)
    return [DraftCharacter(name, f"Clichés: {name} (3)") if len(name) < 60 else DraftCharacter("", text)]


def sheets_of(part: DraftCharacter) -> list[Sheet]:
    name = f"Name: {literal(part.name)}\n" if part.name.strip() else ""
    try:
        return read_sheets(name + part.text, 1 - bool(name))
    except Refusal as refusal:
        if part.role in ("ally", "bystander") and name and not part.text.strip():
            return read_sheets(f"{name}Clichés: none")
        raise Refusal(f"{part.name or shortened(part.text)}: {refusal}") from None


def stat_blocks_of(draft: Draft) -> str:
    parts = [part for section in draft.sections for part in section.cast]
    return "\n\n".join(
        f"Name: {literal(one.name)}{f' x{one.count}' if one.count > 1 else ''}\n{one.text}" for one in parts
    )


def adventure_of(draft: Draft) -> Adventure:
    adventure = Adventure(Chapter(draft.title), tables=draft.tables)
    chapter = adventure.opening
    for section in draft.sections:
        text = "\n\n".join(_as_markdown(paragraph) for paragraph in section.paragraphs if paragraph.strip())
        title = " ".join(section.title.split())[: limits.NAME - 10] or "Untitled"
        if section.use == "scene":
            adventure.scenes.append(chapter := Chapter(title, text))
        elif section.use == "note" and text:
            adventure.opening.notes.append(WrittenNote(title, text))
        for part in section.cast if section.use != "nothing" else ():
            home = {"hero": adventure.heroes, "shelf": adventure.shelf}.get(part.role)
            is_placed = section.use == "scene"
            for sheet in sheets_of(part):
                count = sheet.count or (part.count if part.count > 1 else "")
                member = Member(
                    name_of(sheet), sheet, str(count), part.role == "hidden", home is None and not is_placed
                )
                member.side = part.role if part.role == "ally" or part.role == "bystander" else None
                (home if home is not None else (chapter if is_placed else adventure.opening).cast).append(member)
    return adventure


def _as_markdown(paragraph: str) -> str:
    """Writes a passage as Markdown. One that is all one quotation is marked for reading aloud."""
    text = re.sub(r"[*_`\\<]|^[#>+-]|\[(?=\[)|!(?=\[)|(?<=^\d)[.)]", r"\\\g<0>", " ".join(paragraph.split()))
    return f"> {text[1:-1]}" if re.fullmatch(r'"[^"]{60,}"', text) else text
