"""Markdown's emphasis in talk. Every other mark stays text."""

import re
from typing import NamedTuple

# Narrower than Markdown's own rule, so that 2*3*4 and file_name_here stay as typed, and all renderers agree on the rest.
_EMPHASISED = r"""(?<![^\s(“"‘'—–])(\*{1,3}|_{1,3})(?!\s)([^*_\n]+)(?<!\s)\1(?![^\s.,;:!?)”"’'—–…])"""


class Run(NamedTuple):
    text: str
    marks: int = 0
    """1 for italics, 2 for bold, and 3 for both."""


def runs_of(text: str) -> list[Run]:
    first, *rest = re.split(_EMPHASISED, text)  # compiled on first use, since a roll has no need of it
    runs = [Run(first)]
    for marks, inside, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        runs += [Run(inside, len(marks)), Run(after)]
    return [run for run in runs if run.text]
