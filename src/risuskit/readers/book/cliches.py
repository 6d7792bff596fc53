"""Every rating in a book, and the signs that some of them in a row are one character's clichés."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct

from risuskit import limits
from risuskit.readers.book.passages import Passage, counting_up, story, unbulleted
from risuskit.readers.statblock.markup import Line
from risuskit.readers.statblock.ratings import Mark, cliche, is_bonus, is_year, next_mark
from risuskit.readers.statblock.words import (
    AND,
    COUNTED,
    HEADINGS,
    REFERENCES,
    SECTIONS,
    SKILLS,
    field_of,
    fold,
)
from risuskit.refusal import Refusal

Signs = dict[str, float]
"""How far each sign is there, from 0 to 1. The pluses or minuses before its name are a first guess at its weight."""

_OF_SEVERAL = HEADINGS | SECTIONS | {"creatures", "beasts", "animals", "encounters", "opponents", "adversaries"}
_IS_CREATURE = re.compile(r" ?[x×] ?\d|\W+(?:They|These)\b")
_STOP = re.compile(r"""(?:(?<![\w.])[a-z][\w']*[a-z]|[A-Z]\w{4,}|[)\]"\d])[.!?]+["')]? (?=["A-Z])|[•|] ?""")
_HEAD_END = re.compile(r"(?::|[Cc]lich[eé]s(?= [A-Z])|\s[-–—]|--|—|[(\[](?![^()\[\]]*[)\]]))\s*(?=\W?\w)")
_JOINT = re.compile(rf"(?: ?\([^()]*\))?[\s*]*(?P<comma>[,;./&])?[\s)\]]*(?P<and>(?:{'|'.join(sorted(AND))}) )?")
_ENDS_ITEM = re.compile(r"$|[,;)]|\.$| [-–—]| \((?!\d)|(?: [A-Z][^\d.,:]{2,30} \d){1,7}$")
_OF_RULES = re.compile(
    r"(?i:clich[eé]s?\b(?! ?[:(]|(?<=s) (?-i:[A-Z]))|\bexamples?\b|\be\.g)"
    r"|\b(?:character|dice|instance|pump\w*|roll\w*|players?)\b(?![)\]])"
)
"""Words that explain the game. As a label, in a cliché's name or in a rating's brackets they do not."""
_OF_GEAR = re.compile(
    r"(?i)\b(?:costs?|prices?|gear|equipment|gadgets?|items?|tools?|weapons?|armou?r|vehicles?|spells?)\b"
)


class Section(Struct, eq=False):
    is_cast: bool
    """It holds several people, by its heading or by how it speaks of them."""
    dice: list[int] = []
    """Of each rating under the heading."""


class Rating(Struct, eq=False):
    at: int
    """The index of its passage."""
    passage: Passage
    mark: Mark
    opening: int
    """Where its sentence begins, or its item of a list."""
    start: int
    """Where the name of its cliché begins, after any head such as `Bob:`."""
    end: int
    name: str
    written: str
    """As a stat block has it."""
    dice: int
    is_guess: bool
    """The stat-block reader would refuse it as it is printed."""
    section: Section

    @property
    def head(self) -> str:
        return self.passage.text[self.opening : self.start].strip(" :-–—([")

    @property
    def is_loose(self) -> bool:
        """Whether it has no brackets, not even its list's, as in `(Bear 10, Find Food 6)`, and no cell in a row."""
        before = self.passage.text[max(0, self.end - 200) : self.end]
        is_row = self.passage.cells[2:] and re.fullmatch(r"\D+(?: [A-Z]\D+ \d){2,8}", self.passage.text[:200])
        is_cell = is_row or (self.head and any(self.mark.start() == start for start, _ in self.passage.cells))
        return bool(self.mark["bare"]) and not (is_cell or re.search(r"\([A-Z][^().]*$", before))

    @property
    def is_in_prose(self) -> bool:
        """Whether a sentence goes on after it."""
        return bool(re.match(r'[,"]* [a-z]{2}', self.rest)) and not self.passage.cells[1:]

    @property
    def opens(self) -> bool:
        """Whether its cliché is the first thing in its passage, after any bullet or head."""
        return self.opening < 4 and not self.is_in_prose

    @property
    def rest(self) -> str:
        return self.passage.text[self.end : self.end + 200]


@lru_cache(maxsize=1_000)
def label_of(text: str) -> str | None:
    """Returns the field of a stat block that the text opens with, if any."""
    label = re.split(r":| [-–—] ", unbulleted(text[:60]))[0].strip()
    return "cliches" if fold(label) in SKILLS or fold(label).endswith((" cliche", " cliches")) else field_of(label)


def ratings_in(passages: Sequence[Passage]) -> list[Rating]:
    ratings, section = list[Rating](), Section(is_cast=False)
    for at, passage in enumerate(passages):
        if is_heading(passage):
            section = Section(_heads_several(passage))
        for rating in _ratings(at, passage, section):
            ratings.append(rating)
            section.dice.append(rating.dice)
            section.is_cast |= rating.opens and bool(_IS_CREATURE.match(rating.rest))
    # Marks that open their passages and count up, as (1), (2) and (3) do, only number a list.
    steps = counting_up((one.at, one.dice) for one in ratings if not one.mark.start())
    ratings = [one for one in ratings if one.mark.start() or one.at not in steps]
    # A paste refuses `(d4)`, but a book that writes most of its ratings so has shown what it means.
    with_a_d = [one for one in ratings if re.fullmatch(r"\([dD][1-6]\)", one.mark[0])]
    if len(with_a_d) > max(2, sum(not one.mark["bare"] for one in ratings) / 2):
        for one in with_a_d:
            one.is_guess = False
    return ratings


def _heads_several(heading: Passage) -> bool:
    """Whether a heading is nobody's name: Monsters, Scene 2, a numbered room, or the top of a table of people."""
    text = fold(heading.text)
    is_table = bool(heading.cells[2:]) and not text.startswith("clich")
    return is_table or text[0].isdigit() or not _OF_SEVERAL.isdisjoint(text.strip(":").split())


def _read(name: str, mark: Mark) -> tuple[str, int, bool]:
    """Returns a rating as a stat block has it, its dice, and whether those are a guess for the GM to mend."""
    with suppress(Refusal):
        return f"({mark[0]})" if mark["bare"] else mark[0], cliche(Line(0, ""), name, mark, "").dice, False
    number = int(found[0]) if (found := re.search(r"[1-9]\d?", mark[0])) else 1
    is_size = mark[0][1:2] in ("d", "D") and number > 6 and number in limits.DIE_SIZES
    return (f"(1d{number})", 1, True) if is_size else (f"({number})", number, True)


def _ratings(at: int, passage: Passage, section: Section) -> Iterator[Rating]:
    text, cells = passage.text, [start for start, _ in passage.cells]
    first = since = seen = len(text) - len(unbulleted(text))
    while mark := next_mark(text, seen):
        seen = end = mark.end()
        joint = _JOINT.match(text, since, mark.start()) if since > first else None
        opening = max(joint.end() if joint else since, mark.start() - 300)
        opening = max([opening, *(stop.end() for stop in _STOP.finditer(text, opening, mark.start()))])
        start = max([opening, *(head.end() for head in _HEAD_END.finditer(text, opening, mark.start()))])
        start = max([start, *(cell for cell in cells if text[cell : mark.start()].strip())])
        name = text[start : mark.start()].strip(" ,;:-–—.…*=")
        if leads := mark.start() == first and re.compile(r"[-–—: ]+([A-Z][^-–—:.,(\d]{2,60})").match(text, end):
            name, end = leads[1].strip(), leads.end()
        written, dice, is_guess = _read(name, mark)
        # A number without brackets must be small, follow a word, and end an item of a list or a row.
        is_reference = fold(name) in SECTIONS or not REFERENCES.isdisjoint(text[start:end].split())
        could_be = dice <= 12 and name[-1:].isalpha() and not (is_guess or is_reference)
        is_last = _ENDS_ITEM.match(text, end) or end + 1 in cells
        if (could_be and is_last) if mark["bare"] else not (is_year(mark) or is_bonus(mark)):
            yield Rating(at, passage, mark, opening, start, end, name, written, dice, is_guess, section)
            since = end


def rating_signs(passages: Sequence[Passage], one: Rating, headings: set[str]) -> Signs:
    """Returns the signs that a rating is of somebody's cliché."""
    text, below = one.passage.text, passages[one.at + 1].text[:20] if one.at + 1 < len(passages) else ""
    return {
        "-- rating has no brackets": one.is_loose,
        "--- rating is the page of a heading": len(one.rest) < 3 and one.name.lower() in headings,
        "-- rating is unreadable or of nothing": one.is_guess or not re.search(r"[^\W\d]{2}", one.name),
        "--- rating is over six": min(max(one.dice - 6, 0), 6) / 6,
        "-- rating is of a counted field": field_of(one.name) in {*COUNTED, "aside"},
        "--- rating is amid talk of rules": bool(_OF_RULES.search(text, one.opening, one.end + 60)),
        "- rating is near talk of rules": bool(_OF_RULES.search(text, max(0, one.opening - 400), one.opening)),
        "----- rating is before other numbers": bool(
            re.match(r"\W*\d++(?![a-z]?[.)] ?[A-Z]|[.)] | [A-Z][a-z])", one.rest or below)
        ),
    }


def lone_signs(passages: Sequence[Passage], ratings: Sequence[Rating]) -> Iterator[Signs]:
    """Yields for each rating the signs against its standing alone, as an example, a piece of gear or a move in play does."""
    nouns = [fold(one.name).rpartition(" ")[2] for one in ratings]
    counts, book = Counter(nouns), max(0, 0.2 - story(fold(" ".join(one.text for one in passages))))
    for one, noun in zip(ratings, nouns, strict=True):
        yield {
            "- lone in a book of rules": book * (not one.section.is_cast),
            "-- lone and often repeated": min(counts[noun] - 1, 8) / 8 * (book > 0),
            "-- lone amid talk of gear": bool(_OF_GEAR.search(f"{one.name} {one.rest[:60]}")),
        }


def link_signs(passages: Sequence[Passage], one: Rating, after: Rating) -> Signs:
    """Returns the signs that two ratings in a row belong to the same character."""
    label = label_of(after.head)
    signs: Signs = {
        "- link to more dice": after.dice > one.dice,
        "+ link to fewer dice": after.dice < one.dice,
        "-- link to another notation": bool(one.mark["bare"]) != bool(after.mark["bare"]),
        "-- link past a head": bool(after.head) and not label,
        "-- link to another field": label not in (None, "cliches"),
    }
    if one.at == after.at:
        joint = _JOINT.fullmatch(one.passage.text, one.end, after.opening)
        return signs | {"++ link by a comma": bool(joint and joint["comma"] and joint["comma"] != ".")}
    between = [other for other in passages[one.at + 1 : after.at][:8] if not label_of(other.text)]
    return signs | {
        "- link between passages": 1,
        "-- link past prose": min(len(between), 3) / 3,
        "++ link down a column": one.opens and after.opens and not _are_entries(one, after),
        "+++ link from label to label": label == "cliches" == label_of(one.head),
    }


def list_signs(passages: Sequence[Passage], ratings: Sequence[Rating], first: int, end: int) -> Signs:
    """Returns the signs that some ratings in a row are the whole of a character's clichés."""
    one, last, dice = ratings[first], ratings[end - 1], [rating.dice for rating in ratings[first:end]]
    is_under_label = one.at > 0 and len(above := passages[one.at - 1].text) < 20 and label_of(above) == "cliches"
    under = one.section.dice
    # Most sheets give a few clichés under one heading, with the best first.
    is_sheet = 2 < len(under) < 7 and under[0] > under[-1] and under == sorted(under)[::-1] and not one.section.is_cast
    return {
        "- list": 1,
        "----- list is part of a falling few": is_sheet and dice != under and not one.head,
        "-- list of one bare number": len(dice) == 1 and one.is_loose and one.mark[0].isdecimal(),
        "-- list counts up": len(dice) > 2 and dice == sorted(set(dice)),
        "+ list of ten dice": sum(dice) == 10,
        "--- list repeats a cliché": len({r.name.lower().rpartition(" ")[2] for r in ratings[first:end]}) < len(dice),
        "++ list under a label": is_under_label or label_of(one.head) == "cliches",
        "--- list just after a rating": first > 0 and _adjoin(ratings[first - 1], one),
        "--- list just before a rating": end < len(ratings) and _adjoin(last, ratings[end]),
    }


def is_heading(passage: Passage) -> bool:
    """Whether a passage could head a stat block or some of them, and is not a part of one."""
    is_item = re.search(r"\d\W?$", passage.text) or (re.match(r"\d+ ", passage.text) and not passage.stands_out)
    return passage.is_title and not is_item and not label_of(passage.text)


def _adjoin(one: Rating, after: Rating) -> float:
    """Returns how closely one rating follows another, with nothing to say that it is somebody else's."""
    if one.at == after.at:
        is_close = after.start - one.end < 7
        return is_close / 2 if after.is_in_prose else is_close or (one.opens and not (one.head or after.head))
    is_next = one.opens and after.opens and not (after.head or _is_entry(after.passage) or _are_entries(one, after))
    return is_next and {1: 1, 2: 0.3 * (not after.passage.spaced)}.get(after.at - one.at, 0)


def _are_entries(one: Rating, after: Rating) -> bool:
    """Whether two ratings are under a heading of several people, and each has words of its own."""
    return one.section.is_cast and min(len(one.rest), len(after.rest)) > 2


def _is_entry(passage: Passage) -> bool:
    return passage.lead not in ("", passage.text) or bool(passage.cells[2:])
