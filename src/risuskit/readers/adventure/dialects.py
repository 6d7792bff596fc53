"""What Google Docs, Obsidian, Notion and Homebrewery add to Markdown, put in plain Markdown. No line moves."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal
from urllib.parse import unquote

from risuskit.readers.adventure.adventure import END_VERBATIM, VERBATIM
from risuskit.readers.adventure.embeds import EMBED, Embed, embed_in
from risuskit.readers.comments import as_comment
from risuskit.readers.markdown import block_parser, footnote_parser
from risuskit.readers.privacy import is_private_heading

Box = Literal["plain", "aloud", "private", "character", "decoration"]
"""What the lines between an opening mark and its closing one are."""

HIDING = r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all|(?:opacity|font-size)\s*:\s*0(?![.\d])"
"""Styles that keep a text from being seen."""
_BOXES: dict[str, Box] = {
    **dict.fromkeys(("descriptive", "quote"), "aloud"),
    **dict.fromkeys(("note", "aside", "details", "callout", "secret", "gm", "spoiler", "hidden"), "private"),
    **dict.fromkeys(("style", "toc", "artist", "footnote", "pageNumber", "watermark", "logo"), "decoration"),
    "monster": "character",
}
_OPENS = re.compile(r'\s*(?:\{\{((?:[^\s{}"]|"[^"]*")*+)\s*$|<(aside|details|style|div)\b([^<>]*+)>)')
_CLOSES = re.compile(r"(?:^\s*\}\}|</(?:aside|details|style|div)>)\s*$")
_SPAN = re.compile(r'\{\{((?:[^\s{}"]|"[^"{}]*+")*+) ?([^{}]*+)\}\}')
_TAG = r"#[^\W\d][\w/-]*+"
_MARGIN = r"(?:[\s>]|[-*+] |\d{1,9}[.)] )*+"
_LAYOUT = re.compile(
    r"\s*(?:\\(?:page|column)(?:break)?(?: ?\{.*\})?|:+|&nbsp;|<br ?/?>|\{[\w-]+:[^{}\s]+\}|\^[a-z\d-]+"
    r"|(?:[-*] )?\**\[[^\[\]]+\]\(#[^\s]*\)\**)\s*"
)
"""A break, a space, a style, a block's id, or a line of the contents."""
_MARKED = re.compile(r"[\\{}`<#=^\[]|::")
_REWRITES = (
    (rf"^({_MARGIN})(?<=[-*+.)] )\[[ xX]\] ", r"\1"),  # a task's box
    (r"`dice(?:-mod|[-+])?: *(\[\[[^`\[\]^]*+)(?:\^[\w-]+)?\]\][^`]*`", r"\1]]"),
    (r"`dice(?:-mod|[-+])?: *([^`|]*+)[^`]*+`", r"\1"),
    (r"^(#+ .*) \{#[^{}]*+\}\s*$", r"\1"),  # a heading's anchor
    (r"(?<=[)*]) ?\{[\w,-]*+:[^{}]*+\}", ""),  # a style
    (r" \^[a-z\d]{6}$", ""),  # a block's id
    (r"(?<![=\w])==(?=[^\s=])([^=]++)(?<! )==(?!=)", r"\1"),
    (r"^([^:]{0,60}?[^:\s]):?(\**) ?::(?!:) ?(?=[^:]|$)(?<![^\W_]::)", r"\1\2: "),  # a term and its definition
    (r"^\\>", ">"),
    (r"(\\\\)|(?<=.)(?<!\d)\\([.)])|(?<=.)\\([-+=]|!(?!\\?\[)|[.)](?! ))", r"\1\2\3"),  # escapes that do nothing
    (r"</?summary>", ""),
)


def plain_markdown(lines: list[str]) -> list[str]:
    """Rewrites the lines of a file, but for fenced blocks and verbatim texts."""
    lines, fenced = _with_pictures_in_place(_without_settings(lines))
    kept = {*fenced, *_verbatim_lines(lines)}
    lines = _with_footnotes_in_place(lines, kept)
    spaced = {mark[1] for line in lines if (mark := re.match(r"(#+) ", line))}
    first = next((at for at, line in enumerate(lines) if line), 0)
    lines = list(_unboxed(lines, kept))
    for at, line in enumerate(lines):
        if at in kept or "⟦" in line:
            continue
        if _LAYOUT.fullmatch(line):
            lines[at] = ""
        elif _MARKED.search(line) and not embed_in(line):
            may_be_title = not spaced or (at == first and "#" not in spaced)
            lines[at] = _bare_picture(_untagged(_rewritten(line), may_be_title=may_be_title)).rstrip()
    return lines


