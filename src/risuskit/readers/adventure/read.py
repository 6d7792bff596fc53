"""Reading an adventure. Its outline says which sections are scenes, and which are lists of characters or tables."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from itertools import accumulate, groupby

from msgspec.structs import replace

from risuskit import limits
from risuskit.readers.adventure.adventure import Adventure, Chapter, Member, WrittenNote, WrittenTable
from risuskit.readers.adventure.blocks import Block, blocks_of, prose_of
from risuskit.readers.adventure.embeds import EMBED, embed_of, picture_in
from risuskit.readers.adventure.members import MARKS, apart, goes_on, lists_more, members_in
from risuskit.readers.adventure.outline import NOTE, Section, outline
from risuskit.readers.adventure.pictures import as_handout, pictures_apart, place_picture
from risuskit.readers.adventure.sites import read_site
from risuskit.readers.names import folded
from risuskit.readers.privacy import private_parts
from risuskit.readers.statblock.draft import read_counters
from risuskit.readers.statblock.markup import Line, plain_lines
from risuskit.readers.tables.rows import dice_in_header
from risuskit.refusal import Refusal
from risuskit.rules.settings import takes_a_word

_LABEL = re.compile(r"(?i)[*_]*(rules|date|site|(?:secret )?counters|shown to|due)[*_]*:[*_]*\s*(.+)")
_RULES = re.compile(
    r"(?i)(?:risus(?:.1\.5)?|ironsides)(?:\.?$|[,;])|(?P<switch>[a-z-]+)(?: (?:on|off|\d+|(?P<word>[a-z-]+)))?(?:$|,)"
)


def read_adventure(text: str, known: Collection[str] = ()) -> Adventure:
    """Reads Markdown into an adventure. `known` has the names that are on the campaign's shelf already."""
    limits.check(len(text), limits.TEXT, "characters of text")
    reader = _Reader({folded(name) for name in known})
    # These may stand at the end, and the scenes draw on them.
    blocks = blocks_of(text)
    for section in sorted(outline(blocks), key=lambda section: section.role not in ("shelf", "others")):
        reader.read(section)
    adventure = reader.adventure
    if not adventure.opening.shown_to:
        adventure.opening.text = "\n\n".join(filter(None, [adventure.opening.text, *reader.asides]))
    elif reader.asides:
        adventure.opening.notes.append(WrittenNote("For the GM", "\n\n".join(reader.asides)))
    if adventure == Adventure(Chapter()):
        raise Refusal("There is no adventure here. Give each scene a heading, such as ## The Quay.")
    placed = set(adventure.pictures())
    embedded = (embed_of(found).path for one in blocks if one.kind != "comment" for found in EMBED.finditer(one.text))
    adventure.unplaced = [path for path in dict.fromkeys(embedded) if path not in placed]
    return adventure


def _sections(blocks: list[Block]) -> Iterator[tuple[Block | None, list[Block]]]:
    """Each of the highest headings, and all that stands under it."""
    level = max(3, min((one.level for one in blocks if one.level), default=0))
    section: tuple[Block | None, list[Block]] = (None, [])
    for block in blocks:
        if 0 < block.level <= level:
            yield section
            section = (block, [])
        else:
            section[1].append(block)
    yield section


def _notes_apart(blocks: list[Block], deepest: int) -> tuple[list[Block], list[tuple[Block, list[Block]]]]:
    """A chapter's own blocks, and the heading and blocks of each of its notes."""
    own: list[Block] = []
    notes: list[tuple[Block, list[Block]]] = []
    under = own
    for block in blocks:
        if 0 < block.level <= deepest and NOTE.fullmatch(block.title):
            notes.append((block, under := []))
            continue
        if notes and 0 < block.level <= notes[-1][0].level:
            under = own
        under.append(block)
    return own, notes


