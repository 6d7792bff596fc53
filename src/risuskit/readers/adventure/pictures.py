"""Where each of an adventure's pictures belongs."""

import re
from collections.abc import Collection

from risuskit.readers.adventure.adventure import Chapter, WrittenNote
from risuskit.readers.adventure.blocks import Block
from risuskit.readers.adventure.embeds import EMBED, Embed, embed_of, is_on_the_web
from risuskit.readers.privacy import private_parts

_SPACED = re.compile(rf"\s?(?:{EMBED.pattern})")


def place_picture(picture: Embed, chapter: Chapter, *, is_private: bool) -> None:
    """Gives a chapter its first open picture, and makes a handout of any other."""
    if is_on_the_web(picture.path):
        return
    if chapter.picture or is_private:
        chapter.notes.append(as_handout(picture))
    else:
        chapter.picture, chapter.caption = picture.path, picture.caption


def as_handout(picture: Embed) -> WrittenNote:
    return WrittenNote(picture.title, is_handout=True, picture=picture.path)


def pictures_apart(blocks: list[Block], private: Collection[int]) -> tuple[list[Block], list[tuple[Embed, bool]]]:
    """Takes the pictures out of paragraphs of prose, and says of each whether its paragraph has a private part."""
    kept, pictures = list[Block](), list[tuple[Embed, bool]]()
    for block in blocks:
        found = [one for one in EMBED.finditer(block.text) if block.kind == "paragraph" and _is_own_picture(one)]
        is_private = bool(found) and (block.line in private or bool(private_parts(EMBED.sub("", block.text))))
        pictures += [(embed_of(one), is_private) for one in found]
        text = (
            _SPACED.sub(lambda one: "" if _is_own_picture(one) else one[0], block.text).strip() if found else block.text
        )
        kept += [block._replace(text=text)] if text else []
    return kept, pictures


def _is_own_picture(found: re.Match[str]) -> bool:
    return (embed := embed_of(found)).is_picture and not is_on_the_web(embed.path)
