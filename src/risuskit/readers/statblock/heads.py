"""What stands before the first cliché on a line: a name, perhaps with a sentence or two."""

import re

from risuskit.readers.statblock.ratings import Mark, firm_mark, next_mark
from risuskit.readers.statblock.words import field_of

_DASH = re.compile(r"\s[-–—]\s(?=[^\W\d])")
_BEFORE_BRACKET = re.compile(r"[^()\[\]\d]+\s(?=[(\[][^\W\d])")
_FULL_STOP = r"(?:(?<![\w.'])[a-zà-ÿ]{3,}+|(?<=[a-z]\s)[a-z]{2})[.!?](?=\s[A-Z])"


def end_of_head(text: str) -> int:
    """Returns the index in a line at which its list of clichés starts."""
    first = firm_mark(text)
    colon = text.find(":")
    # A number in a name (`Dragoon 2: Soldier (3)`) is not yet a rating.
    if first and first["bare"] and 0 <= colon - first.end() < 30 and "," not in text[first.end() : colon]:
        first = firm_mark(text, colon) if first.end() == colon or first.start() == 0 else _if_bracketed(text, first)
    if not first:
        return 0
    start = colon + 1 if 0 < colon < first.start() and _ends_name(text, colon, first) else 0
    if "." in text or "!" in text or "?" in text:
        for stop in re.compile(_FULL_STOP).finditer(text, start, first.start()):
            start = stop.end()
    if start:
        return start
    # `Frost Lampreys (Swarm 4, Latch On 4)`
    opening = _BEFORE_BRACKET.match(text)
    if opening and (not first["bare"] or has_several(text)) and is_wrapped(text, opening.end()):
        return opening.end()
    return 0


def end_of_dash(text: str) -> int:
    """Where the list would start if the dash of `Bob - Viking (4)` stood for a colon, or 0."""
    dash = _DASH.search(text)
    first = firm_mark(text) if dash else None
    return dash.end() if dash and first and dash.end() < first.start() and not end_of_head(text) else 0


def has_several(text: str) -> bool:
    first = firm_mark(text)
    return first is not None and firm_mark(text, first.end()) is not None


def _if_bracketed(text: str, bare: Mark) -> Mark:
    """Returns the bracketed rating in `Dragoon 2 the Bold: Soldier (3)`, but `bare` in `Viking 4 Poet: 3`."""
    after = firm_mark(text, bare.end())
    return after if after and not after["bare"] else bare


def _ends_name(text: str, colon: int, first: Mark) -> bool:
    before = text[:colon]
    if depth(before) or field_of(before) in ("lucky", "quest"):
        return False
    if text[colon + 1 : first.start()].strip():
        return True
    # The colon of `Miller: 4` belongs to the rating; that of `Bob: 4 Viking` does not.
    return text[first.end() : first.end() + 4].lstrip(". ")[:1].isupper() and text.count(":") == 1


def depth(text: str) -> int:
    """How many brackets are left open."""
    return text.count("(") + text.count("[") - text.count(")") - text.count("]")


def closing(text: str, start: int) -> int:
    """Where the bracket at `start` closes, or -1."""
    level = 0
    for bracket in re.compile(r"[()\[\]]").finditer(text, start):
        level += 1 if bracket[0] in "([" else -1
        if not level:
            return bracket.start()
    return -1


def is_wrapped(text: str, start: int) -> bool:
    """Whether everything from `start` on stands in one pair of brackets, and is more than a rating."""
    if not text.startswith(("(", "["), start) or closing(text, start) < len(text.rstrip(".")) - 1:
        return False
    mark = next_mark(text, start)
    return mark is not None and mark.start() > start
