"""The words of a typed line: splitting it, joining it again, and reading numbers and switches."""

import math
import re
from collections.abc import Iterable
from typing import TypeVar

from risuskit import limits
from risuskit.readers.names import shortened
from risuskit.refusal import Refusal

# Only double quotes group words, because names hold apostrophes. Phones type them curly.
_PIECE = re.compile(r'"((?:[^"]++|"")*+)"|[“„]([^“”]*+)[”“]|([^\s"“„]++)|(\s++)|(.)', re.DOTALL)
_QUOTE = re.compile('["“„]')
_NEEDS_QUOTES = re.compile(r'[\s"“„]|^$')
_CONTROL = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

N = TypeVar("N", int, float)


def printable(text: str) -> str:
    """Text without the characters that could command a terminal or reorder a line."""
    if text.isprintable():
        return text
    return _CONTROL.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def split(line: str) -> list[str]:
    limits.check(len(line), 2 * limits.TEXT, "characters in a command")
    if not _QUOTE.search(line):
        return line.split()
    words: list[list[str]] = [[]]
    for piece in _PIECE.finditer(line):
        straight, curly, bare, space, stray = piece.groups()
        if stray:
            raise Refusal('A quote is left open. Close it, and write "" for a quote mark inside quotes.')
        if space:
            words.append([])
        else:
            words[-1].append(bare or curly or (straight or "").replace('""', '"'))
    return ["".join(word) for word in words if word]


def join(words: Iterable[str]) -> str:
    return " ".join(['"' + word.replace('"', '""') + '"' if _NEEDS_QUOTES.search(word) else word for word in words])


def without_options(line: str) -> str:
    """Cuts a line off at its first option. Dashes inside quotes are text, even if the quotes never close."""
    first = next((one for one in _PIECE.finditer(line) if one[5] or (one[3] or "").startswith("--")), None)
    return line[: first.start()].rstrip() if first and first[3] else line


def gist(line: str) -> str:
    """A command as it is quoted in a message."""
    return f"“{shortened(without_options(line))}”"


def read_number(word: str, label: str, low: int, high: int, kind: type[N]) -> N:
    try:
        number = kind(word)
        if isinstance(number, float) and math.isnan(number):
            raise ValueError(word)
    except ValueError:
        wanted = "a whole number" if kind is int else "a number"
        raise Refusal(f'{label} takes {wanted}, not "{word[:40]}".') from None
    if number < low:
        raise Refusal(f"{label} cannot be negative." if low == 0 else f"{label} must be at least {low:,}.")
    if number > high:
        raise Refusal(f"{label} can be at most {high:,}.")
    return number


def read_switch(word: str) -> bool:
    if word.lower() not in ("on", "yes", "true", "off", "no", "false"):
        raise Refusal(f'That is on or off, not "{word[:40]}".')
    return word.lower() in ("on", "yes", "true")


def amount(what: str, word: str, now: int, high: int, low: int = 0) -> int:
    """A number, or with a sign the change to make."""
    if word.startswith("="):
        return read_number(word[1:], what, low, high, int)
    number = read_number(word, what, -limits.NUMBER, limits.NUMBER, int)
    return read_number(str(now + number if word[0] in "+-" else number), what, low, high, int)
