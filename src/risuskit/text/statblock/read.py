"""Reads stat blocks.

The steps are `markup` (plain lines), `layout` (labels and wrapping), `lists` and `prose` (which lines hold clichés),
and then, here, which lines belong to which character.
"""

import re

from risuskit import limits
from risuskit.refusal import Refusal
from risuskit.text.statblock.draft import Draft
from risuskit.text.statblock.layout import cut_at_labels, is_name, unwrap
from risuskit.text.statblock.lists import Listing, read_list
from risuskit.text.statblock.markup import Line, plain_lines, quoted
from risuskit.text.statblock.prose import Entry, find_lists
from risuskit.text.statblock.sheet import Sheet
from risuskit.text.statblock.words import NOTHING, is_finished, is_section

_EXAMPLE = "Write each cliché with its dice, like Viking (4)."
_DEPTH = 3
"""Sidekicks of sidekicks."""


def read_sheets(text: str) -> list[Sheet]:
    """Every character in the text, in order. Refuses text that has none, or that could be read two ways."""
    limits.check(len(text), limits.TEXT, "characters of text")
    lines = unwrap(cut_at_labels(plain_lines(text)))
    if not lines:
        raise Refusal(f"Line 1: There is no character here. {_EXAMPLE}")
    return _sheets(lines, 0)


def _sheets(lines: list[Line], depth: int) -> list[Sheet]:
    lines, sidekicks = _without_sidekicks(lines)
    entries = find_lists(lines)
    starts = _starts(entries) or [(0, "")]
    # Whatever stands before the first name is kept with the first character.
    bounds = [0, *(index for index, _ in starts[1:]), len(entries)]
    return [
        _sheet(entries[start:end], entries[index][0], name, sidekicks, depth)
        for (index, name), start, end in zip(starts, bounds, bounds[1:], strict=False)
    ]


def _without_sidekicks(lines: list[Line]) -> tuple[list[Line], dict[Line, list[Line]]]:
    """Sets aside what stands under each `Sidekick:`, so that its clichés cannot be taken for the owner's."""
    kept: list[Line] = []
    sidekicks: dict[Line, list[Line]] = {}
    for line in lines:
        if kept and (label := kept[-1]) in sidekicks and _is_sidekicks(line, label, sidekicks[label]):
            sidekicks[label].append(line)
            continue
        kept.append(line)
        if line.field == "sidekick" and line.text.lower().rstrip(".") not in NOTHING - {"(unnamed)"}:
            sidekicks[line] = []
    return kept, sidekicks


def _is_sidekicks(line: Line, label: Line, taken: list[Line]) -> bool:
    if line.gap and (taken or label.text):
        return False
    if line.indent > label.indent:
        return True
    if (taken and taken[0].indent > label.indent) or re.search(r"\d", label.text[:300]):
        return False
    if line.field:
        return line.field == "cliches" and not taken
    listing = read_list(line.text)
    return (bool(listing.cliches) and not (listing.head and label.text)) or not (taken or label.text)


def _starts(entries: list[Entry]) -> list[tuple[int, str]]:
    """Where each character starts, and its name. Names are sought backwards from the clichés, past any prose."""
    starts: list[tuple[int, str]] = []
    since = 0
    awaited = False  # A name has been given, and no cliché yet.
    complete = False  # The last list was a whole character by itself.
    for index, (line, listing) in enumerate(entries):
        if line.field == "name":
            starts.append((index, line.text))
            since, awaited, complete = index + 1, True, False
        if not listing:
            continue
        head = listing.head if is_name(_first_part(listing.head)) or listing.head.count(" ") < 3 else ""
        if head and not (awaited and since == index and entries[index - 1][0].field == "name") and not is_section(head):
            starts.append((index, head))
        elif not listing.cliches and all(field in ("age", "lucky", "quest") for field, _, _ in listing.fields):
            continue
        elif not awaited:
            if (found := _name_above(entries, since, index)) is not None and (
                listing.cliches or not starts or entries[found][0].gap or not complete
            ):
                starts.append((found, entries[found][0].text))
            elif not starts or (complete and line.gap and listing.cliches):
                starts.append((_description_above(entries, since, index), ""))
        if listing.cliches:
            complete = (bool(head) or len(listing.cliches) > 1) and not line.text.endswith((",", ";"))
        since, awaited = index + 1, False
    return starts


def _first_part(text: str) -> str:
    return re.split(r"\s[-–—]\s|:\s", text, maxsplit=1)[0] if text.count(" ") > 1 else text


