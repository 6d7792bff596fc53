"""From a document, as its program saved it, to Markdown. What cannot be converted is refused, with what to do."""

import re
from binascii import a2b_base64
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import quote, unquote

from risuskit import limits
from risuskit.commands.parsing.lines import printable
from risuskit.intake.folders import Folder
from risuskit.intake.unpacking import Unzipped, is_zip
from risuskit.readers.adventure.adventure import ID
from risuskit.readers.adventure.embeds import PICTURE_ENDING
from risuskit.readers.decoding import FileText, text_of_file
from risuskit.refusal import Refusal

_SAVE = "Save it as a Word document (.docx) or a PDF, and load that."
_OTHER_KIND = f"is of a kind that cannot be loaded. {_SAVE}"
_REFUSED = (
    (r"\.rtfd?$", rb"(?:\xef\xbb\xbf)?\s*\{\\rtf", f"is in Rich Text Format, which cannot be loaded. {_SAVE}"),
    (r"\.(?:xlsx?|ods|numbers)$", None, "is a spreadsheet. Save it as CSV, and add its characters from that."),
    (None, rb"\xd0\xcf\x11\xe0", f"is in Word's old format, or has a password. {_SAVE}"),
    (r"\.(?:f?odt|pages|wpd|wps|epub|mht|mhtml|webarchive|pptx|odp|key|one|enex)$", None, _OTHER_KIND),
    (r"\.gdoc$", None, "is only a link to Google Docs. Download the document as Word or Markdown, and load that."),
    (r"\.json$", None, "is not an adventure. If it is an exported campaign, restore it instead."),
    (PICTURE_ENDING, rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", "is a picture. Give it to a scene, a note or a character."),
    (None, rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b", "is packed, but not as a zip. Unpack it, and load what is in it."),
)  # fmt: skip
"""The ending of a file's name, the start of its bytes, and what to say of a file that has either."""
_DATA = re.compile(
    r"data:image/[\w.+-]{1,30}(?:;[\w=-]{1,30}){0,3}?;base64,"
    r"""((?:[\w+/=]++|%[\dA-F]{2}|\r?\n(?=[\w+/=]{4,}+[\r\n"']))*+)"""
)
_HTML = r"(?is)\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)?<(?:!doctype html|html|head|body)\b"


class InnerPictures(dict[str, bytes]):
    """The pictures that are in a document itself, by the paths that stand for them in its Markdown."""

    _added = 0

    def add(self, data: bytes) -> str:
        self._added += 1
        limits.check(self._added, limits.PICTURES, "pictures in an adventure")
        path = next((path for path, known in self.items() if known == data), f"Picture {len(self) + 1}")
        self[path] = data
        return quote(path)


def is_document(name: str, files: Mapping[str, bytes]) -> bool:
    """Whether a zip is one program's document, and not a folder that was packed."""
    marks = ("[Content_Types].xml", "mimetype", "Index/Document.iwa")
    return any(path in files for path in marks) or name.lower().endswith((".pages", ".docx"))


def markdown_of(name: str, data: bytes, encoding: str, beside: Folder, pictures: InnerPictures) -> FileText:
    for ending, start, why in _REFUSED:
        if (ending and re.search(ending, name.lower())) or (start and re.match(start, data)):
            raise Refusal(f"{name} {why}")
    is_html, guess = name.lower().endswith((".html", ".htm", ".xhtml")), ""
    if is_zip(data):
        from risuskit.intake.word import html_of_word

        if not is_document(name, files := Unzipped(name, data)):
            raise Refusal(f"{name} is a zip inside another. Unpack it, and load what is in it.")
        if not any(path.startswith("word/") for path in files):
            raise Refusal(f"{name} {_OTHER_KIND}")
        text, is_html = html_of_word(name, files, pictures.add), True
    else:
        text, guess = _text_of(name, data, encoding)
        if not ID.search(text) or is_html:  # a download's texts may hold anything
            text = _DATA.sub(lambda found: pictures.add(_unpacked(found[1])), text)
            is_html = is_html or bool(re.match(_HTML, text[:2000]))
    if is_html:
        from risuskit.intake.web_page import markdown_of_html

        text = markdown_of_html(name, text, beside)
    elif text.lstrip().startswith("<?xml"):
        raise Refusal(f"{name} {_OTHER_KIND}")
    limits.check(len(text), limits.TEXT, "characters of text")
    return FileText(printable(re.sub("[\f\v\u2028\u2029]", "\n", text)), guess)


def _text_of(name: str, data: bytes, encoding: str) -> FileText:
    start = data[:4096]
    is_wide = encoding or start.startswith((b"\xff\xfe", b"\xfe\xff")) or not (any(start[::2]) and any(start[1::2]))
    if not is_wide and len(re.findall(rb"[\0-\x08\x0e-\x1a\x1c-\x1f]", start)) > max(2, len(start) // 50):
        raise Refusal(f"{name} is not a document that can be loaded. Load a PDF, or a Word, Markdown or HTML file.")
    if not encoding and (declared := re.search(rb"(?i)<meta[^<>]*charset=[\"']?([\w-]+)", start)):
        # Browsers read a page that says Latin-1 as Windows-1252, and an editor may have saved it as UTF-8 since.
        for likely in ("utf-8", re.sub("(?i)^iso-8859-1$", "cp1252", declared[1].decode())):
            with suppress(Refusal):
                return text_of_file(name, data, likely)
    return text_of_file(name, data, encoding)


def _unpacked(base64: str) -> bytes:
    try:
        return a2b_base64(unquote(base64) + "==")
    except ValueError:
        return b""
