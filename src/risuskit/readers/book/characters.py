"""A book's characters, each with a stat block made of their clichés and the words around them."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import suppress

from risuskit import limits
from risuskit.readers.book.cliches import Rating, Signs, label_of, ratings_in
from risuskit.readers.book.names import Name
from risuskit.readers.book.passages import Passage, places_of, unbulleted
from risuskit.readers.book.suggestions import FoundCharacter
from risuskit.readers.book.weighing import Block, choose, propose
from risuskit.readers.book.weights import CHARACTERS
from risuskit.readers.statblock.lists import read_list
from risuskit.readers.statblock.markup import literal
from risuskit.readers.statblock.read import read_sheets
from risuskit.refusal import Refusal

_COUNT = re.compile(r" ?[x×] ?([1-9]\d?)\b")
_COUNTED_NAME = re.compile(r"^([1-9]\d?)(?: ?[x×])? (?=[A-Z].*(?:s|men)$)| [x×] ?([1-9]\d?)$")


def characters_in(passages: Sequence[Passage]) -> list[FoundCharacter]:
    """Returns the characters, and a doubt for every other rating, in the order of reading."""
    return [character for character, _ in stat_blocks_in(passages)]


def stat_blocks_in(passages: Sequence[Passage], weights: Signs = CHARACTERS) -> list[tuple[FoundCharacter, range]]:
    """Returns each of `characters_in` with the passages that it spans, from its name to its last field."""
    ratings = ratings_in(passages)
    blocks = choose(ratings, propose(passages, ratings), weights)
    starts = [*sorted((one.names[0].at, one.names[0].start) for one in blocks if one.is_sure), (len(passages), 0)]
    found, fields = [], range(0)
    for block, following in zip(blocks, [*(one.ratings[0] for one in blocks[1:]), None], strict=False):
        first, last = block.ratings[0], block.ratings[-1]
        if first.at in fields and not block.is_sure:
            continue  # Such as a sidekick's clichés, which are already on a sheet.
        limit = starts[bisect(starts, (last.at, last.end))]
        if following and not block.is_sure:
            limit = min(limit, (following.at, following.opening))
        end = next((at for at in range(last.at + 1, limit[0]) if not _in_field(passages, at)), limit[0])
        fields = range(last.at + 1, max(end, last.at + 1)) if block.is_sure else fields
        span = range(block.names[0].at, fields.stop) if block.is_sure else range(first.at, last.at + 1)
        found.append((_character(passages, block, span, limit), span))
    return found


def _character(passages: Sequence[Passage], block: Block, span: range, limit: tuple[int, int]) -> FoundCharacter:
    name, last = block.names[0], block.ratings[-1]
    words = passages[name.at].words_in(name.start, name.end) if block.is_sure else []
    words += [word for one in block.ratings for word in one.passage.words_in(_start(one, name), one.end)]
    words += [word for passage in passages[last.at + 1 : span.stop] for word in passage.words]
    text = _stat_block(block, _fields(passages, block, span, limit))
    others = tuple(dict.fromkeys(one.text for one in block.names if one.text != name.text))[:3]
    times = _COUNT.match(last.rest) or _COUNTED_NAME.search(last.name if name.is_cliche else name.text)
    count = int(times[times.lastindex or 1]) if times else 1
    return FoundCharacter(places_of(words), _COUNTED_NAME.sub("", name.text), text, block.is_sure, others, count)


def _start(rating: Rating, name: Name) -> int:
    """Returns where a cliché's words begin, now that it is known whose it is."""
    if name.at == rating.at and rating.opening <= name.end <= rating.mark.start():
        verb = re.compile(r",?(?: is| was| are)? (?:an? |the )?").match(
            rating.passage.text, name.end, rating.mark.start()
        )
        return name.start if name.is_cliche else max(verb.end() if verb else name.end, rating.start)
    return rating.start


def _is_field(text: str) -> bool:
    return label_of(text) not in (None, "name", "cliches")


def _in_field(passages: Sequence[Passage], at: int) -> bool:
    """Whether a passage is a labelled field, or stands under a label that is alone."""
    return _is_field(passages[at].text) or bool(_label_above(passages, at))


def _label_above(passages: Sequence[Passage], at: int) -> str:
    text = passages[at - 1].text
    return text[:-1] if at and text.endswith(":") and text.count(":") == 1 and _is_field(text) else ""


def _fields(
    passages: Sequence[Passage], block: Block, span: range, limit: tuple[int, int]
) -> Iterator[tuple[str, str]]:
    """Yields the words of a block that are neither its name nor its clichés, each with a label in case it has none."""
    name = block.names[0]
    for at in span:
        text, stop = passages[at].text, limit[1] if at == limit[0] else None
        rated = [one for one in block.ratings if one.at == at]
        if not rated and (label := _label_above(passages, at)):
            yield label, text
        elif (block.is_sure and not name.is_cliche) or not rated:
            before = text[name.end if at == name.at else 0 : rated[0].opening if rated else None]
            yield "Description" if at <= block.ratings[0].at else "Notes", before
        for one, end in zip(rated, [*(one.opening for one in rated[1:]), stop], strict=False):
            after = _COUNT.sub("", text[one.end : end], count=1) if _COUNT.match(one.rest) else text[one.end : end]
            if not one.is_in_prose and len(after.strip(" ,;&")) > 3:
                is_note = not name.is_cliche and re.match(r" ?[-–—:(]", after)
                yield "Description" if name.is_cliche else "Notes", one.name + after if is_note else after


def _stat_block(block: Block, fields: Iterator[tuple[str, str]]) -> str:
    """Writes the clichés and the fields plainly, but for any that the stat-block reader would then misread."""
    cliches = {}
    for one in block.ratings:
        words = one.passage.text[_start(one, block.names[0]) : one.mark.start()].strip(" ,;:.-–—*…=")
        words = _COUNTED_NAME.sub("", words) if block.names[0].is_cliche else words
        words = (words or one.name or "Cliché")[-limits.NAME :].strip()
        cliches[words.casefold()] = words, one.written
    names = [words for words, _ in cliches.values()]
    plain, exact = (", ".join(f"{quote(words)} {dice}" for words, dice in cliches.values()) for quote in (str, literal))
    lines = [f"Clichés: {plain if _cliches_in(plain) == names else exact}"]
    for label, words in fields:
        if (text := unbulleted(words.lstrip(" ,;:.-–—*)]"))) and label_of(text) != "cliches":
            if text.endswith(":") and _is_field(text):
                continue
            line = text if _is_field(text) or read_list(text[:80]).fields else f"{label}: {text}"
            lines.append(line if _cliches_in(f"Cook (1)\n{line}") == ["Cook"] else f"{label}: {literal(text)}")
    return "\n".join(lines)


def _cliches_in(text: str) -> list[str]:
    with suppress(Refusal):
        return [one.name for sheet in read_sheets(f"Name: Somebody\nClichés: {text}") for one in sheet.cliches]
    return []
