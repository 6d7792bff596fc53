"""The Markdown parsers. The library is slow to import, so import this only where it is needed."""

import re
from collections.abc import Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

_UNDERLINE = re.compile(r"[-=][ \t]*+(?![^\r\n])")


@cache
def markdown() -> MarkdownIt:
    """The whole parser. HTML is only text to it."""
    return MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])


def block_tokens(text: str) -> list[Token]:
    """Finds paragraphs and the like, but does not look inside them."""
    # The rule for underlined headings reads every paragraph a second time.
    return _block_parser(underlines=bool(_UNDERLINE.search(text))).parse(text)


@cache
def _block_parser(*, underlines: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "html_block"])
    return parser if underlines else parser.disable("lheading")


@cache
def footnote_parser() -> MarkdownIt:
    """A parser of blocks, which also finds footnotes and leaves them where they are."""
    from mdit_py_plugins.footnote import footnote_plugin

    return _block_parser.__wrapped__(underlines=True).use(footnote_plugin, inline=False, move_to_end=False)


def spoken(pieces: Sequence[Token]) -> str:
    """Returns a paragraph's text without its marks."""
    return "".join(" " if piece.type.endswith("break") else piece.content for piece in pieces)


def as_plain_text(text: str) -> str:
    """Turns Markdown into plain text, with a line for each paragraph."""
    tokens = [token for token in markdown().parse(text) if token.content]
    return "\n".join(spoken(token.children) if token.children else token.content.rstrip() for token in tokens)
