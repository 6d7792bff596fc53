"""HTML as Markdown, by markdownify. Comments, footnotes, callouts and whatever a browser would hide become private."""

import re
import warnings
from collections import defaultdict
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from bs4 import BeautifulSoup, Comment, Tag
from bs4.element import PreformattedString
from markdownify import MarkdownConverter
from soupsieve import SelectorSyntaxError

from risuskit import limits
from risuskit.intake.folders import Folder
from risuskit.intake.subpages import NOTION_PAGE
from risuskit.readers.adventure.dialects import HIDING, box_of
from risuskit.readers.adventure.embeds import Embed
from risuskit.readers.comments import as_comment
from risuskit.readers.privacy import open_text
from risuskit.refusal import Refusal

_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_BLOCKS = [*_HEADINGS, "p", "div", "section", "figure", "aside", "details", "blockquote", "ul", "ol", "table"]
_NOT_TEXT = ["title", "script", "style", "template", "noscript", "nav", "svg", "button", "select", "xml", "colgroup"]
_FURNITURE = re.compile(r"^(?:icon|page-cover-image|table_of_contents|MsoToc\w+|msocomoff)$")
_ENDED_BY = {"p": _BLOCKS, "li": ["li"], "td": ["td", "th", "tr"], "th": ["td", "th", "tr"], "tr": ["tr"]}
"""Tags that need not be closed, and those that then close them."""
_REMARK = re.compile(r"(?:cmnt|ftnt|_ftn|_edn|_msocom_|comment-|footnote-|endnote-|fn[:-]?|sdfootnote)\d+(?:sym)?")
"""The id of a comment or a footnote, as Google Docs, Word, mammoth and others write it."""
_MACHINE_MADE = r"(?i)automatically generated|AI-generated content"
_ALOUD = r"(?i)Mso(?:Intense)?Quote|MsoBlockText|read.?aloud|boxed"
_KEPT_LINK = rf"^(?:https?:|mailto:|#)|{NOTION_PAGE.pattern}"
_OPTIONS: Any = {"heading_style": "atx", "bullets": "-", "table_infer_header": True, "wrap": True, "wrap_width": None}
_PRIVATE = "private-text"


