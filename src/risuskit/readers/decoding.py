"""From the bytes of a file to its text."""

from risuskit.refusal import Refusal


def text_of_file(name: str, data: bytes, encoding: str = "") -> str:
    try:
        text = data.decode(encoding) if encoding else _decoded(data)
    except LookupError:
        raise Refusal(f'There is no encoding called "{encoding}".') from None
    except UnicodeError:
        text = None
    if text is None or "\0" in text:
        raise Refusal(
            f"{name} is not {f'{encoding} ' if encoding else ''}text. Name its encoding, as in --encoding cp1251."
        )
    return text.removeprefix("\ufeff")


def _decoded(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    return None if best is None else str(best)
