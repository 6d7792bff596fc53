"""Every rating in a book, and the signs that some of them in a row are one character's clichés."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec import Struct

from risuskit.readers.book.passages import Passage, unbulleted
from risuskit.readers.statblock.markup import Line
from risuskit.readers.statblock.ratings import Mark, cliche, is_bonus, is_year, next_mark
from risuskit.readers.statblock.sheet import SheetCliche
from risuskit.readers.statblock.words import AND, COUNTED, OPENERS, REFERENCES, SKILLS, field_of, fold, is_title
from risuskit.refusal import Refusal

Signs = dict[str, float]
"""How far each sign is there, from 0 to 1. `weights.py` says what each is worth."""

_STOP = re.compile(r"""(?:(?<![\w.])[a-z][\w']*[a-z]|[A-Z]\w{4,}|[)\]"\d])[.!?]+["')]? (?=["A-Z])|[•|] ?""")
_HEAD_END = re.compile(r"(?::|\s[-–—]|--|—|[(\[](?![^()\[\]]*[)\]]))\s*(?=\W?\w)")
_JOINT = re.compile(rf"(?: ?\([^()]*\))?[\s*]*(?P<comma>[,;./&])?[\s)\]]*(?P<and>(?:{'|'.join(sorted(AND))}) )?")
_ENDS_ITEM = re.compile(r"$|[,;)]|\.$| [-–—(]")
_OF_RULES = re.compile(r"(?i)clich[eé]s?\b(?! ?[:(])|\b(?:dice|examples?|instance|e\.g|pump\w*|roll\w*|players?)\b")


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
    reading: SheetCliche | None
    """None if the stat-block reader would refuse it."""

    @property
    def dice(self) -> int:
        return self.reading.dice if self.reading else 0

    @property
    def written(self) -> str:
        """As a stat block has it. One that cannot be read is a guess, for the GM to mend."""
        if self.reading:
            return f"({self.mark[0]})" if self.mark["bare"] else self.mark[0]
        number = re.search(r"[1-9]\d?", self.mark[0])
        return f"({number[0] if number else 1})"

    @property
    def head(self) -> str:
        return self.passage.text[self.opening : self.start].strip(" :-–—([")

    @property
    def rest(self) -> str:
        return self.passage.text[self.end : self.end + 200]


def label_of(text: str) -> str | None:
    """Returns the field of a stat block that the text opens with, if any."""
    label = re.split(r":| [-–—] ", unbulleted(text[:60]))[0].strip()
    return "cliches" if fold(label) in SKILLS else field_of(label)


def ratings_in(passages: Sequence[Passage]) -> list[Rating]:
    return [rating for at, passage in enumerate(passages) for rating in _ratings(at, passage)]


def _ratings(at: int, passage: Passage) -> Iterator[Rating]:
    text = passage.text
    first = since = seen = len(text) - len(unbulleted(text))
    while mark := next_mark(text, seen):
        seen = end = mark.end()
        joint = _JOINT.match(text, since, mark.start()) if since > first else None
        opening = max(joint.end() if joint else since, mark.start() - 300)
        opening = max([opening, *(stop.end() for stop in _STOP.finditer(text, opening, mark.start()))])
        start = max([opening, *(head.end() for head in _HEAD_END.finditer(text, opening, mark.start()))])
        name = text[start : mark.start()].strip(" ,;:-–—.…*=")
        if leads := mark.start() == first and re.compile(r"[-–—: ]+([A-Z][^-–—:.,(\d]{2,60})").match(text, end):
            name, end = leads[1].strip(), leads.end()
        reading = None
        with suppress(Refusal):
            reading = cliche(Line(0, ""), name, mark, "")
        is_last = _ENDS_ITEM.match(text, end) and name[-1:].isalpha() and name.rpartition(" ")[2] not in REFERENCES
        if not (is_year(mark) or is_bonus(mark)) and (not mark["bare"] or (is_last and reading and reading.dice <= 12)):
            yield Rating(at, passage, mark, opening, start, end, name, reading)
            since = end


def rating_signs(ratings: Sequence[Rating], index: int) -> Signs:
    """Returns the signs that one rating is of somebody's cliché."""
    one = ratings[index]
    text, words = one.passage.text, one.name.split() or [""]
    near = [other for other in ratings[max(0, index - 8) : index + 9] if abs(other.at - one.at) <= 12]
    return {
        "rating: no brackets": bool(one.mark["bare"]),
        "rating: unreadable, or of nothing": not (one.reading and re.search(r"[^\W\d]{2}", one.name)),
        "rating: over six": one.dice > 6,
        "rating: one die": one.dice == 1,
        "rating: of a counted field": field_of(one.name) in {*COUNTED, "aside"},
        "rating: of a long phrase": min(len(words), 20) / 20,
        "rating: of a phrase in capitals": is_title(one.name),
        "rating: of a sentence": words[0].lower() in OPENERS,
        "rating: amid talk of rules": bool(_OF_RULES.search(text, max(0, one.opening - 80), one.end + 80)),
        "rating: numbers follow": bool(re.match(r"\W*\d", one.rest)),
        "rating: in a crowd": len(near) / 17,
    }


def link_signs(passages: Sequence[Passage], one: Rating, after: Rating) -> Signs:
    """Returns the signs that two ratings in a row belong to the same character."""
    label = label_of(after.head)
    signs: Signs = {
        "link: more dice": after.dice > one.dice,
        "link: far more dice": after.dice > one.dice + 1,
        "link: fewer dice": after.dice < one.dice,
        "link: only one has brackets": bool(one.mark["bare"]) != bool(after.mark["bare"]),
        "link: a head between": bool(after.head) and not label,
        "link: another field": label not in (None, "cliches"),
        "link: bold again": _is_bold(after) and after.start == after.opening,
    }
    if one.at == after.at:
        joint = _JOINT.fullmatch(one.passage.text, one.end, after.opening)
        return signs | {
            "link: in one passage": 1,
            "link: a comma": bool(joint and joint["comma"] and joint["comma"] != "."),
            "link: and": bool(joint and joint["and"]),
            "link: a sentence between": not joint,
            "link: on in lower case": after.name[:1].islower() and not one.name[:1].islower(),
        }
    between = passages[one.at + 1 : after.at + 1][:12]
    return signs | {
        "link: in two passages": 1,
        "link: passages between": (len(between) - 1) / 11,
        "link: a heading between": any(other.stands_out and not label_of(other.text) for other in between[:-1]),
        "link: a short title between": any(
            len(o.text) < 50 and is_title(o.text) and ":" not in o.text[:-1] for o in between[:-1]
        ),
        "link: room between": after.passage.spaced,
        "link: both open passages": _opens(one) and _opens(after),
        "link: the second is in mid-passage": not _opens(after),
        "link: both labelled": label == "cliches" == label_of(one.head),
        "link: only the second labelled": label == "cliches" != label_of(one.head),
        "link: the first is explained": len(one.rest) > 20,
    }


def list_signs(passages: Sequence[Passage], ratings: Sequence[Rating], first: int, end: int) -> Signs:
    """Returns the signs that some ratings in a row are the whole of a character's clichés."""
    one, last, dice = ratings[first], ratings[end - 1], [rating.dice for rating in ratings[first:end]]
    is_under_label = one.at > 0 and len(above := passages[one.at - 1].text) < 20 and label_of(above) == "cliches"
    return {
        "list: of one": len(dice) == 1,
        "list: of two": len(dice) == 2,
        "list: of three or four": len(dice) in (3, 4),
        "list: of more": len(dice) > 4,
        "list: ten dice": sum(dice) == 10,
        "list: rising": len(dice) > 2 and all(a < b for a, b in pairwise(dice)),
        "list: best first": len(dice) > 1 and dice[0] == max(dice),
        "list: labelled": is_under_label or label_of(one.head) == "cliches",
        "list: in another field": label_of(one.passage.text) not in (None, "cliches", "name"),
        "list: opens its passage": _opens(one),
        "list: ends its passage": len(last.rest) < 3,
        "list: its sentence goes on": bool(re.match(r'[,"]* [a-z]{2}', last.rest)),
        "list: a count follows": bool(re.match(r" ?[x×] ?\d", last.rest)),
        "list: a field follows": any(
            label_of(other.text) not in (None, "cliches") for other in passages[last.at + 1 : last.at + 3]
        ),
        "list: a rating just before": first > 0 and _adjoin(ratings[first - 1], one),
        "list: a rating just after": end < len(ratings) and _adjoin(last, ratings[end]),
    }


def _adjoin(one: Rating, after: Rating) -> bool:
    if one.at == after.at:
        return after.start - one.end < 7
    return after.at == one.at + 1 and len(one.rest) < 3 and _opens(after) and not after.head


def _opens(rating: Rating) -> bool:
    return rating.opening < 4


def _is_bold(rating: Rating) -> bool:
    return rating.passage.words_in(rating.start, rating.end)[0].bold
