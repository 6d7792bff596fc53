"""One line of clichés and counted fields.

    list = [head ":"] item {separator item}
    item = field stock | name rating [note] | rating name [note]

A list is split after each rating and never at a comma, since names hold commas. Nothing is refused here, because the
line may yet turn out to be prose.
"""

import re

from risuskit.readers.statblock.heads import closing, end_of_head, is_wrapped
from risuskit.readers.statblock.ratings import STOCK, Mark, is_bonus, is_outsize, is_year, next_mark, whole
from risuskit.readers.statblock.words import AND, COUNTED, LABELS, REFERENCES, field_of, fold, is_title

SEPARATORS = ",;、|/•·"
OUTSIZE = "could be a rating or some other number. Put a rating in brackets, and anything else after Notes:."
_BETWEEN = re.compile(r"(?:[\s,;、。|/•·&+]|(?<!\s)\.|\.(?!\d))*+(?:[-–—]\s|\d\d?[.)]\s)?(?:([^\W\d]{1,3})\s)?")
_FIELD = re.compile(
    r"([^\W\d]++(?:\s[^\W\d]{2,}+){0,2}?)\s?(?:[:=]|\.\s?\.[.\s]*+|…[….]*+)?\s?"
    r"(?=[-+x×]?\s?\d|[(\[]|[^\w\s,.']|[Oo]+\b)"
)
_SLIP = r"[(\[](?:\s?[)\]]|(?!\d{4})\d[^()\[\]]{0,30}+[)\]])(?=[,;])|[(\[]\d++\.?$"
_ENDS_ITEM = r"\s?(?:$|[,;、|•·(\[]|[.。](?!\S)|[-–—:/]\s)"
_LEADERS = " \n:=-–—…"


class Listing:
    """What a line holds, as matches that have not yet been checked."""

    __slots__ = ("bare", "cliches", "doubts", "fields", "head", "rest", "unread")

    def __init__(self) -> None:
        self.head = ""
        self.cliches: list[tuple[str, Mark, str]] = []
        """Name, rating and note."""
        self.fields: list[tuple[str, str, Mark]] = []
        """Field, its label (or a quest's name) and stock."""
        self.unread: list[str] = []
        self.doubts: list[tuple[str, Mark]] = []
        """Why the line must be refused, if it is a list at all."""
        self.rest = ""
        """What follows the last item, with its separator."""
        self.bare = True
        """No rating has brackets or a `d`, so the numbers could be anything."""


def read_list(text: str, start: int | None = None) -> Listing:
    """Reads a line of clichés. `start` is where the head ends, if the lines around have settled that."""
    listing = Listing()
    start = end_of_head(text) if start is None else start
    listing.head = text[:start].rstrip(_LEADERS)
    start = len(text) - len(text[start:].lstrip(" \n,;"))
    if is_wrapped(text, start):
        text, start = text[: closing(text, start)], start + 1
    if text[start : start + 1].isalpha():
        _items(text, start, listing)
    elif text.startswith(("1. ", "1) "), start):
        _items(text, start + 3, listing)
    elif not _dice_first(text, start, listing):
        _items(text, start, listing)
    listing.bare = all(mark["bare"] and not re.search(r"[^\W\d]", mark[0]) for _, mark, _ in listing.cliches)
    return listing


def _dice_first(text: str, start: int, listing: Listing) -> bool:
    """Reads a list whose dice come first, as in `4 Viking, 3 Poet` or `(4) Viking - boats`, or returns False."""
    marks: list[Mark] = []
    mark = next_mark(text, start)
    if not mark or mark.start() != start or is_year(mark):
        return False
    while mark:
        before = text[max(0, mark.start() - 6) : mark.start()].rstrip()
        if not marks or before.endswith(tuple(SEPARATORS)) or before.rpartition(" ")[2] in AND:
            marks.append(mark)
        elif not mark["bare"]:
            if marks[0]["bare"]:
                return False  # `3 Blind Mice (2)`
            marks.append(mark)
        mark = next_mark(text, mark.end())
    for mark, end in zip(marks, [*(mark.start() for mark in marks[1:]), len(text)], strict=True):
        words = text[mark.end() : end].strip(_LEADERS + SEPARATORS).split()
        item = " ".join(words[:-1] if words and words[-1] in AND else words).rstrip(SEPARATORS)
        name, *note = re.split(r" [-–—] |: | (?=\([^()]*\)$)", item, maxsplit=1)
        field = field_of(name.rstrip("."))
        if field in COUNTED and field != "quest" and (found := re.compile(STOCK).match(text, mark.start())):
            listing.fields.append((field, name, found))
        elif name:
            listing.cliches.append((name.rstrip("."), mark, "".join(note).removeprefix("(").removesuffix(")")))
    return True


