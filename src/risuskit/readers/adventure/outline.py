"""Which heading of an adventure is its title, which are scenes, and where each section ends."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from risuskit.readers.adventure.blocks import Block
from risuskit.readers.names import folded
from risuskit.readers.privacy import is_private_heading

Role = Literal["opening", "scene", "heroes", "shelf", "tables", "others"]
"""The others are characters who are in no scene, and are not heroes."""

NOTE = re.compile(r"(?i)(?:player (?=h))?(handout|note)(?:(?<=t) #?(?:\d{1,2}|[a-z]))?(?:\s?[:–—-]\s*(.*))?")
_ROLES: dict[str, Role] = {"heroes": "heroes", "shelf": "shelf", "bestiary": "shelf", "tables": "tables"}
_ROLES |= dict.fromkeys(("player characters", "pcs", "pregens", "pregenerated characters"), "heroes")
_OTHERS = "villains?|npcs?|foes|enemies|monsters|allies|opponents|cast|(?:other |non-player )?characters"
_NUMBER = r"(?:\d{1,3}[a-z]?|[ivx]{1,5}|one|two|three|four|five|six|seven|eight|nine|ten)"
_SCENE = rf"(?i)scene(?:: .+| {_NUMBER}(?: ?[:.–—-].*)?)"
_GROUP = rf"(?i)scenes|encounters|locations|(?:act|part|chapter) {_NUMBER}\b.*"
_WITHIN_A_SCENE = rf"(?i){_OTHERS}|read.aloud|description|treasure|notes|handouts|tactics"
_PLAIN_HEADING = (
    rf"(?i)(?:scene|encounter|act|part|chapter) {_NUMBER}(?: ?[:.–—-][^(]*)?"
    rf"|(?!(?:foes|enemies|opponents):)(?:the )?(?:{'|'.join(_ROLES)}|{_OTHERS}):?"
    r"|(?:player )?handout(?: #?(?:\d{1,2}|[a-z]))?(?:(?::| [–—-]) [^(]+)?"
)
_LONGEST_PLAIN_HEADING = 80


class Section(NamedTuple):
    role: Role
    heading: Block | None
    blocks: list[Block]
    """All that stands under the heading."""


def outline(blocks: list[Block]) -> list[Section]:
    """The opening, and then the other sections in order. Any heading of the same or a higher level ends one."""
    level = _scene_level(blocks)
    if not level:
        blocks = [piece for block in blocks for piece in _with_plain_headings(block, _PLAIN_HEADING)]
        level = _scene_level(blocks) or 2
    title = _title(blocks, level)
    chapter = Section("opening", title, [])
    sections, listing = [chapter], None
    for block in _without_groups([one for one in blocks if one is not title], level):
        is_among_heroes = listing and listing.role == "heroes"
        for piece in _with_plain_headings(block, rf"(?i)(?:the )?(?:{_OTHERS}):?") if is_among_heroes else [block]:
            was_among_heroes = bool(listing and listing.role == "heroes")
            if listing and _ends(listing, piece, level):
                listing = None
            if piece.level and not listing and (role := _role(piece, level, after_heroes=was_among_heroes)):
                sections.append(section := Section(role, piece, []))
                chapter, listing = (section, None) if role == "scene" else (chapter, section)
            else:
                (listing or chapter).blocks.append(piece)
    return sections


def could_be_no_scene(title: str) -> bool:
    """Whether a heading with this title needs `Scene:` before it to be read as a scene of that name."""
    return is_list_title(title) or any(re.fullmatch(one, title) for one in (NOTE, _GROUP, "Scene: .*"))


def is_list_title(title: str) -> bool:
    """Whether a heading with this title is over characters or tables."""
    return _plain(title) in _ROLES or bool(re.fullmatch(_OTHERS, _plain(title)))


def is_group_title(title: str) -> bool:
    """Whether a heading with this title, such as `Act 1`, may only group scenes."""
    return bool(re.fullmatch(_GROUP, title))


def _plain(title: str) -> str:
    return folded(title).rstrip(": ").removeprefix("the ")


def _is_others(heading: Block) -> bool:
    return bool(re.fullmatch(_OTHERS, _plain(heading.title)))


def _role(heading: Block, level: int, *, after_heroes: bool) -> Role | None:
    """Returns the role of a heading's section, or None if it is part of a scene or of the opening."""
    if heading.level <= max(2, level) and (role := _ROLES.get(_plain(heading.title))):
        return role
    if _is_others(heading) and (heading.level == 1 or heading.level <= level or after_heroes):
        return "others"
    return "scene" if heading.level <= level and not NOTE.fullmatch(heading.title) else None


