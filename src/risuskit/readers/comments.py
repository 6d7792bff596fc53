"""Finding `<!-- -->` and `%% %%` comments. They can cross any of Markdown's blocks, so they are found before those."""

import re
from typing import NamedTuple

# Word processors turn the hyphens into a dash, and their exports put backslashes in.
_OPENS, _CLOSES = r"\\?<\\?!(?:--|[–—])", r"(?:--|[–—])\\?>"
_IN_HTML = re.compile(f"({_OPENS})|{_CLOSES}")
_PERCENTAGE = re.compile(r"(?<=\d)%%(?!\w)(?!.*%%)")
"""As in "100%% sure"."""


class Comment(NamedTuple):
    start: int
    end: int
    words: str
    """What stands between its marks."""
    is_closed: bool = True


def comments_in(text: str, skipping: str = "(?!)") -> list[Comment]:
    """Finds the comments in order, passing over `skipping` outside them. An unclosed one runs to the end."""
    found: list[Comment] = []
    if "<" not in text and "%%" not in text:
        return found
    at, opening = 0, re.compile(f"(?P<skipped>{skipping})|{_OPENS}|%%")
    while mark := opening.search(text, at):
        if mark["skipped"] or _PERCENTAGE.match(text, mark.start()):
            at = mark.end()
        elif closing := _closing(text, mark):
            found.append(Comment(mark.start(), at := closing[1], text[mark.end() : closing[0]].strip()))
        else:
            # Both ends of a %% look alike, so any of the earlier ones may be the one that was left open.
            earlier = (one.start for one in found if mark[0] == "%%" and text.startswith("%%", one.start))
            start = next(earlier, mark.start())
            rest = Comment(start, len(text), text[start + len(mark[0]) :].strip(), is_closed=False)
            return [*[one for one in found if one.start < start], rest]
    return found


def _closing(text: str, opening: re.Match[str]) -> tuple[int, int] | None:
    """Where the comment's last mark begins and ends. One `<!--` may hold another, as when a scene is commented out."""
    if opening[0] == "%%":
        start = text.find("%%", opening.end())
        return (start, start + 2) if start >= 0 else None
    depth = 1
    for mark in _IN_HTML.finditer(text, opening.end()):
        if not (depth := depth + (1 if mark[1] else -1)):
            return mark.span()
    return None


def as_comment(words: str) -> str:
    """Wraps words in one closed comment, whatever marks are in them."""
    return f"<!-- {_IN_HTML.sub('', _IN_HTML.sub(' ', words)).strip()} -->"
