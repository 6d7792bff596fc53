"""The id comments of a download. Each says which things a piece is, and fingerprints each field as it then was."""

from base64 import urlsafe_b64encode
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from risuskit.commands.adventures.fields import Fields, checksum

_PRINT = 4
"""Letters in one fingerprint."""


class IdComment(NamedTuple):
    ids: tuple[int, ...]
    prints: frozenset[str]

    def had(self, field: str, value: object) -> bool:
        return bool(value) and _fingerprint(field, value) in self.prints


def _fingerprint(field: str, value: object) -> str:
    # Two hyphens may not stand together in a comment.
    return urlsafe_b64encode(checksum([field, value]).to_bytes(4)[1:]).decode().replace("-", "_")


def write_token(ids: Iterable[int], fields: Fields) -> str:
    prints = "".join(_fingerprint(field, value) for field, value in fields.items() if value)
    return f"{','.join(f'{id:x}' for id in ids)}.{prints}"


def read_token(text: str) -> IdComment:
    """Reads an id comment. One that has been mangled names nothing."""
    ids, _, prints = text.partition(".")
    try:
        numbers = tuple(dict.fromkeys(int(id, 16) for id in ids.split(",") if len(id) < 16))
    except ValueError:
        numbers = ()
    return IdComment(numbers, frozenset(prints[at : at + _PRINT] for at in range(0, len(prints), _PRINT)))


def write_heading_token(newest: int, rules: Fields, tokens: Sequence[str], introduction: str) -> str:
    """The download's newest id, with fingerprints of its rules and of all its tokens. The introduction's follows."""
    return "..".join(filter(None, [write_token([newest], {**rules, "tokens": [*tokens, ""]}), introduction]))
