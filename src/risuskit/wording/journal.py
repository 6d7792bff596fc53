"""The journal for a forum, in Markdown or BBCode. Whatever people typed stays text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from risuskit.wording.emphasis import runs_of
from risuskit.wording.report import Line

Markup = Literal["markdown", "bbcode"]

_BREAK = "\u200b"
"""Takes no room, and stops a tag, a link, a mention or an emoji's name from being one."""
_LIVE = (
    r"@|:(?=//|[a-z_+-]+:)|www(?=\d*\.)"
    r"|(?<=[a-z0-9-])\.(?=[a-z]{2,4}/|com|net|org|edu|biz|gov|mil|info|io|name|me|tv|us|uk|mobi)"
)
"""What forums act on, whichever markup they take."""
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def for_markdown(text: str) -> str:
    # Markdown older than CommonMark shows a backslash before any of these, and then still reads the tag or entity.
    marks = r"[<>|~$]|&(?=#|\w+;)|^[=:]|([\\`*_\[\]{}#]|^[-+])"
    text = re.sub(marks, lambda mark: f"\\{mark[1]}" if mark[1] else _ENTITIES.get(mark[0], f"&#{ord(mark[0])};"), text)
    return re.sub(r"^([0-9]+)([.)])", r"\1\\\2", re.sub(f"(?i){_LIVE}", rf"\g<0>{_BREAK}", text))


def _for_bbcode(text: str) -> str:
    return re.sub(rf"(?i)\[(?![0-9])|{_LIVE}", rf"\g<0>{_BREAK}", text)


class _Style(NamedTuple):
    escape: Callable[[str], str]
    night: str
    heading: str
    headline: str
    aside: str
    item: str
    items: str


_STYLES: dict[Markup, _Style] = {
    "markdown": _Style(for_markdown, "## {}", "### {}", "**{}**", "*{}*", "- {}", "{}"),
    "bbcode": _Style(
        _for_bbcode, "[b][u]{}[/u][/b]", "[u]{}[/u]", "[b]{}[/b]", "[i]{}[/i]", "[*]{}", "[list]\n{}\n[/list]"
    ),
}


def write_journal(
    nights: Iterable[tuple[str, Iterable[Sequence[Line]]]], markup: Markup, *, emphasis: bool = False
) -> str:
    """Writes the journal in a markup. Each night is its title, if any, and the lines of its entries.

    With `emphasis`, what is between asterisks in narration and speech comes out in italics or bold.
    """
    style = _STYLES[markup]
    blocks = []
    for title, entries in nights:
        blocks += [style.night.format(style.escape(title))] if title else []
        blocks += [block for lines in entries for block in _blocks(lines, style, emphasis=emphasis)]
    return "\n\n".join(blocks)


def _escaped(line: Line, style: _Style, *, emphasis: bool) -> str:
    text = " ".join(line.text.split())
    if not (emphasis and line.kind in ("narration", "speech")):
        return style.escape(text)
    marked = ("{}", style.aside, style.headline, style.headline.format(style.aside))
    return "".join(marked[run.marks].format(style.escape(run.text)) for run in runs_of(text))


def _blocks(lines: Sequence[Line], style: _Style, *, emphasis: bool) -> Iterator[str]:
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
        text = _escaped(line, style, emphasis=emphasis) if line else ""
        if line and line.kind not in alone:
            items.append(style.item.format(text))
            continue
        if items:
            yield style.items.format("\n".join(items))
            items = []
        if line:
            yield alone[line.kind].format(text)
