"""Writing an adventure as Markdown that reads back the same. The reader is the judge of that, as for stat blocks."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import groupby

from msgspec.structs import replace

from risuskit.parts.random_table import RandomTable
from risuskit.readers.adventure.adventure import END_VERBATIM, FENCE, VERBATIM, Adventure, Chapter, Member, WrittenNote
from risuskit.readers.adventure.dialects import plain_markdown
from risuskit.readers.adventure.embeds import Embed
from risuskit.readers.adventure.outline import could_be_no_scene
from risuskit.readers.adventure.read import read_adventure
from risuskit.readers.adventure.sites import write_site
from risuskit.readers.comments import comments_in
from risuskit.readers.privacy import commented
from risuskit.readers.statblock.markup import literal
from risuskit.readers.statblock.sheet import Sheet, SheetCounter
from risuskit.readers.statblock.write import write_sheet
from risuskit.readers.tables.rows import numbered_rows
from risuskit.refusal import Refusal


def write_adventure(adventure: Adventure) -> str:
    known = [one.name for chapter in (adventure.opening, *adventure.scenes) for one in chapter.cast]
    known += [one.name for one in adventure.shelf]
    return "\n\n".join(filter(None, _paragraphs(adventure, set(known)))) + "\n"


def markdown_table(table: RandomTable) -> str:
    rows = [(numbers, _closed(words).replace("|", "\\|")) for numbers, words in numbered_rows(table)]
    dice = "Total" if table.outcomes else table.rolled_with.replace(" ", "")
    return "\n".join([f"| {dice} | Result |", "|---|---|", *[f"| {numbers} | {words} |" for numbers, words in rows]])


def _closed(words: str) -> str:
    """Closes a comment that is left open, which would run on over the rest of the file."""
    return words if all(one.is_closed for one in comments_in(words)) else commented(words)


def _paragraphs(adventure: Adventure, known: Collection[str]) -> Iterator[str]:
    opening = adventure.opening
    yield _heading(1, opening.title, opening.id) if opening.title else _with_id("", opening.id).strip()
    yield f"Rules: {', '.join(adventure.rules)}" if adventure.rules else ""
    yield f"Date: {adventure.date}" if adventure.date else ""
    yield from _chapter(opening, known, is_opening=True)
    for title, members in (("Heroes", adventure.heroes), ("Shelf", adventure.shelf)):
        yield from [f"## {title}", *map(_member, members)] if members else ()
    yield "## Tables" if adventure.tables else ""
    for table in adventure.tables:
        yield from (_heading(3, table.name, table.id), "Shown to: everyone" if table.public else "")
        yield table.text if _is_plain(table.text) else _verbatim(table.text)
    for scene in adventure.scenes:
        title = f"Scene: {scene.title}" if could_be_no_scene(scene.title) else scene.title
        yield _heading(2, title, scene.id)
        yield from _chapter(scene, known)


def _heading(level: int, title: str, id: str) -> str:
    escaped = re.sub(r"[*_`\\&\[]|#$", r"\\\g<0>", title).replace("<!", "<&#33;").replace("%%", "%&#37;")
    if not _is_plain(f"# {escaped}"):
        escaped = re.sub(r"[^\w ]|_", lambda mark: f"&#{ord(mark[0])};", title)
    return _with_id(f"{'#' * level} {escaped}", id)


def _is_plain(text: str) -> bool:
    """Whether nothing in it would be taken for another program's marks."""
    # A footnote or a path that it defines could be used by another text.
    return "]:" not in text and plain_markdown(lines := text.split("\n")) == lines


def _with_id(text: str, id: str) -> str:
    """The text with the id in a comment at the end of its first line."""
    first, newline, rest = text.partition("\n")
    return f"{first} <!-- id: {id} -->{newline}{rest}" if id else text


def _chapter(chapter: Chapter, known: Collection[str], *, is_opening: bool = False) -> Iterator[str]:
    yield f"Shown to: {', '.join(chapter.shown_to)}" if chapter.shown_to else ""
    yield _picture(chapter.picture, chapter.caption)
    yield f"Site: {write_site(chapter.site)}" if chapter.site else ""
    for label, counters in (("Counters: ", chapter.counters), ("Secret: Counters: ", chapter.secret_counters)):
        for id, run in groupby(counters, lambda one: chapter.counter_ids.get(one.name, "")):
            yield _with_id(_counters(label, list(run)), id)
    yield _prose(chapter.text, known, is_opening=is_opening)
    yield from (_member(one, is_opening=is_opening) for one in chapter.cast)
    for note in chapter.notes:
        yield from _note(note, known)


