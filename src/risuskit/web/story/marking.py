"""Going over the words of a search with a highlighter."""

import re
from collections.abc import Sequence
from html import unescape
from itertools import groupby

from markupsafe import Markup, escape

from risuskit.readers.names import fold, folded


def marked(text: str, words: Sequence[str]) -> Markup:
    """A text or its HTML, with these words marked wherever they are, whatever their case or accents."""
    html, wanted = escape(text), list(filter(None, map(fold, words)))
    if not wanted:
        return html
    pieces = re.split("(<[^>]*>)", str(html))
    pieces[::2] = [_marked(unescape(piece), wanted) for piece in pieces[::2]]
    return Markup("".join(pieces))


def _marked(text: str, wanted: Sequence[str]) -> str:
    whole = folded(text)
    if not any(word in whole for word in wanted):
        return escape(text)
    # A letter may fold to two, or to none, so each folded one remembers where it came from.
    letters = [" " if letter.isspace() else fold(letter) for letter in text]
    origins, plain = [at for at, letter in enumerate(letters) for _ in letter], "".join(letters)
    found = {at for word in wanted for one in re.finditer(re.escape(word), plain) for at in origins[slice(*one.span())]}
    found |= {at + 1 for at in found if letters[at + 1 : at + 2] == [""]}
    runs = groupby(range(len(text)), found.__contains__)
    return "".join(
        Markup("<mark>{}</mark>" if is_found else "{}").format("".join(text[at] for at in run))
        for is_found, run in runs
    )
