"""Every name that a list of clichés could have, and the signs for each."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from msgspec import Struct

from risuskit.readers.book.cliches import Rating, Signs, is_heading, label_of
from risuskit.readers.book.passages import Passage, unbulleted
from risuskit.readers.statblock.words import JOINING, OPENERS, is_finished, is_section, is_title

_REACH = 16
"""How many passages may stand between a name and its clichés."""
_CAPITALISED = r"""["(]?[A-ZÀ-Þ][\w'.&/-]*[")]*"""
_TITLE = rf"{_CAPITALISED}(?: (?:(?:of|the|in|on|from|de|von|van|a) ){{0,2}}{_CAPITALISED}){{0,7}}"
_COMMON_NOUN = re.compile(r"(?i).*\b(?:an?|the|some|\d+) ((?:[\w'-]+ ){0,3}[\w'-]+) ?$")
_VERB = re.compile(r" (?:are|had|[a-z]+s)\b")
_ASIDE = re.compile(r":(?: |$)| [-–—] |--|[–—]|, (?=[a-z])| ?[(\[]\d| ?\([A-Z][^()]*(?:\(\d|\d[,)])")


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
        self._rated = {rating.at for rating in ratings if not (rating.mark["bare"] or rating.mark["words"])}
        self._heads = Counter(_ASIDE.split(unbulleted(one.text[:80]))[0].lower() for one in passages)
        self._common = {word for one in passages for word in one.text.split() if word.islower()}
        self._openings: dict[int, list[Name]] = {}

    def near(self, rating: Rating) -> list[Name]:
        """Returns the names that a list could have, given its first rating."""
        return [*self._beside(rating), *self._above(rating)]

    def _beside(self, rating: Rating) -> Iterator[Name]:
        text, start, end = rating.passage.text, rating.start, rating.mark.start()
        above, is_alone = self._passages[max(rating.at - 1, 0)], rating.opening < 4 and len(rating.rest) < 3
        is_plain = is_alone or (rating.opens and not rating.passage.lead)
        bold = list(takewhile(lambda word: word.bold, reversed(rating.passage.words_in(start, end))))
        title, noun = re.compile(rf"(?<!\w){_TITLE} ?$").search(text, start, end), _COMMON_NOUN.match(text, start, end)
        spans = {
            "++ name is the whole cliché": (start, end if end > start else rating.end),
            "+++ name is the cliché's bold end": bold and (max(start, end - sum(len(w.text) + 1 for w in bold)), end),
            "++ name is the cliché's last capitals": title and title.span(),
            "+ name follows an article": noun and noun.span(1),
        }
        for name in self._names(rating.at, spans):
            name.is_cliche, name.style = True, (*name.style, rating.opening < 4, rating.rest.lstrip()[:1].isalpha())
            name.signs |= {
                "-- place after a head": bool(rating.head) and rating.opening < 4,
                "---- place after a label": bool(label_of(rating.head) or label_of(above.text) == "cliches"),
                "++ place under a cast's heading": rating.section.is_cast and rating.opens,
                "- place alone on a line": is_alone,
                "--- place plain under a heading": is_plain and is_heading(above) and not is_section(above.text),
                "+ place after an article or a number": bool(
                    re.search(r"(?i)\b(?:an?|some|\d+) $", text[start : name.start])
                ),
            }
            yield name
        if rating.head and rating.opening > 3:
            yield from self._names(rating.at, {"+ name is a head in mid-passage": (rating.opening, start)})

    def _above(self, rating: Rating) -> Iterator[Name]:
        headings: list[Passage] = []
        has_head, ratings, seen = bool(rating.head) and not label_of(rating.head), 0, ""
        for at in range(rating.at, max(rating.at - _REACH, -1), -1):
            passage, distance = self._passages[at], rating.at - at
            ratings += distance > 0 and at in self._rated
            if at not in self._openings:
                self._openings[at] = self._opening(at)
            for name in self._openings[at]:
                if distance or name.end < rating.mark.start() - 3:
                    signs = name.signs | {
                        "+++ place right before the list": not distance and rating.start - name.end < 4,
                        "+ place in the passage above": distance == 1,
                        "-- place further up": (distance / _REACH) ** 0.5,
                        "- place past a lesser heading": min(len(headings), 2) / 2,
                        "--- place past an equal heading": any(not _outranks(passage, one) for one in headings),
                        "--- place past a rating": min(ratings, 3) ** 0.5 / 3**0.5,
                        "-- place above a list with a head": distance > 0 and has_head,
                        "-- place apart from a list in prose": not (rating.opens or label_of(rating.head)),
                        "+ place spoken of between": any(len(w) > 3 and w in seen for w in name.text.title().split()),
                    }
                    yield Name(name.text, at, name.start, name.end, signs, (*name.style, min(distance, 1)))
            if distance:
                headings += [passage] if is_heading(passage) else []
                seen += passage.text[:200]

    def _opening(self, at: int) -> list[Name]:
        passage = self._passages[at]
        text = passage.text
        start = len(text) - len(unbulleted(text))
        if is_labelled := label_of(text) == "name":
            start = text.find(":") + 1
        aside, title = _ASIDE.search(text, start), re.compile(_TITLE).match(text, start)
        spans = {
            "+++ name has a label": is_labelled and (start, aside.start() if aside else len(text)),
            "+ name is a whole passage": (start, len(text)),
            "+ name is before a colon or a dash": aside and (start, aside.start()),
            "+ name is a first cell": passage.cells[1:] and passage.cells[0],
            "+ name is a bold opening": (start, len(passage.lead)),
            "- name is a sentence's subject": title and _VERB.match(text, title.end()) and title.span(),
        }
        names, above = self._names(at, spans), self._passages[at - 1]
        is_subtitle = at > 0 and is_heading(above) and (not passage.spaced or _outranks(above, passage))
        for name in names:
            name.signs |= {
                "+ name has room above": passage.spaced,
                "- name is under a heading": is_subtitle,
                "-- name opens many passages": min(max(self._heads[name.text.lower()] - 1, 0), 3) / 3,
                "- name is numbered": text[0].isdigit(),
                "- name is one common word": name.text.lower() in self._common,
            }
        return names

    def _names(self, at: int, spans: Mapping[str, object]) -> list[Name]:
        """Makes a name of each span that is short enough, unless an earlier one has the same words."""
        passage, names = self._passages[at], dict[str, Name]()
        for way, span in spans.items():
            text = passage.text[span[0] : span[1]].strip(" :,;-–—*([") if isinstance(span, tuple) else ""
            if isinstance(span, tuple) and len(text) < 90 and text not in names and re.search(r"[^\W\d]{2}", text):
                names[text] = _name(passage, at, text, passage.text.index(text, span[0]), way)
        return list(names.values())


def _name(passage: Passage, at: int, text: str, start: int, way: str) -> Name:
    words, is_bold = text.lower().split(), all(word.bold for word in passage.words_in(start, start + len(text)))
    signs: Signs = {
        way: 1,
        "+ name is bold": is_bold,
        "+ name is large": passage.size > 1.12,
        "+ name is capitalised": is_title(text),
        "-- name is long": max(0, min(len(words), 8) - 3) / 5,
        "------ name is a label or a section": bool(label_of(text)) or is_section(text),
        "-- name is of the rules": bool(re.search(r"(?i)\b(?:clich|character|dice|example|note|option|rule)", text)),
        "-- name is a sentence": is_finished(text) or words[0] in OPENERS,
        "-- name holds a colon, dash or rating": bool(_ASIDE.search(text)),
        "- name hangs on a small word": words[-1] in JOINING or words[0] in JOINING - {"the"},
    }
    return Name(text, at, start, start + len(text), signs, (way, is_bold, round(passage.size, 1), text.isupper()))


def _outranks(one: Passage, other: Passage) -> bool:
    return one.size > other.size * 1.1 or (bool(one.lead) and not other.lead)
