"""Finding what a person meant by part of a name."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import TypeVar

from risuskit import limits
from risuskit.refusal import Ambiguous, Refusal, Unknown

T = TypeVar("T")

# Marks that phones swap in, and letters that have no accent to strip.
_PLAIN = {**dict.fromkeys("’‘ʼ`´′", "'"), **dict.fromkeys("“”„", '"'), "ø": "o", "ł": "l", "đ": "d"}
_ODD_LETTER = re.compile(f"[{''.join(_PLAIN)}]")
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD_START = re.compile(r"(?<![\w'])\w|(?<=')\w\w")
_MOST_LISTED = 12
TAG = re.compile(r"\{#([0-9]{1,10}(?:,[0-9]{1,10})*)\}")


def folded(text: str) -> str:
    """Text without its case, its accents or its kind of apostrophe."""
    text = _ODD_LETTER.sub(lambda letter: _PLAIN[letter[0]], text.casefold())
    return " ".join(_ACCENT.sub("", unicodedata.normalize("NFKD", text)).split())


fold = lru_cache(maxsize=16384)(folded)
"""The same for names, which come up again and again."""


def holds_words(words: Sequence[str], *texts: str) -> bool:
    """Whether the texts, between them, hold every word of a search. The words are folded already."""
    text = folded(" ".join(texts)) if words else ""
    return all(word in text for word in words)


def begins(typed: str, name: str) -> bool:
    """Whether `typed` starts the name or any word in it. Both are folded."""
    return typed in name and (
        name.startswith(typed) or any(name.startswith(typed, word.start()) for word in _WORD_START.finditer(name))
    )


def matches(typed: str, named: Sequence[tuple[str, T]]) -> list[tuple[str, T]]:
    """The exact match if there is one, else every name that `typed` begins."""
    wanted = fold(typed)
    for name, thing in named:
        if fold(name) == wanted:
            return [(name, thing)]
    found = [(name, thing) for name, thing in named if wanted and begins(wanted, fold(name))]
    if wanted[-1:].isdigit():  # a number is never cut short: "Rat 1" is not the start of "Rat 10"
        return [(name, thing) for name, thing in found if re.search(rf"{re.escape(wanted)}(?!\d)", fold(name))]
    return found


def match(typed: str, named: Sequence[tuple[str, T]], what: str, owner: str = "There") -> T:
    return only_match(typed, matches(typed, named), named, what, owner)


def only_match(
    typed: str, found: Sequence[tuple[str, T]], named: Sequence[tuple[str, T]], what: str, owner: str = "There"
) -> T:
    if len(found) == 1:
        return found[0][1]
    typed = typed[: limits.NAME]
    if found:
        raise Ambiguous(f'"{typed}" could be {either([name for name, _ in found])}.')
    hint = f" Try {either([name for name, _ in named])}." if named else ""
    raise Unknown(f'{owner} {"is" if owner == "There" else "has"} no {what} called "{typed}".{hint}')


def tagged(name: str, *ids: int) -> str:
    """Tags a name with an id. `Luck{#7}`, as buttons send it, means that thing whatever it is called by then."""
    return f"{untagged(name)}{{#{','.join(map(str, ids))}}}"


def untagged(text: str) -> str:
    return TAG.sub("", text) if "{#" in text else text


def shortened(line: str) -> str:
    line = " ".join(line[:400].split())
    return line if len(line) <= 120 else f"{line[:119]}…"


def either(names: Sequence[str]) -> str:
    if len(names) > _MOST_LISTED:
        names = [*names[: _MOST_LISTED - 1], f"one of {len(names) - _MOST_LISTED + 1} more"]
    return f"{', '.join(names[:-1])} or {names[-1]}" if len(names) > 1 else names[0]


def fold_title(title: str) -> str:
    """A scene's title as it is compared: folded, and without a leading "The"."""
    return fold(title).removeprefix("the ")


def tidy_name(name: str) -> str:
    name = " ".join(name.split())
    if not name:
        raise Refusal("A name cannot be empty.")
    limits.check(len(name), limits.NAME, "letters in a name")
    if tag := TAG.search(name):
        raise Refusal(f"A name cannot hold {tag[0]}, which stands for whatever has that id.")
    return name


def is_numbered(name: str, kind: str) -> bool:
    """Whether a name is that of one of several, as Goose 2 is for Goose."""
    stem, _, number = name.rpartition(" ")
    return stem == kind and number.isdecimal()


def numbered(name: str) -> Iterator[str]:
    """Yields the name and then numbered ones: Ann, Ann 2, Ann 3 and so on."""
    yield name
    for number in count(2):
        yield f"{name} {number}"
