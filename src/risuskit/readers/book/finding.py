"""Everything that a book seems to hold."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from risuskit.readers.book.characters import stat_blocks_in
from risuskit.readers.book.cliches import Signs
from risuskit.readers.book.passages import LARGER, Passage, passages_of
from risuskit.readers.book.printed import PrintedPage
from risuskit.readers.book.prose import markdown_of
from risuskit.readers.book.scenes import Heading, headings_in, is_adventure
from risuskit.readers.book.suggestions import Findings, FoundCharacter, FoundScene
from risuskit.readers.book.weighing import SURE, WORTH_ASKING
from risuskit.readers.book.weights import SCENES


def find(pages: Sequence[PrintedPage]) -> Findings:
    passages = passages_of(pages)
    return findings_of(passages, stat_blocks_in(passages), SCENES)


def findings_of(
    passages: Sequence[Passage], blocks: Sequence[tuple[FoundCharacter, range]], weights: Signs
) -> Findings:
    headings = headings_in(passages, [one.name for one, _ in blocks if one.is_sure])
    large = [one for one in headings[:4] if passages[one.at].size > LARGER and one.at < 6 and not one.signs["numbered"]]
    top = max(large, key=lambda one: passages[one.at].size, default=None)
    # A first scene's heading may be the largest, but then others look like it, and it seldom opens the book.
    top = top if top and (top.at == 0 or sum(one.style == top.style for one in headings) == 1) else None
    title, lasts = top.title if top else "", [span[-1] for _, span in blocks]
    scenes, opening = [], None
    for heading, end, is_sure in _sections(passages, [one for one in headings if one is not top], weights):
        passage, text = passages[heading.at], markdown_of(passages[heading.at : end], heading.end)
        cast = range(bisect_left(lasts, heading.at), bisect_left(lasts, end))
        scenes.append(FoundScene(passage.places(0, heading.end)[0], heading.title, text, is_sure, tuple(cast)))
        opening = heading.at if opening is None and is_sure else opening
    if passages and opening is None and passages[-1].words[0].place.page <= 2:
        # A page or two with no scenes of its own can be played as one.
        is_sure = is_adventure(passages)
        place, everyone = passages[top.at if top else 0].places()[0], tuple(range(len(blocks)))
        whole = FoundScene(place, title or "The adventure", markdown_of(passages), is_sure, everyone)
        scenes = [whole, *(one for one in scenes if not place.holds(one.place))]
    return Findings(title, tuple(one for one, _ in blocks), tuple(scenes), markdown_of(passages[: opening or 0]))


def _sections(
    passages: Sequence[Passage], headings: Sequence[Heading], weights: Signs
) -> Iterator[tuple[Heading, int, bool]]:
    """Yields each scene's heading, the passage before which it ends, and whether it is sure."""
    scores = [one.score(weights) for one in headings]
    for index, heading in enumerate(headings):
        if scores[index] > WORTH_ASKING:
            # A doubtful heading of a lower rank stays in the text, so nothing is lost if it is never taken.
            ends = (
                headings[later].at
                for later in range(index + 1, len(headings))
                if scores[later] > SURE
                or passages[headings[later].at].size > LARGER * passages[heading.at].size
                or (
                    headings[later].style == heading.style
                    and (scores[later] > WORTH_ASKING or passages[headings[later].at].stands_out)
                )
                or (scores[index] <= SURE and scores[later] > WORTH_ASKING)
            )
            yield heading, next(ends, len(passages)), scores[index] > SURE
