"""Passages as Markdown, in which nothing that the book says is taken for a mark."""

import re
from collections.abc import Sequence
from itertools import groupby

from risuskit.readers.book.passages import BULLET, Passage
from risuskit.readers.statblock.words import is_finished

_MARKS = re.compile(r"[*_`\\~|<]|&(?=#?\w+;)|(?<=\])[(\[:]")
_OPENING_MARK = re.compile(r"^[#>+=-]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=^\d{3})[.)]|(?<=^\d{4})[.)]")
_RUN_ON = re.compile(r"(?<=[a-z]{2}[.!?])(?=[TVWY][a-z]+[ ,])")
"""Where a space is missing. These capitals overhang, and a PDF may kern the space before them away."""
_CUE = re.compile(r"(?i)\bread\b.{0,40}\b(?:aloud|out|following|players)\b.{0,30}:$")


def markdown_of(passages: Sequence[Passage], start: int = 0) -> str:
    """Writes passages as Markdown, leaving out the first one's text before `start`."""
    blocks: list[str] = []
    for at, passage in enumerate(passages):
        bullet = BULLET.match(passage.text)
        text = _with_bold(passage, max(0 if at else start, bullet.end() if bullet else 0))
        if text and bullet:
            blocks.append(f"- {text}")
        elif text:
            blocks.append(f"> {text}" if _is_read_aloud(passage, passages[at - 1] if at else None) else text)
    runs = groupby(blocks, lambda block: block[:2])
    return "\n\n".join({"- ": "\n", "> ": "\n>\n"}.get(kind, "\n\n").join(run) for kind, run in runs)


def _with_bold(passage: Passage, start: int) -> str:
    ends = [*passage.starts[1:], len(passage.text)]
    words = zip(passage.words, passage.starts, ends, strict=True)
    pieces = [(word.bold, passage.text[max(begins, start) : end]) for word, begins, end in words if end > start]
    written = ""
    for is_bold, run in groupby(pieces, lambda piece: piece[0]):
        text = _escaped(_RUN_ON.sub(" ", "".join(text for _, text in run)))
        written += re.sub(r"\S(?:.*\S)?", r"**\g<0>**", text) if is_bold else text
    return _OPENING_MARK.sub(r"\\\g<0>", written.strip())


def _escaped(text: str) -> str:
    # Comments, callouts and wiki links are found before Markdown is read, and a backslash does not stop them.
    text = _MARKS.sub(r"\\\g<0>", text)
    return re.sub(r"(?<=[<\[])!|(?<=%)%|(?<=\[)\[", lambda mark: f"&#{ord(mark[0])};", text)


def _is_read_aloud(passage: Passage, above: Passage | None) -> bool:
    """Whether a paragraph is set off from the rest: by a cue, quotation marks, italics, or margins on both sides."""
    text, words = passage.text, passage.words
    if len(text) < 60 or not is_finished(text) or re.search(r"[(\[]\d", text):
        return False
    if re.fullmatch(r'"[^"]+"', text) or sum(word.italic for word in words) > 0.9 * len(words):
        return True
    if not above:
        return False
    inner, outer = passage.places()[0], above.places()[-1]
    margins = inner.left - outer.left, outer.right - inner.right
    return bool(_CUE.search(above.text)) or (len(passage.lines) > 1 and min(margins) > 1.5 * words[0].size)