def _joined(blocks: list[Block], known: Collection[str], *, in_roster: bool, heading: str = "") -> list[Block]:
    """Joins the paragraphs of each stat block that is written as several."""
    joined: list[Block] = []
    for block in blocks:
        last, is_named = joined[-1] if joined else block, len(joined) == 1 and heading[-1:] not in ("", "s")
        if joined and (goes_on(last, block, in_roster=in_roster) or lists_more(last, block, known, is_named=is_named)):
            joined[-1] = last._replace(text=last.text + "\n" * (block.line - last.end) + block.text)
        else:
            joined.append(block)
    return joined


class _Reader:
    def __init__(self, known: set[str]) -> None:
        self.adventure, self._known = Adventure(Chapter()), known
        self.asides: list[str] = []
        """Prose from among the heroes, the shelf and the tables, which is the GM's like any other."""

    def read(self, section: Section) -> None:
        (role, heading, blocks), opening = section, self.adventure.opening
        if role == "opening":
            opening.title, opening.id = (heading.title, heading.id) if heading else ("", "")
            self._chapter(opening, blocks, 3)
            return
        assert heading
        if role == "scene":
            if not (title := heading.title.removeprefix("Scene: ")):
                raise Refusal(f"Line {heading.line}: That scene has no title.")
            self.adventure.scenes.append(
                self._chapter(Chapter(title, id=heading.id), blocks, max(3, heading.level + 1))
            )
            return
        self.asides += [one.text for one in blocks if one.kind == "comment"]
        blocks = [one for one in blocks if one.kind != "comment"]
        if role == "tables":
            self._tables(blocks)
        elif role == "heroes":
            self.adventure.heroes += self._roster(blocks, are_heroes=True)
        else:
            roster = self._roster(blocks)
            self._known.update(folded(one.name) for one in roster)
            if role == "shelf":
                self.adventure.shelf += roster
            else:
                are_allies = folded(heading.title).strip(": ").removeprefix("the ") == "allies"
                opening.cast += [
                    replace(one, off_stage=True, side=one.side or ("ally" if are_allies else None)) for one in roster
                ]

    def _roster(self, blocks: list[Block], *, are_heroes: bool = False) -> list[Member]:
        roster, private = list[Member](), _private_lines(blocks, ["section"])
        for heading, under in _sections([_bold_as_heading(block) for block in blocks]):
            title, prose, found = heading.title if heading else "", [], list[Member]()
            for block in (
                piece
                for one in _joined(under, (), in_roster=True, heading=title)
                for piece in self._pieces(one, in_roster=True)
            ):
                if are_heroes and block.line in private:
                    prose.append(block.text)
                elif found and (picture := picture_in(block.text)):
                    found[-1].picture = picture.path
                elif members := self._members(block, (), in_roster=True, heading="" if found else title):
                    found += members
                else:
                    prose.append(block.text)
            roster += found
            self.asides += [heading.text, *prose] if heading and prose else prose
        return roster

    def _members(
        self, block: Block, known: Collection[str], *, in_roster: bool, heading: str, off_stage: bool = False
    ) -> list[Member] | None:
        if block.kind not in ("paragraph", "stats") and not (in_roster and block.kind == "table"):
            return None
        return members_in(block, known, in_roster=in_roster, heading=heading, off_stage=off_stage)

    def _chapter(self, chapter: Chapter, blocks: list[Block], deepest_note: int) -> Chapter:
        own, notes = _notes_apart(blocks, deepest_note)
        for heading, under in notes:
            note = NOTE.fullmatch(heading.title)
            assert note
            written = WrittenNote(note[2] or "", is_handout=note[1].lower() == "handout", id=heading.id)
            cast = [block for block in under if written.is_handout and self._is_cast(block)]
            chapter.notes += _filled_note(written, [block for block in under if block not in cast])
            own += cast
        comments = [one for one in own if one.kind == "comment"]
        own = sorted((one for one in own if one.kind != "comment"), key=lambda one: one.line)
        prose: list[Block] = []
        is_opening = chapter is self.adventure.opening
        # An introduction may be shown, and its picture with it.
        private = _private_lines(own) if is_opening else set()
        pieces = [rest for one in own for rest in self._without_labels(chapter, one, is_private=one.line in private)]
        joined = _joined(pieces, self._known, in_roster=False)
        for block in (piece for one in joined for piece in self._pieces(one)):
            above = prose[-1].title if prose else ""
            heading_above = next((one.title for one in map(_bold_as_heading, reversed(prose[-3:])) if one.title), "")
            if members := self._members(
                block, self._known, in_roster=False, heading=heading_above, off_stage=is_opening
            ):
                chapter.cast += members
                self._known.update(folded(one.name) for one in members)
                prose = prose[:-1] if above == members[0].name else prose
            elif block.kind == "table" and (name := _name_in_header(block)):
                if folded(name) == "result" or any(folded(one.name) == folded(name) for one in self.adventure.tables):
                    name = f"{chapter.title} {name}".strip()
                self.adventure.tables.append(WrittenTable(name, block.text, line=block.line, id=block.id))
                prose.append(block._replace(text=f"[[{name}]]"))
            else:
                prose.append(block)
        prose, pictures = pictures_apart(prose, _private_among_pictures(prose))
        for picture, is_private in pictures:
            place_picture(picture, chapter, is_private=is_private)
        chapter.text = prose_of([*prose, *comments])
        return chapter

    def _is_cast(self, block: Block) -> bool:
        """Whether a block has a stat block or a counted name in it. A bare name may be only a signature."""
        members = self._members(block, self._known, in_roster=False, heading="")
        return any(one.sheet or one.count for one in members or ())

    def _pieces(self, block: Block, *, in_roster: bool = False) -> list[Block]:
        if in_roster and self._members(block, (), in_roster=True, heading=""):
            return [block]
        pieces = apart(block) if block.kind == "paragraph" else []
        return pieces if pieces[1:] and not self._is_cast(block) and any(map(self._is_cast, pieces)) else [block]

    def _without_labels(self, chapter: Chapter, block: Block, *, is_private: bool) -> list[Block]:
        """Takes the lines that open a paragraph, for as long as they speak of the chapter itself."""
        lines = block.text.split("\n")
        for at, line in enumerate(lines if block.kind == "paragraph" else ()):
            if not self._take(chapter, Line(block.line + at, line), block.ids.get(block.line + at, ""), is_private):
                return [block._replace(text="\n".join(lines[at:]), line=block.line + at)]
        return [] if block.kind == "paragraph" else [block]

    def _take(self, chapter: Chapter, line: Line, id: str, is_private: bool) -> bool:
        if picture := picture_in(line.text):
            place_picture(picture, chapter, is_private=is_private)
            return True
        marks = MARKS.match(line.text)
        found = _LABEL.fullmatch(line.text[marks.end() if marks else 0 :])
        label, value = (found[1].lower(), found[2]) if found else ("", "")
        is_opening = chapter is self.adventure.opening
        if label.endswith("counters"):
            counters = [one for plain in plain_lines(value) for one in read_counters(line, plain.text)]
            (chapter.secret_counters if marks or "secret" in label else chapter.counters).extend(counters)
            chapter.counter_ids |= {one.name: id for one in counters[:1] if id}
        elif label == "site" and not (is_opening or chapter.site) and (site := read_site(value)):
            chapter.site = replace(site, secret=site.secret or bool(marks))
        elif label == "rules" and is_opening and _names_rules(value):
            self.adventure.rules += _listed(value)
        elif label == "date" and is_opening:
            self.adventure.date = value
        elif label == "shown to" and is_opening:
            chapter.shown_to = _listed(value)
        else:
            return False
        return True

    def _tables(self, blocks: list[Block]) -> None:
        for heading, under in _sections([one._replace(level=3) if one.level else one for one in blocks]):
            shown = [one for one in under if (found := _LABEL.fullmatch(one.text)) and found[1].lower() == "shown to"]
            under = [one for one in under if one not in shown]
            tables = [one for one in under if one.kind == "table"]
            if heading and under and not tables:
                text = "\n".join(one.text for one in under)
                self.adventure.tables.append(WrittenTable(heading.title, text, bool(shown), under[0].line, heading.id))
                continue
            for is_table, run in groupby(under, lambda one: one.kind == "table" or _is_titled_list(one)):
                for one in run:
                    if is_table:
                        name = heading.title if heading and len(tables) == 1 else _name_of_table(one)
                        id = heading.id if heading and one is under[0] else one.id
                        self.adventure.tables.append(WrittenTable(name, one.text, bool(shown), one.line, id))
                    else:
                        self.asides.append(one.text)