def _items(text: str, at: int, listing: Listing) -> None:
    end = at
    while at < len(text):
        after = _field(text, at, listing) or _cliche(text, at, listing)
        if not after:
            break
        end = after
        between = _BETWEEN.match(text, end)
        assert between
        at = between.start(1) if between[1] and between[1] not in AND and between[1] != "AND" else between.end()
    listing.rest = text[end:]
    if listing.cliches or listing.fields:
        _check_slips(text, end, len(text), listing)
    if tail := text[at:].strip(" .\n"):
        if listing.cliches and not text[end:at].strip() and not listing.cliches[-1][2] and not listing.fields:
            listing.cliches[-1] = (*listing.cliches[-1][:2], text[at:])
        else:
            listing.unread.append(text[at:] if len(tail) > 1 else tail)


def _field(text: str, at: int, listing: Listing) -> int:
    """Reads `LP 9/17`, `Lucky Shots [] []` or `Questing Dice (5): the Grail`, and returns where it ends, or 0."""
    if text[at].isdigit():
        return _field_after_number(text, at, listing)
    label = _FIELD.match(text, at)
    words = fold(label[1]).replace("\n", " ") if label else ""
    field = LABELS.get(words)
    if field is None and text[at] in "Qq" and (label := re.compile(r"(?i)(questing dice)").match(text, at)):
        field = "quest"
    if not label or field not in COUNTED:
        return 0
    if field == "quest":
        return _quest(text, label.end(), listing)
    if text.startswith("-", label.end()) and (negative := re.compile(r"-\d++(/-?\d)?").match(text, label.end())):
        if field != "life":
            listing.doubts.append(("cannot be negative.", label))
        elif not negative[1]:
            listing.doubts.append(("is negative, so give the full Life Points too, like LP -2/12.", label))
    found = re.compile(STOCK).match(text, label.end() + text.startswith(("- ", "– ", "— "), label.end()) * 2)
    # `Rank (3)` is a cliché; `Lucky Shots (3)` and `Life Points (12)` could only be fields.
    if not found or not (found[1] or field == "lucky" or (field == "life" and words != "life")):
        return 0
    listing.fields.append((field, label[1], found))
    years = field == "age" and re.compile(r"\syears(?:\sold)?").match(text, found.end())
    return years.end() if years else found.end()


def _field_after_number(text: str, at: int, listing: Listing) -> int:
    """Reads a field such as `3 Lucky Shots`, and returns where it ends, or 0."""
    found = re.compile(STOCK).match(text, at)
    label = found and re.compile(r"\s([^\W\d][^\d,;.(\[]{1,24})(?=$|[,;.])").match(text, found.end())
    if not found or not label or (field := field_of(label[1])) not in ("lucky", "life"):
        return 0
    listing.fields.append((field, label[1], found))
    return label.end()


def _quest(text: str, at: int, listing: Listing) -> int:
    found = re.compile(rf"(?<!\w)(?:{STOCK})").search(text, at, at + 400)
    if not found:
        return 0
    name, end = text[at : found.start()].strip(_LEADERS), found.end()
    if not name and not text.startswith(tuple(SEPARATORS), end):
        name = text[end : end + 400].partition(";")[0]
        end += len(name)
        name = name.strip(_LEADERS + ".")
    listing.fields.append(("quest", name[1:-1] if name[:1] + name[-1:] in ("()", "[]") else name, found))
    return end


