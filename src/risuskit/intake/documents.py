"""Which of some files is the adventure, and its Markdown and pictures, whatever program saved it."""

import posixpath
import re
from collections.abc import Mapping
from typing import NamedTuple

from risuskit import limits
from risuskit.intake.converting import InnerPictures, markdown_of
from risuskit.intake.folders import Folder, is_clutter
from risuskit.intake.subpages import NOTION_PAGE, Subpages
from risuskit.readers.adventure.blocks import blocks_of
from risuskit.readers.adventure.embeds import EMBED, PICTURE_ENDING, embed_of, is_on_the_web
from risuskit.refusal import Refusal

_LIKELIEST = (r"\.(?:md|markdown)$", r"\.(?:docx|x?html?)$", r"\.pdf$", r"\.zip$", r"\.txt$")
"""The endings of files that could be the adventure. A later kind is taken for something that came with an earlier."""
_MOST_NAMED = 5


class Document(NamedTuple):
    text: str
    pictures: dict[str, bytes]
    """As the campaign keeps them, by their paths in the text."""
    left_out: list[str]
    """As `Load.left_out` has them."""


def adventure_among(files: Mapping[str, bytes], zip_name: str = "") -> str:
    """Returns the path of the one file that is the adventure. Of several, it is the highest or is named as their zip is."""
    if len(files) == 1 and not zip_name:
        return next(iter(files))
    paths = [path for path in files if not is_clutter(path) and not re.search(PICTURE_ENDING, path)]
    paths = next(filter(None, ([one for one in paths if re.search(kind, one.lower())] for kind in _LIKELIEST)), paths)
    if not paths:
        raise Refusal("There is no adventure among those files. Load a PDF, or a Word, Markdown or HTML file.")
    depth = min(path.count("/") for path in paths)
    paths = [one for one in paths if _stem(one) == _stem(zip_name)] or [one for one in paths if one.count("/") == depth]
    if paths[1:]:
        names = ", ".join(posixpath.basename(path)[: limits.NAME] for path in sorted(paths)[:_MOST_NAMED])
        more = " and others" if paths[_MOST_NAMED:] else ""
        raise Refusal(f"Any of these could be the adventure: {names}{more}. Load one at a time, with its pictures.")
    return paths[0]


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0].casefold()


def read_document(name: str, data: bytes, encoding: str, beside: Folder) -> Document:
    inner, guesses = InnerPictures(), list[str]()

    def read(path: str, data: bytes) -> str:
        text, guess = markdown_of(path, data, encoding, beside, inner)
        guesses.extend([f"{guess}={path}"] if guess else [])
        return text

    subpages = Subpages(beside, lambda path: read(path, beside.read(path)))
    text = subpages.whole(name, read(name, data))
    unlinked = [path for path in beside.sent if path not in subpages.joined and not is_clutter(path)]
    strays = [posixpath.basename(path) for path in unlinked if NOTION_PAGE.search(path) and not path.endswith(".csv")]
    pages = [*subpages.missing, *[NOTION_PAGE.sub("", one) for one in strays]]
    document = Document(text, {}, guesses + [f"page={title}" for title in pages])
    prepared: dict[str, bytes] = {}
    for path in _picture_paths(text):
        try:
            if path in inner:
                document.pictures[path] = prepared_picture(path, inner[path])
            elif found := beside.find(path):
                prepared[found] = prepared.get(found) or prepared_picture(found, beside.read(found))
                document.pictures[path] = prepared[found]
            elif beside.is_outside(path):
                document.left_out.append(f"outside={path}")
        except Refusal:
            document.left_out.append(f"unreadable={path}")
    return document


def prepared_picture(name: str, data: bytes) -> bytes:
    from risuskit.intake.pictures import prepared  # Pillow is slow to load, and most adventures have no picture

    limits.check(len(data), limits.FILE_BYTES, "bytes in a picture")
    return prepared(name, data)


def _picture_paths(text: str) -> list[str]:
    """The paths of an adventure's pictures. Web addresses are left out, since nothing is fetched."""
    blocks = blocks_of(text) if "![" in text or "<img" in text else []
    texts = [one.text for one in blocks if one.kind not in ("text", "comment")]
    embeds = map(embed_of, EMBED.finditer("\n".join(texts)))
    paths = dict.fromkeys(one.path for one in embeds if one.is_picture and not is_on_the_web(one.path))
    limits.check(len(paths), limits.PICTURES, "pictures in an adventure")
    return list(paths)