def _names_rules(text: str) -> bool:
    """Whether a text opens with a preset or a switch, and is not prose such as "no running"."""
    found = _RULES.match(text)
    return bool(found and (not found["word"] or takes_a_word(found["switch"].lower())))


def _bold_as_heading(block: Block) -> Block:
    found = re.fullmatch(r"\*\*([^*\d:\n]+):?\*\*:?", block.text) if block.kind == "paragraph" else None
    return block._replace(kind="heading", level=3, title=found[1]) if found else block


def _listed(value: str) -> list[str]:
    return [item for part in re.split("[,;]", value.rstrip(".")) if (item := part.strip())]


def _filled_note(note: WrittenNote, blocks: list[Block]) -> list[WrittenNote]:
    """The note, and a handout for each of its pictures that is private or is not the first."""
    kept, is_begun, private = list[Block](), False, _private_among_pictures(blocks)
    for block in blocks:
        lines = block.text.split("\n")
        while lines and block.kind == "paragraph":
            found, picture = _LABEL.fullmatch(lines[0]), picture_in(lines[0])
            if picture and not note.picture and block.line not in private:
                note.picture = picture.path
            elif found and not is_begun and found[1].lower() == "due":
                note.due = found[2]
            elif found and not is_begun and found[1].lower() == "shown to":
                note.shown_to = _listed(found[2])
            else:
                break
            del lines[0]
        kept += [block._replace(text="\n".join(lines))] if lines else []
        is_begun = is_begun or (bool(lines) and block.kind != "comment")
    kept, pictures = pictures_apart(kept, private)
    note.text, notes = prose_of(kept), [note]
    for picture, is_private in pictures:
        if note.picture or is_private:
            notes.append(as_handout(picture))
        else:
            note.picture = picture.path
    return notes


