"""The Markdown parsers. The library is slow to import, so import this only where it is needed."""

from collections.abc import Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token


@cache
def markdown() -> MarkdownIt:
    """The whole parser. HTML is only text to it."""
    return MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])


@cache
def block_parser() -> MarkdownIt:
    """A quicker parser, which finds paragraphs and the like but does not look inside them."""
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")


@cache
def footnote_parser() -> MarkdownIt:
    """The quicker parser, which also finds footnotes and leaves them where they are."""
    from mdit_py_plugins.footnote import footnote_plugin

    return block_parser.__wrapped__().use(footnote_plugin, inline=False, move_to_end=False)


def spoken(pieces: Sequence[Token]) -> str:
    """Returns a paragraph's text without its marks."""
    return "".join(" " if piece.type.endswith("break") else piece.content for piece in pieces)


def as_plain_text(text: str) -> str:
    """Turns Markdown into plain text, with a line for each paragraph."""
    tokens = [token for token in markdown().parse(text) if token.content]
    return "\n".join(spoken(token.children) if token.children else token.content.rstrip() for token in tokens)
