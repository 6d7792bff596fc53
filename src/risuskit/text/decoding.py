"""From the bytes of a file to its text."""


def decoded(data: bytes) -> str:
    """It raises `UnicodeError` for what is in none of the usual encodings."""
    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None:
        raise UnicodeError
    return str(text)
