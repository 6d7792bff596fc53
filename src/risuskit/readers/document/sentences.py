"""Creatures that are rated in the middle of a sentence: "two Cellar Toads (3) and a Mould Queen (5) wait below"."""

import re

from risuskit.readers.document.marks import MARK, RatedName, item_of, sentence_start
from risuskit.readers.document.passages import Passage
from risuskit.readers.statblock.words import JOINING, OPENERS, is_title

_NUMBERS = dict(
    zip(
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"],
        range(2, 13),
        strict=True,
    )
) | {"dozen": 12}
_OF_THE_RULES = re.compile(
    r"(?i)clich|\b(?:dice|examples?|instance|e\.g|pump\w*|rolls?|rolling|players?|character|version|page|rating|rated|level|say)\b"
)
"""A sentence with one of these is explaining the game, and its ratings are only illustrations."""
_LINKS = ("of", "the", "in", "from", "de", "von", "van", "with", "and")


def creatures_in(passage: Passage) -> list[tuple[str, RatedName]]:
    text, found, since = (
        passage.text.removeprefix(
            passage.lead if passage.lead.endswith(":") and not MARK.search(passage.lead) else ""
        ).strip(),
        [],
        0,
    )
    for mark in MARK.finditer(text):
        start, since = max(since, sentence_start(text, mark.start())), mark.end()
        before, after = text[start : mark.start()].strip(), text[mark.end() : mark.end() + 150]
        bold = next(
            (
                run
                for run in passage.bold
                if mark[0] in run and before.endswith(run.partition(mark[0])[0].strip() or "\0")
            ),
            "",
        )
        sentence = text[sentence_start(text, mark.start()) : mark.start()] + re.split(r"[.!?] ", after)[0]
        if bold:
            name, count = bold.partition(mark[0])[0], None
        elif after.startswith("]") and "[" in before:
            name, count = before.rpartition("[")[2], None
        elif quoted := re.search(r'(?i)\bas (?:an? )?"([^"]{3,50})$', before):
            name, count = quoted[1], None
        elif (
            not start and not before.count(",") and is_title(before) and before.count(" ") > 2 and after[1:2].islower()
        ):
            name, count = before, None
        elif mark["open"] == "(" and not _OF_THE_RULES.search(sentence):
            name, count = _phrase(before.split())
        else:
            continue
        item = item_of(name, mark)
        if item.rating and re.match(r"[^\W\d]", item.name) and item.name.count(" ") < 8:
            found.append((item.name[0].upper() + item.name[1:], item._replace(copies=item.copies or count)))
    return found


def _phrase(words: list[str]) -> tuple[str, int | None]:
    """The name that the words end in, and how many there are of it."""
    start = len(words)
    while start and not words[start - 1].endswith((",", ":", ";", ".")):
        word = words[start - 1]
        if not (
            word[0].isupper() or (word in _LINKS and start < len(words) and start > 1 and _is_linked(words, start - 1))
        ):
            break
        start -= 1
    if start == len(words):  # in lower case, only a few words after "a" or a number can be trusted
        back = next((at for at in range(2, 6) if len(words) >= at and _count(words[-at]) is not None), 0)
        if not back or any(word in JOINING or not word.replace("-", "").isalpha() for word in words[1 - back :]):
            return "", None
        return " ".join(words[-min(2, back - 1) :]), _count(words[-back]) or None
    if start + 1 < len(words) and (_count(words[start]) is not None or words[start].lower() in OPENERS):
        start += 1
    before = [_count(word) for word in reversed(words[max(0, start - 3) : start])]
    count = next((one for one in before if one is not None), None)
    is_introduced = (
        count is not None or words[start - 1].lower() in ("the", "some", "several") if start else len(words) > 1
    )
    return (" ".join(words[start:]) if is_introduced else ""), count or None


def _is_linked(words: list[str], at: int) -> bool:
    """Whether a small word stands inside a name, as in Keeper of the Keys."""
    before = words[at - 2 : at - 1] if words[at - 1] in _LINKS else words[at - 1 : at]
    return bool(before) and before[0][0].isupper() and before[0].isalpha() and words.index(before[0]) > 0


def _count(word: str) -> int | None:
    """Reads a word as a count. "A" gives 0, since it says only that there is one."""
    word = word.lower()
    return (
        0 if word in ("a", "an", "one", "1") else int(word) if re.fullmatch(r"[1-9]\d?", word) else _NUMBERS.get(word)
    )
