"""A Word document as HTML, by mammoth, which is told what is hidden and what each style is for."""

import re
from collections.abc import Callable, Iterator
from io import BytesIO
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

import mammoth

from risuskit import limits
from risuskit.intake.unpacking import Unzipped
from risuskit.readers.privacy import is_private_heading
from risuskit.refusal import Refusal

_PURPOSES = {
    "p.title:fresh": "^title$",
    "blockquote > p:fresh": "quot(?:e|ation)|block text|read.?aloud|box(?:ed)?.?text",
    "!": r"^(?:toc|contents) (?:\d|heading)",
    **{f"h{level}:fresh": f"^heading {level}$" for level in range(1, 7)},
}
"""By the names of styles, which Word keeps in English whatever its language."""
_VANISH = rb"""<(\w+:)vanish\b(?![^<>]*["'](?:0|false|off)["'])[^<>]*>(?:\s*</\1vanish>)?"""


def html_of_word(name: str, files: Unzipped, keep_picture: Callable[[bytes], str]) -> str:
    """`keep_picture` takes a picture's bytes, and returns the path that stands for it."""
    paths = [path for path in files if path.endswith((".xml", ".rels"))]
    limits.check(sum(map(files.size_of, paths)), limits.MARKUP, "bytes of text and formatting in a document")
    parts = {path: files[path] for path in paths}
    limits.check(sum(part.count(b"<") for part in parts.values()), limits.TAGS, "marks of formatting in a document")

    def source(image: Any) -> dict[str, str]:
        # Each picture stands in the copy as its own path, so that only those in use are unpacked.
        try:
            with image.open() as file:
                data = files[file.read().decode()]
        except (KeyError, ValueError, Refusal):  # it is a link to a file elsewhere, or is damaged
            data = b""
        return {"src": keep_picture(data)}

    try:
        if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in parts.values()):
            raise ValueError("Word defines no entities, and they can swell.")
        style_map = "\n".join(_style_map(parts.get("word/styles.xml", b"<none/>")))
        with ZipFile(copy := BytesIO(), "w") as archive:
            for path in files:
                archive.writestr(path, _hidden_as_highlighted(parts[path]) if path in parts else path)
        converted = mammoth.convert_to_html(
            copy,
            style_map=style_map,
            convert_image=mammoth.images.img_element(source),
            include_embedded_style_map=False,
            external_file_access=False,
        )
    except Refusal:
        raise
    except Exception:  # mammoth lets out whatever a damaged document causes
        raise Refusal(f"{name} is damaged, and cannot be read. Open it in Word, and save it again.") from None
    return str(converted.value)


def _hidden_as_highlighted(xml: bytes) -> bytes:
    """Left alone, mammoth shows hidden text. It does tell what is highlighted, for which an adventure has no use."""
    return re.sub(_VANISH, rb'<\1highlight \1val="hidden"/>', re.sub(rb"(</?\w+:)highlight", rb"\1unused", xml))


def _style_map(xml: bytes) -> Iterator[str]:
    """Yields mammoth's rules for a document's styles. Each is treated as those on which it is based are."""
    yield from ("highlight => span.hidden", "comment-reference => sup")
    root = ElementTree.fromstring(xml)
    w = root.tag[: root.tag.find("}") + 1]
    styles = {
        style.get(f"{w}styleId", ""): {one.tag.removeprefix(w): one.get(f"{w}val", "") for one in style.iter()}
        for style in root.iterfind(f"{w}style")
    }
    for id, style in styles.items():
        line = [style]
        while len(line) < 20 and (base := styles.get(line[-1].get("basedOn", ""))):
            line.append(base)
        selector = re.sub("[^A-Za-z]", r"\\\g<0>", id)
        if any(map(_is_private, line)):
            yield from (f"p.{selector} => aside > p:fresh", f"r.{selector} => span.hidden")
        elif purpose := next(filter(None, map(_purpose, line)), None):
            yield f"p.{selector} => {purpose}"


def _is_private(style: dict[str, str]) -> bool:
    name = re.sub(r" (?:char|text|box)$", "", style.get("name", "").lower())
    is_hidden = style.get("vanish", "0") not in ("0", "false", "off")
    return is_hidden or is_private_heading(name) or name in ("callout", "sidebar")


def _purpose(style: dict[str, str]) -> str | None:
    names = [style.get("name", "").lower()]
    if (level := style.get("outlineLvl", "")) in tuple("012345"):
        names.append(f"heading {int(level) + 1}")
    return next((html for name in names for html, pattern in _PURPOSES.items() if re.search(pattern, name)), None)
