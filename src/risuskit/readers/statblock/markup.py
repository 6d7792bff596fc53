"""From pasted text to plain lines: no control characters, typography, bullets or forum marks."""

import re
import unicodedata
from collections.abc import Iterator

from risuskit import limits
from risuskit.refusal import Refusal

# Only the patterns that every paste needs are compiled on import; `re` compiles the others on first use.
_CONTROL = "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
_ESCAPE_CODE = r"\x1b\[[0-9;]{0,20}[A-Za-z]"
_PLAIN: dict[int, int | str] = {
    **{code: chr(code - 0xFEE0) for code in range(ord("０"), ord("９") + 1)},
    **str.maketrans("‘’‚ʼ“”„（）［］【】：，；／−ｄ⟦⟧", "''''\"\"\"()[][]:,;/-d〚〛"),
    **dict.fromkeys((0xF076, 0xF0A7, 0xF0B7, 0xF0D8, 0xF0FC), "•"),  # Word's bullets, as they come out of a PDF.
    **{ord(joined): unicodedata.normalize("NFKC", joined) for joined in "ﬀﬁﬂﬃﬄ"},
}
_MARKED = re.compile(r"[*_`~|<=#\\&\t]|''|::|//|\[[/a-zA-Z\[]|\]\(")
_TAGS = (
    r"(?i)\[/?(?:[bius]|list|ul|ol|quote|code|center|left|right|size|colou?r|font|url|spoiler|indent|h\d|table|tr|td)"
    r"(?:=[^\[\]]{0,200})?\]|\[/(?:li|\*)\]|</?(?:[biup]|em|strong|span|div|ul|ol|li|h\d)>"
)
_BOLD = r"(?i)(?:\*\*|__|'''|\[b\]|<b>)(.{1,250}?)(?:\*\*|__|'''|\[/b\]|</b>)"
_EMPHASIS = r"\*+|`+|~~|''+|(?<![^\s(])//(?=\w)|(?<=[\w)\]])//(?!\w)|(?<!\w)_+|(?<!_)_++(?!\w)"
_LINK = r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{1,200})\]\]|\[([^\[\]]{1,200})\]\((?:https?:|#|/)[^()\s]{0,500}\)"
# A dash before a lone number is a rating that was wrapped.
_BULLET = (
    r"(?i)(?:[-–—+*](?= (?!\d+d?(?:$|[,;])))|-(?=[^\W\d])|[•·◦▪▫■●○‣⁃►▸➢➤→・\ue000-\uf8ff]|\[\*\]|\[li\]|<li>"
    r"|\d{1,3}[.)](?= )|[a-h]\)(?= )|(?-i:o(?= [A-Z]))|\*+(?= )) ?"
)
_BREAK = r"(?i)<br ?/?>|(?<=.)(?=\[\*\]|\[li\]|<li>)"
_HEADING = r"(?i)#{1,6} ?(?!\d)|={1,6}(?=.*=$)|\[h\d\]|<h\d>"

# Text between ⟦ and ⟧ is moved to a private plane, where no rule of the grammar can see it, and moved back at the end.
_PLANE = 0xF0000
_HIDDEN = "[\U000f0000-\U000fffff]+"
_LITERAL = "⟦([^⟦⟧]*+)⟧"
_INNER = str.maketrans("⟦⟧", "〚〛")


class Line:
    """A line, or as much of one as a label covers. Lines that were wrapped are joined with newlines."""

    __slots__ = ("bullet", "field", "gap", "heading", "indent", "label", "number", "text")

    def __init__(self, number: int, text: str, *, gap: bool = False, indent: int = 0) -> None:
        self.number = number
        self.text = text
        self.gap = gap
        self.indent = indent
        self.bullet = False
        self.heading = False
        self.field: str | None = None
        self.label = ""

    def refusal(self, cause: str, at: int = 0) -> Refusal:
        number = self.number + self.text.count("\n", 0, at)
        return Refusal(f"Line {number}: {cause}")


def literal(text: str) -> str:
    """Text marked to be read exactly as it stands."""
    return "⟦" + text.translate(_INNER) + "⟧"


def rejoined(text: str) -> str:
    """Joins wrapped lines. A broken word goes on in lower case, and one with a hyphen of its own with a capital."""
    if "-\n" in text:
        text = re.sub(r"(?i)\b(half|self|well)-\n", r"\1-", text)
        text = re.sub(r"(?<=[^\W\d])-\n(\w)", lambda end: end[1] if end[1].islower() else f"-{end[1]}", text)
    return text.replace("\n", " ")


def value(text: str) -> str:
    """A piece of a line as it goes into a sheet."""
    text = rejoined(text).strip()
    if text.isascii() or max(text) < chr(_PLANE):
        return text
    return re.sub(_HIDDEN, lambda run: "".join(chr(ord(c) - _PLANE) for c in run[0] if ord(c) > _PLANE), text)


def quoted(text: str) -> str:
    """A piece of a line as it goes into a refusal."""
    return f'"{value(text[:60])}{"…" if len(text) > 60 else ""}"'


def without_controls(text: str) -> str:
    if text.isprintable():
        return text
    text = re.sub("[\t-\r\x85\u2028\u2029]", " ", re.sub(_ESCAPE_CODE, "", text))
    return re.sub(_CONTROL, "", re.sub(_HIDDEN, "", text))


def plain_letters(text: str) -> str:
    """Returns the text with no control characters, curly quotes or ligatures."""
    return (
        without_controls(text)
        if text.isascii()
        else re.sub(_CONTROL, "", unicodedata.normalize("NFC", text).translate(_PLAIN))
    )


def plain_lines(text: str, first_line: int = 1) -> list[Line]:
    lines: list[Line] = []
    gap = True
    for number, raw in _numbered(text, first_line):
        body = raw.lstrip("> \t\xa0")
        line = Line(number, " ".join(body.split()), gap=gap, indent=len(raw) - len(body))
        if not line.text.strip("-=_*~—– ") or ("```" in body and re.fullmatch(r"```\w*", line.text)):
            gap = True
            continue
        if not body[0].isalpha() or body[1:2] in (")", " ", "\t"):
            _strip_bullet(line)
        if _MARKED.search(body):
            _strip_marks(line, body)
        if line.text.strip("-:;, "):
            if len(lines) == limits.LINES:
                raise line.refusal(f"The limit is {limits.LINES:,} lines of text.")
            lines.append(line)
            gap = False
        elif "|" in body and lines and lines[-1].bullet and not re.search(r"\d", lines[-1].text):
            gap = lines.pop().gap  # The rule under a table's header: the row above only named the columns.
    return lines


def _numbered(text: str, first_line: int) -> Iterator[tuple[int, str]]:
    for number, raw in enumerate(text.replace("\r\r\n", "\n").splitlines(), first_line):
        if not raw.isprintable():
            raw = "\t".join(map(without_controls, raw.split("\t")))
        if not raw.isascii():
            raw = unicodedata.normalize("NFC", re.sub(_LITERAL, _hide, raw) if "⟦" in raw else raw).translate(_PLAIN)
        for part in re.split(_BREAK, raw) if "<" in raw or "*]" in raw or "[li]" in raw else (raw,):
            yield number, part


def _hide(match: re.Match[str]) -> str:
    text = "\0" + match[1].replace("\t", " ")  # The NUL gives an empty literal some substance.
    return "".join(chr(ord(c) + _PLANE) if c <= "\uffff" else c for c in text)


def _strip_bullet(line: Line) -> None:
    if mark := re.match(_HEADING, line.text):
        line.heading, line.text = True, line.text[mark.end() :].strip("#= ")
    if mark := re.match(_BULLET, line.text):
        line.bullet, line.text = True, line.text[mark.end() :]


def _strip_marks(line: Line, raw: str) -> None:
    text = re.sub(r"\\(?=[^\w\s]|$)", "", line.text).replace("&nbsp;", " ").replace("&amp;", "&")
    text = re.sub(r"(?<=[\w*]) ?:: ", ": ", text, count=1)  # A term and its definition, in Homebrewery or Obsidian.
    if bold := re.match(_BOLD, text):
        rest = text[bold.end() :]
        line.heading |= not rest
        if re.match(r" [^\W\d]", rest) and bold[1][-1].isalpha() and rest[1].isupper():
            text = f"{bold[1]}:{rest}"  # In `**Bob** Viking (4)` the bold does the work of a colon.
    elif cells := re.fullmatch(r"([^\t\d:]+)\t+([^\W\d][^\t]+[)\]])", raw.strip()):
        text = f"{cells[1].strip()}: {cells[2]}"  # Two columns of a spreadsheet.
    text = re.sub(_LINK, lambda link: link[1] or link[2], re.sub(_TAGS, "", text))
    text = re.sub(_EMPHASIS, "", text)
    if text.startswith("|"):
        first, *others = (cell.strip() for cell in text.strip("| ").split("|"))
        line.bullet, text = True, f"{first}: {'; '.join(filter(None, others))}" if others else first
    line.text = " ".join(text.split())
