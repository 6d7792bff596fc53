"""What a page may say on its socket: that a figure has moved, or that someone points at the map."""

import msgspec
from msgspec import Struct

from risuskit.parts.maps import Point
from risuskit.refusal import Refusal


class FigureMove(Struct, forbid_unknown_fields=True):
    map: str
    who: int
    at: Point | None


class Ping(Struct, forbid_unknown_fields=True):
    map: str
    at: Point


class Pointing(Struct, forbid_unknown_fields=True):
    move: FigureMove | None = None
    ping: Ping | None = None


def read_pointing(text: str | bytes) -> Pointing:
    try:
        return msgspec.json.decode(text, type=Pointing)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(f"That message could not be read: {error}.") from None
