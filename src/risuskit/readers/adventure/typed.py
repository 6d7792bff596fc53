"""The stat blocks that stand in a scene's text."""

import re
from collections.abc import Iterable
from contextlib import suppress

from risuskit.readers.adventure.adventure import Member
from risuskit.readers.adventure.blocks import Block, blocks_of
from risuskit.readers.adventure.members import apart, members_in
from risuskit.readers.names import fold
from risuskit.refusal import Refusal


def stat_blocks_in(text: str, besides: Iterable[str] = ()) -> list[Member]:
    """Finds them as loading an adventure would, and also where one is a line among prose. The text may be anything.

    Each name is given once, and none of `besides`, which may have had a number or a place put after them.
    """
    found, heading = list[Member](), ""
    with suppress(Refusal):
        for block in blocks_of(text):
            if block.kind in ("paragraph", "stats"):
                found += _members(block, heading) or [one for piece in apart(block) for one in _among(piece, heading)]
            heading = block.title
    known = {
        fold(name)[: end.start()] for name in besides for end in re.finditer(r"(?= (?:\d+|in)(?: |$))|$", fold(name))
    }
    return list({fold(one.name): one for one in found if fold(one.name) not in known}.values())


def _among(block: Block, heading: str) -> list[Member]:
    lines = [block._replace(text=line) for line in block.text.split("\n")]
    return _members(block, heading) or [one for line in lines for one in _members(line, "")]


def _members(block: Block, heading: str) -> list[Member]:
    with suppress(Refusal):
        return [one for one in members_in(block, (), in_roster=False, heading=heading) or () if one.sheet]
    return []
