"""Styles, fonts and pictures, made small and put inside the page."""

import re
from base64 import b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from io import BytesIO

from markupsafe import Markup

from risuskit.paper.templates import FOLDER

_STYLES = ("static/paper.css", "static/prose.css", "static/sheet.css", "chronicle/chronicle.css")
_PORTRAIT = 320
_SIDES = (1600, 1200, 900, 640)
"""The longest side of a map or a handout. The first is how they are kept, and below the last they cannot be read."""


def _as_data_uri(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def styles_for(text: str) -> Markup:
    """The styles, with only the fonts whose letters the text uses."""
    fonts = FOLDER / "static" / "fonts"

    @cache
    def is_used(ranges: str) -> bool:
        letters = re.sub(r"(?:U\+)?(\w{4})(?:, )?", r"\\u\1", ranges)
        return bool(re.search(f"[{letters}]", text))

    faces = [
        face.replace(file, _as_data_uri("font/woff2", (fonts / file).read_bytes()))
        for face, file, ranges in re.findall(
            r'(@font-face \{[^}]*url\("([^"]+)"\)[^}]*unicode-range: ([^;]+);\s*\})',
            (fonts / "fonts.css").read_text("utf-8"),
        )
        if is_used(ranges)
    ]
    sheets = [re.sub(r"(?s)/\*.*?\*/\s*", "", (FOLDER / name).read_text("utf-8")) for name in _STYLES]
    return Markup("\n".join([*faces, *sheets]))


def fitted(portraits: Mapping[str, bytes], large: Mapping[str, bytes], room: int) -> tuple[dict[str, str], int | None]:
    """Each picture's address, as large as fits in so many bytes, and the longest side if they had to be reduced to it."""
    with ThreadPoolExecutor(2) as threads:

        def reduced(pictures: Mapping[str, bytes], side: int) -> dict[str, str]:
            return dict(zip(pictures, threads.map(lambda data: _reduced(data, side), pictures.values()), strict=True))

        small = reduced({name: data for name, data in portraits.items() if name not in large}, _PORTRAIT)
        room -= _size(small)
        side, whole = _SIDES[0], reduced(large, _SIDES[0])
        while whole and side > _SIDES[-1] and (size := _size(whole)) > room:
            # Bytes go roughly by area, which spares trying every step.
            side = next((one for one in _SIDES if one < side and size * (one / side) ** 2 <= room), _SIDES[-1])
            whole = reduced(large, side)
    return small | whole, side if side < _SIDES[0] else None


def _size(pictures: Mapping[str, str]) -> int:
    return sum(map(len, pictures.values()))


def _reduced(data: bytes, side: int) -> str:
    from PIL import Image  # it is slow to import, and many campaigns have no pictures

    with Image.open(BytesIO(data)) as image:
        if max(image.size) > side:
            image.thumbnail((side, side))
            image.save(smaller := BytesIO(), "WEBP", quality=75, method=2)
            data = smaller.getvalue()
        return _as_data_uri("image/webp", data)