def _note(note: WrittenNote, known: Collection[str]) -> Iterator[str]:
    yield _heading(3, ": ".join(filter(None, ["Handout" if note.is_handout else "Note", note.title])), note.id)
    yield f"Shown to: {', '.join(note.shown_to)}" if note.shown_to else ""
    yield f"Due: {note.due}" if note.due else ""
    yield _picture(note.picture, note.title)
    opening = Chapter(notes=[WrittenNote("", note.text, is_handout=True)])
    is_plain = _read(f"### Handout\n\n{note.text}\n\n## End -->", known) == Adventure(
        opening, scenes=[Chapter("End -->")]
    )
    is_plain = is_plain and _is_plain(note.text) and _read(f"### Handout\n\n{note.text}", known) == Adventure(opening)
    yield note.text if is_plain else _verbatim(note.text)


def _picture(path: str, caption: str) -> str:
    return Embed(path, caption).written() if path else ""


def _counters(label: str, counters: list[SheetCounter]) -> str:
    names = [one.name if re.fullmatch(r"[^\W\d_]+(?: [^\W\d_]+)*", one.name) else literal(one.name) for one in counters]
    amounts = [f"{one.value}{'' if one.most is None else f'/{one.most}'}" for one in counters]
    written = [f"{name} {amount}" for name, amount in zip(names, amounts, strict=True)]
    return label + ", ".join(written)


def _read(text: str, known: Collection[str] = ()) -> Adventure | None:
    with suppress(Refusal):
        return replace(read_adventure(text, known), unplaced=[])
    return None


def _prose(text: str, known: Collection[str], *, is_opening: bool) -> str:
    frames = [(f"# A\n\n{text}\n\n## End -->", Adventure(Chapter("A", text), scenes=[Chapter("End -->")]))]
    # What is a heading, and of what, depends on the other headings in the file.
    if is_opening:
        frames.append((f"# A\n\n{text}", Adventure(Chapter("A", text))))
    elif "#" in text or "==" in text or "site" in text.lower():
        frames.append((f"## A\n\n{text}", Adventure(Chapter(), scenes=[Chapter("A", text)])))
    return (
        text
        if not text or (_is_plain(text) and all(_read(file, known) == wanted for file, wanted in frames))
        else _verbatim(text)
    )


def _verbatim(text: str) -> str:
    return "\n".join([VERBATIM, "", text.replace(END_VERBATIM, f" {END_VERBATIM}"), "", END_VERBATIM])


def _member(member: Member, *, is_opening: bool = False) -> str:
    said = {
        "Secret: ": member.secret,
        "Off stage: ": member.off_stage,
        "Every scene: ": is_opening and not member.off_stage,
        "Hidden numbers: ": member.numbers_hidden,
        "Open numbers: ": member.numbers_shown,
    }
    marks = "".join(mark for mark, is_so in said.items() if is_so)
    marks += (f"{member.side.title()}: " if member.side else "") + (f"Seems {member.seems}: " if member.seems else "")
    picture = f"\n{_picture(member.picture, member.name)}" if member.picture else ""
    if member.sheet is None:
        return _with_id(f"{marks}{member.name}{f' x{member.count}' if member.count else ''}{picture}", member.id)
    sheet = replace(member.sheet, count=int(member.count) if member.count.isdecimal() else None)
    text = _stat_block(sheet, member.secret_counters)
    if member.count and sheet.count is None:
        text = text.replace("\n", f" x{member.count}\n", 1)
    for form in (text.replace("\nClichés:", ":", 1), text):
        if _reads_back(form, sheet):
            return _with_id(marks + form + picture, member.id)
    return _with_id(f"~~~~{FENCE}\n{marks}{text}{picture}\n~~~~", member.id)


def _stat_block(sheet: Sheet, secret_counters: Collection[str]) -> str:
    if not secret_counters:
        return write_sheet(sheet)
    runs = groupby(sheet.counters, lambda one: "Secret counters: " if one.name in secret_counters else "Counters: ")
    return "\n".join([write_sheet(replace(sheet, counters=())), *[_counters(label, list(run)) for label, run in runs]])


def _reads_back(text: str, sheet: Sheet) -> bool:
    read = _read(f"## A\n\n{text}")
    return bool(read and not read.scenes[0].text and [one.sheet for one in read.scenes[0].cast] == [sheet])
