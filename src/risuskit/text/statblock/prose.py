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

_LISTS_OF_TEXT = ("tools", "gear", "hook", "hooks", "aside")

Entry = tuple[Line, Listing | None]
"""A line, with its list if it is one."""


def find_lists(lines: list[Line]) -> list[Entry]:
    entries: list[Entry] = []
    for line in lines:
        entries.append((line, _listing(line, *(entries[-1] if entries else (None, None)))))
    under_label = False
    for index, (line, listing) in enumerate(entries):
        # What stands under a bare `Tools:` is tools, be it `Arrows (20)`.
        opened = index > 0 and lines[index - 1].field in _LISTS_OF_TEXT and not lines[index - 1].text
        under_label = not line.field and (opened or (under_label and line.bullet and not line.gap))
        if listing and listing.cliches and not line.field and (under_label or not _fits(entries, index, listing)):
            entries[index] = (line, None)
    return entries


def _listing(line: Line, above: Line | None, listed: Listing | None) -> Listing | None:
    if line.field not in (None, "cliches") or line.text.isalpha():
        return None
    close = None if line.gap else above
    # Under a name, the dash of `Wizard - Fire (4), Cook (2)` is part of a cliché.
    named = close and not listed and close.field in (None, "name") and is_name(close.text)
    listing = read_list(line.text, headed=not (line.field or _is_next_item(line, close, listed)), dashed=not named)
    if not listing.cliches and not listing.fields and not listing.doubts:
        return None
    # `Armour: Chain Mail (2)` describes armour, though among one-liners someone may be called Shock.
    if above and not (listed and listed.head) and listing.head.isalpha() and field_of(listing.head) in COUNTED:
        return None
    return listing if line.field or not listing.cliches or not _is_sentence(line, listing) else None


def _is_next_item(line: Line, above: Line | None, listed: Listing | None) -> bool:
    """In a column of clichés, `Wizard: Fire (3)` is one more, not a character."""
    if above and listed and listed.cliches and not listed.head:
        return (line.bullet and above.bullet and line.indent >= above.indent) or ": " in listed.cliches[-1][0]
    return above is not None and above.field == "cliches" and not above.text


def _is_sentence(line: Line, listing: Listing) -> bool:
    name, mark, _ = listing.cliches[0]
    words = name.split()
    if not words:
        return False
    first, titled, runs_on = words[0].lower(), is_title(name), _runs_on(listing)
    if listing.bare and (words[-1] in JOINING or runs_on):
        return True
    if listing.head and not is_finished(line.text):
        return False
    if listing.bare and all(field_of(name) == "aside" for name, _, _ in listing.cliches):
        return True
    if listing.bare and len(listing.cliches) == 1 and is_section(f"{name} {mark[0]}"):
        return True
    if runs_on:
        return not titled or first in ARTICLES
    # `The cellar holds a Rat (1) and a Bat (1).`
    inventory = len(listing.cliches) > 1 and first in ARTICLES and len(words) > 3 and is_finished(line.text)
    return not titled and (first in OPENERS or inventory)


def _runs_on(listing: Listing) -> bool:
    """The words go straight on after the last number, as in `a Troll (4) who hates goats`."""
    rest = listing.rest.lstrip()
    if rest[:1] in tuple(SEPARATORS):
        return rest[1:].lstrip()[:1].islower() and is_finished(rest)
    return rest[:1].islower()


def _fits(entries: list[Entry], index: int, listing: Listing) -> bool:
    """Whether a line that could be read either way is a list, going by its neighbours."""
    line = entries[index][0]
    above, listed = entries[index - 1] if index else (None, None)
    name, _, note = listing.cliches[0]
    if len(entries) == 1 or (above is not None and above.field == "cliches" and not above.text):
        return True
    wordy = line.text.endswith(".") and not note and name.count(" ") > 1 and not is_title(name)
    doubtful = wordy or (_runs_on(listing) and is_finished(line.text))
    lone = listing.bare and len(listing.cliches) + len(listing.fields) == 1
    if not doubtful and not lone:
        return True
    headed = bool(listing.head) and not is_finished(listing.head)
    named = above is not None and not listed and (above.field == "name" or is_name(above.text))
    if doubtful:
        close = above is not None and not line.gap and not above.heading and (named or listed is not None)
        return (headed or close) and not lone
    return headed or (not line.heading and not listing.head and _is_lone_cliche(entries, index, listing, named))


def _is_lone_cliche(entries: list[Entry], index: int, listing: Listing, named: bool) -> bool:
    """One bare number on a line: the cliché `Viking 4`, or the name `Dragoon 2`."""
    line, listed = entries[index][0], entries[index - 1][1] if index else None
    name, mark, _ = listing.cliches[0]
    among_bare = listed is not None and listed.bare and bool(listed.cliches)
    if mark[0].isdecimal() and whole(mark[0]) > 12 and not (among_bare and is_title(name)):
        return False
    if among_bare and not line.gap:
        return True
    for below, later in entries[index + 1 : index + 12]:
        if below.field in ("cliches", "description"):
            return False
        if later and later.cliches and not later.head:
            # Only a double-pump cliché needs brackets in a bare list.
            return later.bare or (named and later.cliches[0][1]["open"] == "[")
        if later.head if later else below.field == "name" or (not below.field and is_name(below.text)):
            break
    if named or not index or (not line.gap and (listed is not None or is_title(name))):
        return True
    return any(near and near.cliches and near.bare for _, near in entries[max(0, index - 3) : index])
