"""Splitting a typed line into words, and joining words back into one."""

import re
from collections.abc import Iterable

from risuskit import limits
from risuskit.readers.names import shortened
from risuskit.refusal import Refusal

# Only double quotes group words, because names hold apostrophes. Phones type them curly.
_PIECE = re.compile(r'"((?:[^"]++|"")*+)"|[“„]([^“”]*+)[”“]|([^\s"“„]++)|(\s++)|(.)', re.DOTALL)
_NEEDS_QUOTES = re.compile(r'[\s"“„]|^$')
_CONTROL = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Text without the characters that could command a terminal or reorder a line."""
    return _CONTROL.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def split(line: str) -> list[str]:
    limits.check(len(line), 2 * limits.TEXT, "characters in a command")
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