def markdown_of_html(name: str, html: str, beside: Folder) -> str:
    limits.check(len(html), limits.MARKUP, "bytes of text and formatting in a document")
    limits.check(html.count("<"), limits.TAGS, "marks of formatting in a document")
    try:
        with warnings.catch_warnings(action="ignore"):
            page = _Page(html, "html.parser")
            _apply_styles(page, beside)
        _drop_furniture(page)
        _bring_remarks_in(page)
        _mark_private_parts(page)
        _simplify(page)
        text = _Converter(**_OPTIONS).convert_soup(page)
    except (RecursionError, AssertionError):
        raise Refusal(f"{name} is too tangled a page to read. Print it as a PDF, and load that.") from None
    # Bold words side by side are one phrase, which may be a private label.
    text = "\n".join(line.rstrip(" \xa0") for line in re.sub(r"\*\*( ?)\*\*", r"\1", text).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"


def _said(tag: Tag, attribute: str) -> str:
    value = tag.get(attribute) or ""
    return value if isinstance(value, str) else " ".join(value)


class _Page(BeautifulSoup):
    """A page in which the tags that need not be closed end where a browser ends them."""

    def handle_starttag(self, name: str, *arguments: Any, **options: Any) -> Tag | None:
        while self.currentTag and name in _ENDED_BY.get(self.currentTag.name, ()):
            self.handle_endtag(self.currentTag.name)
        limits.check(len(self.tagStack), limits.NESTING, "tags inside one another")
        return super().handle_starttag(name, *arguments, **options)


def _apply_styles(page: BeautifulSoup, beside: Folder) -> None:
    """Copies into each tag's own style the rules of its classes, and any other rule that hides it."""
    sheets = [tag.get_text() for tag in page("style")]
    for address in {_said(link, "href") for link in page("link", rel="stylesheet")}:
        with suppress(Refusal):
            if path := beside.find(unquote(address).partition("?")[0]):
                sheets.append(beside.read(path).decode(errors="replace"))
    tags, by_class, hiding = page.find_all(True), defaultdict[str, str](str), set[str]()
    names = {name for tag in tags for name in f"{_said(tag, 'class')} {_said(tag, 'id')}".split()}
    css = re.sub(r"(?s)/\*.*?(?:\*/|\Z)|<!--|-->|@import[^;]*;", "", "\n".join(sheets))
    for selectors, style in re.findall(r"(?<![^{};])([^{};]++)\{(?=([^{}]*+))", css):
        for selector in map(str.strip, selectors.split(",")):
            if re.fullmatch(r"\.[\w-]+", selector):
                by_class[selector[1:]] += f"{style};"
            elif re.search(HIDING, style) and names.issuperset(re.findall(r"[.#]([\w-]+)", selector.partition(":")[0])):
                hiding.add(selector)
    limits.check(len(hiding) * len(tags), limits.STYLE_MATCHES, "tags times styles that hide them")
    for selector in hiding:
        with suppress(SelectorSyntaxError, NotImplementedError):
            for tag in page.select(selector):
                tag["hidden"] = ""
    for tag in tags:
        tag["style"] = "".join(by_class[name] for name in _said(tag, "class").split()) + _said(tag, "style")


def _drop_furniture(page: BeautifulSoup) -> None:
    for tag in [*page(_NOT_TEXT), *page(class_=_FURNITURE)]:
        tag.extract()
    for mark in [one for one in page.descendants if isinstance(one, PreformattedString)]:
        if isinstance(mark, Comment) and not re.match(r"\s*(?:\[|/?\$?$|/?wp:|\w+Fragment|saved from url)", mark):
            mark.replace_with(page.new_tag(_PRIVATE, string=str(mark)))
        else:
            mark.extract()


def _bring_remarks_in(page: BeautifulSoup) -> None:
    """Moves comments and footnotes to where they are marked. At the end, they might fall into a handout."""
    links = {_said(link, "href"): link for link in reversed(page("a"))}
    for target in page.find_all(True):
        if not _REMARK.fullmatch(id := _said(target, "name") or _said(target, "id")):
            continue
        remark = target.find_next_sibling("dd") if target.name == "dt" else target
        if target.name == "a":
            remark = box if (box := target.find_parent(["div", "li"])) and box.a is target else target.find_parent("p")
        if remark:
            for back in [target] * (target is not remark) + list(remark.select("a[href^='#']")):
                back.extract()
            remark.name, remark.attrs = _PRIVATE, {"remark": "yes"}
            if (link := links.pop(f"#{id}", None)) and link.parent:
                link.replace_with(remark)


def _mark_private_parts(page: BeautifulSoup) -> None:
    for tag in page(re.compile("^(?!(?:html|body)$)")):
        is_hidden = tag.has_attr("hidden") or re.search(HIDING, _said(tag, "style"))
        marks = f"{tag.name} {_said(tag, 'class')}"
        # Programs that keep notes call the whole page one.
        is_section = "note" in marks.split() and bool(tag.select_one("h1, h2"))
        is_section = is_section or (tag.name == "details" and bool(tag.select_one("summary > :is(h1, h2, h3)")))
        box = box_of(re.sub(r"\b(?:note|details)\b", "", marks) if is_section else marks)
        # A table of one cell is how a word processor draws a box, and its first words say whose it is.
        if tag.name == "table" and len(tag("td", limit=2)) == 1 and tag.p and tag.p.text and not open_text(tag.p.text):
            box = "private"
        if not is_hidden and box == "private" and tag.name in _BLOCKS and not tag.find_parent(["td", "th"]):
            tag.wrap(quotation := page.new_tag("blockquote"))
            quotation.insert(0, page.new_tag("p", string="[!note]"))
        elif is_hidden or box == "private":
            tag.wrap(page.new_tag(_PRIVATE, attrs={"block": "yes" if tag.name in _BLOCKS else ""}))
        elif tag.name in ("p", "div") and (box == "aloud" or re.search(_ALOUD, _said(tag, "class"))):
            tag.wrap(page.new_tag("div" if tag.find_parent("blockquote") else "blockquote"))


def _simplify(page: BeautifulSoup) -> None:
    """Turns what only looks like a title, a list or a table into what it is."""
    for tag in page(["aside", "figure", "summary", "details", "header", "footer"]):
        tag.name = "div"  # which markdownify sets apart, as it does not these
    title = page.find(["p", "h1"], class_=["title", "MsoTitle", "page-title"])
    if title and title.get_text().strip():
        headings = [one for one in page.find_all(_HEADINGS) if one is not title]
        for heading in headings if any(one.name == "h1" for one in headings) else ():
            heading.name = f"h{min(6, int(heading.name[1]) + 1)}"
        title.name = "h1"
    for table in page.find_all("table"):
        if len(table("tr", limit=2)) < 2 or table.find([*_HEADINGS[:2], "table"]):
            for part in [table, *table.find_all(["thead", "tbody", "tr", "td", "th"])]:
                if part is table or part.find_parent("table") is None:
                    part.name = "div"
    for picture in reversed(page.find_all("img")):
        around = picture.find_parents([*_HEADINGS, "table", "a", "b", "strong", "em", "i", _PRIVATE])
        if around and not any(one.name == _PRIVATE for one in around):
            around[-1].insert_after(picture)
    for tag in page.find_all(["ul", "ol"]):
        # Notion makes a list of each item.
        if isinstance(before := tag.previous_sibling, Tag) and before.name == tag.name:
            before.extend(tag.extract().contents[:])
    for tag in page("ol"):
        limits.check(len(tag("li", recursive=False)), limits.LIST_ITEMS, "items in a numbered list")


class _Converter(MarkdownConverter):
    def convert_private_text(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if not text.strip():
            return text
        if el.get("block") and "_inline" not in parent_tags:
            return f"\n\n{as_comment(text)}\n\n"
        before, after = (" " if end.isspace() and not el.get("remark") else "" for end in (text[0], text[-1]))
        return before + as_comment(" ".join(text.split())) + after

    def convert_span(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        style = _said(el, "style")
        marks = "**" if re.search(r"font-weight: ?(?:bold|[6-9]00)", style) else ""
        marks += "*" if re.search("font-style: ?italic", style) else ""
        is_plain = not text.strip() or "\n" in text or any(name in parent_tags for name in _HEADINGS)
        return text if is_plain else text.replace(text.strip(), marks + text.strip() + marks, 1)

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if _REMARK.fullmatch((address := _said(el, "href"))[1:]):  # a second mark of one footnote
            return ""
        is_kept = re.search(r"\w\w", text) and "\n" not in text and re.search(_KEPT_LINK, address)
        return f"[{text}]({address.replace(' ', '%20')})" if is_kept else text

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        path, caption = unquote(_said(el, "src")), _said(el, "alt")
        return f"\n{Embed(path, '' if re.search(_MACHINE_MADE, caption) else caption).written()}\n" if path else ""

    def convert_iframe(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        path = re.sub(r"[\[\]|\s]", "", _said(el, "src") or _said(el, "data"))
        return f"\n\n![[{path[: limits.NAME]}]]\n\n" if path else text

    convert_embed = convert_object = convert_video = convert_audio = convert_iframe

    def convert_td(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        span = int(_said(el, "colspan")) if re.fullmatch("[1-9]", _said(el, "colspan")) else 1
        return " " + " ".join(text.split()).replace("|", r"\|") + " |" * span

    convert_th = convert_td