def _cliche(text: str, at: int, listing: Listing) -> int:
    """Reads a name, its rating and any note, and returns where they end, or 0."""
    mark = _rating(text, at, listing)
    if not mark:
        return 0
    name = text[at : mark.start()].rstrip(_LEADERS)
    if is_bonus(mark) or (mark["bare"] and _is_reference(text[at : mark.start()].strip())):
        listing.unread.append(text[at : mark.end()])
        return mark.end()
    if listing.cliches and is_outsize(mark) and not listing.cliches[-1][1]["bare"]:
        listing.doubts.append((OUTSIZE, mark))
    if listing.head and listing.cliches and ": " in name and text[max(0, at - 3) : at].strip()[-1:] in tuple(";.|"):
        listing.doubts.append(("could belong to a new character. Give each character a line of its own.", mark))
    if name.endswith(("..", " .")):
        name = name.rstrip(_LEADERS + ".")
    if not name.strip("\"'()[]"):
        if not listing.cliches and not listing.fields:
            return 0
        listing.doubts.append(("is a rating with no cliché before it.", mark))
    if "(" in name or "[" in name:
        _check_slips(text, at, mark.start(), listing)
    note, end = _note(text, mark, listing)
    listing.cliches.append((name, mark, note))
    return end


def _is_reference(name: str) -> bool:
    """Whether the words make a number a reference, as in `see page 12`, `№ 40` or `= 7 dice`."""
    return bool(name) and (name.rpartition(" ")[2] in REFERENCES or not any(c.isalpha() or c > "\uffff" for c in name))


def _check_slips(text: str, start: int, end: int, listing: Listing) -> None:
    """Adds a broken rating to the listing's doubts, since it must not pass for part of the next name."""
    if start < end and (slip := re.compile(_SLIP).search(text, start, end)):
        listing.doubts.append(("is no rating that can be read. Write it like (4), [2] or (3d8).", slip))


def _rating(text: str, at: int, listing: Listing) -> Mark | None:
    """The number that ends the item at `at`. Other numbers are part of its name."""
    mark = next_mark(text, at)
    depth, seen = 0, at
    while mark:
        if not mark["bare"] and len(mark[0]) == 3:
            return mark
        after = next_mark(text, mark.end())
        last = not after or text[mark.end() : after.start()].strip() or after["bare"]
        ends = last and re.compile(_ENDS_ITEM).match(text, mark.end())
        depth += text.count("(", seen, mark.start()) - text.count(")", seen, mark.start())
        seen = mark.start()
        if is_year(mark):
            if ends and after and not mark["bare"] and text[mark.end()] in SEPARATORS:
                return mark
        elif not mark["bare"]:
            if ends or not is_bonus(mark):
                return mark
        elif mark.start() > at and depth <= 0:
            digits = mark[0].isdecimal()
            if ends and (not digits or not after or after["open"] != "("):
                return mark
            if ends and whole(mark[0]) <= 6 and text[mark.end()] in SEPARATORS:
                listing.doubts.append(("could be a rating or part of a name. Put every rating in brackets.", mark))
            # With only spaces between items: `Viking 4 Poet 3`.
            following = text[mark.end() : mark.end() + 5].split(None, 1)
            spaced = after and after["bare"] and following and (following[0][0].isupper() or following[0] in AND)
            if spaced and (len(mark[0]) == 1 or not digits):
                return mark
        mark = after
    return None


def _note(text: str, mark: Mark, listing: Listing) -> tuple[str, int]:
    end = mark.end()
    at = end + (text[end : end + 1] in (" ", "\n"))
    opener = text[at : at + 1]
    if opener in ("(", "["):
        close = closing(text, at)
        second = next_mark(text, at)
        if close < 0:
            _check_slips(text, at, len(text), listing)
            return text[at + 1 :], len(text)
        if second and second.start() == at and not is_year(second) and not is_bonus(second):
            listing.doubts.append(("is a second rating for one cliché.", second))
        return text[at + 1 : close], close + 1
    if not opener or opener not in "-–—:":
        return "", end
    # A note after a dash runs to the separator before the next cliché.
    after = next_mark(text, at)
    while after and (is_year(after) or is_bonus(after) or (after["bare"] and not mark["bare"])):
        after = next_mark(text, after.end())
    if after:
        cut = max(text.rfind(separator, at, after.start()) for separator in (", ", ",\n", ";", ". "))
        if cut > 0 and re.compile(_ENDS_ITEM).match(text, after.end()):
            return text[at + 1 : cut], cut
        if cut < 0 and is_title(text[at + 1 : after.start()].strip()):
            if opener == ":":
                listing.doubts.append(("could be a rating or a head count. Write a count like Goblin x3.", mark))
            return "", at + 1
    return text[at + 1 :].rstrip(",;"), len(text)
