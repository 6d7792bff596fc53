"""Reads stat blocks.

The steps are `spreadsheet` (rows), `markup` (plain lines), `layout` (labels and wrapping), `lists` and `prose`
(which lines hold clichés), `roster` (whose they are) and `draft` (the sheet).
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from risuskit import limits
from risuskit.readers.comments import as_comment, comments_in
from risuskit.readers.statblock.draft import Draft
from risuskit.readers.statblock.layout import cut_at_labels, is_name, unwrap, with_counts, without_moments
from risuskit.readers.statblock.lists import read_list
from risuskit.readers.statblock.markup import Line, literal, plain_lines, quoted
from risuskit.readers.statblock.prose import Entry, find_lists
from risuskit.readers.statblock.roster import find_starts, without_sidekicks
from risuskit.readers.statblock.sheet import Sheet
from risuskit.readers.statblock.spreadsheet import without_columns
from risuskit.readers.statblock.words import NOTHING, SKILLS, field_of, fold, is_finished, is_title
from risuskit.refusal import Refusal

_EXAMPLE = "Write each cliché with its dice, like Viking (4)."
_DEPTH = 3
"""Sidekicks of sidekicks."""

_RATING = re.compile(r"[(\[] ?[-+]?\d")
_ROLLED_COUNT = re.compile(r"(?i) [x×] ?\d*d\d")
_COUNTED_HEAD = re.compile(r"(?im)([^:\n]{1,250}?) [x×] ?(\d*d\d+(?: ?[-+] ?\d+)?)(?=:| [-–—] |\s*?$)")
_HEAD = re.compile(r"(?i)(?:name: )?(.+?)(?:(?::| [-–—] )(.*))?")


def read_sheets(text: str, first_line: int = 1) -> list[Sheet]:
    """Every character in the text, in order. Refuses text that has none, or that could be read two ways."""
    limits.check(len(text), limits.TEXT, "characters of text")
    text, comments = _without_comments(text, first_line)
    lines = with_counts(unwrap(cut_at_labels(without_moments(plain_lines(without_columns(text), first_line)))))
    if not lines:
        raise Refusal(f"Line {first_line}: There is no character here. {_EXAMPLE}")
    first = lines[0]
    if first.field not in (None, "name", "cliches") and _is_plain_list(first.text):
        # No character is there yet to own it, so `Hook: Pirate (4)` can only be the captain.
        first.field, first.text = None, f"{first.label}: {first.text}"
    return _sheets(lines, 0, comments)


def _without_comments(text: str, line: int) -> tuple[str, list[tuple[int, str]]]:
    """The text, in which each line keeps its number, and each comment with the number of its line."""
    pieces, comments, at = [], [], 0
    for comment in comments_in(text, skipping="⟦[^⟦⟧]*+⟧"):
        if comment.is_closed:
            line += text.count("\n", at, comment.start)
            comments += [(line, as_comment(" ".join(comment.words.split())))] if comment.words else []
            breaks = text.count("\n", comment.start, comment.end)
            pieces += [text[at : comment.start], "\n" * breaks]
            line, at = line + breaks, comment.end
    return "".join([*pieces, text[at:]]), comments


def _is_plain_list(text: str) -> bool:
    listing = read_list(text)
    return not (listing.bare or listing.head or listing.rest) and is_title(listing.cliches[0][0])


def _sheets(lines: list[Line], depth: int, comments: Sequence[tuple[int, str]] = ()) -> list[Sheet]:
    lines, sidekicks = without_sidekicks(lines)
    entries = find_lists(lines)
    starts = find_starts(entries) or [(0, "")]
    # Whatever stands before the first name is kept with the first character.
    bounds = [0, *(index for index, _ in starts[1:]), len(entries)]
    sheets = [
        _sheet(entries[start:end], entries[index][0], name, sidekicks, depth)
        for (index, name), start, end in zip(starts, bounds, bounds[1:], strict=False)
    ]
    if not comments:
        return sheets
    later_lines, notes = [entries[start][0].number for start in bounds[1:-1]], [[one.notes] for one in sheets]
    for line, comment in comments:
        notes[bisect_right(later_lines, line)].append(comment)
    return [replace(one, notes="\n".join(filter(None, kept))) for one, kept in zip(sheets, notes, strict=True)]


def _sheet(entries: list[Entry], first: Line, name: str, sidekicks: dict[Line, list[Line]], depth: int) -> Sheet:
    draft = Draft(first)
    running: str | None = None  # The field that an unlabelled line would add to.
    empty = False  # Its label stood alone.
    strayed = False  # A heading has come since the clichés, so labels no longer speak of this character.
    unrated: Line | None = None
    for line, listing in entries:
        names = line is first and bool(name)
        if names:
            draft.set_name(line, name)
        if line.field == "cliches" and line.text.lower() in NOTHING:
            draft.unskilled = True
        elif line.field == "cliches" and not (draft.cliches and fold(line.label) in SKILLS):
            unrated = line
        if running and not (listing or names or line.field or line.heading) and (empty or not line.gap):
            _add_running(draft, running, line, new=empty or line.bullet)
            empty = False
            continue
        running = None
        if listing:
            draft.add_text("notes", "" if names or fold(listing.head) in SKILLS else listing.head)
            draft.add_list(line, listing)
            unrated, strayed = None, False
        elif line in sidekicks:
            _add_sidekicks(draft, line, sidekicks[line], depth)
        elif line.field == "aside" or (line.field and strayed):
            draft.add_text("notes", f"{line.label}: {line.text}")
        elif line.field:
            running, empty = _add_labelled(draft, line), not line.text
        elif not names:
            draft.add_text("notes", line.text)
            strayed |= line.gap and bool(draft.cliches) and is_name(line.text)
    if unrated:
        raise unrated.refusal(f"No ratings are given for these clichés. {_EXAMPLE}")
    if not draft.is_character():
        bonus = re.search(r"[(\[] ?\+\d", draft.line.text)
        cause = "gives a bonus, not a rating" if bonus else "has no cliché with a rating"
        raise draft.line.refusal(f"{quoted(draft.line.text)} {cause}. {_EXAMPLE}")
    return draft.sheet()


def _add_labelled(draft: Draft, line: Line) -> str | None:
    """Adds a labelled line to the draft, and returns the field that the lines below may add to."""
    match line.field:
        case "gear":
            draft.add_gear(line, line.text)
        case "counters":
            draft.add_counters(line, line.text)
        case "hooks":
            for hook in line.text.split(";"):
                draft.add_text("hook", hook.strip())
            return "hook"
        case "cliches":
            draft.add_text("notes", "" if line.text.lower() in NOTHING else line.text)
            return None
        case "name" | "sidekick" | None:
            return None
        case field:
            draft.add_text(field, line.text)
    return line.field


def _add_running(draft: Draft, field: str, line: Line, *, new: bool) -> None:
    if field == "gear" and (new or not is_finished(line.text)):
        draft.add_gear(line, line.text)
    elif field == "counters" and re.search(r"\d\W*$", line.text):
        draft.add_counters(line, line.text)
    elif field in ("gear", "counters", "notes") or (not new and re.match(r"[A-Z][\w ]{1,24}: ", line.text)):
        draft.add_text("notes", line.text)
    elif new:
        draft.add_text(field, line.text)
    else:
        draft.continue_text(field, line.text)


def _add_sidekicks(draft: Draft, label: Line, below: list[Line], depth: int) -> None:
    if depth == _DEPTH:
        raise label.refusal(f"Sidekicks can be nested {_DEPTH} deep at most.")
    first = Line(label.number, label.text, gap=True)
    listing = read_list(first.text)
    if below and (not listing.cliches or (listing.bare and below[0].field)):
        first.field = "name"
    lines = [first, *below] if first.text else below
    if any(listing and (listing.cliches or listing.fields) for _, listing in find_lists(lines)):
        draft.sidekicks += _sheets(lines, depth + 1)
    else:
        draft.add_text("notes", " ".join([f"{label.label}:", *(f"{line.label} {line.text}".strip() for line in lines)]))


def read_unrated(text: str, first_line: int = 1) -> Sheet | None:
    """Reads `Widow Grice` or `Widow Grice: keeps the inn`, with any labelled lines below, or returns None."""
    first, *rest = text.strip().split("\n")
    head = _HEAD.fullmatch(first.strip())
    # What looks like a rating is a stat block gone wrong, whose refusal the writer needs to see.
    if not head or _RATING.search(first) or field_of(head[1]) or _ROLLED_COUNT.search(head[1]):
        return None
    words = [(head[2] or "").strip()]
    while words[0] and rest and not _is_labelled(rest[0]):
        words.append(rest.pop(0).strip())
    description = " ".join(words)
    if _RATING.search(description) or (rest and not _is_labelled(rest[0])):
        return None
    lines = [f"Name: {head[1]}", "Clichés: none", *([f"Description: {literal(description)}"] if description else [])]
    with suppress(Refusal):
        sheet, *others = read_sheets("\n".join([*lines, *rest]), first_line)
        return None if others or sheet.cliches else sheet
    return None


def read_unrated_group(text: str) -> tuple[Sheet, str] | None:
    """As `read_unrated`, with the dice that say how many there are, as in `Porter x2d6`, or else nothing."""
    counted = _COUNTED_HEAD.match(text := text.strip())
    sheet = read_unrated(counted[1] + text[counted.end() :] if counted else text)
    return (sheet, counted[2] if counted else "") if sheet and not (counted and sheet.count) else None


def _is_labelled(line: str) -> bool:
    return ":" in line and field_of(line.partition(":")[0].strip("*_- ")) is not None
