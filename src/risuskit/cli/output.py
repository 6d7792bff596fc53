"""Replies on a terminal or in a pipe, a rule's questions, and a progress bar for whatever takes more than a second."""

import os
import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

import msgspec

from risuskit.commands.parsing.lines import printable
from risuskit.dice.questions import Answer, Undecided
from risuskit.events import Style, for_the_gm
from risuskit.progress import watched_by
from risuskit.readers.names import match
from risuskit.refusal import Refusal
from risuskit.table.reply import Reply
from risuskit.wording.events import word
from risuskit.wording.questions import word_choice
from risuskit.wording.report import Line

_STYLES: dict[Style, str] = {
    "heading": "1;4",
    "headline": "1",
    "change": "36",
    "warning": "33",
    "aside": "2",
    "whisper": "3;35",
}

_PATIENCE = 1.0
_WIDTH = 30


def _colours(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def as_ascii(document: str) -> str:
    """The same JSON, as it can pass through Windows PowerShell, which reads a pipe in the wrong encoding."""
    if document.isascii():
        return document
    from json import dumps

    return re.sub(r"[^\x00-\x7e]+", lambda found: dumps(found[0])[1:-1], document)


class Output:
    def __init__(self, *, json: bool = False) -> None:
        self.json = json

    def show(self, reply: Reply) -> None:
        if self.json:
            self.document(reply.data)
        else:
            self.lines(reply.lines)

    def document(self, data: object) -> None:
        print(as_ascii(msgspec.json.format(msgspec.json.encode(data), indent=2).decode()))

    def lines(self, lines: Iterable[Line]) -> None:
        colours = _colours(sys.stdout)
        texts = [(printable(str(line)), _STYLES.get(line.kind) if colours else None) for line in lines]
        sys.stdout.write("".join([f"\x1b[{style}m{text}\x1b[0m\n" if style else f"{text}\n" for text, style in texts]))

    def refuse(self, refusal: Refusal) -> None:
        sys.stdout.flush()
        message = printable(str(refusal))
        print(f"\x1b[31m{message}\x1b[0m" if _colours(sys.stderr) else message, file=sys.stderr)


@contextmanager
def progress_bar() -> Iterator[None]:
    started, shown = time.monotonic(), -1

    def draw(share: float) -> None:
        nonlocal shown
        if (done := int(share * 100)) > shown and time.monotonic() - started > _PATIENCE:
            shown = done
            print(f"\r{'█' * int(share * _WIDTH):░<{_WIDTH}} {done:3}%", end="", file=sys.stderr, flush=True)

    try:
        with watched_by(draw):
            yield
    finally:
        if shown >= 0:
            print(f"\r{'':{_WIDTH + 5}}\r", end="", file=sys.stderr, flush=True)


def decide(undecided: Undecided, output: Output, shown: int) -> list[Answer]:
    """Asks until a choice is made. `shown` counts the events that an earlier question has put on the screen."""
    options = undecided.choice.options
    listed = [Line("working", f"{number}) {option}") for number, option in enumerate(options, 1)]
    so_far = [line._replace(kind="aside", text=str(line)) for line in word(for_the_gm(undecided.events[shown:]))]
    output.lines([*so_far, Line("headline", word_choice(undecided.choice)), *listed])
    named = [(option, option) for option in options]
    numbered = {str(number): option for number, option in enumerate(options, 1)}
    while True:
        try:
            typed = input("Choose [1]: ").strip() or "1"
            return undecided.answered(numbered.get(typed) or match(typed, named, "choice"))
        except EOFError:
            raise Refusal("Cancelled. Nothing has changed.") from None
        except Refusal as refusal:
            output.refuse(refusal)
