"""The numbers of a stat block: a cliché's rating, and a stock such as `LP 9/17` or `[ ] [x] [ ]`."""

import re

from risuskit import limits
from risuskit.readers.statblock.markup import Line, quoted, value
from risuskit.readers.statblock.sheet import SheetCliche, Stock
from risuskit.readers.statblock.words import DICE, DIE_LETTERS, fold

_DIE = f"[{DIE_LETTERS}{DIE_LETTERS.upper()}]"
# Anything that was meant as a rating, well formed or not, so that a slip is refused and not taken for part of a name.
_MARK = re.compile(
    r"(?P<open>[(\[{])\s?"
    rf"(?P<inside>[-+–]?\s?[dDwW]?\d(?:[-\d\s/.,+]|[dDwW](?![^\W\d])|{_DIE}(?=\d))*+|(?:\?|one|two|three|four|five|six)(?=[)\]]))"
    r"(?P<words>[^\W\d][^()\[\]]{0,200}+)?[)\]}]"
    r"|(?<![^\s:.…=])(?<!\d[.:])"
    rf"(?P<bare>-?\d++(?:/\d++){{0,2}}+(?:[dDwW]\d*+|{_DIE}\d++)?+(?:\sdi(?:ce|e))?+)(?![\w'%/+]|[-.,:]\w)"
)
_WORD = re.compile(r"\s(?!and\s)[a-z]")
_RATING = rf"(\d+)(?:/(\d+))?(?:/(\d+))?(?:[{DIE_LETTERS}](\d*))?"
_BOXES = r"(?:\s?(?:\[[ xX✓]?\]|\( ?\)|[☐□◻❏❑▢○◯〇⚪●■◼⚫☒☑⊠⊗]|[Oo]++(?!\w)|0(?=\s0)|(?<=0\s)0))++"
_AMOUNT = r"[x×+]?\s?(\d++|-\d++(?=/-?\d))(?:\s?(?:/|of)\s?(-?\d++))?+"
STOCK = rf"(?!0\s0){_AMOUNT}(?![\w/]|[.,]\d)|[(\[]\s?{_AMOUNT}\s?[)\]]|({_BOXES})"

Mark = re.Match[str]


def next_mark(text: str, start: int = 0) -> Mark | None:
    """The next thing that could be a rating. `(4 dice)` and `(4, boats)` could; `(2nd)` could not."""
    while (mark := _MARK.search(text, start)) and mark["words"] and not _remark(mark)[0]:
        start = mark.end()
    return mark


def _remark(mark: Mark) -> tuple[bool, str]:
    """Whether the words in the brackets stand apart from the number, and what they add."""
    unit, _, rest = mark["words"].partition(",")
    if fold(unit.strip()) in DICE:
        return True, rest
    return mark["inside"].rstrip().endswith((",", " -")), mark["words"]


def firm_mark(text: str, start: int = 0) -> Mark | None:
    """The next mark that is neither a year nor, like the 3 of `has 3 sons`, a number in a sentence."""
    mark = next_mark(text, start)
    while mark and (is_year(mark) or (mark["bare"] and mark.start() and _WORD.match(text, mark.end()))):
        mark = next_mark(text, mark.end())
    return mark


def is_year(mark: Mark) -> bool:
    """Whether a number is a year: `1648`, `(1648)` or `(1618-1648)`."""
    digits = mark["bare"] or mark["inside"]
    return digits[:4].isdecimal() and digits[4:5] in "-" and len(digits) >= 4 and 1000 < int(digits[:4]) < 2200


def is_bonus(mark: Mark) -> bool:
    return mark[0][1:].lstrip().startswith("+")


def is_outsize(mark: Mark, most: int = 12) -> bool:
    """Whether a bare number is more likely a page or a price than a rating."""
    return mark[0].isdecimal() and whole(mark[0]) > most


def whole(digits: str) -> int:
    """Reads digits as a number, capped past every limit, since `int` refuses thousands of digits."""
    return int(digits) if len(digits) < 12 else limits.NUMBER + 1


def checked_name(line: Line, name: str, at: int = 0) -> str:
    name = value(name)
    if len(name) > limits.NAME:
        raise line.refusal(f"{quoted(name)} is too long. The limit is {limits.NAME} characters in a name.", at)
    return name


def cliche(line: Line, name: str, mark: Mark, note: str) -> SheetCliche:
    def refusal(cause: str) -> Exception:
        return line.refusal(f"{quoted(name + ' ' + mark[0])} {cause}", mark.start())

    brackets = "()" if mark["bare"] else mark[0][0] + mark[0][-1]
    if brackets not in ("()", "[]", "{}"):
        raise refusal("has brackets that do not match. Write (3), or [3] for a double-pump cliché.")
    if name.count("(") != name.count(")") or name.count("[") != name.count("]"):
        raise refusal("has a bracket that is not matched.")
    written = mark["bare"] or mark["inside"]
    if mark["words"]:
        written, note = written.rstrip(", -"), f"{_remark(mark)[1]} {note}"
    current = usable = None
    sides = 6
    if written.isdecimal():
        dice = whole(written)
    else:
        written = re.sub(r"[^\W\d]{2,}$", "", "".join(written.lower().split()))
        if written.startswith(("-", "–")):
            raise refusal("has a negative rating. A cliché has at least 1 die.")
        if written.startswith(("d", "w")):
            raise refusal("gives a die size but no number of dice. Write it like (3d8).")
        if not (parts := re.fullmatch(_RATING, written)):
            raise refusal("has no rating that can be read. Write it like (4), [2], (3d8) or (3/4).")
        sides = whole(parts[4] or "6")
        match [whole(part) for part in parts.groups()[:3] if part]:
            case [first, second, third] if first <= second > third:
                current, dice, usable = first, second, third
            case [first, second] if first <= second:
                current, dice = first, second
            case [first, second]:
                dice, usable = first, second
            case [first]:
                dice = first
            case _:
                raise refusal("is out of order. Three numbers are current/rating/usable, like (2/5/4).")
    if not 1 <= dice <= limits.POOL:
        raise refusal(f"is out of range. A cliché has from 1 to {limits.POOL} dice.")
    if sides not in limits.DIE_SIZES:
        raise refusal(f"has no such die. The sizes are {', '.join(f'd{size}' for size in limits.DIE_SIZES)}.")
    name = checked_name(line, name, mark.start())
    return SheetCliche(name, dice, sides, brackets == "[]", current, usable, value(note))


def stock(line: Line, label: str, found: Mark, limit: int = limits.NUMBER) -> Stock:
    """Makes a stock from a match of `STOCK`."""
    if found[5]:
        boxes = re.sub(r"\[ ?\]|\( ?\)", "○", found[5]).replace("[", "").replace("]", "")
        boxes = "".join(boxes.split())
        full = len(boxes)
        # A cross is a shot spent. Where some are filled in, those are the ones left.
        left = sum(box in "●■◼⚫" for box in boxes) or full - sum(box in "xX✓☒☑⊠⊗" for box in boxes)
    else:
        left = whole(found[1] or found[3])
        full = whole(found[2] or found[4] or found[1] or found[3])
    if max(abs(left), full) > limit:
        raise line.refusal(f"{quoted(label + ' ' + found[0])} is over the limit of {limit:,}.", found.start())
    if left > full:
        cause = "has more left than there are in all. Write what is left first, like 2/3."
        raise line.refusal(f"{quoted(label + ' ' + found[0])} {cause}", found.start())
    return Stock(left, full)
