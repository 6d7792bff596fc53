"""Markdown, cut into its headings, paragraphs and other blocks. Each keeps its lines as they were written."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from risuskit.readers.adventure.adventure import END_VERBATIM, FENCE, ID, VERBATIM
from risuskit.readers.adventure.dialects import plain_markdown, verbatim_spans
from risuskit.readers.comments import comments_in
from risuskit.readers.markdown import block_tokens, markdown
from risuskit.refusal import Refusal

Kind = Literal["heading", "paragraph", "table", "stats", "text", "comment"]
"""A paragraph may turn out to be a stat block. Text never does, and stats always are."""

_KINDS: dict[str, Kind] = {"heading_open": "heading", "table_open": "table", "blockquote_open": "text", "hr": "text"}
_NO_COMMENT = (
    rf"{ID.pattern.replace('(', '(?:')}|(?ms:^{VERBATIM}$.*?^{END_VERBATIM}$)"
    rf"|(?ms:^(?P<fence>~{{3,}}|`{{3,}}){FENCE}(?: <!-- id[^\n]*)?$.*?^(?P=fence))"
)
"""An id, a verbatim text or a fence of stat blocks."""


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
    within: tuple[str, str] | None = None
    """Of comments that stood in another block: its text without them, and with."""

    @property
    def id(self) -> str:
        return self.ids.get(self.line, "")

    @property
    def end(self) -> int:
        return self.line + self.text.count("\n")


def blocks_of(text: str) -> list[Block]:
    """Cuts Markdown into its blocks, in order. What is in a comment is never anything but a comment."""
    written = [line.rstrip() for line in text.removeprefix("\ufeff").replace("\xa0", " ").split("\n")]
    # A verbatim text that never ends is only a comment, and looking for each one's end would be slow.
    unended = len(written) - [*reversed(written), END_VERBATIM].index(END_VERBATIM)
    written[unended:] = [f"{line} " if line == VERBATIM else line for line in written[unended:]]
    every = _without_comments("\n".join(plain_markdown(written)))
    # A line of nothing but comments is not a blank one, which would cut a paragraph or a quotation in two.
    places = [at for at, line in enumerate(every) if line.text.strip() or not line.comments]
    lines = [every[at].text.rstrip() for at in places]
    parsed, ids, blocks, done = _parsed(lines), dict[int, str](), list[Block](), 0
    for block in parsed:
        first, last = places[block.line - 1], places[min(block.end, len(places)) - 1]
        blocks += [Block("comment", "\n".join(one.comments), one.number) for one in every[done:first] if one.comments]
        shift, done = every[first].number - block.line, last + 1
        ids |= {at + shift: block.ids[at] for at in range(block.line, block.end + 1) if at in block.ids}
        blocks += _with_comments(block._replace(line=block.line + shift, ids=ids), every[first:done])
    return blocks + [Block("comment", "\n".join(one.comments), one.number) for one in every[done:] if one.comments]


def _parsed(lines: list[str]) -> list[Block]:
    blocks = _verbatim(lines)
    ids = _take_ids(lines)
    tokens = block_tokens("\n".join(lines))
    for at, token in enumerate(tokens):
        if token.level or not token.map:
            continue
        kind, (start, end) = _KINDS.get(token.type, "paragraph"), token.map
        block = Block(kind, "\n".join(lines[start:end]).rstrip(), start + 1)
        if kind == "heading" and not (tokens[at + 1].content or start + 1 in ids):
            continue  # a word processor's empty line, in a heading's style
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
        if found := ID.search(line):
            ids[at + 1], lines[at] = found[1], ID.sub("", line).rstrip()
    return ids


def _verbatim(lines: list[str]) -> list[Block]:
    """Returns the blocks that are kept as written, and blanks the lines that it takes."""
    blocks = []
    for span in list(verbatim_spans(lines)):
        blocks.append(Block("text", "\n".join(lines[span.start + 1 : span[-1]]).strip("\n"), span.start + 2))
        lines[span.start : span.stop] = [""] * len(span)
    return blocks


class _Line(NamedTuple):
    """What is left of a line without its comments. One that a comment runs over is joined to the next."""

    text: str
    number: int
    written: str
    comments: tuple[str, ...] = ()


def _without_comments(text: str) -> list[_Line]:
    comments, lines, at = comments_in(text, skipping=_NO_COMMENT), [_Line("", 1, "")], 0
    for comment in [*comments, None]:
        first, *rest = text[at : comment.start if comment else None].split("\n")
        last = lines.pop()
        gap = first.lstrip() if last.comments and last.text[-1:] in ("", " ") else first
        lines.append(last._replace(text=last.text + gap, written=last.written + first))
        lines += [
            _Line(one, number, one) for number, one in enumerate(rest, last.number + last.written.count("\n") + 1)
        ]
        if comment:
            last, whole, at = lines.pop(), text[comment.start : comment.end], comment.end
            if not comment.is_closed:
                raise Refusal(f"Line {last.number}: A comment is never closed. End it with --> or %%, as it began.")
            lines.append(last._replace(written=last.written + whole, comments=(*last.comments, whole)))
    return lines


def _with_comments(block: Block, lines: Sequence[_Line]) -> Iterator[Block]:
    """The block, and then the comments that were among these lines of it."""
    comments = [comment for line in lines for comment in line.comments]
    written = ID.sub("", "\n".join(line.written for line in lines)).rstrip() if comments else ""
    is_in_rows = block.kind == "table" and written.count("\n") == block.text.count("\n")
    if is_in_rows and comments and not lines[0].comments and all(line.written.rstrip()[-1] == "|" for line in lines):
        yield block._replace(text=written)
        return
    yield block
    if comments:
        yield Block("comment", "\n".join(comments), block.line, within=(block.text, written))


def prose_of(blocks: Iterable[Block]) -> str:
    """The blocks as one text. A comment goes back to its place, if the block that held it is here whole."""
    texts: list[str] = []
    for block in sorted(blocks, key=lambda one: (one.line, one.kind == "comment")):
        if block.within and texts and block.within[0] in texts[-1]:
            before, _, after = texts[-1].rpartition(block.within[0])
            texts[-1] = before + block.within[1] + after
        else:
            texts.append(block.text)
    return "\n\n".join(texts)


def _plain(title: str) -> str:
    if re.search(r"[*_`\\&\[]", title):
        pieces = markdown().parseInline(title)[0].children or ()
        title = "".join(piece.content for piece in pieces)
    return " ".join(title.split())
