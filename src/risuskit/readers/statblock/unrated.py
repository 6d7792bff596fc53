"""Reads someone who has a name and perhaps a description, but no cliché."""

import re
from contextlib import suppress

from risuskit.readers.statblock.markup import literal
from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.sheet import Sheet
from risuskit.readers.statblock.words import field_of
from risuskit.refusal import Refusal

_RATING = re.compile(r"[(\[] ?[-+]?\d")
_ROLLED_COUNT = re.compile(r"(?i) [x×] ?\d*d\d")
_COUNTED_HEAD = re.compile(r"(?im)([^:\n]{1,250}?) [x×] ?(\d*d\d+(?: ?[-+] ?\d+)?)(?=:| [-–—] |\s*?$)")
_HEAD = re.compile(r"(?i)(?:name: )?(.+?)(?:(?::| [-–—] )(.*))?")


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