def _name_above(entries: list[Entry], since: int, index: int) -> int | None:
    """The last line that looks like a name and opens a passage, or else the last that looks like one."""
    best, best_opens = None, False
    for at in range(since, index):
        line, listing = entries[at]
        above = entries[at - 1][0] if at else None
        if line.field == "cliches" and best is not None:
            break
        if line.field or listing or is_section(line.text) or (above and above.field and not above.text):
            continue
        opens = line.gap or line.heading or above is None or is_finished(above.text) or is_section(above.text[:80])
        # A short line in lower case is a name only where nothing else could be.
        casual = (
            line.gap and best is None and line.text.count(" ") < 4 and at + 1 == index and ":" not in line.text[:-1]
        )
        looks = line.heading or is_name(line.text.partition(" - ")[0]) or (casual and not line.text.endswith("."))
        if (
            line.bullet
            and above
            and (above.bullet or above.field)
            and not line.gap
            and entries[index][0].indent <= line.indent
        ):
            continue
        if looks and (opens or not best_opens):
            best, best_opens = at, opens
    return best


def _description_above(entries: list[Entry], since: int, index: int) -> int:
    return next(
        (at for at in range(since, index) if entries[at][0].field == "description" and entries[at][0].gap), index
    )


def _sheet(entries: list[Entry], first: Line, name: str, sidekicks: dict[Line, list[Line]], depth: int) -> Sheet:
    draft = Draft(first)
    running: str | None = None  # The field that an unlabelled line would add to.
    empty = False
    unrated: Line | None = None
    for line, listing in entries:
        if line is first and name:
            draft.set_name(line, name)
        if listing:
            if line is not first or not name:
                draft.add_text("notes", listing.head)
            draft.add_list(line, listing)
            running = None
        elif line in sidekicks:
            _add_sidekicks(draft, line, sidekicks[line], depth)
            running = None
        elif line.field == "name" or (line is first and name):
            running = None
        elif line.field:
            running, empty = _add_labelled(draft, line), not line.text
            unrated = unrated or (line if line.field == "cliches" else None)
        elif running and not line.heading and (empty or not line.gap):
            _add_running(draft, running, line, new=empty or line.bullet)
            empty = False
        else:
            draft.add_text("notes", line.text)
            running = None
    if not draft.is_character():
        raise _no_cliches(draft, unrated)
    return draft.sheet()


def _add_labelled(draft: Draft, line: Line) -> str | None:
    """Returns the field that the lines below may add to."""
    match line.field:
        case "gear":
            draft.add_gear(line, line.text)
        case "hooks":
            for hook in line.text.split(";"):
                draft.add_text("hook", hook.strip())
            return "hook"
        case "aside":
            draft.add_text("notes", f"{line.label}: {line.text}")
            return None
        case "cliches":
            draft.add_text("notes", line.text)
            return None
        case "sidekick" | None:
            return None
        case field:
            draft.add_text(field, line.text)
    return line.field


def _add_running(draft: Draft, field: str, line: Line, *, new: bool) -> None:
    if field == "gear" and (new or not is_finished(line.text)):
        draft.add_gear(line, line.text)
    elif field in ("gear", "notes") or (not new and re.match(r"[A-Z][\w ]{1,24}: ", line.text)):
        draft.add_text("notes", line.text)
    elif new:
        draft.add_text(field, line.text)
    else:
        draft.continue_text(field, line.text)


def _add_sidekicks(draft: Draft, label: Line, below: list[Line], depth: int) -> None:
    if depth == _DEPTH:
        raise label.refusal(f"Sidekicks can be nested {_DEPTH} deep at most.")
    first = Line(label.number, label.text, gap=True)
    listing: Listing = read_list(first.text)
    if below and (not listing.cliches or (listing.bare and below[0].field)):
        first.field = "name"
    lines = [first, *below] if first.text else below
    if any(listing and (listing.cliches or listing.fields) for _, listing in find_lists(lines)):
        draft.sidekicks += _sheets(lines, depth + 1)
    else:
        draft.add_text("notes", " ".join([f"{label.label}:", *(f"{line.label} {line.text}".strip() for line in lines)]))


def _no_cliches(draft: Draft, label: Line | None) -> Refusal:
    if label:
        return label.refusal(f"No ratings are given for these clichés. {_EXAMPLE}")
    if draft.name:
        return draft.line.refusal(f"{quoted(draft.name)} has no cliché with a rating. {_EXAMPLE}")
    if re.search(r"[(\[] ?\+\d", draft.line.text):
        return draft.line.refusal(f"{quoted(draft.line.text)} gives a bonus, not a rating. {_EXAMPLE}")
    return draft.line.refusal(f"{quoted(draft.line.text)} has no cliché with a rating. {_EXAMPLE}")
