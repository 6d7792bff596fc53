"""Which parts of a text are the GM's alone. Nothing else decides that. Where it is in doubt, a part is private."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from risuskit.readers.comments import as_comment, comments_in

_GM = r"(?:[gd]m|referee|game ?master)"
_NOTES = r"(?:notes?|only|eyes only|info|information|section|secrets?|tips?|hints?|advice|background)"
_FOR_THE_GM = rf"{_GM}(?:['’]s)?[ -]{_NOTES}|(?:notes? )?(?:for|to) (?:the )?{_GM}(?: only)?|notes? to self"
_LABEL = rf"{_FOR_THE_GM}|{_GM}|secrets?(?: #?\d{{1,2}})?|hidden|spoilers?"
# `re` compiles all these on first use.
_HINT_IN_SMALL_LETTERS = "|".join(  # each begins with a plain letter or sign, which lets a search skip all others
    [
        r"<\\*!|%%|\[\\*!|!\[\[|\|[^\[\]|#]*+\]\]|#[^\[\]|#]*+\]\]|\](?:: *[#<]|\()|`ad-|~ad-|to self",
        *[rf"{word}(?![a-z])" for word in ("gm", "dm", "referee", "game ?master")],
        *[rf"{word}(?! ?[a-z]|\":)" for word in ("secrets?", "hidden", "spoilers?")],
    ]
)
HINT = f"(?i){_HINT_IN_SMALL_LETTERS}"
"""Every private part has a match. It spares most texts the parser, and matches their JSON just as well."""
_MARGIN = r"(?:[\s>]|[-*+](?=\s)|\d{1,9}[.)](?=\s))*+"
_HEADING = rf"(?i)[\W\d_]*+(?:(?:{_FOR_THE_GM})(?![a-z]).*|(?:{_LABEL})[*_ ]*+(?:[:(–—].*|- .*|\W*+))"
_HEADING += rf"|.*[(\[](?:{_LABEL})[)\]]\W*+"
_ALONE = rf"(?i)[\W_]*+(?:{_LABEL})[\W_]*+"
_AFTER_A_LABEL = r"[*_ ]*+(?:[:：–—]|(?<= )--? )"
_LEADING = rf"(?i)(?:\[x\])?[\W_]*+(?:{_LABEL})(?:[*_]*+(?: ?\([^()]{{0,40}}\))?{_AFTER_A_LABEL}|[.!][*_])"
_LEADING += rf"|[\W_]*+(?:{_FOR_THE_GM})[*_)\].!]|.*[(\[](?:{_FOR_THE_GM})[)\]]\W*+$"
_FOLLOWING = r"(?i)(?:(?<=[.!?…:;|\"”)])[*_]*+\s++|(?<=\|)|(?=[(\[]))"
_FOLLOWING += rf"(?P<label>[(\[*_]{{0,4}}(?:(?:{_GM}|secret)[*_ ]*+[:：]|(?:{_FOR_THE_GM}){_AFTER_A_LABEL}))"
"""A label that opens a sentence, a bracket or a table's cell in the midst of a line."""
CALLOUT = r"\\?\[\\?!([^\[\]\n]{1,60})\][-+]?[ \t]*"
_FENCED = rf"(?i)(?:`{{3,}}+|~{{3,}}+) ?(?:ad-|(?:{_LABEL})\s*$)"
"""A callout as Obsidian's Admonition plugin writes it, or a fenced block with a private label."""
_ALOUD = r"(?i)aloud|\bread.?(?:\w+ )?out\b|\bbox(?:ed)?.?text\b|^(?:read|boxed|narrat\w+)\s"
_NOT_ALOUD = rf"(?i)\b(?:not|never|no|dont|private|{_LABEL})\b|n['’]t\b"
_LINKS = (
    r"(?P<whole>!\[\[[^\[\]\n]*+\]\]|^ {0,3}\[[^\[\]\n]*+\]: *(?:#|<>).*)"
    r"|\[\[(?P<page>(?:[^\[\]|]*+\|)++)(?P<alias>[^\[\]]*+)\]\]"
    r"|\[\[[^\[\]|#\n]*+(?<! )(?P<anchor>#[^\[\]|\n]*+)\]\]"
    r"|(?P<picture>!)?\[(?P<label>[^\[\]]*+)\]\((?!https?:)(?P<file>(?(picture)[^()\n]*+|[^()\n]{0,500}\.md\b[^()\n]*+))\)"
)
_BELOW_HEADINGS = 7
_JOINS_NOTHING = "\u200c"
"""It takes no room, and stops a mark from being one."""


