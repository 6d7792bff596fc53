"""Markdown, cut into its headings, paragraphs and other blocks. Each keeps its lines as they were written."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from risuskit.text.adventure.adventure import END_VERBATIM, FENCE, VERBATIM

Kind = Literal["heading", "paragraph", "table", "stats", "text"]
"""A paragraph may turn out to be a stat block. Text never does, and stats always are."""

_KINDS: dict[str, Kind] = {"heading_open": "heading", "table_open": "table", "blockquote_open": "text", "hr": "text"}
_PICTURE = re.compile(
    r"""!\[([^\[\]]{0,500})\]\(\s?(?:<([^<>]+)>|([^<>]+?))(?:\s["'][^"']*["'])?\s?\)|!\[\[([^\[\]|]+)[^\[\]]*\]\]"""
)
_ID = re.compile(r" ?<!-- ?id: ?([\w.,-]+?) ?-->")


class Block(NamedTuple):
    kind: Kind
    text: str
    line: int
    """Its first, counted from 1."""
    level: int = 0
    title: str = ""
    """Of a heading, without its marks."""
    ids: Mapping[int, str] = {}
    """The whole file's, by the line that each was on."""

    @property
    def id(self) -> str:
        return self.ids.get(self.line, "")

    @property
    def end(self) -> int:
        return self.line + self.text.count("\n")


class Picture(NamedTuple):
    path: str
    caption: str


@cache
def markdown() -> MarkdownIt:
    """HTML is only text to it."""
    return MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])


@cache
def _block_parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")


def picture_in(line: str) -> Picture | None:
    """If that is all that the line holds."""
    found = _PICTURE.fullmatch(line.strip()) if len(line) < 2000 else None
    return Picture(unquote(found[2] or found[3] or found[4]).strip(), found[1] or "") if found else None


def blocks_of(text: str) -> list[Block]:
    lines = [line.rstrip() for line in text.removeprefix("\ufeff").replace("\xa0", " ").split("\n")]
    blocks = _verbatim(lines)
    ids = _take_ids(lines)
    lines = _without_comments(_without_front_matter(lines))
    lines = [re.sub(r"^(#{1,6})(?=[^\W\d])", r"\1 ", line) for line in lines]
    tokens = _block_parser().parse("\n".join(lines))
    for at, token in enumerate(tokens):
        if token.level or not token.map:
            continue
        kind, (start, end) = _KINDS.get(token.type, "paragraph"), token.map
        block = Block(kind, "\n".join(lines[start:end]).rstrip(), start + 1)
        if kind == "heading":
            block = block._replace(level=int(token.tag[1]), title=_plain(tokens[at + 1].content))
        elif token.type == "fence":
            block = Block("stats", token.content, start + 2) if token.info == FENCE else block._replace(kind="text")
            if token.info == FENCE and start + 1 in ids:  # inside the fence, a preview would show it
                ids[start + 2] = ids.pop(start + 1)
        blocks.append(block)
    blocks.sort(key=lambda block: block.line)
    if ids and (line := min(ids)) < (blocks[0].line if blocks else line + 1):
        blocks.insert(0, Block("heading", "", line, level=1))  # the id of an opening that has no title
    return [block._replace(ids=ids) for block in blocks]


def _take_ids(lines: list[str]) -> dict[int, str]:
    """Removes the id comments from the lines, and returns them by line number."""
    ids = {}
    for at, line in enumerate(lines):
        if found := _ID.search(line):
            ids[at + 1], lines[at] = found[1], _ID.sub("", line).rstrip()
    return ids


def _verbatim(lines: list[str]) -> list[Block]:
    """It blanks the lines that it takes."""
    blocks, start = [], None
    for at, line in enumerate(lines):
        if line == VERBATIM and start is None:
            start = at
        elif line == END_VERBATIM and start is not None:
            blocks.append(Block("text", "\n".join(lines[start + 1 : at]).strip("\n"), start + 2))
            lines[start : at + 1], start = [""] * (at + 1 - start), None
    return blocks


def _without_comments(lines: list[str]) -> list[str]:
    """No preview shows them, so their author does not expect anyone to read them. Each line keeps its number."""
    first, *rest = "\n".join(lines).split("<!--")
    cut = [piece.partition("-->") for piece in rest]
    kept = ["\n" * inside.count("\n") + after if closed else f"<!--{inside}" for inside, closed, after in cut]
    return "".join([first, *kept]).split("\n")


def _without_front_matter(lines: list[str]) -> list[str]:
    """Its title stands in for a missing heading."""
    if lines[0] != "---" or "---" not in lines[2:] or not re.match(r"\w+:", lines[1]):
        return lines
    end = lines.index("---", 1) + 1
    title = next((line[6:].strip(" \"'") for line in lines[:end] if line.lower().startswith("title:")), "")
    has_heading = any(line.startswith("# ") for line in lines[end:])
    return [f"# {title}" if title and not has_heading else "", *[""] * (end - 1), *lines[end:]]


def spoken(pieces: Sequence[Token]) -> str:
    """A paragraph without its marks."""
    return "".join(" " if piece.type.endswith("break") else piece.content for piece in pieces)


def as_plain_text(text: str) -> str:
    tokens = [token for token in markdown().parse(text) if token.content]
    return "\n".join(spoken(token.children) if token.children else token.content.rstrip() for token in tokens)


def _plain(title: str) -> str:
    if re.search(r"[*_`\\&\[]", title):
        pieces = markdown().parseInline(title)[0].children or ()
        title = "".join(piece.content for piece in pieces)
    return " ".join(title.split())
