"""Notion's subpages and databases, joined to the page that holds them as sections of one adventure."""

import posixpath
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import quote, unquote

from risuskit import limits
from risuskit.intake.folders import Folder
from risuskit.readers.adventure.adventure import ID
from risuskit.readers.adventure.embeds import EMBED, embed_of, is_on_the_web
from risuskit.readers.adventure.outline import NOTE, is_group_title, is_list_title
from risuskit.readers.markdown import block_tokens

NOTION_PAGE = re.compile(r"(?: |%20)[0-9a-f]{32}(?:_all)?\.(?:md|html|csv)$")
_LINK = re.compile(r"\[(.*)\]\((\S+)\)\s*")
_DEEPEST = 20


class _Heading(NamedTuple):
    level: int
    title: str


class Subpages:
    """`read` gives the Markdown of the page at a path."""

    def __init__(self, folder: Folder, read: Callable[[str], str]) -> None:
        self._folder, self._read, self._size = folder, read, 0
        self.joined: set[str] = set()
        self.missing: list[str] = []

    def whole(self, path: str, text: str) -> str:
        self.joined.add(path)
        has_links = not ID.search(text) and any(_link_in(line) for line in text.split("\n"))
        return "\n".join(self._lines(text, "", level=1, depth=0)) if has_links else text

    def _lines(self, text: str, under: str, *, level: int, depth: int) -> list[str]:
        """A page with its title at this level. `under` is its folder, from the first page's."""
        self._size += len(text)
        limits.check(self._size, limits.TEXT, "characters of text")
        lines, headings = text.split("\n"), _headings(text, level)
        joined, waiting, above, is_bare = list[str](), list[tuple[int, list[str]]](), _Heading(level, ""), True
        for at, line in enumerate(lines):
            link = _link_in(line)
            if heading := headings.get(at):
                # A subpage waits for the end of its section, so that no text of the page around it falls into it.
                joined += [one for its_level, page in waiting if its_level >= heading.level for one in page]
                waiting = [one for one in waiting if one[0] < heading.level]
                above, is_bare = heading, True
                is_group = (
                    heading.level > 1 and is_group_title(heading.title) and any(map(_link_in, lines[at + 1 : at + 3]))
                )
                joined.append("" if is_group else f"{'#' * min(6, heading.level)} {heading.title}")
            elif link and depth < _DEEPEST and (pages := list(self._pages(under, *link))):
                for folder, page in pages:
                    title = next(iter(_headings(page, 1).values()), _Heading(1, "")).title
                    its_level = _level_of(title, above, level, is_bare=is_bare)
                    waiting.append((its_level, ["", *self._lines(page, folder, level=its_level, depth=depth + 1), ""]))
            else:
                is_bare = is_bare and not line.strip()
                joined.append(link[0] if link else EMBED.sub(lambda found: _moved(found, under), line))
        return joined + [one for _, page in sorted(waiting, key=lambda one: -one[0]) for one in page]

    def _pages(self, under: str, title: str, written: str) -> Iterator[tuple[str, str]]:
        """Yields the folder and the Markdown of a linked page. A database is a page of links to its rows."""
        written = posixpath.normpath(posixpath.join(under, written))
        if not (path := self._folder.find(written)):
            self.missing.append(title)
        elif path not in self.joined:
            self.joined.add(path)
            if not path.endswith(".csv"):
                yield posixpath.dirname(written), self._read(path)
                return
            folders = (re.sub(r"(?:_all)?\.csv$", "", path), NOTION_PAGE.sub("", path))
            rows = sorted(one for one in self._folder.listed() if posixpath.dirname(one) in folders)
            links = [f"[]({quote('/'.join(row.split('/')[-2:]))})" for row in rows if NOTION_PAGE.search(row)]
            yield posixpath.dirname(written), "\n\n".join([f"# {title}", *links])


def _link_in(line: str) -> tuple[str, str] | None:
    """The title and the path of the page that a line is a link to."""
    found = _LINK.fullmatch(line) if len(line) < 2000 else None
    is_page = found and NOTION_PAGE.search(found[2]) and not is_on_the_web(found[2])
    return (found[1], unquote(found[2])) if found and is_page else None


def _headings(text: str, level: int) -> dict[int, _Heading]:
    """A page's headings by their lines, with the title at this level and the others straight below it."""
    tokens = block_tokens(text)
    found = [
        (token.map[0], int(token.tag[1]), tokens[at + 1].content)
        for at, token in enumerate(tokens)
        if token.type == "heading_open" and token.map and not token.level and "#" in token.markup
    ]
    highest = min((own for _, own, _ in found[1:]), default=1)
    return {at: _Heading(level + (own - highest + 1 if at > found[0][0] else 0), title) for at, own, title in found}


def _level_of(title: str, above: _Heading, page_level: int, *, is_bare: bool) -> int:
    """The level of a subpage's title. `is_bare` says that only links stand between it and the heading above."""
    if NOTE.fullmatch(above.title):  # beside a handout, and so not handed out with it
        return above.level
    if NOTE.fullmatch(title):
        return 3
    if is_list_title(title) and page_level == 1:
        return 2
    if is_bare:
        is_beside = above.level > 1 and is_group_title(above.title)
    else:
        is_beside = above.level > page_level and is_list_title(above.title)
    return above.level if is_beside else above.level + 1


def _moved(found: re.Match[str], under: str) -> str:
    embed = embed_of(found)
    is_in_folder = under and found["path"] and "." in embed.path and not is_on_the_web(embed.path)
    return embed._replace(path=posixpath.join(under, embed.path)).written() if is_in_folder else found[0]