def _ends(listing: Section, block: Block, level: int) -> bool:
    assert listing.heading
    if not block.level:
        return False
    is_named = re.fullmatch(_SCENE, block.title) or (listing.role == "heroes" and _is_others(block))
    return block.level <= max(listing.heading.level, min(level, 2)) or bool(is_named)


def _scene_level(blocks: Sequence[Block]) -> int:
    """Returns the level of the scenes' headings, or 0 if no heading could be a scene's."""
    headings = [one for one in blocks if one.level]
    if [one.level for one in headings].count(1) == 1 and headings[0].level == 1:
        del headings[0]  # the title, whatever it says
    if named := [one.level for one in headings if re.fullmatch(_SCENE, one.title)]:
        return min(named)
    candidates = list(_possible_scenes(headings))
    tops, seconds = ([_plain(one.title) for one in candidates if one.level == level] for level in (1, 2))
    if len(tops) > 1 and (not seconds or len(set(seconds)) * 2 <= len(seconds)):
        return 1
    lower = [one.level for one in candidates if one.level > 1]
    if not lower:
        return 2 if any(one.level == 2 and _role(one, 2, after_heroes=False) == "scene" for one in headings) else 0
    return 2 if any(one.level == 2 and _plain(one.title) in _ROLES for one in headings) else min(lower)


def _possible_scenes(headings: list[Block]) -> Iterator[Block]:
    """Yields headings that could be scenes: not lists, notes, what is under those, or groups or parts of scenes."""
    taken = 0
    for heading, following in pairwise([*headings, None]):
        assert heading
        if taken and heading.level > taken:
            continue
        is_list = _plain(heading.title) in _ROLES or _is_others(heading)
        taken = max(heading.level, 2) if is_list or NOTE.fullmatch(heading.title) else 0
        is_group = following and following.level > heading.level > 1 and re.fullmatch(_GROUP, heading.title)
        is_part = heading.level > 1 and (
            re.fullmatch(_WITHIN_A_SCENE, heading.title) or is_private_heading(heading.title)
        )
        if heading is headings[0] and heading.level == 1:
            taken = 0
            yield heading
        elif not (taken or is_group or is_part):
            yield heading


def _title(blocks: list[Block], level: int) -> Block | None:
    """The first heading, if it is a `#` and is not itself a scene or a list."""
    places = [at for at, one in enumerate(blocks) if one.level]
    if not places or (first := blocks[places[0]]).level != 1:
        return None
    if level > 1:
        is_list = _plain(first.title) in _ROLES and any(blocks[at].level == 1 for at in places[1:])
        return None if is_list else first
    end = next((at for at in places[1:] if blocks[at].level == 1 or _plain(blocks[at].title) in _ROLES), None)
    under = "\n".join(one.text for one in blocks[places[0] : end] if one.kind != "comment")
    is_played = re.search(r"(?m)^>|[(\[][1-9][)\]]", under) and not re.search(
        r"(?im)^\W*(?:rules|date|shown to)\W*:", under
    )
    return None if is_played or re.fullmatch(_SCENE, first.title) or _plain(first.title) in _ROLES else first


def _without_groups(blocks: list[Block], level: int) -> Iterator[Block]:
    """Drops headings such as `# Act One`, which only group the scenes straight below them."""
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        is_group = following and 0 < block.level < following.level <= level and not NOTE.fullmatch(following.title)
        if not (is_group and _role(block, level, after_heroes=False) == "scene"):
            yield block


def _with_plain_headings(block: Block, pattern: str) -> list[Block]:
    """A paragraph cut at each line that would be a heading, if it had the marks."""
    if block.kind != "paragraph":
        return [block]
    pieces: list[Block] = []
    for number, line in enumerate(block.text.split("\n"), block.line):
        title, piece = " ".join(line.replace("*", "").strip("_").split()), block._replace(text=line, line=number)
        if len(title) <= _LONGEST_PLAIN_HEADING and re.fullmatch(pattern, title):
            level = 3 if NOTE.fullmatch(title) else 2
            pieces.append(piece._replace(kind="heading", level=level, title=title.rstrip(":.")))
        elif pieces and not pieces[-1].level:
            pieces[-1] = pieces[-1]._replace(text=f"{pieces[-1].text}\n{line}")
        else:
            pieces.append(piece)
    return pieces