def _without_settings(lines: list[str]) -> list[str]:
    """Removes front matter, or Homebrewery's fences of settings. Their title stands in for a missing heading."""
    end = 0
    with suppress(ValueError, IndexError):
        if lines[0] == "---" and re.match(r"[\w -]+:", lines[1]):
            end = lines.index("---", 2) + 1
        while lines[start := end + (not lines[end])] in ("```metadata", "```css"):
            end = lines.index("```", start) + 1
    if not end:
        return lines
    title = next((line[6:].strip(" \"'") for line in lines[:end] if line.lower().startswith("title:")), "")
    tops = [line[2:] for line in lines[end:] if line.startswith("# ")]
    are_scenes = len(tops) > 1 and tops[0] != title and not any(line.startswith("## ") for line in lines[end:])
    has_heading = bool(tops) and not are_scenes
    return [f"# {title}" if title and not has_heading else "", *[""] * (end - 1), *lines[end:]]


def _verbatim_lines(lines: list[str]) -> Iterator[int]:
    start = None
    for at, line in enumerate(lines):
        if line == VERBATIM and start is None:
            start = at
        elif line == END_VERBATIM and start is not None:
            yield from range(start, at + 1)
            start = None


def _with_pictures_in_place(lines: list[str]) -> tuple[list[str], set[int]]:
    """Gives each `![][image1]` the path that is defined for it. Also returns which lines are in fenced blocks."""
    verbatim = set(_verbatim_lines(lines))
    text = "\n".join("" if at in verbatim else line for at, line in enumerate(lines))
    if not re.search(r"```|~~~|\]:", text):
        return lines, set()
    from markdown_it.common.utils import normalizeReference

    found: dict[str, dict[str, dict[str, str]]] = {"references": {}}
    fences = [token.map for token in block_parser().parse(text, found) if token.type == "fence" and token.map]
    fenced, used = {at for start, end in fences for at in range(start, end)}, set[int]()

    def in_place(picture: re.Match[str]) -> str:
        if not (defined := found["references"].get(normalizeReference(picture[2] or picture[1]))):
            return picture[0]
        used.update(range(*map(int, defined["map"])))
        return Embed(unquote(defined["href"]), picture[1]).written()

    named = re.compile(r"!\[([^\[\]]*+)\](?:\[([^\[\]]*+)\]|(?!\())")
    lines = [line if at in fenced or at in verbatim else named.sub(in_place, line) for at, line in enumerate(lines)]
    return ["" if at in used else line for at, line in enumerate(lines)], fenced


def _with_footnotes_in_place(lines: list[str], kept: set[int]) -> list[str]:
    """Makes each footnote a comment where it is first marked. At the end of the file, it might fall into a handout."""
    text = "\n".join("" if at in kept else line for at, line in enumerate(lines))
    if "[^" not in text:
        return lines
    spans = {
        token.meta["label"]: range(*token.map)
        for token in footnote_parser().parse(text)
        if token.type == "footnote_reference_open" and token.map
    }
    notes, placed = {at for span in spans.values() for at in span}, list(lines)

    def in_place(mark: re.Match[str]) -> str:
        if not (span := spans.pop(mark[1], None)):
            return mark[0]
        placed[span.start : span.stop] = [""] * len(span)
        return as_comment(" ".join(" ".join(lines[span.start : span.stop]).partition("]:")[2].split()))

    for at, line in enumerate(lines):
        if at not in kept and at not in notes:
            placed[at] = re.sub(r"\[\^([^\s\[\]]++)\]", in_place, line)
    return placed


def box_of(marks: str) -> Box:
    """What a box is, by its tag, its classes and its style."""
    kinds = {_BOXES.get(word) for word in re.findall(r"(?<![\w:-])(?<!: )\w+(?![\w:-])", marks)}
    if "private" in kinds or re.search(HIDING, marks):
        return "private"
    return next((kind for kind in _BOXES.values() if kind in kinds), "plain")