class PrivateSpan(NamedTuple):
    """A stretch of a text that players do not get."""

    start: int
    end: int
    kind: Literal["comment", "passage", "section", "marker", "link"]
    """A passage is a callout, or begins with a label. A section is all that stands under a heading or a lone label.

    A marker is the first line of a callout that is to be read aloud. Of a link, it is the target that is private.
    """
    words: str
    """What there is in it for the GM to read."""


def has_hint(text: str) -> bool:
    """Whether `HINT` matches, found four times as fast."""
    if "İ" in text or "ı" in text or "ſ" in text:  # these match i or s, and `lower` does not make them so
        return bool(re.search(HINT, text))
    return bool(re.search(_HINT_IN_SMALL_LETTERS, text.lower()))


def open_text(text: str) -> str:
    """The text as players get it."""
    return _without_parts(text) if has_hint(text) else text


@lru_cache(256)
def _without_parts(text: str) -> str:
    if not (parts := private_parts(text)):
        return text
    kept = "".join(text[start:end] for start, end in _around(text, [(one.start, one.end) for one in parts]))
    return re.sub(r"\n{3,}", "\n\n", kept).strip()


def commented(text: str) -> str:
    """Makes each private part but a link a closed comment, which stays private when lines are joined or added."""
    pieces, at = [], 0
    for part in private_parts(text):
        if part.kind != "link":
            pieces += [text[at : part.start], as_comment(part.words) if part.words else ""]
            at = part.end
    return "".join([*pieces, text[at:]])


def all_open(text: str) -> str:
    """Returns a player's own words, the same to the eye but with nothing in them that reads as private."""
    if not private_parts(text):
        return text
    return re.sub(HINT, lambda hint: _JOINS_NOTHING.join(hint[0]) + _JOINS_NOTHING, text)


def is_private_heading(title: str) -> bool:
    return bool(re.fullmatch(_HEADING, title))


def private_parts(text: str) -> list[PrivateSpan]:
    """Finds the private parts of a text, in order and with none inside another."""
    if not has_hint(text):
        return []
    comments = [PrivateSpan(one.start, one.end, "comment", one.words) for one in comments_in(text)]
    kept = list(_around(text, [(one.start, one.end) for one in comments]))
    rest, found = "".join(text[start:end] for start, end in kept), list(comments)
    if has_hint(rest):
        places = [at for start, end in kept for at in range(start, end)]
        for part in (*_blocks(rest.replace("\r", " ")), *_links(rest)):
            start, end = places[part.start], places[part.end - 1] + 1
            found.append(
                PrivateSpan(start, end, part.kind, part.words if part.kind in ("marker", "link") else text[start:end])
            )
    parts: list[PrivateSpan] = []
    for part in sorted(found, key=lambda one: (one.start, -one.end)):
        if not parts or part.start >= parts[-1].end:
            parts.append(part)
        elif part.end > parts[-1].end:
            parts.append(part._replace(start=parts[-1].end, words=text[parts[-1].end : part.end]))
    return parts


