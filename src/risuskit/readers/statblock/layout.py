"""Undoes the page: cuts lines at their labels, and joins those that were wrapped."""

import re

from risuskit.readers.statblock.heads import depth, end_of_head
from risuskit.readers.statblock.lists import SEPARATORS, read_list
from risuskit.readers.statblock.markup import Line
from risuskit.readers.statblock.ratings import firm_mark
from risuskit.readers.statblock.words import AND, ARTICLES, COUNTED, JOINING, MOMENTS, field_of, is_finished, is_title

_REACH = 8
"""How many lines one cliché or bracket may be wrapped over."""
_INLINE_LABEL = r"(?:[,;.!?:)\]|\d]\s|\s[-–—]\s|\s(?=[CK]li))([^\W\d][^,;.!?:()\[\]|\d]{1,24}):$"
_COUNTED_LABEL = r"[,;.] ([A-Z][A-Za-z ]{1,14}?):? ?(?=x?\d|[(\[])"
_TIMES = r"(?:(?<=[)\]])|,? )\(?(?:[x×] ?|X |(?<=[)\]] )X|(?<=[)\]])X)(\d+)\)?"
_HAS_COUNT = re.compile(r"[xX×] ?\d|^\d")
_RATED = r"[(\[]\d[^()\[\]]{0,12}[)\]]"
_LONE = rf"([^:,()\[\]\d]+?) ?{_RATED}"
_RATING_FIRST = r"(?:[-–:]\s?)?(?:[(\[][\d/ dDwW]+[)\]]|\d{1,2}(?:[dDwW/]\d*)?)(?:\s?(?:$|[,;.)(]|[-–—:]\s[a-z]|and\s))"


def is_name(text: str) -> bool:
    """Whether the text could be the name over a stat block, by its looks alone."""
    if text.count(" ") > 11 or is_finished(text) or ": " in text or text.endswith((",", ";")):
        return False
    return is_title(re.split(r" [-–—] |, |\(", text, maxsplit=1)[0]) and any(c.isalpha() or c > "\uffff" for c in text)


def without_moments(lines: list[Line]) -> list[Line]:
    """Drops the lines that close a printed sheet: they describe the moment, not the character."""
    kept: list[Line] = []
    for line in reversed(lines):
        if line.gap or not line.text.startswith(MOMENTS) or (kept and not kept[-1].gap):
            kept.append(line)
    return kept[::-1]


def cut_at_labels(lines: list[Line]) -> list[Line]:
    pieces: list[Line] = []
    for line in lines:
        text = line.text
        if line.bullet and pieces and pieces[-1].field == "counters" and _is_counter_below(pieces[-1], line):
            line.field, line.label = "counters", pieces[-1].label
            pieces.append(line)
            continue
        start = _leading_label(line)
        pieces.append(line)
        level, seen = 0, start
        colon = text.find(":", start)
        while colon > 0:
            level += depth(text[seen:colon])
            seen = colon
            if colon > 5 and level <= 0 and (found := _inline_label(text, start, colon)):
                pieces[-1].text = text[start : found.start(1)].strip().rstrip(",;|-–— ")
                if pieces[-1].field in (None, "name") and is_title(pieces[-1].text):
                    pieces[-1].text = pieces[-1].text.rstrip(".")
                piece = Line(line.number, "", indent=line.indent)
                piece.field, piece.label = field_of(found[1]), found[1]
                pieces.append(piece)
                start = colon + 1
            colon = text.find(":", colon + 1)
        pieces[-1].text = text[start:].strip()
        if pieces[-1] is not line and pieces[-1].field not in ("cliches", "sidekick", "counters"):
            pieces += _counted_tail(pieces[-1])
    return pieces


def _is_counter_below(above: Line, line: Line) -> bool:
    """Whether a line such as `Gold: 30` is in a list under `Counters:`, and so is no label of its own."""
    is_listed = not above.text or (above.bullet and not line.gap and line.indent == above.indent)
    return is_listed and line.text.rstrip(").").endswith(tuple("0123456789"))


def _counted_tail(piece: Line) -> list[Line]:
    """Cuts the `LP 12` from a one-liner that ends `Hook: Vain, LP 12`."""
    for found in re.compile(_COUNTED_LABEL).finditer(piece.text, 0, 1000):
        if field_of(found[1]) in COUNTED and not depth(piece.text[: found.start()]):
            piece.text, tail = piece.text[: found.start()], piece.text[found.start(1) :]
            return [Line(piece.number, tail, indent=piece.indent)]
    return []


