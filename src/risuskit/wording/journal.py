"""The journal for a forum, in Markdown or BBCode. Whatever people typed stays text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from risuskit.wording.report import Line

Markup = Literal["markdown", "bbcode"]

_BREAK = "\u200b"
"""Takes no room, and stops a tag or a mention from being one."""


def _for_markdown(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]<>#|~&$]|^[-+=]|(?<=:)/", r"\\\g<0>", text).replace("@", f"@{_BREAK}")
    return re.sub(r"^([0-9]+)([.)])", r"\1\\\2", text)


def _for_bbcode(text: str) -> str:
    return re.sub(r"\[(?![0-9])|@|:(?=//)", rf"\g<0>{_BREAK}", text)


class _Style(NamedTuple):
    escape: Callable[[str], str]
    night: str
    heading: str
    headline: str
    aside: str
    item: str
    items: str


_STYLES: dict[Markup, _Style] = {
    "markdown": _Style(_for_markdown, "## {}", "### {}", "**{}**", "*{}*", "- {}", "{}"),
    "bbcode": _Style(
        _for_bbcode, "[b][u]{}[/u][/b]", "[u]{}[/u]", "[b]{}[/b]", "[i]{}[/i]", "[*]{}", "[list]\n{}\n[/list]"
    ),
}


def write_journal(nights: Iterable[tuple[str, Iterable[Sequence[Line]]]], markup: Markup) -> str:
    """Writes the journal in a markup. Each night is its title, if any, and the lines of its entries."""
    style = _STYLES[markup]
    blocks = []
    for title, entries in nights:
        blocks += [style.night.format(style.escape(title))] if title else []
        blocks += [block for lines in entries for block in _blocks(lines, style)]
    return "\n\n".join(blocks)


def _blocks(lines: Sequence[Line], style: _Style) -> Iterator[str]:
    """Yields blocks: talk, a heading, a headline or an aside alone, and the working under it as a list."""
    alone = {"heading": style.heading, "headline": style.headline, "aside": style.aside}
    alone |= {"narration": "{}", "speech": "{}", "whisper": style.aside}
    lines = [
        line._replace(text=text)
        for line in lines
        for text in (line.text.split("\n") if line.kind == "narration" else [line.text])
    ]
    items: list[str] = []
    for line in [*lines, None]:
        text = style.escape(" ".join(line.text.split())) if line else ""
        if line and line.kind not in alone:
            items.append(style.item.format(text))
            continue
        if items:
            yield style.items.format("\n".join(items))
            items = []
        if line:
            yield alone[line.kind].format(text)
