"""Every name that a list of clichés could have, and the signs for each."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from msgspec import Struct

from risuskit.readers.book.cliches import Rating, Signs, label_of
from risuskit.readers.book.passages import Passage, unbulleted
from risuskit.readers.statblock.words import ARTICLES, JOINING, OPENERS, is_finished, is_section, is_title

_REACH = 16
"""How many passages may stand between a name and its clichés."""
_CAPITALISED = r"""["(]?[A-ZÀ-Þ][\w'.&/-]*[")]*"""
_TITLE = rf"{_CAPITALISED}(?: (?:(?:of|the|in|on|from|de|von|van|a) ){{0,2}}{_CAPITALISED}){{0,7}}"
_COMMON_NOUN = re.compile(r"(?i).*\b(?:an?|the|some|\d+) ((?:[\w'-]+ ){0,3}[\w'-]+) ?$")
_ASIDE = re.compile(r":(?: |$)| [-–—] |--|—|, (?=[a-z])| ?[(\[]\d")


class Name(Struct, eq=False):
    text: str
    at: int
    """The index of its passage."""
    start: int
    end: int
    signs: Signs
    style: tuple[object, ...]
    """How it is printed and placed. A book tends to give all its characters the same."""
    is_cliche: bool = False
    """It is its own cliché, as in `Cave Bear (4)`."""


class Names:
    """The names that could be meant in one book."""

    def __init__(self, passages: Sequence[Passage], ratings: Sequence[Rating]) -> None:
        self._passages = passages
        self._rated = {rating.at for rating in ratings if not rating.mark["bare"]}
        self._heads = Counter(_ASIDE.split(unbulleted(one.text[:80]))[0].lower() for one in passages)
        self._openings: dict[int, list[Name]] = {}

    def near(self, rating: Rating) -> list[Name]:
        """Returns the names that a list could have, given its first rating."""
        return [*self._beside(rating), *self._above(rating)]

    def _beside(self, rating: Rating) -> Iterator[Name]:
        text, start, end = rating.passage.text, rating.start, rating.mark.start()
        bold = list(takewhile(lambda word: word.bold, reversed(rating.passage.words_in(start, end))))
        title, noun = re.compile(rf"(?<!\w){_TITLE} ?$").search(text, start, end), _COMMON_NOUN.match(text, start, end)
        spans = {
            "the whole cliché": (start, end if end > start else rating.end),
            "the cliché's last capitals": title and title.span(),
            "the cliché after an article": noun and noun.span(1),
            "the cliché's bold end": bold and (max(start, end - sum(len(word.text) + 1 for word in bold)), end),
        }
        for name in self._names(rating.at, spans):
            name.is_cliche = True
            name.signs |= {"place: its own cliché": 1, "place: its own cliché, after a head": bool(rating.head)}
            yield name
        if rating.head and rating.opening > 3:
            yield from self._names(rating.at, {"a head in mid-passage": (rating.opening, start)})

    def _above(self, rating: Rating) -> Iterator[Name]:
        headings = ratings = titles = 0
        seen = ""
        for at in range(rating.at, max(rating.at - _REACH, -1), -1):
            passage, distance = self._passages[at], rating.at - at
            if at not in self._openings:
                self._openings[at] = self._opening(at)
            for name in self._openings[at]:
                if distance or name.end < rating.mark.start() - 3:
                    signs = name.signs | {
                        "place: in the same passage": not distance,
                        "place: right before the list": not distance and rating.start - name.end < 4,
                        "place: in the passage above": distance == 1,
                        "place: further up": (distance / _REACH) ** 0.5,
                        "place: past a heading": min(headings, 2) / 2,
                        "place: past a short title": min(titles, 2) / 2,
                        "place: past a rating": min(ratings, 2) / 2,
                        "place: above a list with a head": distance > 0
                        and bool(rating.head)
                        and not label_of(rating.head),
                        "place: above a list in mid-passage": distance > 0 and rating.opening > 3,
                        "place: spoken of between": any(len(w) > 3 and w in seen for w in name.text.title().split()),
                    }
                    yield Name(name.text, at, name.start, name.end, signs, (*name.style, min(distance, 1)))
            if distance:
                is_plain = not label_of(passage.text)
                headings += passage.stands_out and is_plain
                titles += is_plain and len(passage.text) < 50 and is_title(passage.text)
                ratings += at in self._rated
                seen += passage.text[:200]

    def _opening(self, at: int) -> list[Name]:
        passage = self._passages[at]
        text = passage.text
        start = len(text) - len(unbulleted(text))
        if is_labelled := label_of(text) == "name":
            start = text.find(":") + 1
        aside, title = _ASIDE.search(text, start), re.compile(_TITLE).match(text, start)
        spans = {
            "after the label Name": is_labelled and (start, aside.start() if aside else len(text)),
            "a whole passage": (start, len(text)),
            "before a colon or a dash": aside and (start, aside.start()),
            "a bold opening": (start, len(passage.lead)),
            "the opening capitals": title and title.span(),
            "a first cell": passage.cells[1:] and passage.cells[0],
        }
        names = self._names(at, spans)
        above = self._passages[at - 1]
        for name in names:
            name.signs |= {
                "name: has room above": passage.spaced,
                "name: under a short line": not passage.spaced and len(above.text) < 50 and at - 1 not in self._rated,
                "name: under larger type": above.size > passage.size * 1.1,
                "name: opens many passages": min(self._heads[name.text.lower()] - 1, 3)
                / 3
                * (name.text.lower() in self._heads),
                "name: numbered": text[0].isdigit(),
            }
        return names

    def _names(self, at: int, spans: Mapping[str, object]) -> list[Name]:
        """Makes a name of each span. Where several ways lead to one span, its name has the signs of them all."""
        passage, names = self._passages[at], dict[str, Name]()
        for way, span in spans.items():
            if not isinstance(span, tuple) or span[1] - span[0] > 90:
                continue
            text = passage.text[span[0] : span[1]].strip(" :,;-–—*([")
            if re.search(r"[^\W\d]{2}", text):
                if text not in names:
                    names[text] = _name(passage, at, text, passage.text.index(text, span[0]), way)
                names[text].signs[f"name: {way}"] = 1
        return list(names.values())


def _name(passage: Passage, at: int, text: str, start: int, way: str) -> Name:
    words, is_bold = text.lower().split(), all(word.bold for word in passage.words_in(start, start + len(text)))
    signs: Signs = {
        "name: bold": is_bold,
        "name: large": passage.size > 1.12,
        "name: capitalised": is_title(text),
        "name: one word": len(words) == 1,
        "name: long": max(0, min(len(words), 12) - 4) / 8,
        "name: a label or a section": bool(label_of(text)) or is_section(text) or "clich" in text.lower(),
        "name: a sentence": is_finished(text),
        "name: holds a colon, dash or number": bool(_ASIDE.search(text) or re.search(r"\d", text)),
        "name: opens or ends with a small word": words[0] in OPENERS
        or words[-1] in JOINING
        or words[0] in JOINING - ARTICLES,
        "name: opens with a or an": words[0] in ("a", "an"),
    }
    return Name(text, at, start, start + len(text), signs, (way, is_bold, round(passage.size, 1), text.isupper()))
