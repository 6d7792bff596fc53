"""Pictures, and whatever else a text embeds with `![]()` or `![[]]`."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote

EMBED = re.compile(
    r"!\[(?P<caption>[^\[\]\n]{0,500})\]\( ?(?:<(?P<bracketed>[^<>\n]{1,2000})>"
    r"""|(?P<path>(?:[^<>()\n]|\([^()\n]{0,200}\)){1,2000}?))(?: ["'][^"'\n]{0,500}["'])? ?\)"""
    r"|!\[\[(?P<name>[^\[\]|\n]{1,500}+)[^\[\]\n]{0,500}+\]\]"
)
PICTURE_ENDING = r"(?i)\.(?:png|jpe?g|jfif|gif|webp|bmp|tiff?|hei[cf]|avif|svg)$"
_OTHER_ENDING = r"(?i)\.(?:pdf|md|html?|docx?|csv|canvas|base|mp[34]|m4a|wav|ogg|flac|mov|webm|mkv)(?:#.*)?$"


class Embed(NamedTuple):
    path: str
    caption: str = ""
    is_picture: bool = True

    @property
    def title(self) -> str:
        return self.caption or re.split(r"[/\\]", self.path)[-1]

    def written(self) -> str:
        caption = re.sub(r"[\[\]]|<(?=\\?!)|%(?=%)", "", " ".join(self.caption.split()))[:500]
        return f"![{caption}]({quote(self.path, safe='/:')})"


def embed_of(found: re.Match[str]) -> Embed:
    """Reads a match of `EMBED`. In double brackets, a name with no ending is another page's."""
    if found["name"]:
        path = found["name"].partition("#")[0].strip(" \\") or found["name"]
        return Embed(path, "", bool(re.search(PICTURE_ENDING, path)))
    path = unquote(re.sub(r"\\(?=[()])", "", found["bracketed"] or found["path"])).strip()
    return Embed(path, found["caption"], not re.search(_OTHER_ENDING, path))


def embed_in(line: str) -> Embed | None:
    """Returns what a line embeds, if that is all that it holds."""
    return embed_of(found) if (found := EMBED.fullmatch(line.strip())) else None


def picture_in(line: str) -> Embed | None:
    """Returns the picture on a line, if that is all that the line holds."""
    return embed if (embed := embed_in(line)) and embed.is_picture else None


def is_on_the_web(path: str) -> bool:
    return bool(re.match("(?i)https?:|//", path))
