"""From the bytes of a file to its text."""

from typing import NamedTuple

from risuskit.refusal import Refusal

ENCODINGS = {
    "utf-16": "UTF-16",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1252": "Windows-1252 (Western)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1257": "Windows-1257 (Baltic)",
    "cp932": "Shift JIS (Japanese)",
    "gb18030": "GB 18030 (Chinese)",
}
"""What a file may be in besides UTF-8, without saying so."""
_HEAD_START = {"cp1252": 0.03}
"""A foreign name in an English text is too little to go on, and Hélène must not become Hélčne."""
_STRAYS = bytes([*range(1, 9), 11, 12, *range(14, 32)])
"""Control characters, for which a short text would be taken for no text at all."""
_PLAIN = bytes([*b"\t\n\r", *range(32, 127)])


class FileText(NamedTuple):
    text: str
    guess: str
    """The encoding that it was taken to be in, or nothing if that was UTF-8 or was named."""


def text_of_file(name: str, data: bytes, encoding: str = "") -> FileText:
    taken = encoding or _likeliest(data)
    try:
        text = data.decode(taken)
    except LookupError:
        raise Refusal(f'There is no encoding called "{encoding}".') from None
    except UnicodeError:
        text = None
    if text is None or "\0" in text:
        raise Refusal(f"{name} is not {f'{encoding} ' if encoding else ''}text. Save it as UTF-8, and try again.")
    return FileText(text.removeprefix("\ufeff"), taken if taken in ENCODINGS and not encoding else "")


def _likeliest(data: bytes) -> str:
    if not data.translate(None, _PLAIN):  # as most scripts are, and the detector is slow to start
        return "ascii"
    from chardet import detect_all

    found = detect_all(
        data.translate(None, _STRAYS),
        ignore_threshold=True,
        include_encodings=["ascii", "utf-8", "utf-8-sig", *ENCODINGS],
        compat_names=False,
        max_bytes=len(data) + 1,
    )
    return (
        max(found, key=lambda one: one["confidence"] + _HEAD_START.get(one["encoding"] or "", 0))["encoding"] or "utf-8"
    )
