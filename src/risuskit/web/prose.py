"""The GM's Markdown as HTML. It never becomes a script, and never fetches anything."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from textwrap import dedent

from markdown_it.token import Token
from markupsafe import Markup, escape

from risuskit.commands.evening.drawing import DICE_IN_TEXT, NAMED
from risuskit.readers.markdown import markdown, spoken
from risuskit.readers.privacy import CALLOUT, private_parts

_TARGET = r"\b(?:TN|[Tt]arget [Nn]umber)(?: of|:| ?=)? ?(?:\((\d{1,3})\)|(\d{1,3})\b)"
_AFTER_A_QUOTATION = re.compile(r"(?m)^>.*\n(?=[^>\sa-z])")
"""Markdown would run the next line into the quotation, and the GM's aside would be read aloud with it."""
_SAYS_ONLY_ALOUD = r"(?i)(?:read.?(?:aloud|out)|box(?:ed)?.?text)\W*"
"""A callout's title that, marked as private, would seem to say so of the text below it."""
_POSTS = Markup('hx-target="#result" hx-sync="drop"')
_ASIDE = re.compile("\ufdd0([0-9]+)\ufdd1|[\ufdd0\ufdd1]")
"""Stands for a private part within a line, while the line is rendered. Unicode keeps these two for such uses."""
_GM_ONLY = Markup('<small class="gm-only">GM only</small>')


@lru_cache(256)
def prose(text: str, tables: tuple[str, ...] | None = None) -> Markup:
    """Given the names of the `tables`, it has a button for each of them, each roll and each open quotation.

    Private parts are marked. A player's text has had them taken out already.
    """
    text, taps = _ASIDE.sub("", text), None if tables is None else _taps(tables)
    pieces, asides, run, at = list[str](), list[str](), "", 0
    for part in private_parts(text):
        run, at = run + text[at : part.start], part.end
        if part.kind in ("passage", "section") and text[part.start - 1 : part.start] in ("", "\n"):
            words = re.sub(rf"(?m)^([\s>]*){CALLOUT}(?:GM only$)?", r"\1", dedent(part.words))
            private = _rendered(words, taps, may_read_aloud=False)
            pieces += [_rendered(run, taps), f'<div class="private">{_GM_ONLY}{private}</div>']
            run = ""
        elif part.words and not (part.kind == "marker" and re.fullmatch(_SAYS_ONLY_ALOUD, part.words)):
            run += f"\ufdd0{len(asides)}\ufdd1"
            asides.append(Markup('<span class="private">{} {}</span>').format(_GM_ONLY, part.words))
    html = "".join([*pieces, _rendered(run + text[at:], taps)])
    # In a tag, such as a link's, an aside has no place.
    html = re.sub("<[^>]*>", lambda tag: _ASIDE.sub("", tag[0]), html) if asides else html
    return Markup(_ASIDE.sub(lambda aside: asides[int(aside[1])] if aside[1] else "", html))


def _rendered(text: str, taps: re.Pattern[str] | None, *, may_read_aloud: bool = True) -> str:
    tokens, quoted, depth = markdown().parse(_AFTER_A_QUOTATION.sub("\\g<0>\n", text)), list[str](), 0
    for token in tokens:
        if token.type == "heading_open":
            token.tag, token.attrs = "p", {"class": "subhead"}  # the page's own headings keep their order
        elif token.type == "heading_close":
            token.tag = "p"
        elif token.type == "inline":
            quoted += [NAMED.sub(r"\1", _ASIDE.sub("", spoken(token.children or []))).strip()] if depth else []
            token.children = list(_inline(token.children or [], None if depth and may_read_aloud else taps))
        elif token.tag == "blockquote" and not (depth := depth + token.nesting):
            if taps and may_read_aloud and any(quoted):
                token.type, token.content = "html_block", f"{_read_aloud(quoted)}</blockquote>"
            quoted = []
    return str(markdown().renderer.render(tokens, markdown().options, {}))


def _taps(tables: Sequence[str]) -> re.Pattern[str]:
    names = "|".join(map(re.escape, sorted(tables, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"{_TARGET}|{NAMED.pattern}|(?<!\w)({names})(?!\w)|{DICE_IN_TEXT}")


def _read_aloud(paragraphs: Sequence[str]) -> Markup:
    button = Markup('<button class="aloud" name="text" value="{}" hx-post="do/narrate" {}>Read aloud</button>')
    return button.format("\n".join(filter(None, paragraphs)), _POSTS)


def _inline(pieces: Sequence[Token], taps: re.Pattern[str] | None) -> Iterator[Token]:
    in_link = False
    for piece in pieces:
        if piece.type == "link_open":
            piece.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
        in_link = piece.type == "link_open" or (in_link and piece.type != "link_close")
        if piece.type == "image":
            yield Token("text", "", 0, content=piece.content)
        elif piece.type == "text" and taps and not in_link:
            yield Token("html_inline", "", 0, content=Markup().join(_tappable(piece.content, taps)))
        elif piece.type == "text":
            yield Token("text", "", 0, content=NAMED.sub(r"\1", piece.content))
        else:
            yield piece


def _tappable(text: str, taps: re.Pattern[str]) -> Iterator[Markup]:
    at = 0
    for found in taps.finditer(text):
        bracketed, target, linked, named, dice = found.groups()
        yield escape(text[at : found.start()])
        at = found.end()
        if bracketed or target:
            button = Markup('<button class="inline" type="button" data-opens="call" data-tn="{}">{}</button>')
            yield button.format(bracketed or target, found[0])
        else:
            action, name, value = ("throw", "formula", dice) if dice else ("draw", "table", linked or named)
            button = Markup(
                '<button class="inline" name="{}" value="{}" hx-post="do/{}" hx-vals=\'{{"secret": "on"}}\' {}>{}</button>'
            )
            yield button.format(name, value, action, _POSTS, value)
    yield escape(text[at:])
