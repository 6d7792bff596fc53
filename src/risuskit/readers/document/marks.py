"""The ratings in a document's text, and the lists of clichés that they make."""

import re
from typing import NamedTuple

from risuskit import limits
from risuskit.readers.statblock.words import AND, DIE_LETTERS, OPENERS, field_of, is_title

_DICE = (
    rf"(?P<dice>[1-9]\d?)(?:/\d)?"
    rf"(?: ?[{DIE_LETTERS}{DIE_LETTERS.upper()}] ?(?P<sides>\d\d?)?|(?<!\d\d)(?<![7-9]) [dD]i(?:ce|e))?"
)
MARK = re.compile(
    rf"(?P<open>[(\[]) ?{_DICE} ?(?:[)\]]|$)(?: ?[x×] ?(?P<copies>\d\d?)\b)?"
    r"|[(\[] ?(?:[?*X]|\d (?:to|or) \d|\d-\d|\+ ?\d) ?[)\]]"
)
"""A rating, or something vague that stands where one would."""
_SENTENCE_END = re.compile(r"""(?:(?<![\w.])[a-z][\w']*[a-z]|[A-Z]\w{4,}|[)"\d])[.!?]+"? (?=[A-Z"])""")
_NOT_RATED = re.compile(r"(?i)\b(?:tn|target number|difficulty|version|page|roll)$")
_MOST_WORDS = 22


class RatedName(NamedTuple):
    name: str
    rating: str
    """As a stat block has it, or nothing if it is vague."""
    copies: int | None = None


class ClicheRun(NamedTuple):
    """Clichés that follow one another."""

    start: int
    end: int
    items: list[RatedName]
    head: str = ""
    """What stands before them, and a colon or a dash."""


def item_of(name: str, mark: re.Match[str]) -> RatedName:
    name = " ".join(name.strip(" ,;:-–—.…*=").split())
    name = name[1:] if name.startswith(('"', "[", "(")) and not re.search(r'["\])]', name[1:]) else name
    dice, sides = mark["dice"], int(mark["sides"] or 6)
    if not dice or sides not in limits.DIE_SIZES or (int(dice) > 12 and sides == 6) or _NOT_RATED.search(name):
        return RatedName(name, "")
    dice += f"d{sides}" if sides != 6 else ""
    return RatedName(
        name, f"[{dice}]" if mark["open"] == "[" else f"({dice})", int(mark["copies"]) if mark["copies"] else None
    )


def sentence_start(text: str, at: int) -> int:
    return max((end.end() for end in _SENTENCE_END.finditer(text, max(0, at - 400), at)), default=max(0, at - 400))


def _run_from(text: str, start: int) -> ClicheRun | None:
    """The list that begins there, if one does."""
    items: list[RatedName] = []
    at, head = start, ""
    for mark in MARK.finditer(text, start):
        between = text[at : mark.start()]
        if items and (name := _next_name(between)) is None:
            break
        if not items:
            head, name = _head_and_name(between)
        if not (name and _may_be_a_cliche(name)):
            break
        items.append(item_of(name, mark))
        at = mark.end()
    return ClicheRun(start, at, items, head) if items else None


def list_in(text: str, *, is_labelled: bool) -> ClicheRun | None:
    """A list that opens the passage or a sentence in it, and that no sentence runs on from."""
    first = MARK.search(text)
    assert first
    is_short = first.start() < 70 and "." not in text[: first.start()]
    run = _run_from(text, 0 if is_short else sentence_start(text, first.start()))
    if run is None or is_labelled:
        return run
    rest = re.sub(r"^ ?\([^()]*\)", "", text[run.end :]).strip(" *")
    is_ended = not rest or rest[0] in ".;-–—:([])" or not rest.lstrip(', "')[:1].islower()
    if len(run.items) == 1 and re.match(r"[-+]\d|[A-Z].*\bdice\b", rest):
        return None  # a power and what it does
    if (
        not (rest or run.start)
        and text[0].isupper()
        and not _NOT_RATED.search(run.items[0].name)
        and len(run.items) > 1
    ):
        return run
    name, is_among_sentences = run.items[0].name, run.start and len(rest) > 40 and ")." in text[run.start : run.end]
    if len(run.items) > 1:
        return (
            run
            if (is_ended or len(run.items) > 2) and not is_among_sentences and (run.head or not _explains(name))
            else None
        )
    if run.start and not field_of(run.head):
        return None
    return run if is_ended and not _explains(name) and (is_title(name) or not rest.startswith((".", '"'))) else None


def _explains(name: str) -> bool:
    """Whether the text is the start of a sentence that leads up to a cliché."""
    verb = r"(?i)\b(?:would|might|may|can|could|as an?|clich\w+|dice|like an?|roll\w*|are|use|your)\b.*(?-i:\b[A-Z])"
    return not is_title(name) and bool(re.search(verb, name))


def _head_and_name(text: str) -> tuple[str, str]:
    label = re.search(r"(?i)\b(clich[eé]s?) ?[:–-] ?(.*[^\W\d].*)", text)
    found = label or re.fullmatch(
        r"(.{1,120}?)(?::|\s[-–—]|\s(?=[(\[][^()\[\]]*$)) ?[(\[]?(?<=[ (\[])(.*[^\W\d].*)", text
    )
    return (found[1].strip(), found[2]) if found else ("", text)


def _next_name(between: str) -> str | None:
    """The cliché in what stands between two ratings, after any note on the first."""
    between = re.sub(r"^ ?(?:\([^()]*\)|\[[^\[\]]*\])|^\*", "", between)
    if noted := re.fullmatch(r" ?[-–—:] .*(?:[.;]|, (?=[A-Z])) ?([A-Z].*)| ?[-–—:] .*", between):
        return noted[1]
    found = re.fullmatch(r" ?([,;.|/&•]?) ?(.+)", between)
    if not found:
        return None
    if linked := re.fullmatch(
        r" (?:and |who |but )?(?:[Ii]s|was|became)(?: now| once| also)? an? ([A-Z].*)| (?:which|who) [^.]*, ([A-Z].*)",
        between,
    ):
        return linked[1] or linked[2]
    first, _, rest = found[2].partition(" ")
    name = rest if first in AND else found[2]
    is_listed = found[1] in (",", ";") or first in AND or not name[:1].islower()
    is_labelled = field_of(name.partition(":")[0]) or (":" in name and found[1] in (";", "."))
    return name if is_listed and not is_labelled and not (found[1] == "." and not is_title(name)) else None


def _may_be_a_cliche(name: str) -> bool:
    words = name.split()
    if (
        not words
        or len(words) > _MOST_WORDS
        or ("." in name and _SENTENCE_END.search(name))
        or name.count("(") != name.count(")")
    ):
        return False
    return name.count("[") == name.count("]") and (is_title(name) or words[0].lower() not in OPENERS or len(words) < 4)
