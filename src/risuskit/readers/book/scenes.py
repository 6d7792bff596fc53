"""Which of a book's headings begin scenes, by weighing each one's looks and words."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from risuskit.readers.book.cliches import Signs
from risuskit.readers.book.lines import bracketed
from risuskit.readers.book.passages import BULLET, Passage, counting_up, story
from risuskit.readers.book.weighing import weigh
from risuskit.readers.statblock.words import field_of, fold, is_title

_NUMBER = re.compile(
    r"(?i:(?:(?P<kind>scene|act|encounter|room|area|location)|part|chapter|episode) #?"
    r"(?:\d+|[ivx]+|one|two|three|four|five|six)\b(?-i:(?! [a-z]))[.:)]?)"
    r"|#?(?:[A-Z]?\d{1,2}[a-z]?|[A-Za-h]|[IVX]+)(?:[.:)\]]| [-–—])(?= )|\d{1,2}[a-z]?[.:)\]](?=[A-Z])"
)
_RUN_IN = re.compile(r"[^:.!?]{3,60}?(?=[:.!?] | [-–—] |—|[:.]$)")
_OTHER_MATTER = re.compile(
    r"\b(?:intro\w*|overview|premise|summary|synopsis|background|setup|setting|credits?|thanks|contents|appendix|about"
    r"|licen[cs]e|copyright|notes?|rules?|risus|options?|genre|tone|examples?|samples?|characters?|creation|cliches?"
    r"|dice|tables?|random|information|npcs?|cast|foes|creatures|monsters|bestiary|glossary|by|gm|players?"
    r"|goals?|clues|hooks?|plot|links|rewards?|equipment|gear|combat)\b"
)
_LABELS = ("genre", "tone")
"""Under one of these, a word such as "Serious" is its value and no heading."""
_ADVENTURE = re.compile(r"\b(?:an?|this|risus) (?:\w+ )?(?:adventure|scenario|module|one-shot)\b")
_CALLED_A_SCENE = 4.0
"""What "Scene 2" or "Room 5" adds to a score. It is not fitted, since no labelled book has such headings."""


class Heading(NamedTuple):
    at: int
    """The index of its passage."""
    end: int
    """Where it ends in the passage's text."""
    title: str
    style: tuple[object, ...]
    signs: Signs

    def score(self, weights: Signs) -> float:
        """Returns the logarithm of the odds that it begins a scene."""
        number = _NUMBER.match(self.title)
        called = _CALLED_A_SCENE if number and number["kind"] else 0
        score = called + weigh(self.signs, weights)
        return min(score, 0) if self.signs["other matter"] and not number else score


def headings_in(passages: Sequence[Passage], names: Collection[str]) -> list[Heading]:
    """Returns all that could head a scene, with their signs. None has one of the characters' `names`."""
    texts, known = [fold(one.text) for one in passages], {one[cut:] for one in map(_words, names) for cut in (0, 1)}
    found = filter(None, (heading_of(at, passage) for at, passage in enumerate(passages)))
    headings = [kept for one in found if (kept := _nameless(one, "\n".join(texts[one.at : one.at + 2]), known))]
    whole, titles = " ".join(texts), Counter(fold(one.title) for one in headings)
    book = {"book tells a story": story(whole), "book is called an adventure": bool(_ADVENTURE.search(whole[:600]))}
    styles = Counter(one.style for one in headings)
    in_run = counting_up((one.at, int(n[1])) for one in headings if (n := re.match(r"#?(\d\d?)", one.title)))
    for one, end in zip(headings, [*(one.at for one in headings[1:]), len(passages)], strict=False):
        prose, title = " ".join(texts[one.at : end])[one.end :], fold(one.title)
        one.signs.update(book)
        is_value = one.at > 0 and texts[one.at - 1].strip(" :") in _LABELS
        one.signs["other matter"] = bool(
            _OTHER_MATTER.search(title) or field_of(title) or titles[title] > 2 or is_value
        )
        one.signs["little prose"] = max(0, 1 - len(prose) / 150)
        one.signs["tells a story"] = story(f"{title} {prose}")
        one.signs["in a run of numbers in a story"] = one.at in in_run and book["book tells a story"] > 0.1
        one.signs["rare style"] = 1 / styles[one.style]
    return headings


def _nameless(heading: Heading, text: str, names: Collection[tuple[str, ...]]) -> Heading | None:
    """Drops a stat block's heading, and leaves only its number to a room that is named for whoever is in it."""
    number, mark = _NUMBER.match(heading.title), bracketed(below := text[heading.end :][:80])
    has_cliches = mark and not (re.search(r"[.!?]", below[: mark.start()]) or re.match(r" ?[a-z]", below[mark.end() :]))
    words = _words(heading.title[number.end() if number else 0 :])
    if words not in names and (words[1:] or words) not in names:  # A first word may differ, as Captain and CPT do.
        return heading if number or not has_cliches else None
    label = number[0].strip(" #.:)]-–—") if number and not has_cliches else ""
    return heading._replace(title=label if " " in label else f"Place {label}") if label else None


def heading_of(at: int, passage: Passage) -> Heading | None:
    """Reads what could be a heading, whether it is alone on its line or run in to a paragraph."""
    text, is_bold, number = passage.text, passage.words[0].bold, _NUMBER.match(passage.text)
    run_in = _RUN_IN.match(text, number.end() if number else 0)
    is_marked = passage.stands_out or text.isupper() or (passage.spaced and passage.is_title)
    if len(text) < 70 and (is_marked or (number and not run_in)):
        end = len(text)
    elif (number.end() if number else 2) < len(passage.lead) < 70:
        end = len(passage.lead)
    elif run_in and (number or (text[run_in.end()] not in ".!?" and is_title(run_in[0]))):
        end = run_in.end()
    else:
        return None
    title = re.sub(r"^\d+[a-z]?[.:)\]](?=[A-Z])", r"\g<0> ", text[:end].strip(" :.-–—"))
    if not re.search(r"[^\W\d]{3}", title) or BULLET.match(text) or bracketed(text[: end + 5]):
        return None
    signs: Signs = {"any heading": 1, "numbered": bool(number)}
    style = (round(passage.size, 1), is_bold, title.isupper(), bool(number), not number and end == len(text))
    return Heading(at, len(text) - len(text[end:].lstrip(" :.-–—")), title, style, signs)


def is_adventure(passages: Sequence[Passage]) -> bool:
    """Whether a short book reads much as an adventure, or opens by calling itself one and does not read as rules."""
    text = fold(" ".join(one.text for one in passages))
    return story(text) > (0 if _ADVENTURE.search(text[:600]) else 0.4)


def _words(name: str) -> tuple[str, ...]:
    return tuple(word.rstrip("s") for word in re.findall(r"\w+", re.sub(r"^\W*the |\(.*\)", "", fold(name))))
