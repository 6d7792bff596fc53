"""Markdown as HTML. It never becomes a script, and never fetches anything."""

import re
from collections.abc import Callable, Iterator, Sequence

from markdown_it.token import Token
from markupsafe import Markup

from risuskit.commands.evening.drawing import NAMED
from risuskit.readers.markdown import markdown, spoken

Marker = Callable[[str, bool], Markup]
"""Marks up a run of words, given whether they are in a quotation."""

_AFTER_A_QUOTATION = re.compile(r"(?m)^>.*\n(?=[^>\sa-z])")
"""Markdown would run the next line into the quotation, and the GM's aside would be read aloud with it."""


def rendered(text: str, marked: Marker | None = None, footer: Callable[[Sequence[str]], str] | None = None) -> str:
    """The text as HTML, private parts and all. `footer` gives the HTML that ends a quotation, from its paragraphs."""
    tokens, quoted, depth = markdown().parse(_AFTER_A_QUOTATION.sub("\\g<0>\n", text)), list[str](), 0
    for token in tokens:
        if token.type == "heading_open":
            token.tag, token.attrs = "p", {"class": "subhead"}  # the page's own headings keep their order
        elif token.type == "heading_close":
            token.tag = "p"
        elif token.type == "inline":
            quoted += [spoken(token.children or [])] if depth else []
            token.children = list(_inline(token.children or [], marked, is_quoted=bool(depth)))
        elif token.tag == "blockquote":
            depth += token.nesting
            if depth == token.nesting == 1:
                token.type, token.content = "html_block", "<blockquote><div>"
            elif not depth:
                end = footer(quoted) if footer else ""
                token.type, token.content, quoted = "html_block", f"</div>{end}</blockquote>", []
    return str(markdown().renderer.render(tokens, markdown().options, {}))


def _inline(pieces: Sequence[Token], marked: Marker | None, *, is_quoted: bool) -> Iterator[Token]:
    in_link = False
    for piece in pieces:
        if piece.type == "link_open":
            piece.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
        in_link = piece.type == "link_open" or (in_link and piece.type != "link_close")
        if piece.type == "image":
            yield Token("text", "", 0, content=piece.content)
        elif piece.type == "text" and marked and not in_link:
            # Before 4.3, markdown-it-py joins with +, and a Markup would escape all the HTML around it.
            yield Token("html_inline", "", 0, content=str(marked(piece.content, is_quoted)))
        elif piece.type == "text":
            yield Token("text", "", 0, content=NAMED.sub(r"\1", piece.content))
        else:
            yield piece
