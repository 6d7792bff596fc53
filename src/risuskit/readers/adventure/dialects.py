"""What Google Docs, Obsidian, Notion and Homebrewery add to Markdown, put in plain Markdown. No line moves."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal
from urllib.parse import unquote

from markdown_it.common.utils import normalizeReference

from risuskit.readers.adventure.adventure import END_VERBATIM, ID, VERBATIM
from risuskit.readers.adventure.embeds import EMBED, Embed, embed_in
from risuskit.readers.comments import as_comment
from risuskit.readers.markdown import footnote_parser
from risuskit.readers.privacy import is_private_heading, private_parts

Box = Literal["plain", "aloud", "private", "character", "decoration"]
"""What the lines between an opening mark and its closing one are."""

HIDING = r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all|(?:opacity|font-size)\s*:\s*0(?![.\d])"
"""Styles that keep a text from being seen."""
_BOXES: dict[str, Box] = {
    **dict.fromkeys(("descriptive", "quote"), "aloud"),
    **dict.fromkeys(("note", "aside", "details", "callout", "footnotes", "dialog"), "private"),
    **dict.fromkeys(("style", "toc", "artist", "footnote", "pageNumber", "watermark", "logo"), "decoration"),
    "monster": "character",
}
_OPENS = re.compile(r'\s*(?:\{\{((?:[^\s{}"]|"[^"]*")*+)\s*$|<(aside|details|style|div)\b([^<>]*+)>)')
_CLOSES = re.compile(r"(?:^\s*\}\}|</(?:aside|details|style|div)>)\s*$")
_SPAN = re.compile(r'\{\{((?:[^\s{}"]|"[^"{}]*+")*+) ?([^{}]*+)\}\}')
_INLINE = re.compile(r"<(span|p|font|aside)\b([^<>]*+)>((?:[^<]++|<(?!/?\1\b))*+)</\1>")
_TAG = r"(?<!\S)#([^\W\d][\w-]*+)[\w/-]*+"
_MARGIN = r"(?:[\s>]|[-*+] |\d{1,9}[.)] )*+"
_LAYOUT = re.compile(
    r"\s*(?:\\(?:page|column)(?:break)?(?: ?\{.*\})?|:+|&nbsp;|<br ?/?>|\{[\w-]+:[^{}\s]+\}|\^[a-z\d-]+)"
)
"""A break, a space, a style or a block's id."""
_CONTENTS = re.compile(r"\s*(?:[-*] |\d+\. )?\**\[[^\[\]]+\]\(#\S*\)[*\s\d.]*")
_BREW = re.compile(r"\\page|\\column|\{\{\S*$")
_REFERENCE = re.compile(r"\[\^(?P<note>[^\s\[\]]++)\]|!\[(?P<caption>[^\[\]]*+)\](?:\[(?P<label>[^\[\]]*+)\]|(?!\())")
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


def plain_markdown(written: list[str]) -> list[str]:
    """Rewrites the lines of a file, but for fenced blocks, verbatim texts and the lines that a download marks."""
    lines = _without_settings(list(written))
    kept = {at for span in verbatim_spans(lines) for at in span}
    lines = _with_definitions_in_place(lines, kept)
    is_brew = written[0] == "```metadata" or any(_BREW.match(line) for at, line in enumerate(lines) if at not in kept)
    headings = [at for at, line in enumerate(lines) if re.match("#+ ", line)]
    has_title = any(lines[at].startswith("# ") for at in headings)
    first = next((at for at, line in enumerate(lines) if line), 0)
    lines, start, is_secret = list(_unboxed(lines, kept, is_brew=is_brew)), 0, False
    for at, line in enumerate(lines):
        if at in kept or "⟦" in line or ID.search(line) or line.startswith("Shown to: "):
            continue
        if _LAYOUT.fullmatch(line) or (_CONTENTS.fullmatch(line) and all(at < one for one in headings[1:2])):
            lines[at] = ""
        elif _MARKED.search(line) and not embed_in(line):
            may_be_heading = len(headings) == has_title or (at == first and not has_title)
            line_in_plain = _untagged(_rewritten(line, is_brew=is_brew), may_be_heading=may_be_heading)
            lines[at] = _bare_picture(line_in_plain).rstrip()
        # A blank line in a private passage would open the rest of it.
        if line and not lines[at] and (is_secret := is_secret or _has_passage("\n".join(lines[start:at]))):
            lines[at] = line
        if not lines[at]:
            start, is_secret = at, False
    return lines


def _has_passage(text: str) -> bool:
    return any(part.kind == "passage" for part in private_parts(text))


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


def verbatim_spans(lines: list[str]) -> Iterator[range]:
    """Yields the lines of each verbatim text, with its marks."""
    start = None
    for at, line in enumerate(lines):
        if line == VERBATIM and start is None:
            start = at
        elif line == END_VERBATIM and start is not None:
            yield range(start, at + 1)
            start = None