def _around(text: str, cuts: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Yields the spans left between cuts. A cut takes along the line or space that it would leave empty."""
    at, is_fresh_line = 0, True
    for start, end in cuts:
        before, after = text[at:start], re.compile(r"[ \t\r]*+(\n|\Z)?").match(text, end)
        assert after
        line = before[before.rfind("\n") + 1 :]
        is_fresh_line = (is_fresh_line or "\n" in before) and not line.strip(" \t>")
        if is_fresh_line:
            start, end = (start if after[1] is None else start - len(line)), after.end()
        elif after[0] or after[1] is not None or text[end] in ".,;:!?":
            start -= len(line) - len(line.rstrip(" \t"))
        yield at, start
        at = end
    yield at, len(text)


def _links(text: str) -> Iterator[PrivateSpan]:
    """Yields the parts of links that name a page or a file of the GM's, which no preview shows."""
    for link in re.finditer(_LINKS, text, re.MULTILINE):
        if link["whole"]:
            yield PrivateSpan(*link.span(), "comment", link[0])
        elif link["anchor"]:
            yield PrivateSpan(*link.span("anchor"), "link", link["anchor"])
        else:
            start, end = link.span("alias" if link["page"] else "label")
            yield PrivateSpan(link.start(), start, "link", (link["page"] or "").rstrip("\\|"))
            yield PrivateSpan(end, link.end(), "link", "")


class _Leaf(NamedTuple):
    """A paragraph, heading, table row or block of code. Each end is the line after the last."""

    start: int
    end: int
    level: int
    """A heading's, or else 0."""
    item_end: int
    """That of the list item which it opens, or else its own."""
    quote_end: int | None
    container_end: int
    next_end: int
    """That of the list, quotation or other block that comes after it."""


def _leaves(text: str) -> list[_Leaf]:
    from risuskit.readers.markdown import block_tokens  # it is slow to import

    spans = [(one, one.map[0], one.map[1]) for one in block_tokens(text) if one.map and one.type != "inline"]
    leaves, last = [], text.count("\n") + 1
    around: list[tuple[str, int, int]] = []
    for at, (token, start, end) in enumerate(spans):
        around = [one for one in around if one[2] > start]
        if token.type in ("blockquote_open", "list_item_open"):
            around.append((token.type, start, end))
        elif token.type in ("paragraph_open", "heading_open", "tr_open", "fence", "code_block"):
            inner = around[-1] if around else ("", 0, last)
            leaf = _Leaf(
                start,
                end,
                level=int(token.tag[1]) if token.type == "heading_open" else 0,
                item_end=inner[2] if inner[:2] == ("list_item_open", start) else end,
                quote_end=next((one[2] for one in reversed(around) if one[0] == "blockquote_open"), None),
                container_end=inner[2],
                next_end=min(spans[at + 1][2], inner[2]) if at + 1 < len(spans) else end,
            )
            leaves.append(leaf)
    return leaves


def _blocks(text: str) -> Iterator[PrivateSpan]:
    if not re.search(
        r"[\n:：#!*_.–—]|- |[^\W\d][)\]]", text
    ):  # such as a name, for which a roll should not wait on the parser
        return
    lines, leaves, done = text.split("\n"), _leaves(text), 0
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    for at, leaf in enumerate(leaves):
        for number in range(leaf.start, leaf.end):
            if number < done or not has_hint(line := lines[number]):
                continue
            if marker := _aloud_marker(line, is_last=number + 1 == (leaf.quote_end or leaf.end)):
                yield marker._replace(start=starts[number] + marker.start, end=starts[number] + marker.end)
            if found := _private_from(lines, number, leaves, at, marker.end if marker else 0):
                column, done, kind = found
                while not lines[done - 1].strip():
                    done -= 1
                yield PrivateSpan(starts[number] + column, starts[done] - 1, kind, "")


def _aloud_marker(line: str, *, is_last: bool) -> PrivateSpan | None:
    """The type and title of a callout that is to be read aloud. With nothing below it, the title is what to read."""
    callout = re.match(f"({_MARGIN}){CALLOUT}", line)
    if not callout:
        return None
    title = "" if is_last and re.search(_ALOUD, f"{callout[2]} ") else line[callout.end() :]
    if not re.search(_ALOUD, said := f"{callout[2]} {title}") or re.search(_NOT_ALOUD, said):
        return None
    return PrivateSpan(callout.end(1), callout.end() + len(title), "marker", title.strip())


def _private_from(
    lines: list[str], number: int, leaves: list[_Leaf], at: int, column: int
) -> tuple[int, int, Literal["passage", "section"]] | None:
    """If a private part begins on this line, from this column on: its column, the line after its last, and its kind."""
    leaf, body = leaves[at], re.sub(f"^{_MARGIN}", "", lines[number][column:])
    if re.match(CALLOUT, body):
        return column, leaf.quote_end or leaf.end, "passage"
    if number == leaf.start and re.match(_FENCED, body):
        return column, leaf.end, "passage"
    level = leaf.level or len(body) - len(body.lstrip("#"))
    runs_on = ":" in body and "*" not in body and number + 1 < leaf.end
    is_lone_label = re.fullmatch(_ALONE, body) and not runs_on and min(leaf.container_end, len(lines)) > number + 1
    if is_private_heading(body) if level else is_lone_label:
        rest = (leaves[later] for later in range(at + 1, len(leaves)))
        end = next((one.start for one in rest if _ends_section(one, leaf, level or _BELOW_HEADINGS)), len(lines))
        return column, min(end, leaf.container_end), "section"
    if not re.match(_LEADING, body):
        if not (following := re.search(_FOLLOWING, body)):
            return None
        column = len(lines[number]) - len(body) + following.start("label")
    below = next((lines[later] for later in range(leaf.end, len(lines)) if lines[later].strip()), "")
    is_above_a_list = re.match(r"[\s>]*+(?:[-*+]|\d+[.)])\s", below)
    leads_on = is_above_a_list or lines[leaf.end - 1].rstrip("*_ ").endswith(":")
    return column, max(leaf.item_end, leaf.next_end if leads_on else 0), "passage"


def _ends_section(later: _Leaf, heading: _Leaf, level: int) -> bool:
    return 0 < later.level <= level and later.container_end == heading.container_end
