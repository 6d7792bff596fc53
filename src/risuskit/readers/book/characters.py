"""A book's characters, each with a stat block made of their clichés and the words around them."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import suppress

from risuskit import limits
from risuskit.readers.book.cliches import Rating, label_of, ratings_in
from risuskit.readers.book.names import Name
from risuskit.readers.book.passages import Passage, places_of, unbulleted
from risuskit.readers.book.suggestions import FoundCharacter
from risuskit.readers.book.weighing import Block, choose, propose
from risuskit.readers.book.weights import WEIGHTS
from risuskit.readers.statblock.lists import read_list
from risuskit.readers.statblock.markup import literal
from risuskit.readers.statblock.read import read_sheets
from risuskit.refusal import Refusal

_JOINTS = " ,;:.-–—*)]"


def characters_in(passages: Sequence[Passage]) -> list[FoundCharacter]:
    """Returns the characters, and a doubt for every other rating, in the order of reading."""
    return [character for character, _ in stat_blocks_in(passages)]


def stat_blocks_in(passages: Sequence[Passage]) -> list[tuple[FoundCharacter, range]]:
    """Returns each of `characters_in` with the passages that it spans, from its name to its last field."""
    ratings = ratings_in(passages)
    blocks = choose(ratings, propose(passages, ratings), WEIGHTS)
    starts = sorted((one.names[0].at, one.names[0].start) for one in blocks if one.is_sure)
    return [_character(passages, block, starts) for block in blocks]


def _character(
    passages: Sequence[Passage], block: Block, starts: list[tuple[int, int]]
) -> tuple[FoundCharacter, range]:
    name, first, last = block.names[0], block.ratings[0], block.ratings[-1]
    following = bisect(starts, (last.at, last.end))
    limit = starts[following] if following < len(starts) else (len(passages), 0)
    end = next((at for at in range(last.at + 1, limit[0]) if not _is_field(passages[at].text)), limit[0])
    span = range(name.at if block.is_sure else first.at, max(end, last.at + 1))
    words = [word for one in block.ratings for word in one.passage.words_in(_start(one, name), one.end)]
    if block.is_sure:
        words = [*passages[name.at].words_in(name.start, name.end), *words]
    count = re.match(r" ?[x×] ?([1-9]\d?)\b", last.rest)
    text = _stat_block(block, list(_fields(passages, block, span, limit)))
    others = tuple(dict.fromkeys(one.text for one in block.names if one.text != name.text))[:3]
    return FoundCharacter(places_of(words), name.text, text, block.is_sure, others, int(count[1]) if count else 1), span


def _start(rating: Rating, name: Name) -> int:
    """Returns where a cliché's words begin, now that it is known whose it is."""
    if name.at == rating.at and rating.opening <= name.end <= rating.end:
        return name.start if name.is_cliche else max(name.end, rating.start)
    return rating.start


def _is_field(text: str) -> bool:
    return label_of(text) not in (None, "name", "cliches")


def _fields(
    passages: Sequence[Passage], block: Block, span: range, limit: tuple[int, int]
) -> Iterator[tuple[str, str]]:
    """Yields the words of a block that are neither its name nor its clichés, each with a label in case it has none."""
    name, first = block.names[0], block.ratings[0]
    for at in span:
        text = passages[at].text[: limit[1] if at == limit[0] else None]
        rated = [one for one in block.ratings if one.at == at]
        before = text[name.end if at == name.at else 0 : rated[0].opening if rated else None]
        after = re.sub(r"^ ?[x×] ?\d+", "", text[rated[-1].end :]) if rated else ""
        if at <= first.at and (at > name.at or not name.is_cliche):
            yield "Description", before
        elif not rated:
            yield "Notes", before
        if rated and not re.match(r'[,"]* [a-z]', after):
            yield (
                "Description"
                if name.is_cliche
                else "Notes"
                if _is_field(after.lstrip(_JOINTS))
                else f"Notes: {rated[-1].name}",
                after,
            )


def _stat_block(block: Block, fields: list[tuple[str, str]]) -> str:
    """Returns the plainest text from which the stat-block reader gets these clichés, and one character."""
    cliches = {}
    for one in block.ratings:
        words = one.passage.text[_start(one, block.names[0]) : one.mark.start()].strip(_JOINTS[:-2] + "…=") or one.name
        cliches[words[-limits.NAME :].casefold()] = words[-limits.NAME :] or "Cliché", one.written
    texts = [
        (label, text)
        for label, raw in fields
        if (text := unbulleted(raw.lstrip(_JOINTS)).strip()) and label_of(text) != "cliches"
    ]
    for quote_cliche, quote_prose in ((str, str), (str, literal), (literal, literal)):
        lines = ["Clichés: " + ", ".join(f"{quote_cliche(words)} {rating}" for words, rating in cliches.values())]
        for label, text in texts:
            is_own = _is_field(text) or read_list(text).fields
            lines.append(text if is_own and quote_prose is str else f"{label}: {quote_prose(text)}")
        with suppress(Refusal):
            sheet, *others = read_sheets("\n".join(["Name: Somebody", *lines]))
            if not others and [one.name for one in sheet.cliches] == [words for words, _ in cliches.values()]:
                break
    return "\n".join(lines)