def _leading_label(line: Line) -> int:
    """Notes the label that opens the line, if any, and returns where its value starts."""
    label, mark, _ = line.text[:44].partition(":")
    if not mark:
        label, mark, _ = line.text[:44].replace("–", "-").replace("—", "-").partition(" - ")
    if mark == ":" and label[:9].lower() == "sidekick " and label[9:].strip(" #0123456789"):
        line.field, line.label = "sidekick", label[:8]
        return 8  # `Sidekick Rex: Hound (2)` keeps its name.
    field = field_of(label)
    # Without a colon, `Tool (3)` and `Companion - 3` are clichés.
    if field is None or field in COUNTED or (mark != ":" and any(c.isdigit() for c in line.text[: len(label) + 4])):
        return 0
    line.field, line.label = field, label.strip()
    return len(label) + len(mark)


def _inline_label(text: str, start: int, colon: int) -> re.Match[str] | None:
    """Finds a label in mid-line. It must follow punctuation, so that `Captain Hook:` stays a name."""
    if (
        not field_of(text[max(start, colon - 26) : colon].rstrip().rpartition(" ")[2])
        and "ade" not in text[colon - 4 : colon]
    ):
        return None
    at = max(start - 1, colon - 28, 0)
    while found := re.compile(_INLINE_LABEL).search(text, at, colon + 1):
        field = field_of(found[1])
        if field and field not in COUNTED and field not in ("aside", "name"):
            titled = found.start() < 5 and text[found.start()] == "."
            listed = text[max(0, found.start() - 1) : found.start() + 1].strip(",;. ")[-1:] in (")", "]")
            return found if field == "cliches" or (not titled and (listed or found[1][0].isupper())) else None
        at = found.start() + 1
    return None


def with_counts(lines: list[Line]) -> list[Line]:
    """Gives `Jelly (3)x4` and `Jelly x4 (3)` the head `Jelly x4:`, and makes `4 Jellies:` into `Jellies x4:`."""
    if not any(_HAS_COUNT.search(line.text) for line in lines):
        return lines
    lines = [piece for line in lines for piece in _counted_apart(line)]
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if line.field or len(line.text) > 1000 or not _HAS_COUNT.search(line.text):
            continue
        if found := re.fullmatch(
            rf"([^:()\[\]]+?)(?:{_TIMES} ?({_RATED})| ?({_RATED}){_TIMES})(?:\.|[:,]? (.*))?", line.text
        ):
            name, count, rating, note = found[1], found[2] or found[5], found[3] or found[4], found[6]
            if not (note and is_rated(note)):
                line.text = f"{name} x{count}: {name} {rating}{f' - {note}' if note else ''}"
                if following and not following.field and (other := re.fullmatch(_LONE, following.text)):
                    following.text = f"{other[1]}: {other[0]}"
        elif found := re.fullmatch(rf"([^:()\[\]]+): (.*{_RATED}){_TIMES}\.?", line.text):
            line.text = f"{found[1]} x{found[3]}: {found[2]}"
        elif found := re.match(r"([2-9]|[1-9]\d{1,2}) ([^\W\d][^:()\[\]]*(?:s|men|folk|ice|eese)):(?= )", line.text):
            line.text = f"{found[2]} x{found[1]}:{line.text[found.end() :]}"
    return lines


def _counted_apart(line: Line) -> list[Line]:
    """Splits `Goblin (2) x3, Troll (4)` into characters, since a cliché has no count."""
    if line.field or ":" in line.text or len(line.text) > 1000 or not re.search(rf"[)\]]{_TIMES}(?:,|$)", line.text):
        return [line]
    items = line.text.split(", ")
    if len(items) < 2 or not all(re.fullmatch(rf"{_LONE}(?:{_TIMES})?", item) for item in items):
        return [line]
    return [Line(line.number, f"{lone[1]}: {item}" if (lone := re.fullmatch(_LONE, item)) else item) for item in items]


def unwrap(lines: list[Line]) -> list[Line]:
    joined: list[Line] = []
    index = 0
    while index < len(lines):
        line, end = lines[index], index + 1
        while more := _wrapped(lines, index, end):
            end += more
        if end > index + 1:
            line.text = "\n".join(part.text for part in lines[index:end]).lstrip()
        joined.append(line)
        index = end
    return joined


