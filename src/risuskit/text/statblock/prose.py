"""Tells lists of clichés from sentences, headings and names that happen to hold a number."""

from risuskit.text.statblock.layout import is_name
from risuskit.text.statblock.lists import SEPARATORS, Listing, read_list
from risuskit.text.statblock.markup import Line
from risuskit.text.statblock.ratings import whole
from risuskit.text.statblock.words import (
    ARTICLES,
    COUNTED,
    JOINING,
    OPENERS,
    field_of,
    is_finished,
    is_section,
    is_title,
)

Entry = tuple[Line, Listing | None]
"""A line, with its list if it is one."""


def find_lists(lines: list[Line]) -> list[Entry]:
    entries = [(line, _listing(line)) for line in lines]
    under_label = False
    for index, (line, listing) in enumerate(entries):
        # What stands under a bare `Tools:` is tools, be it `Arrows (20)`.
        above = entries[index - 1][0] if index else None
        opened = above is not None and above.field in ("tools", "gear", "hook", "hooks", "aside") and not above.text
        under_label = not line.field and (opened or (under_label and line.bullet and not line.gap))
        if listing and (under_label or (listing.cliches and not line.field and not _fits(entries, index, listing))):
            entries[index] = (line, None)
    return entries


def _listing(line: Line) -> Listing | None:
    if line.field not in (None, "cliches"):
        return None
    listing = read_list(line.text, headed=not line.field)
    if not listing.cliches and not listing.fields and not listing.doubts:
        return None
    # `Armour: Chain Mail (2)` describes armour.
    if listing.head and field_of(listing.head) in COUNTED and not any(c.isdigit() for c in listing.head):
        return None
    return listing if line.field or not listing.cliches or not _is_sentence(line, listing) else None


def _is_sentence(line: Line, listing: Listing) -> bool:
    name, mark, _ = listing.cliches[0]
    words = name.lower().split()
    if not words:
        return False
    if listing.bare and (words[-1] in JOINING or is_section(f"{name} {mark[0]}") or _runs_on(listing)):
        return not is_title(name) or words[-1] != "a"
    if is_title(name) and not (words[0] in ARTICLES and _runs_on(listing)):
        return False
    if words[0] in OPENERS and len(words) > 1:
        return True
    return _runs_on(listing) or (
        is_finished(line.text[-1:]) and not listing.rest.strip(".") and words[0] in ARTICLES and len(words) > 3
    )


def _runs_on(listing: Listing) -> bool:
    """The words go straight on after the last number, as in `a Troll (4) who hates goats`."""
    rest = listing.rest.lstrip()
    return rest[:1].islower() or (
        rest[:1] in tuple(SEPARATORS) and rest[1:].lstrip()[:1].islower() and is_finished(rest)
    )


def _fits(entries: list[Entry], index: int, listing: Listing) -> bool:
    """Whether a line that could be read either way is a list, going by its neighbours."""
    line = entries[index][0]
    above, listed = entries[index - 1] if index else (None, None)
    name, mark, note = listing.cliches[0]
    if len(entries) == 1 or (above is not None and above.field == "cliches" and not above.text):
        return True
    named = above is not None and not listed and (above.field == "name" or is_name(above.text))
    wordy = not is_title(name) and name.count(" ") > 1 and line.text.endswith(".") and not note
    if wordy or (_runs_on(listing) and is_finished(line.text)):
        close = above is not None and not line.gap and not above.heading and (named or listed is not None)
        headed = bool(listing.head) and is_name(listing.head)
        return (headed or close) and not (listing.bare and len(listing.cliches) == 1)
    if not listing.bare or len(listing.cliches) + len(listing.fields) > 1 or (listing.head and is_name(listing.head)):
        return True
    # One bare number: `Viking 4`, or the name `Dragoon 2`.
    among_bare = listed is not None and listed.bare and bool(listed.cliches)
    if (
        line.heading
        or listing.head
        or (mark[0].isdecimal() and whole(mark[0]) > 12 and not (among_bare and is_title(name)))
    ):
        return False
    if among_bare and not line.gap:
        return True
    for below, later in entries[index + 1 : index + 12]:
        if later and later.cliches and not later.head and not below.field:
            return later.bare or (named and later.cliches[0][1]["open"] == "[")
        if below.field in ("cliches", "description"):
            return False
        if (later and later.head) or below.field == "name" or (not later and not below.field and is_name(below.text)):
            break
    return (
        named
        or among_bare
        or not index
        or (not line.gap and (listed is not None or is_title(name)))
        or _alone(entries, index)
    )


def _alone(entries: list[Entry], index: int) -> bool:
    """A bare list whose items each have a paragraph."""
    return any(listing and listing.cliches and listing.bare for _, listing in entries[max(0, index - 3) : index])