def _unboxed(lines: list[str], kept: set[int]) -> Iterator[str]:
    """Yields each line without the marks of boxes, and quoted if its box is a callout or is to be read aloud."""
    boxes: list[Box] = []
    is_quoted_character, is_new_callout = False, False
    for at, line in enumerate(lines):
        opening = closing = None
        if at not in kept:
            # The older Homebrewery sets a stat block as a quotation under a rule.
            is_quoted_character = line.startswith(">") and (
                is_quoted_character or (lines[at - 1] == "___" and bool(re.match("> ?#", line)))
            )
            if (opening := _OPENS.match(line)) and len(boxes) < 20:
                boxes.append(box_of(opening[1] or f"{opening[2]} {(opening[3] or '').replace('style=', '')}"))
                is_new_callout = boxes[-1] == "private" and boxes.count("private") == 1
                line = line[opening.end() :]
            if closing := _CLOSES.search(line) if boxes else None:
                line = line[: closing.start()]
            if is_quoted_character or "character" in boxes:
                line = re.sub(r"^#+", "#####", re.sub(r"^> ?", "", line) if is_quoted_character else line)
            if line == "___" and (boxes or is_quoted_character or "".join(lines[at + 1 : at + 2]).startswith(">")):
                line = ""
        if "decoration" in boxes:
            line = ""
        elif is_new_callout:
            line, is_new_callout = f"> [!note] {line}".rstrip(), False
        elif ("private" in boxes or "aloud" in boxes) and (line or not (closing or opening)):
            line = f"> {line}".rstrip()
        elif "private" in boxes[:-1]:
            line = ">"
        yield line
        if closing:
            boxes.pop()


def _rewritten(line: str) -> str:
    line = re.sub(
        r"<(span|p|font)\b([^<>]*+)>(.{0,2000}?)</\1>", lambda tag: _span(tag[2].replace("style=", ""), tag[3]), line
    )
    line = re.sub(
        r"""<img\b[^<>]*?\bsrc=["']([^"'<>]+)["'][^<>]*>""", lambda tag: Embed(unquote(tag[1])).written(), line
    )
    line = re.sub(r"(?<![\[\\])\^\[([^\[\]]++)\]", lambda footnote: as_comment(footnote[1]), line)
    for _ in range(3):  # one span may hold another
        line = _SPAN.sub(lambda span: _span(span[1], span[2]) if span[2] or "," in span[1] else span[0], line)
    for pattern, plain in _REWRITES:
        line = re.sub(pattern, plain, line)
    return line


def _span(marks: str, words: str) -> str:
    box = box_of(marks)
    return as_comment(words) if box == "private" else "" if box == "decoration" else words


def _untagged(line: str, *, may_be_title: bool) -> str:
    """Drops `#tags` from the end of a line, and puts the space into a heading such as `##Heroes`."""
    if re.match(r"#{2,6}[^\W\d]", line) or (may_be_title and re.fullmatch(r"#[^\W\da-z][^#/]*", line)):
        return re.sub("^#+", r"\g<0> ", line)
    words = line.split(" ")
    while words and re.fullmatch(_TAG, words[-1]):
        words.pop()
    rest = " ".join(words)
    tags, is_heading = line[len(rest) :].split(), bool(re.match("#+ ", rest))
    if any(is_private_heading(tag.partition("/")[0]) for tag in tags):
        if is_heading or not rest:
            return f"{rest or '####'} (GM only)"
        return re.sub(f"^{_MARGIN}", r"\g<0>Secret: ", rest, count=1)
    is_after_the_end = (is_heading or rest.endswith((".", "!", "?", ")", "]"))) and all(tag[2:] for tag in tags)
    return rest if not rest or is_after_the_end else line


def _bare_picture(line: str) -> str:
    """Takes the marks of a heading, of emphasis or of a link from around a picture that is alone on its line."""
    found = EMBED.search(line)
    around = line[: found.start()] + line[found.end() :] if found else ""
    return found[0] if found and re.fullmatch(r"[#*_ ]*+(?:\[\]\([^()]*\)[*_ ]*)?", around) else line
