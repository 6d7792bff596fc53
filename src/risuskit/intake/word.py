"""A Word document as HTML, by mammoth, which is first told what is hidden and what each style is for."""

import re
from collections.abc import Callable, Iterator
from io import BytesIO
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

import mammoth

from risuskit import limits
from risuskit.intake.unpacking import Unzipped
from risuskit.readers.privacy import is_private_heading
from risuskit.refusal import Refusal

_STYLE_MAP = """
p.RisusTitle => p.title:fresh
p.RisusAloud => blockquote > p:fresh
p.RisusPrivate => aside > p:fresh
p.RisusContents => !
r.RisusHidden => span.hidden
comment-reference => sup
"""
_PURPOSES = {
    "RisusTitle": "^title$",
    "RisusAloud": "quot(?:e|ation)|block text|read.?aloud|box(?:ed)?.?text",
    "RisusContents": r"^(?:toc|contents) (?:\d|heading)",
    **{f"Heading{level}": f"^heading {level}$" for level in range(1, 7)},
}
"""By the names of styles, which Word keeps in English whatever its language."""


def html_of_word(name: str, files: Unzipped, keep_picture: Callable[[bytes], str]) -> str:
    """`keep_picture` takes a picture's bytes, and returns the path that stands for it."""
    body = next((path for path in files if re.fullmatch(r"word/document\d*\.xml", path)), None)
    if not body:
        raise Refusal(
            f"{name} is of a kind that cannot be loaded. Save it as a Word document (.docx) or a PDF, and load that."
        )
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
        parts[body] = _marked(parts[body], parts.get("word/styles.xml", b"<none/>"))
        with ZipFile(copy := BytesIO(), "w") as archive:
            for path in files:
                archive.writestr(path, parts.get(path, path))
        converted = mammoth.convert_to_html(
            copy,
            style_map=_STYLE_MAP,
            convert_image=mammoth.images.img_element(source),
            include_embedded_style_map=False,
            external_file_access=False,
        )
    except Refusal:
        raise
    except Exception:  # mammoth lets out whatever a damaged document causes
        raise Refusal(f"{name} is damaged, and cannot be read. Open it in Word, and save it again.") from None
    return str(converted.value)


class _Styles:
    def __init__(self, xml: bytes, namespace: str) -> None:
        self._w = namespace
        self._by_id = {one.get(f"{namespace}styleId"): one for one in ElementTree.fromstring(xml).iterfind("{*}style")}

    def value(self, element: Element, path: str) -> str | None:
        """The value at a path such as `rPr/vanish`: "" if it is there with none, and None if it is not."""
        found = element.find("/".join(self._w + step for step in path.split("/")))
        return None if found is None else found.get(f"{self._w}val", "")

    def of(self, element: Element, path: str) -> Iterator[Element]:
        """Yields the style that is named at the path, and those on which it is based."""
        id = self.value(element, path)
        for _ in range(20):
            if id is None or (style := self._by_id.get(id)) is None:
                return
            yield style
            id = self.value(style, "basedOn")

    def purpose(self, paragraph: Element) -> str | None:
        styles = list(self.of(paragraph, "pPr/pStyle"))
        if any(map(self._is_private, styles)):
            return "RisusPrivate"
        for one in (paragraph, *styles):
            name = (self.value(one, "name") or "").lower()
            if purpose := next((id for id, pattern in _PURPOSES.items() if re.search(pattern, name)), None):
                return purpose
            if (level := self.value(one, "pPr/outlineLvl")) in tuple("012345"):
                return f"Heading{int(level or 0) + 1}"
        return None

    def is_hidden(self, run: Element, paragraph: Element) -> bool:
        own = list(self.of(run, "rPr/rStyle"))
        said = (self.value(one, "rPr/vanish") for one in (run, *own, *self.of(paragraph, "pPr/pStyle")))
        vanishes = next((value for value in said if value is not None), "0") not in ("0", "false", "off")
        return vanishes or any(map(self._is_private, own))

    def _is_private(self, style: Element) -> bool:
        name = re.sub(r"(?i) (?:char|text|box)$", "", self.value(style, "name") or "")
        return is_private_heading(name) or name.lower() in ("callout", "sidebar")

    def give(self, element: Element, properties: str, kind: str, id: str) -> None:
        if (found := element.find(self._w + properties)) is None:
            element.insert(0, found := Element(self._w + properties))
        found[:] = [
            Element(self._w + kind, {f"{self._w}val": id}),
            *[one for one in found if one.tag != self._w + kind],
        ]


def _marked(body: bytes, styles_xml: bytes) -> bytes:
    """Gives paragraphs and hidden runs the styles of `_STYLE_MAP`. Left alone, mammoth would show hidden text."""
    document = ElementTree.fromstring(body)
    namespace = document.tag[: document.tag.index("}") + 1]
    styles = _Styles(styles_xml, namespace)
    for paragraph in document.iter(f"{namespace}p"):
        for run in paragraph.iter(f"{namespace}r"):
            if styles.is_hidden(run, paragraph):
                styles.give(run, "rPr", "rStyle", "RisusHidden")
        if purpose := styles.purpose(paragraph):
            styles.give(paragraph, "pPr", "pStyle", purpose)
    return bytes(ElementTree.tostring(document, encoding="utf-8"))
