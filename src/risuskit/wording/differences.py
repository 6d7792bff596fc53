"""Where two versions of a text differ, word by word."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

_CONTEXT = 6
"""Words to keep on each side of a difference."""
_MOST_COMPARED = 3_000
"""Words, from the first difference to the last. Matching more can take minutes, so they are all marked."""


class DiffSpan(NamedTuple):
    text: str
    differs: bool


def marked_differences(text: str, other: str) -> list[DiffSpan]:
    """Splits `text` into spans that differ from `other` or do not. A long shared one is cut short."""
    words, others = (re.findall(r"\w+ ?|[^\w ] ?| ", one) for one in (text, other))
    stretches = []
    for differs, start, end in _spans(words, others):
        kept = words[start:end]
        if not differs and len(kept) > 3 * _CONTEXT:
            kept = [*(kept[:_CONTEXT] if start else []), " … ", *(kept[-_CONTEXT:] if end < len(words) else [])]
        stretches += [DiffSpan("".join(kept), differs)] if kept else []
    return stretches


def _spans(words: list[str], others: list[str]) -> Iterator[tuple[bool, int, int]]:
    """Whether each run of `words` differs, and where it starts and ends."""
    head = _shared(words, others)
    tail = _shared(words[head:][::-1], others[head:][::-1])
    mine, theirs = (one[head : len(one) - tail] for one in (words, others))
    yield False, 0, head
    if max(len(mine), len(theirs)) > _MOST_COMPARED:
        yield True, head, len(words) - tail
    else:
        for change, start, end, _, _ in SequenceMatcher(None, mine, theirs).get_opcodes():
            yield change != "equal", head + start, head + end
    yield False, len(words) - tail, len(words)


def _shared(words: list[str], others: list[str]) -> int:
    """Returns how many words the two lists begin with alike."""
    pairs = enumerate(zip(words, others, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(words), len(others)))
