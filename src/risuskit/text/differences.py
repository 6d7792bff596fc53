"""Where two versions of a text differ, word by word."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

_CONTEXT = 6
"""Words to keep on each side of a difference."""


class Stretch(NamedTuple):
    text: str
    differs: bool


def marked_differences(text: str, other: str) -> list[Stretch]:
    """`text` in stretches. A long one that `other` has too is cut short."""
    words, others = (re.findall(r"\w+ ?|[^\w ] ?| ", one) for one in (text, other))
    stretches = []
    for change, start, end, _, _ in SequenceMatcher(None, words, others).get_opcodes():
        kept = words[start:end]
        if change == "equal" and len(kept) > 3 * _CONTEXT:
            kept = [*(kept[:_CONTEXT] if start else []), " … ", *(kept[-_CONTEXT:] if end < len(words) else [])]
        stretches += [Stretch("".join(kept), change != "equal")] if kept else []
    return stretches