def _with_definitions_in_place(lines: list[str], kept: set[int]) -> list[str]:
    """Gives each `![][image1]` its path, and makes each footnote a comment where it is first marked.

    At the end of the file, a footnote might fall into a handout. The lines of fenced blocks are added to `kept`.
    """
    text = "\n".join("" if at in kept else line for at, line in enumerate(lines))
    if not re.search(r"```|~~~|\]:", text):
        return lines
    found: dict[str, dict[str, dict[str, str]]] = {"references": {}}
    notes, used = dict[str, range](), set[int]()
    for token in footnote_parser().parse(text, found):
        if token.type == "fence" and token.map:
            kept.update(range(*token.map))
        elif token.type == "footnote_reference_open" and token.map:
            notes[token.meta["label"]] = range(*token.map)
    skipped = kept.union(*notes.values())

    def in_place(mark: re.Match[str]) -> str:
        if mark["note"] in notes:
            span = notes.pop(mark["note"])
            said = as_comment(" ".join(" ".join(lines[span.start : span.stop]).partition("]:")[2].split()))
        elif defined := found["references"].get(normalizeReference(mark["label"] or mark["caption"] or "")):
            span, said = range(*map(int, defined["map"])), Embed(unquote(defined["href"]), mark["caption"]).written()
        else:
            return mark[0]
        used.update(span)
        return said

    placed = [line if at in skipped else _REFERENCE.sub(in_place, line) for at, line in enumerate(lines)]
    return ["" if at in used else line for at, line in enumerate(placed)]


def box_of(marks: str) -> Box:
    """What a box is, by its tag, its classes and its style."""
    words = re.findall(r"(?<![\w:-])(?<!: )[\w-]++(?![:=])", marks)
    kinds = {_BOXES.get(word) for word in words}
    if "private" in kinds or any(map(is_private_heading, words)) or re.search(f"{HIDING}|\\shidden=", marks):
        return "private"
    return next((kind for kind in _BOXES.values() if kind in kinds), "plain")


def _unboxed(lines: list[str], kept: set[int], *, is_brew: bool) -> Iterator[str]:
    """Yields each line without the marks of boxes, and quoted if its box is a callout or is to be read aloud."""
    boxes: list[Box] = []
    is_quoted_character, is_new_callout = False, False
    for at, line in enumerate(lines):
        opening = closing = None
        if at not in kept:
            # The older Homebrewery sets a stat block as a quotation under a rule.
            is_begun = is_quoted_character or (is_brew and lines[at - 1] == "___" and line.startswith(("> #", ">#")))
            is_quoted_character = is_begun and line.startswith(">")
            if (opening := _OPENS.match(line)) and len(boxes) < 20:
                boxes.append(box_of(opening[1] or f"{opening[2]} {opening[3]}"))
                is_new_callout = boxes[-1] == "private" and boxes.count("private") == 1
                line = line[opening.end() :]
            if closing := _CLOSES.search(line) if boxes else None:
                line = line[: closing.start()]
            if is_quoted_character or "character" in boxes:
                line = re.sub(r"^#+", "#####", re.sub(r"^> ?", "", line) if is_quoted_character else line)
            if line == "___" and (boxes or is_brew):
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


def _rewritten(line: str, *, is_brew: bool) -> str:
    line = re.sub(
        r"""<img\b[^<>]*?\bsrc=["']([^"'<>]+)["'][^<>]*>""", lambda tag: Embed(unquote(tag[1])).written(), line
    )
    line = re.sub(r"(?<![\[\\])\^\[([^\[\]]++)\]", lambda footnote: as_comment(footnote[1]), line)
    for _ in range(3):  # one span may hold another
        line = _INLINE.sub(lambda tag: _span(tag[1] + tag[2], tag[3]), line)
        line = _SPAN.sub(lambda one: _span(one[1], one[2]) if is_brew or box_of(one[1]) == "private" else one[0], line)
    for pattern, plain in _REWRITES:
        line = re.sub(pattern, plain, line)
    return line


def _span(marks: str, words: str) -> str:
    box = box_of(marks)
    return as_comment(words) if box == "private" else "" if box == "decoration" else words


def _untagged(line: str, *, may_be_heading: bool) -> str:
    """Drops `#tags` from the end of a line, and puts the space into a heading such as `##Heroes`."""
    if re.match(r"#{2,6}[^\W\d]", line) or (may_be_heading and re.fullmatch(r"#[^\W\da-z][^#/]*", line)):
        return re.sub("^#+", r"\g<0> ", line)
    words = line.split(" ")
    while words and re.fullmatch(_TAG, words[-1]):
        words.pop()
    rest = " ".join(words)
    is_heading = bool(re.match("#+ ", rest))
    if any(map(is_private_heading, re.findall(_TAG, line))):
        if is_heading or not rest:
            return f"{rest or '####'} (GM only)"
        return re.sub(rf"^{_MARGIN}(?:\|[^|#]*+(?=\|))*+(?:\| ?)?", r"\g<0>Secret: ", rest, count=1)
    is_after_the_end = is_heading or rest.endswith((".", "!", "?", ")", "]"))
    return rest if not rest or (is_after_the_end and all(tag[2:] for tag in line[len(rest) :].split())) else line


def _bare_picture(line: str) -> str:
    """Takes the marks of a heading, of emphasis or of a link from around a picture that is alone on its line."""
    found = EMBED.search(line)
    around = line[: found.start()] + line[found.end() :] if found else ""
    return found[0] if found and re.fullmatch(r"[#*_ ]*+(?:\[\]\([^()]*\)[*_ ]*)?", around) else line
