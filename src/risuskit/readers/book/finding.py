"""Everything that a book seems to hold."""

from collections.abc import Sequence

from risuskit.readers.book.characters import stat_blocks_in
from risuskit.readers.book.passages import passages_of
from risuskit.readers.book.printed import PrintedPage
from risuskit.readers.book.prose import markdown_of
from risuskit.readers.book.scenes import scenes_in
from risuskit.readers.book.suggestions import Findings, FoundScene


def find(pages: Sequence[PrintedPage]) -> Findings:
    passages = passages_of(pages)
    blocks = stat_blocks_in(passages)
    headings = scenes_in(passages, {at for one, span in blocks if one.is_sure and len(span) > 1 for at in span})
    bounds = [*(one.at for one in headings), len(passages)]
    scenes = [
        FoundScene(
            passages[one.at].places(0, one.end)[0], one.title, markdown_of(passages[one.at : end], one.end), one.is_sure
        )
        for one, end in zip(headings, bounds[1:], strict=True)
    ]
    top = max(passages[:12], key=lambda one: one.size * (len(one.text) < 80), default=None)
    title, characters = top.text if top and top.size > 1.12 else "", tuple(one for one, _ in blocks)
    return Findings(title, characters, tuple(scenes), markdown_of(passages[: bounds[0]]))