def _private_lines(blocks: list[Block], kinds: Collection[str] = ("passage", "section")) -> set[int]:
    """Returns the first line of each block that is in a private part, as under a heading of GM notes."""
    blocks = [one for one in blocks if one.kind != "comment"]
    parts = [one for one in private_parts("\n\n".join(one.text for one in blocks)) if one.kind in kinds]
    starts = accumulate((len(one.text) + 2 for one in blocks), initial=0)
    edges = [edge for part in parts for edge in (part.start, part.end)]
    return {one.line for one, at in zip(blocks, starts, strict=False) if bisect_right(edges, at) % 2}


def _private_among_pictures(blocks: list[Block]) -> set[int]:
    """`_private_lines`, if any block has a picture whose place depends on them. They are slow to find."""
    return _private_lines(blocks) if any("![" in one.text for one in blocks) else set()


def _is_titled_list(block: Block) -> bool:
    """Whether it is a random table such as `d6 Weather`, with its rows below it."""
    return "\n" in block.text and bool(_name_in_header(block))


def _name_in_header(table: Block) -> str:
    """What the header says besides its dice, if it has dice."""
    header = table.text.partition("\n")[0]
    cells = (
        [cell.strip("*_ ") for cell in header.split("|")]
        if "|" in header
        else re.split(r"(?<=[\d%])\s+", header, maxsplit=1)
    )
    cells = [cell for cell in cells if cell]
    return cells[1] if len(cells) > 1 and dice_in_header(cells[0]) else ""


def _name_of_table(table: Block) -> str:
    cells = [cell for one in table.text.partition("\n")[0].split("|") if (cell := one.strip("*_ "))]
    if not cells:
        raise Refusal(f"Line {table.line}: That table has no name. Put one in its header, or in a heading above it.")
    return _name_in_header(table) or cells[min(1, len(cells) - 1)]
