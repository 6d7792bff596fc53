"""What each piece of an adventure became, and how its fields stood when it was last loaded or downloaded.

A download's id comments say which things each piece is, and fingerprint each field as it then was.
"""

import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from risuskit.campaign.entities import Loaded, LoadedPiece, Note
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.fields import Fields, Thing, checksum, fields_of
from risuskit.commands.adventures.pieces import TYPES, Kind, Piece
from risuskit.readers.names import fold, fold_title
from risuskit.rules.character import Character

_PRINT = 4
"""Letters in one fingerprint."""

UNKNOWN = -1
"""The checksum of a field that was never seen on both sides at once. Both count as having changed it."""
_INTRODUCTION = "introduction"
_KEY = re.compile(r"(?:(.*)\t(cast|note|handout)\t|(scene|shelf|table|counter) )([^\t]*)(?:\t\d+)?")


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


class Address(NamedTuple):
    """What a key says of a piece."""

    kind: Kind
    name: str
    home: str = ""
    """The key of its scene, or "heroes" or "opening"."""

    @property
    def key(self) -> str:
        """The address as one string, joined by tabs, which no folded name has."""
        if self.home in ("rules", _INTRODUCTION):
            return self.home
        return f"{self.home}\t{self.kind}\t{self.name}" if self.home else f"{self.kind} {self.name}"


def address_of(kind: Kind, thing: Thing, name: str, scene_key: str = "") -> Address:
    if kind == "rules" or (isinstance(thing, Note) and thing.kind == _INTRODUCTION):
        return Address(kind, "", _INTRODUCTION if kind == "note" else kind)
    if kind not in ("cast", "note"):
        return Address(kind, fold_title(name) if kind == "scene" else fold(name))
    is_hero = isinstance(thing, Character) and thing.hero
    return Address(kind, fold(name), "heroes" if is_hero else scene_key or "opening")


def address_in(key: str) -> Address:
    if not (found := _KEY.fullmatch(key)):
        return Address("note" if key == _INTRODUCTION else "rules", "", key)
    kind = next(kind for kind in TYPES if kind == (found[2] or found[3]).replace("handout", "note"))
    return Address(kind, found[4], found[1] or "")


def things_of(campaign: Campaign, kind: Kind, mark: LoadedPiece | None) -> list[Thing]:
    """Returns the things that a piece became, and that are still in the campaign."""
    return [thing for id in (mark.ids if mark else ()) if (thing := campaign.all(TYPES[kind]).get(id))]


def could_be(campaign: Campaign, kind: Kind, ids: Sequence[int]) -> bool:
    """Whether the campaign may have given these ids to one piece of this kind. A comment can be put on the wrong one."""
    others = [campaign.all(TYPES[other]) for other in TYPES if other != kind]
    are_free = all(campaign.rank(id) <= campaign.serial.last and not any(id in one for one in others) for id in ids)
    return are_free and (kind == "cast" or len(ids) == 1)


def shelf_names(ledgers: Iterable[Loaded]) -> set[str]:
    """Returns the shelf names that files have used, which still mean a stat block after the shelf loses it."""
    return {address_in(key).name for one in ledgers for key, mark in one.marks.items() if "shelved" in mark.parts}


class Baseline:
    """The checksum of each field of a piece, in the file and in the campaign, when it was last settled."""

    def __init__(self, in_file: dict[str, int], in_campaign: dict[str, int]) -> None:
        self.in_file, self.in_campaign = in_file, in_campaign

    @classmethod
    def of(cls, campaign: Campaign, piece: Piece, *, is_own_download: bool) -> "Baseline":
        mark, written = piece.mark or LoadedPiece(kept={}), piece.fields(campaign)
        if mark.kept is not None:
            return cls(dict(mark.parts), mark.parts | mark.kept)
        if is_own_download and mark.token:
            things = things_of(campaign, piece.kind, mark)
            parts = _from_token(mark.token, written, [fields_of(campaign, one) for one in things])
        else:  # format 3 kept only some fields, under a few other names
            parts = dict.fromkeys(written, UNKNOWN)
            parts |= {"name" if name == "title" else name: sum for name, sum in mark.parts.items()}
        return cls(parts, dict(parts))

    def file_changed(self, field: str, value: object) -> bool:
        return checksum(value) != self.in_file.get(field, 0)

    def campaign_changed(self, field: str, value: object) -> bool:
        return checksum(value) != self.in_campaign.get(field, 0)

    def rename(self, old: str, new: str) -> None:
        for side in (self.in_file, self.in_campaign):
            side[new] = side.pop(old, 0)

    def mark(self, ids: Iterable[int], token: str) -> LoadedPiece:
        parts = {field: sum for field, sum in self.in_file.items() if sum}
        fields = self.in_campaign | parts
        kept = {field: sum for field in fields if (sum := self.in_campaign.get(field, 0)) != parts.get(field, 0)}
        return LoadedPiece(tuple(ids), parts, kept, token)


def _from_token(text: str, written: Fields, own: list[Fields]) -> dict[str, int]:
    """Returns each field's baseline: the side that fits the id comment. If none, both changed it or one added it."""
    token = read_token(text)
    parts = {field: UNKNOWN for field in written if not own or any(field in one for one in own)}
    for fields in (*own, written, {"count": str(len(token.ids))}):
        parts |= {field: checksum(value) for field, value in fields.items() if token.had(field, value)}
    return parts
