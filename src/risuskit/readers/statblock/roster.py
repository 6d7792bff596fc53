"""Which lines belong to which character."""

import re

from risuskit.readers.statblock.layout import is_name, is_rated
from risuskit.readers.statblock.lists import read_list
from risuskit.readers.statblock.markup import Line, quoted
from risuskit.readers.statblock.prose import Entry
from risuskit.readers.statblock.words import ARTICLES, NOTHING, SKILLS, field_of, fold, is_finished, is_section


def find_starts(entries: list[Entry]) -> list[tuple[int, str]]:
    """Where each character starts, and its name. Names are sought backwards from the clichés, past any prose."""
    starts: list[tuple[int, str]] = []
    since = 0
    awaited = False  # A name has been given, and no cliché yet.
    complete = False  # The last list was a whole character by itself.
    only_lists = all(listing and not (listing.head or line.field) for line, listing in entries)
    for index, (line, listing) in enumerate(entries):
        if line.field == "name":
            starts.append((index, line.text))
            since, awaited, complete = index + 1, True, False
        if not listing:
            continue
        head = listing.head if listing.head and _is_character_name(listing.head) else ""
        # Straight under `Name: Bob`, the `Talents` of `Talents: Viking (4)` is only a label that we do not know.
        if head and not (awaited and since == index and not line.gap):
            _check_head(entries, since, index, head)
            starts.append((index, head))
        elif not listing.cliches and all(field in ("age", "lucky", "quest") for field, _, _ in listing.fields):
            continue
        elif not awaited:
            found = _name_above(entries, since, index)
            if found is not None and (listing.cliches or not complete or entries[found][0].gap or found == since):
                starts.append((found, entries[found][0].text))
            elif not starts or (line.gap and listing.cliches and (complete or listing.head or only_lists)):
                starts.append((_description_above(entries, since, index), ""))
        if listing.cliches:
            complete = (bool(head) or len(listing.cliches) > 1) and not line.text.endswith((",", ";"))
        since, awaited = index + 1, False
    return starts


def _check_head(entries: list[Entry], since: int, index: int, head: str) -> None:
    """Refuses `Bob` above a lone `Forte: Viking (4)`: a name and a label, or else a title and a name."""
    top = index
    while top > since and not entries[top][0].gap:
        top -= 1
    first, *between = (line for line, _ in entries[top : index + 1])
    if not between or not head.isalpha() or not all(line.field for line in between[:-1]):
        return
    if first.field or not is_name(first.text) or first.text.endswith(":") or is_section(first.text):
        return
    roster = any(later and later.head for _, later in entries[index + 1 : index + 4])
    if not roster and first.text.partition(" ")[0].lower() not in ARTICLES:
        raise between[-1].refusal(
            f"{quoted(head)} could label the clichés of {quoted(first.text)}, or be a new character."
            " Write Clichés: in its place, or leave a blank line above it."
        )


def _is_character_name(head: str) -> bool:
    if fold(head) in SKILLS:
        return False
    name = re.split(r"\s[-–—]\s|:\s", head, maxsplit=1)[0] if head.count(" ") > 1 else head
    return is_name(name) or (name.count(" ") < 8 and not name.endswith("."))


def _name_above(entries: list[Entry], since: int, index: int) -> int | None:
    """The last line that looks like a name and opens a passage, or else the last that looks like one."""
    best, best_opens, labelled = None, False, False
    for at in range(since, index):
        line, listing = entries[at]
        above = entries[at - 1][0] if at else None
        labelled |= line.field == "cliches"
        if line.field or listing or is_section(line.text) or field_of(line.text) in ("lucky", "quest"):
            continue
        if (labelled and not line.gap) or (above and _is_value(line, above, entries[index][0])):
            continue
        opens = line.gap or line.heading or above is None or is_finished(above.text) or is_section(above.text[:80])
        # A short line in lower case is a name only where nothing else could be.
        is_labelled_below = entries[at + 1][0].field in ("cliches", "description") and not entries[at + 1][0].gap
        casual = (
            line.gap and best is None and line.text.count(" ") < (8 if is_labelled_below else 4 * (at + 1 == index))
        )
        casual = casual and ":" not in line.text[:-1] and not line.text.endswith(".")
        if (line.heading or casual or is_name(line.text.partition(" - ")[0])) and (opens or not best_opens):
            best, best_opens = at, opens
    return best


def _is_value(line: Line, above: Line, cliches: Line) -> bool:
    """Whether a line stands under a bare label, or is a bullet that has no clichés nested under it."""
    if above.field and not above.text:
        return True
    return line.bullet and (above.bullet or bool(above.field)) and not line.gap and cliches.indent <= line.indent


def _description_above(entries: list[Entry], since: int, index: int) -> int:
    lines = ((at, entries[at][0]) for at in range(since, index))
    return next((at for at, line in lines if line.field == "description" and line.gap), index)


def without_sidekicks(lines: list[Line]) -> tuple[list[Line], dict[Line, list[Line]]]:
    """Sets aside what stands under each `Sidekick:`, so that its clichés cannot be taken for the owner's."""
    kept: list[Line] = []
    sidekicks: dict[Line, list[Line]] = {}
    for line in lines:
        if kept and (label := kept[-1]) in sidekicks and _is_sidekicks(line, label, sidekicks[label], kept[-12:-1]):
            sidekicks[label].append(line)
            continue
        kept.append(line)
        if line.field == "sidekick" and line.text.lower().rstrip(".") not in NOTHING:
            sidekicks[line] = []
    return kept, sidekicks


def _is_sidekicks(line: Line, label: Line, taken: list[Line], above: list[Line]) -> bool:
    if line.gap and (taken or label.text):
        return False
    if line.indent > label.indent:
        return True
    if (taken and taken[0].indent > label.indent) or re.search(r"\d", label.text[:300]):
        return False
    if not any(is_rated(owners.text[:300]) for owners in above):
        return False  # The owner's own clichés are still to come.
    if line.field:
        return line.field == "cliches" and not taken
    listing = read_list(line.text)
    return (bool(listing.cliches) and not (listing.head and label.text)) or not (taken or label.text)
