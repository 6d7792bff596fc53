"""Which of a book's headings begin scenes."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from risuskit.readers.book.passages import Passage


class Heading(NamedTuple):
    at: int
    """The index of its passage."""
    end: int
    """Where it ends in the passage's text."""
    title: str
    is_sure: bool


def scenes_in(passages: Sequence[Passage], in_stat_blocks: Collection[int]) -> list[Heading]:
    return [
        Heading(at, len(one.text), one.text.strip(" :"), is_sure=False)
        for at, one in enumerate(passages)
        if one.stands_out and len(one.text) < 80 and at not in in_stat_blocks
    ]
