"""Tells lists of clichés from sentences, headings and names that happen to hold a number."""

from itertools import groupby

from risuskit.readers.statblock.heads import end_of_dash, has_several
from risuskit.readers.statblock.layout import is_name, is_rated
from risuskit.readers.statblock.lists import OUTSIZE, SEPARATORS, Listing, read_list
from risuskit.readers.statblock.markup import Line
from risuskit.readers.statblock.ratings import is_outsize, whole
from risuskit.readers.statblock.words import (
    ARTICLES,
    COUNTED,
    JOINING,
    OPENERS,
    field_of,
    is_finished,
    is_section,
    is_title,
)

_LISTS_OF_TEXT = ("tools", "gear", "counters", "hook", "hooks", "aside")
_UNDER_A_NAME = ("cliches", "description")

Entry = tuple[Line, Listing | None]
"""A line, with its list if it is one."""


def find_lists(lines: list[Line]) -> list[Entry]:
    entries: list[Entry] = []
    dashed = _dashed_rosters(lines)
    for line in lines:
        above, listed = entries[-1] if entries else (None, None)
        entries.append((line, _listing(line, above, listed, dashed.get(line))))
    under_label = False
    for index, (line, listing) in enumerate(entries):
        # What stands under a bare `Tools:` is tools, be it `Arrows (20)`.
        opened = index > 0 and lines[index - 1].field in _LISTS_OF_TEXT and not lines[index - 1].text
        under_label = not line.field and (opened or (under_label and line.bullet and not line.gap))
        if listing and listing.cliches and not line.field and (under_label or not _fits(entries, index, listing)):
            entries[index] = (line, None)
    return entries


def _dashed_rosters(lines: list[Line]) -> dict[Line, int]:
    """Where the list starts, for each line in a run of `Bob - Viking (4)` and `Al - Cook (3), Spy (2)`."""
    starts = [0 if line.field else end_of_dash(line.text) for line in lines]
    rosters: dict[Line, int] = {}
    for dashed, indexes in groupby(range(len(lines)), lambda at: starts[at] > 0) if any(starts) else ():
        run = list(indexes)
        if not dashed or len({lines[at].text[: starts[at]] for at in run}) < len(run):
            continue  # `Wizard - Fire (3)` and `Wizard - Ice (2)` are two clichés.
        above = lines[run[0] - 1].text if run[0] else ""
        goes_on = any(is_rated(line.text) and not line.gap for line in lines[run[-1] + 1 : run[-1] + 2])
        unowned = len(lines) > 1 and not goes_on and (not run[0] or is_section(above[:80]))
        if unowned or (len(run) > 1 and any(has_several(lines[at].text) for at in run)):
            rosters |= {lines[at]: starts[at] for at in run}
    return rosters


def _start(line: Line, above: Line | None, listed: Listing | None) -> int | None:
    """Where the list starts, if the line above decides it."""
    if line.field or _is_next_item(line, above, listed):
        return 0
    if not (dash := end_of_dash(line.text)) or not has_several(line.text):
        return None
    # Under a name, the dash of `Wizard - Fire (4), Cook (2)` is part of a cliché.
    return None if above and not listed and above.field in (None, "name") and is_name(above.text) else dash


def _listing(line: Line, above: Line | None, listed: Listing | None, start: int | None) -> Listing | None:
    if line.field not in (None, "cliches") or line.text.isalpha() or line.text.isdecimal():
        return None
    listing = read_list(line.text, start or _start(line, None if line.gap else above, listed))
    if not listing.cliches and not listing.fields and not listing.doubts:
        return None
    # `Armour: Chain Mail (2)` describes armour, though among one-liners someone may be called Shock.
    if above and not (listed and listed.head) and listing.head.isalpha() and field_of(listing.head) in COUNTED:
        return None
    return listing if line.field or not listing.cliches or not _is_sentence(line, listing) else None


def _is_next_item(line: Line, above: Line | None, listed: Listing | None) -> bool:
    """Whether a line such as `Wizard: Fire (3)` is one more in a column of clichés, and not a character."""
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
    """Whether the words go straight on after the last number, as in `a Troll (4) who hates goats`."""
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
    if _is_name_with_total(entries, index, listing):
        return False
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


def _is_name_with_total(entries: list[Entry], index: int, listing: Listing) -> bool:
    """Whether a line is a name such as `Una (10 dice)`, above clichés that are rated without the word."""
    (_, mark, _), *others = listing.cliches
    if others or listing.head or not mark["words"] or not entries[index][0].gap:
        return False
    total = mark["inside"].strip()
    below = next((later for _, later in entries[index + 1 : index + 4] if later and later.cliches), None)
    return (
        total.isdecimal()
        and whole(total) > 6
        and below is not None
        and not (below.head or below.cliches[0][1]["words"])
    )


def _is_lone_cliche(entries: list[Entry], index: int, listing: Listing, named: bool) -> bool:
    """Whether a line with one bare number is a cliché, as `Viking 4` is, and not a name, as `Dragoon 2` is."""
    line, listed = entries[index][0], entries[index - 1][1] if index else None
    name, mark, _ = listing.cliches[0]
    among_bare = listed is not None and listed.bare and bool(listed.cliches)
    # Among bracketed clichés, `Strength: 14` is a figure from some other game.
    recent = [near for _, near in entries[max(0, index - 4) : index] if near and near.cliches]
    if is_outsize(mark, 6) and ":" in line.text and recent and not recent[-1].bare:
        return False
    if is_outsize(mark) and not (among_bare and is_title(name)):
        column = listed is not None and len(listed.cliches) == 1 and not (listed.head or line.gap) and is_title(name)
        heads = any(later or below.field in _UNDER_A_NAME for below, later in entries[index + 1 : index + 2])
        if column and not heads:
            listing.doubts.append((OUTSIZE, mark))
        return column and not heads
    if among_bare and not line.gap:
        return True
    for below, later in entries[index + 1 : index + 12]:
        if below.field in _UNDER_A_NAME:
            return False
        if later and later.cliches and not later.head:
            # Only a double-pump cliché needs brackets in a bare list.
            return later.bare or (named and later.cliches[0][1]["open"] == "[")
        if later.head if later else below.field == "name" or (not below.field and is_name(below.text)):
            break
    if named or not index or (not line.gap and (listed is not None or is_title(name))):
        return True
    return any(near and near.cliches and near.bare for _, near in entries[max(0, index - 3) : index])
