"""Every name that a list of clichés could have, and the signs for each."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec import Struct

from risuskit.readers.book.cliches import Rating, Signs, is_heading, label_of
from risuskit.readers.book.passages import LARGER, Passage, unbulleted
from risuskit.readers.statblock.words import is_section, is_title

_REACH = 16
"""How many passages may stand between a name and its clichés."""
_CAPITALISED = r"""["(]?[A-ZÀ-Þ][\w'.&/-]*[")]*"""
_TITLE = rf"{_CAPITALISED}(?: (?:(?:of|the|in|on|from|de|von|van|a) ){{0,2}}{_CAPITALISED}){{0,7}}"
_COMMON_NOUN = re.compile(r"(?i).*\b(?:an?|the|some|\d+) ((?:[\w'-]+ ){0,3}[\w'-]+) ?$")
_OWNER = re.compile(rf"(?<!\w)({_TITLE})(?:: | [-–—] | [(\[](?=[A-Z])|(?P<verb>,| is| was) an? (?=[A-Z]))")
_ASIDE = re.compile(r":(?: |$)| [-–—] |--|[–—]|, (?=[a-z])| ?[(\[]\d| ?\([A-Z][^()]*(?:\(\d|\d[,)])")
_CLAUSE = re.compile(
    r"(?:A(?:bove|cross|fter|long|mong|round|s|t)|Be(?:fore|hind|low|neath|side|yond)|By|During|From|I[fn]|Inside|Near|On"
    r"|Once|Outside|Over|Should|Through|Un(?:der|less|til)|Upon|Wh(?:en|ere|ile)|With(?:in|out)?) [a-z]"
    r"|(?:Finally|However|Later|Meanwhile|Next|Otherwise|Suddenly|Then)$"
)
"""How a sentence opens that says when or where someone appears, and not who they are."""
_SAMPLE = re.compile(r"(?i)(?:an? )?(?:sample|example) (?:character|n?pc)(?: #?\d)?: ")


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
        self._openings: dict[int, list[Name]] = {}

    def near(self, rating: Rating, lone: Signs) -> list[Name]:
        """Returns the names that a list could have, given its first rating and the signs against that alone."""
        return [*self._beside(rating, {f"{sign}, and nameless": n for sign, n in lone.items()}), *self._above(rating)]

    def _beside(self, rating: Rating, nameless: Signs) -> Iterator[Name]:
        text, start, end = rating.passage.text, rating.start, rating.mark.start()
        above, is_alone = self._passages[max(rating.at - 1, 0)], rating.opening < 4 and len(rating.rest) < 3
        is_under_name = is_alone and is_heading(above) and above.stands_out > rating.passage.stands_out
        bold = list(takewhile(lambda word: word.bold, reversed(rating.passage.words_in(start, end))))
        title, noun = re.compile(rf"(?<!\w){_TITLE} ?$").search(text, start, end), _COMMON_NOUN.match(text, start, end)
        spans = [
            ("++ name is the whole cliché", (start, end) if end > start else (rating.mark.end(), rating.end)),
            ("++ name ends the cliché", bold and (max(start, end - sum(len(word.text) + 1 for word in bold)), end)),
            ("++ name ends the cliché", title and title.span()),
            ("++ name ends the cliché", noun and noun.span(1)),
        ]
        for name in self._names(rating.at, spans):
            name.is_cliche, name.style = True, (*name.style, rating.opening < 4, rating.rest.lstrip()[:1].isalpha())
            name.signs |= nameless | {
                "---- place after a label": bool(label_of(rating.head) or label_of(above.text) == "cliches"),
                "- place after a head or a name": is_title(rating.head) if rating.head else is_under_name,
                "+ place after an article or a number": bool(
                    re.search(r"(?i)\b(?:an?|some|two|three|four|five|six|\d+) $", text[start : name.start])
                ),
            }
            yield name
        owner = _OWNER.search(text, rating.opening, end)
        if owner and (owner.start() > 3 or owner["verb"]) and not _CLAUSE.match(owner[1]):
            yield from self._names(rating.at, [("+++ name leads up to the list in a sentence", owner.span(1))])

    def _above(self, rating: Rating) -> Iterator[Name]:
        headings: list[Passage] = []
        has_head, ratings, is_joined = bool(rating.head) and not label_of(rating.head), 0, True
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
                        "+ place at the top of the list's block": distance > 0 and passage.spaced and is_joined,
                        "-- place further up": (distance / _REACH) ** 0.5,
                        "--- place past an equal heading": any(not _outranks(passage, one) for one in headings),
                        "--- place past a rating": min(ratings, 3) ** 0.5 / 3**0.5,
                        "-- place above a list with a head": distance > 0 and has_head,
                        "-- place apart from a list in prose": not (rating.opens or label_of(rating.head)),
                    }
                    yield Name(name.text, at, name.start, name.end, signs, (*name.style, min(distance, 1)))
            is_joined &= not passage.spaced
            if distance and is_heading(passage):
                headings.append(passage)

    def _opening(self, at: int) -> list[Name]:
        passage = self._passages[at]
        text = passage.text
        start = len(text) - len(unbulleted(text))
        if is_labelled := label_of(text) == "name" or bool(_SAMPLE.match(text)):
            start = text.find(":") + 1
        aside = _ASIDE.search(text, start)
        spans = [
            ("+++ name has a label", is_labelled and (start, aside.start() if aside else len(text))),
            ("+ name is a whole passage", (start, len(text))),
            ("+ name opens a passage", aside and (start, aside.start())),
            ("+ name opens a passage", passage.cells[1:] and passage.cells[0]),
            ("++ name is a bold opening", (start, len(passage.lead))),
        ]
        names = [one for one in self._names(at, spans) if is_labelled or not _is_clause(one)]
        for name in names:
            name.signs["+ name has room above"] = passage.spaced
            name.signs["-- name opens many passages"] = min(max(self._heads[name.text.lower()] - 1, 0), 3) / 3
        return names

    def _names(self, at: int, spans: Sequence[tuple[str, object]]) -> list[Name]:
        """Makes a name of each span that is short enough, unless an earlier one has the same words."""
        passage, names = self._passages[at], dict[str, Name]()
        for way, span in spans:
            text = passage.text[span[0] : span[1]].strip(" :,;-–—*([") if isinstance(span, tuple) else ""
            if isinstance(span, tuple) and len(text) < 90 and text not in names and re.search(r"[^\W\d]{2}", text):
                names[text] = _name(passage, at, text, passage.text.index(text, span[0]), way)
        return list(names.values())


def _name(passage: Passage, at: int, text: str, start: int, way: str) -> Name:
    is_bold = all(word.bold for word in passage.words_in(start, start + len(text)))
    signs: Signs = {
        way: 1,
        "+ name stands out": is_bold or passage.size > LARGER,
        "+ name is capitalised": is_title(text),
        "------ name is a label or a section": bool(label_of(text)) or is_section(text),
        "-- name is of the rules": bool(re.search(r"(?i)\b(?:clich|character|dice|example|note|option|rule)", text)),
        "--- name is an item with a number": bool(re.match(r"\d+ ", text)) and passage.text.endswith(text),
        "-- name is a sentence": bool(re.search(r"[a-z]{3}[.!?]\W?(?: |$)", text)),
        "-- name is long": max(0, min(len(text.split()), 8) - 3) / 5,
        "-- name holds a colon, dash or rating": bool(_ASIDE.search(text)),
    }
    return Name(text, at, start, start + len(text), signs, (way, is_bold, round(passage.size, 1), text.isupper()))


def _is_clause(name: Name) -> bool:
    return bool(_CLAUSE.match(name.text)) and not name.signs["+ name stands out"]


def _outranks(one: Passage, other: Passage) -> bool:
    return one.size > other.size * 1.1 or (bool(one.lead) and not other.lead)