def _wrapped(lines: list[Line], first: int, index: int) -> int:
    """How many lines from `index` on carry on the text that began at `first`."""
    if index == len(lines) or not _may_continue(lines[index]):
        return 0
    line, last, text = lines[first], lines[index - 1].text, lines[index].text
    if not last or (line.heading and not line.field):
        return int(line.field == "name")
    if count := _up_to_bracket(lines, index):
        return count
    if not text[0].isalpha() and re.match(_RATING_FIRST, text) and not is_finished(last):
        return int(not re.search(r"\d[dD]?[)\]]?$", last[-4:]))
    if line.field == "name" or _has_head(text):
        return 0
    word = last.rpartition(" ")[2]
    if line.field not in (None, "cliches", "sidekick"):
        # Free text runs on by itself, unless the next line could be taken for a name or a list.
        return int(word.endswith(",") or word in ARTICLES or (word in JOINING and not _heads_list(lines, index)))
    recent = " ".join(part.text for part in lines[max(first, index - 3) : index])
    if is_rated(recent):
        return _list_goes_on(lines, index, recent if index - first <= 3 else f"… {recent}")
    if is_finished(last):
        return 0
    if word in JOINING or word.endswith((",", "-")) or line.field == "cliches":
        return _up_to_rating(lines, index, over_names=True) or int(word in JOINING)
    return int(_runs_on(lines, first, index))


def _list_goes_on(lines: list[Line], index: int, recent: str) -> int:
    text, word = lines[index].text, recent.rpartition(" ")[2]
    if (text[0] in "([" and text[1:2].isalpha()) or (text.partition(" ")[0] in AND and is_rated(text)):
        return 1
    if text[0].islower() and not is_rated(text) and re.search(r"[)\]] ?[-–—:] ", recent) and not is_finished(word):
        return 1  # The rest of a note.
    rest = "" if word.endswith((")", "]")) else read_list(recent).rest.strip()
    dangling = rest[:1] in tuple(SEPARATORS) or rest[:1].isupper() or rest.partition(" ")[0] in JOINING
    if dangling and (not is_finished(rest) or is_title(rest.strip(", "))):
        return _up_to_rating(lines, index, over_names=not rest.strip(",; ")[:1].islower() or word in JOINING)
    return int(word.endswith(",") and not _heads_list(lines, index))


def _up_to_bracket(lines: list[Line], index: int) -> int:
    level = depth(lines[index - 1].text)
    for count, line in enumerate(lines[index : index + _REACH] if level > 0 else (), 1):
        level += depth(line.text)
        if line.gap or line.field:
            break
        if level <= 0:
            return count
    return 0


def _runs_on(lines: list[Line], first: int, index: int) -> bool:
    """Whether a line with no rating and no sign of a break is the start of the cliché, or sentence, below it."""
    line, last, text = lines[first], lines[index - 1].text, lines[index].text
    above = lines[first - 1].text[-300:] if first and not line.gap else None
    in_list = above is not None and (lines[first - 1].field == "cliches" or is_rated(above))
    if text[0].islower():
        # Under a name, it is a list in lower case; but nobody changes to lower case in the middle of one.
        return (not is_name(last) and last.count(" ") > 1) or (
            in_list and not (above or "").islower() and "," not in text
        )
    if not is_rated(text):
        return False
    if ": " in last:  # `Hobb the Carter: Weary` above `Carter (4), Poacher (3)`
        full = len(last) + len(text.partition(" ")[0]) + 3 >= max(23, len(text))
        return full and (above is None or in_list) and is_title(last.partition(": ")[2]) and "," in text
    if line.bullet and lines[index].indent > line.indent:
        return True
    if len(last) < max(45, len(text)) or (is_name(last) and ")," in text):
        return False
    # Where every cliché has a sentence under it, a long line is one of those.
    below = lines[index + 1] if index + 1 < len(lines) else None
    explained = below is not None and _may_continue(below) and not is_rated(below.text) and not is_name(below.text)
    return not explained and (in_list or (above is not None and is_name(above) and is_title(last)))


def _up_to_rating(lines: list[Line], index: int, *, over_names: bool) -> int:
    for count, line in enumerate(lines[index : index + _REACH], 1):
        if not _may_continue(line) or _has_head(line.text) or _is_fields(line.text):
            break
        if is_rated(line.text) or re.match(_RATING_FIRST, line.text):
            return count
        if is_finished(line.text) or (not over_names and is_name(line.text)):
            break
    return 0


def _may_continue(line: Line) -> bool:
    return bool(line.text) and not (line.gap or line.bullet or line.heading or line.field)


def _heads_list(lines: list[Line], index: int) -> bool:
    below = lines[index + 1] if index + 1 < len(lines) else None
    return below is not None and is_name(lines[index].text) and (below.field == "cliches" or is_rated(below.text))


def _is_fields(text: str) -> bool:
    """Whether a line is only fields such as `Lucky Shots: 3`, which finish no cliché from the line above."""
    listing = read_list(text)
    return bool(listing.fields) and not listing.cliches


def _has_head(text: str) -> bool:
    return ":" in text and end_of_head(text) > 0


def is_rated(text: str) -> bool:
    return firm_mark(text) is not None
