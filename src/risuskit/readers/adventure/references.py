"""A line that calls on a stat block by its name: `Porter`, `Porter x2` or `2d6 Wharf Rats`."""

import re
from collections.abc import Collection

from risuskit.readers.names import folded

BULLET = r"\s*(?:[-*+]\s+)?"
COUNT = r"\d*d\d+(?: ?[-+] ?\d+)?|\d+"
_REFERENCE = re.compile(rf"(?i)(?:({COUNT}) ?[x×]? )?(.+?)(?:(?: x| ?×) ?({COUNT})| \([x×]({COUNT})\))?\.?")


def reference_in(line: str, known: Collection[str]) -> tuple[str, str] | None:
    """The name, which is one of those `known` once it is folded, and the count."""
    text = re.sub(f"^{BULLET}", "", line).strip("*_ \n")
    if len(text) > 250 or not (found := _REFERENCE.fullmatch(text)):
        return None
    if folded(text) in known:
        return text, ""
    count = found[1] or found[3] or found[4] or ""
    names = [found[2], found[2].removesuffix("s"), found[2].removesuffix("es")] if count else []
    return next(((name, count) for name in names if folded(name) in known), None)
